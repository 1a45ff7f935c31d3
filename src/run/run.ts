import { HELM_KUBECONFIG } from '../gateway/gateway.ts'
import type { RawInputs } from '../inputs/table.ts'
import { resolveConnection } from '../kube/config.ts'
import {
  AWAITED_RUN,
  type AwaitedRun,
  readAwaitedRun,
  resultOfPostStep,
} from '../release/await-job.ts'
import { list } from '../release/list.ts'
import { type Outcome, passes, type Result, takesRelease } from '../release/outcome.ts'
import { resultOfError } from '../release/result-of-error.ts'
import { type Tools, workspaceOf } from '../release/session.ts'
import { SAVED_OBJECTS } from '../release/storage/objects-before.ts'
import { plainTextOf } from '../report/plain.ts'
import { Cancelled, messageOf, Refusal } from '../runtime/errors.ts'
import { finishInPostStep } from '../stack/post-step.ts'
import { combine } from '../stack/result.ts'
import { type Stack, withStack } from '../stack/stack.ts'
import { VERIFY_SCRIPT } from '../verify/command.ts'
import { perform, sweepPreviews } from './actions.ts'
import { Context, SAVED_SETTINGS } from './context.ts'
import { Crashed, untilCrash } from './crashes.ts'
import { checkEvent, findPullRequest } from './eligibility.ts'
import { GitHubReporter } from './github-reporter.ts'
import type { Host, PostStepState } from './host.ts'
import { type NamedRelease, problemsWithNames } from './members.ts'
import { SAVED_CONNECTION, SavedConnection } from './saved-connection.ts'
import { assembleTools, partsOf, settingsOf } from './tools.ts'

const VERDICT_FILE = 'outcome.json'
const CANCELLED = 'The run was cancelled, or it timed out'

/** One invocation, from typed inputs to a published outcome. */
export class Run {
  #reporter: GitHubReporter | undefined
  readonly #context: Context

  constructor(host: Host, raw: RawInputs, state?: PostStepState) {
    this.#context = new Context(host, raw, state)
  }

  /** For the command line of the process, so that `recover` can end it if no signal has. */
  get mark(): string {
    return `steady-${this.#context.state.holder}`
  }

  /** Undefined if the signal cut the run short: `recover` must follow then. */
  async run(signal: AbortSignal): Promise<Outcome | undefined> {
    try {
      return await this.#publish(await untilCrash(signal, (stop) => this.#work(stop)))
    } catch (error) {
      if (error instanceof Crashed) return this.#publish(await this.#afterCrash(error, signal))
      return error instanceof Cancelled ? undefined : this.#publish(this.#resultOf(error))
    }
  }

