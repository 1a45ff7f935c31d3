import { existsSync, readFileSync } from 'node:fs'
import { KUBECONFIG_FILE } from '../helm/process.ts'
import type { RawInputs } from '../inputs/table.ts'
import { type Connection, resolveConnection } from '../kube/config.ts'
import { type Outcome, passes, type Result } from '../release/outcome.ts'
import { reclaim } from '../release/recovery/post-step.ts'
import { type Session, type Tools, withSession } from '../release/session.ts'
import { plainTextOf } from '../report/plain.ts'
import { Cancelled, Refusal } from '../runtime/errors.ts'
import { killOrphans } from '../runtime/orphans.ts'
import { GitHubReporter } from './github-reporter.ts'
import { Context } from './context.ts'
import { checkEvent } from './eligibility.ts'
import { resultOfError } from './errors.ts'
import { hideConnection, hideInputs } from './hiding.ts'
import type { Host, PostStepState } from './host.ts'
import { assembleTools } from './tools.ts'
import { perform, sweepPreviews } from './actions.ts'

const VERDICT_FILE = 'outcome.json'
const CANCELLED = 'The run was cancelled, or its step timed out'

/** One invocation, from typed inputs to a published outcome. */
export class Run {
  #reporter: GitHubReporter | undefined
  readonly #context: Context

  constructor(host: Host, raw: RawInputs, state?: PostStepState) {
    this.#context = new Context(host, raw, state)
    hideInputs(this.#context)
  }

  /** For the command line of the process that runs the job, so that `recover` can end it if no signal has. */
  get mark(): string {
    return `steady-${this.#context.state.holder}`
  }

  /** Undefined if the signal cut the run short: `recover` must follow then. */
  async run(signal: AbortSignal): Promise<Outcome | undefined> {
    const result = await this.#work(signal).catch((error: unknown) =>
      error instanceof Cancelled ? undefined : this.#resultOf(error),
    )
    return result && this.#publish(result)
  }

  /** What can be said at once when a run is cut short. */
  interim(): Outcome {
    const reason = `${CANCELLED}. Recovery follows`
    this.#context.log.info(reason)
    return this.#context.outcomeOf({
      status: 'failed',
      reason,
      changed: this.#context.state.hasStartedHelm ?? false,
    })
  }

  /** Makes sure that Helm is dead, and finishes what an interrupted `run` left in its journal. */
  async recover(signal: AbortSignal): Promise<Outcome> {
    const { state, workspace, clock } = this.#context
    await killOrphans([this.mark, workspace.path(KUBECONFIG_FILE)], clock)
    if (existsSync(workspace.path(VERDICT_FILE))) {
      return this.#close(JSON.parse(readFileSync(workspace.path(VERDICT_FILE), 'utf8')) as Outcome)
    }
    const reclaimLock = async (): Promise<Result | undefined> => {
      // Later steps may have changed the ambient kubeconfig, and the overrides are in this one already.
      const connection = resolveConnection({ kubeconfig: workspace.path(KUBECONFIG_FILE) }, {})
      return this.#inSession(await this.#connect(connection, signal), reclaim)
    }
    const result = state.hasAskedForLock
      ? await reclaimLock().catch((error: unknown) => this.#resultOf(error))
      : undefined
    return this.#publish(result ?? this.#resultOf(new Cancelled(CANCELLED)))
  }

  async #work(signal: AbortSignal): Promise<Result> {
    const context = this.#context
    const { settings, event, inputs, log, host } = context
    const problems = [...checkEvent(settings, event), ...inputs.problems]
    if (problems.length > 0) throw new Refusal(problems.join('\n'))
    for (const warning of inputs.warnings) log.warn(warning)
    const connection = resolveConnection(settings, host.env)
    context.saveState({ namespace: context.state.namespace ?? connection.namespace })
    const tools = await this.#connect(connection, signal)
    if (settings.action === 'sweep') return sweepPreviews(tools, context, connection.cluster.server)
    return this.#inSession(tools, (session) =>
      perform(session, context, this.#reporter as GitHubReporter),
    )
  }

  #connect(connection: Connection, signal: AbortSignal): Promise<Tools> {
    const context = this.#context
    hideConnection(context, connection)
    if (context.settings.action !== 'sweep') {
      this.#reporter = new GitHubReporter(context, {
        ...context.names,
        cluster: connection.cluster.server,
      })
    }
    return assembleTools(context, connection, signal)
  }

  #inSession<T>(tools: Tools, work: (session: Session) => Promise<T>): Promise<T> {
    const { release = '', namespace = '' } = this.#context.state
    return withSession(tools, { ...this.#context.settings, release, namespace }, work)
  }

  #resultOf(error: unknown): Result {
    if (error instanceof Error && !(error instanceof Refusal)) {
      this.#context.log.debug(error.stack ?? '')
    }
    return resultOfError(error, this.#context.state.hasStartedHelm)
  }

  async #publish(result: Result): Promise<Outcome> {
    const context = this.#context
    // Telling GitHub can take long enough for the step to be killed.
    if (this.#reporter?.hasAudience) {
      context.workspace.write(VERDICT_FILE, JSON.stringify(context.outcomeOf(result)))
      await this.#reporter.conclude(result)
    }
    return this.#close(context.outcomeOf(result))
  }

  #close(outcome: Outcome): Outcome {
    const context = this.#context
    context.workspace.remove()
    context.log.info(plainTextOf(outcome))
    if (outcome.reason) {
      context.log.print(
        passes(outcome.status) ? 'info' : 'error',
        outcome.problems?.join('\n') ?? outcome.reason,
      )
    }
    return outcome
  }
}
