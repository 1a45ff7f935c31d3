import { randomBytes } from 'node:crypto'
import { killOrphan, KUBECONFIG_FILE } from '../helm/process.ts'
import { parseInputs, type Settings } from '../inputs/settings.ts'
import type { RawInputs } from '../inputs/table.ts'
import { type Connection, resolveConnection } from '../kube/config.ts'
import { readEvent, type WorkflowEvent } from '../preview/event.ts'
import { GitHub } from '../preview/github.ts'
import { previewNames } from '../preview/names.ts'
import { type Preview, sweep } from '../preview/sweep.ts'
import { type Outcome, passes, type Result } from '../release/outcome.ts'
import { reclaim } from '../release/reclaim.ts'
import { type Session, type Tools, withSession } from '../release/session.ts'
import { plainTextOf } from '../report/plain.ts'
import { publishable } from '../report/publishable.ts'
import { Redactor } from '../report/redactor.ts'
import { Blips } from '../runtime/blips.ts'
import { systemClock as clock } from '../runtime/clock.ts'
import { Cancelled, Refusal } from '../runtime/errors.ts'
import { Workspace } from '../runtime/workspace.ts'
import { Announcer } from './announcer.ts'
import { checkEvent } from './eligibility.ts'
import { resultOfError } from './errors.ts'
import { hideConnection, hideInputs } from './hiding.ts'
import type { Host, Trail } from './host.ts'
import { identifyRun } from './identity.ts'
import { assembleTools } from './toolbox.ts'
import { Transcript } from './transcript.ts'
import { perform } from './verbs.ts'

const CANCELLED = 'The run was cancelled, or its step timed out'

/** One invocation, from typed inputs to a published outcome. */
export class Job {
  #trail: Trail
  #cluster: string | undefined
  #announcer: Announcer | undefined
  readonly #host: Host
  readonly #event: WorkflowEvent
  readonly #inputs: ReturnType<typeof parseInputs>
  readonly #settings: Settings
  readonly #secrets = new Redactor()
  readonly #log: Transcript
  readonly #blips: Blips
  readonly #github: GitHub
  readonly #workspace: Workspace
  readonly #started = clock.now()

  /** With a `trail`, it is the job that left it, taken up again by another process. */
  constructor(host: Host, raw: RawInputs, trail?: Trail) {
    this.#host = host
    this.#event = readEvent(host.env)
    this.#inputs = parseInputs(raw, this.#event.pullRequest?.isClosing ?? false)
    this.#settings = this.#inputs.settings
    const log = (this.#log = new Transcript(host, this.#secrets))
    this.#blips = new Blips(clock, log)
    this.#github = new GitHub({
      token: this.#settings.githubToken,
      apiUrl: host.env.GITHUB_API_URL,
      repository: this.#event.repository ?? '',
      clock,
      log,
    })
    this.#workspace = trail ? new Workspace(trail.workspace) : Workspace.create(host.tempFolder)
    this.#trail = trail ?? { workspace: this.#workspace.folder, holder: randomBytes(6).toString('hex') }
    const { pullRequest } = this.#event
    const { release, namespace, preview } = this.#settings
    if (!trail)
      this.#leaveTrail(
        preview && pullRequest && release ? previewNames(this.#settings, pullRequest.number) : { release, namespace },
      )
    hideInputs(host, this.#secrets, this.#settings, this.#names())
  }

  /** Undefined if the signal cut the run short: `recover` must follow then. */
  async run(signal: AbortSignal): Promise<Outcome | undefined> {
    try {
      return await this.#publish(await this.#work(signal))
    } catch (error) {
      return error instanceof Cancelled ? undefined : this.#publish(this.#resultOf(error))
    }
  }