  /** What can be said at once when a run is cut short. */
  interim(): Outcome {
    const { log, hasStartedHelm } = this.#context
    const reason = `${CANCELLED}. Recovery follows`
    log.info(reason)
    return this.#context.outcomeOf({
      status: 'failed',
      reason,
      changed: hasStartedHelm,
    })
  }

  /** Finishes what `run` left: it was interrupted, or it awaited the rest of the job. */
  async recover(signal: AbortSignal): Promise<Outcome> {
    const context = this.#context
    await this.#killOrphans()
    const verdict = context.workspace.read(VERDICT_FILE)
    const isAwaited = this.#awaited().size > 0
    if (verdict && !isAwaited) return this.#close(JSON.parse(verdict) as Outcome)
    if (isAwaited) {
      // The main step has reported that already.
      const releases = context.state.releases.map((one) => ({ ...one, takeover: undefined }))
      context.saveState({ releases })
    }
    return this.#publish(await this.#finish(new Cancelled(CANCELLED), signal))
  }

  async #work(signal: AbortSignal): Promise<Result> {
    const context = this.#context
    const { settings, event, inputs, log, host } = context
    const problems = [...checkEvent(settings, event), ...inputs.problems]
    if (problems.length > 0) throw new Refusal(problems.join('\n'))
    context.saveState({ pullRequest: await findPullRequest(settings, event, context.github) })
    this.#warnOfUncommittedChanges()
    const connection = resolveConnection(settings, host.env)
    const cluster = connection.context ?? new URL(connection.cluster.server).host
    context.saveState({ namespace: context.state.namespace ?? connection.namespace, cluster })
    const twins = problemsWithNames(context.releases)
    if (twins.length > 0) throw new Refusal(twins.join('\n'))
    log.info(`Using the cluster ${cluster}`)
    const tools = await this.#connect(SavedConnection.create(context, connection), signal)
    if (settings.action === 'sweep') return sweepPreviews(tools, context, connection.cluster.server)
    if (settings.action === 'list') {
      return list(tools, await settingsOf(tools.helm, settings, context.names))
    }
    return this.#withStack(tools, context.releases, (stack) =>
      perform(stack, context, this.#reporter as GitHubReporter),
    )
  }

  #warnOfUncommittedChanges(): void {
    const { host, settings, event, log } = this.#context
    const { commit, hasChanges } = host.checkout ?? {}
    if (!hasChanges || commit !== event.commit || settings.action !== 'deploy' || settings.dryRun) {
      return
    }
    log.warn(
      `This deploy is recorded as commit ${commit?.slice(0, 7)}, but has uncommitted changes.`,
    )
  }

  async #afterCrash(crash: Crashed, signal: AbortSignal): Promise<Result> {
    if (crash.cause instanceof Error) this.#context.log.debug(crash.cause.stack ?? '')
    await this.#killOrphans()
    return this.#finish(crash, signal)
  }

  #killOrphans(): Promise<void> {
    const { workspace, host, state } = this.#context
    const scripts = state.releases.map((one) => workspaceOf(workspace, one).path(VERIFY_SCRIPT))
    return host.machine.killOrphans([this.mark, workspace.path(HELM_KUBECONFIG), ...scripts])
  }

  /** What the main step has left for the end of the job, by release. */
  #awaited(): Map<NamedRelease, AwaitedRun> {
    const { releases, workspace } = this.#context
    const found = releases.map((one) => [one, readAwaitedRun(workspaceOf(workspace, one))] as const)
    return new Map(found.flatMap(([release, run]) => (run ? [[release, run]] : [])))
  }

  /** Goes on with the cluster that the run had, whatever has become of the kubeconfig since. */
  async #finish(interruption: Cancelled, signal: AbortSignal): Promise<Result> {
    const context = this.#context
    const last = context.state.releases.findLast(({ hasAskedForLock }) => hasAskedForLock)
    if (!last) return this.#resultOf(interruption)
    // A sweep removes one preview at a time, so only the last can be unfinished.
    const { release, namespace } = last
    const isSweep = context.settings.action === 'sweep'
    const releases = isSweep ? [{ name: '', needs: [], release, namespace }] : context.releases
    const finish = async (stack: Stack): Promise<Result> => {
      await finishInPostStep(stack, interruption)
      return stack.result()
    }
    const resume = async (stop: AbortSignal): Promise<Result> =>
      this.#withStack(await this.#connect(SavedConnection.restore(context), stop), releases, finish)
    return untilCrash(signal, resume).catch((error: unknown) => this.#withoutCluster(error))
  }

  /** For an error that has kept the post step from all the releases. */
  #withoutCluster(error: unknown): Result {
    const context = this.#context
    const result = this.#resultOf(error)
    const releases = [...this.#awaited()].map(([{ name, release, namespace }, run]) => ({
      ...{ name, release, namespace },
      ...resultOfPostStep(context, run, result),
    }))
    return this.#isStack && releases.length > 0 ? combine(releases) : (releases[0] ?? result)
  }

  get #isStack(): boolean {
    const { stack, action } = this.#context.settings
    return stack !== undefined && takesRelease(action)
  }

  #connect(saved: SavedConnection, signal: AbortSignal): Promise<Tools> {
    const context = this.#context
    context.secrets.addConnection(saved.connection)
    if (takesRelease(context.settings.action)) {
      const subject = { ...context.names, cluster: saved.connection.cluster.server }
      this.#reporter = new GitHubReporter(context, subject)
    }
    return assembleTools(context, saved, signal)
  }

  async #withStack(
    tools: Tools,
    releases: NamedRelease[],
    work: (stack: Stack) => Promise<Result>,
  ): Promise<Result> {
    const members = await Promise.all(releases.map((one) => partsOf(this.#context, tools, one)))
    return withStack(members, { isDeclared: this.#isStack }, work)
  }

  #resultOf(error: unknown): Result {
    if (error instanceof Error && !(error instanceof Refusal)) {
      this.#context.log.debug(error.stack ?? '')
    }
    return resultOfError(error, this.#context.hasStartedHelm)
  }

  async #publish(result: Result): Promise<Outcome> {
    const context = this.#context
    const reporter = this.#reporter
    const tell = async (): Promise<void> => {
      // Telling GitHub can take long enough for the step to be killed.
      context.workspace.write(VERDICT_FILE, JSON.stringify(context.outcomeOf(result)))
      await reporter?.conclude(result)
    }
    if (reporter?.hasAudience) {
      await untilCrash(new AbortController().signal, tell).catch((error: unknown) =>
        context.log.warn(`Could not tell GitHub of the result: ${messageOf(error)}.`),
      )
    }
    return this.#close(context.outcomeOf(result))
  }

  #close(outcome: Outcome): Outcome {
    const { workspace, log, releases } = this.#context
    const { status, reason, problems } = outcome
    if (outcome.awaitsJob) {
      const ofReleases = releases.map((one) => workspaceOf(workspace, one))
      for (const one of ofReleases) one.keepOnly([SAVED_OBJECTS, AWAITED_RUN])
      workspace.keepOnly([...SAVED_CONNECTION, SAVED_SETTINGS, ...ofReleases])
    } else workspace.remove()
    log.print('result', plainTextOf(outcome))
    if (reason) log.print(passes(status) ? 'info' : 'error', problems?.join('\n') ?? reason)
    return outcome
  }
}