  /** Makes sure that Helm is dead, and finishes what an interrupted `run` left in its journal. */
  async recover(signal: AbortSignal): Promise<Outcome> {
    const { helmPid, hasAskedForLock } = this.#trail
    if (helmPid) await killOrphan(helmPid, this.#workspace, clock)
    const reclaimLock = async (): Promise<Result | undefined> => {
      // Later steps may have changed the ambient kubeconfig, and the overrides are in this one already.
      const connection = resolveConnection({ kubeconfig: this.#workspace.path(KUBECONFIG_FILE) }, {})
      return this.#inSession(await this.#connect(connection, signal), reclaim)
    }
    const result = hasAskedForLock ? await reclaimLock().catch((error: unknown) => this.#resultOf(error)) : undefined
    return this.#publish(result ?? this.#resultOf(new Cancelled(CANCELLED)))
  }

  /** What can be said at once when a run is cut short. */
  interim(): Outcome {
    const reason = `${CANCELLED}. Recovery follows`
    this.#log.info(reason)
    return this.#outcomeOf({ status: 'failed', reason, changed: this.#trail.helmPid !== undefined })
  }

  async #work(signal: AbortSignal): Promise<Result> {
    const [settings, event] = [this.#settings, this.#event]
    const problems = [...checkEvent(settings, event), ...this.#inputs.problems]
    if (problems.length > 0) throw new Refusal(problems.join('\n'))
    for (const warning of this.#inputs.warnings) this.#log.warn(warning)
    const connection = resolveConnection(settings, this.#host.env)
    if (settings.action !== 'sweep') this.#leaveTrail({ namespace: this.#trail.namespace ?? connection.namespace })
    const tools = await this.#connect(connection, signal)
    if (settings.action === 'sweep') return this.#sweep(tools)
    const onStart = (): void => void this.#announcer?.begin().then((deploymentId) => this.#leaveTrail({ deploymentId }))
    const onPreviewFound = (number: number): void =>
      void (this.#announcer = this.#announcerFor({ ...settings, preview: true }, this.#names(), number))
    return this.#inSession(tools, (session) =>
      perform(session, { settings, event, github: this.#github, onStart, onPreviewFound }),
    )
  }

  async #connect(connection: Connection, signal: AbortSignal): Promise<Tools> {
    const { env } = this.#host
    hideConnection(this.#host, this.#secrets, connection, this.#names())
    this.#cluster = connection.cluster.server
    if (this.#settings.action !== 'sweep')
      this.#announcer = this.#announcerFor(this.#settings, this.#names(), this.#event.pullRequest?.number)
    const run = identifyRun(env, this.#event)
    const basics = {
      env,
      clock,
      signal,
      run,
      holder: this.#trail.holder,
      workspace: this.#workspace,
      log: this.#log,
      secrets: this.#secrets,
      blips: this.#blips,
    }
    return assembleTools({ ...basics, leaveTrail: (news) => this.#leaveTrail(news) }, connection, this.#settings)
  }

  #inSession<T>(tools: Tools, work: (session: Session) => Promise<T>): Promise<T> {
    return withSession(
      tools,
      { ...this.#settings, release: this.#trail.release ?? '', namespace: this.#trail.namespace ?? '' },
      work,
    )
  }

  #sweep(tools: Tools): Promise<Result> {
    const settings = this.#settings
    const onRemoved = async ({ release, namespace, number }: Preview, reason: string): Promise<void> => {
      if (!release) return
      const outcome = { ...this.#outcomeOf({ status: 'uninstalled', reason, changed: true }), release, namespace }
      await this.#announcerFor({ ...settings, preview: true }, { release, namespace }, number).conclude(outcome)
    }
    const request = {
      github: this.#github,
      repository: this.#event.repository ?? '',
      namespace: settings.namespace,
      ttl: settings.previewTtl,
      dryRun: settings.dryRun,
      onRemoved,
    }
    return sweep(tools, { ...settings, namespace: '' }, request)
  }

  #announcerFor(settings: Settings, names: { release: string; namespace: string }, pullNumber: number | undefined): Announcer {
    const { holder, deploymentId } = this.#trail
    const event = pullNumber !== this.#event.pullRequest?.number ? { runUrl: this.#event.runUrl } : this.#event
    return new Announcer(
      { github: this.#github, settings, event, pullNumber, holder, subject: { ...names, cluster: this.#cluster ?? '' } },
      deploymentId,
    )
  }

  #names(): { release: string; namespace: string } {
    const { release = '', namespace = '' } =
      this.#settings.action === 'sweep' ? { namespace: this.#settings.namespace } : this.#trail
    return { release, namespace }
  }

  #leaveTrail(news: Partial<Trail>): void {
    this.#trail = { ...this.#trail, ...news }
    this.#host.remember(this.#trail)
  }

  #resultOf(error: unknown): Result {
    this.#log.debug(error instanceof Error ? (error.stack ?? '') : '')
    return resultOfError(error, this.#trail.helmPid !== undefined)
  }

  #outcomeOf(result: Result): Outcome {
    const { action, environmentUrl } = this.#settings
    const isLive = result.revision !== undefined || result.status === 'planned'
    const outcome = {
      ...{ action, ...this.#names(), ...result, url: isLive ? (environmentUrl ?? result.url) : undefined },
      ...{ warnings: [...this.#log.warnings], remarks: [...this.#log.remarks], blips: this.#blips.count },
      seconds: Math.round((clock.now() - this.#started) / 100) / 10,
    }
    return { ...publishable(outcome, this.#secrets), ...this.#names() }
  }

  async #publish(result: Result): Promise<Outcome> {
    this.#workspace.remove()
    await this.#announcer?.conclude(this.#outcomeOf(result))
    // Made again, since GitHub may have added warnings.
    const outcome = this.#outcomeOf(result)
    this.#log.info(plainTextOf(outcome))
    if (outcome.reason) this.#log.print(passes(outcome.status) ? 'info' : 'error', outcome.problems?.join('\n') ?? outcome.reason)
    return outcome
  }
}
