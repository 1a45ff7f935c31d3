import { randomBytes } from 'node:crypto'
import { GitHub } from '../github/client.ts'
import { readEvent, type WorkflowEvent } from '../github/event.ts'
import type { ParsedInputs, Settings } from '../inputs/settings.ts'
import { parseStep } from '../inputs/stack/settings.ts'
import type { RawInputs } from '../inputs/table.ts'
import { type Outcome, type Result, takesRelease } from '../release/outcome.ts'
import type { ReleaseState } from '../release/session.ts'
import type { Owner } from '../release/settings.ts'
import { publishable } from '../report/publishable.ts'
import { ApiErrorCount } from '../runtime/api-error-count.ts'
import type { Clock } from '../runtime/clock.ts'
import { Timeline } from '../runtime/timeline.ts'
import { Workspace } from '../runtime/workspace.ts'
import { RunSecrets } from '../secrets/secrets.ts'
import type { Host, PostStepState } from './host.ts'
import { type NamedRelease, namesOf, releasesOf } from './members.ts'
import { Transcript } from './transcript.ts'

/** Its name in the run's private folder. */
export const SAVED_SETTINGS = 'settings.json'

/**
 * The post step's own inputs are wrong in a nested composite action, and their files may be gone.
 * It takes only the job's status from them, which comes from a default.
 */
function savedInputs(workspace: Workspace, raw: RawInputs): ParsedInputs | undefined {
  const saved = workspace.read(SAVED_SETTINGS)
  // A release is not undone on a guess.
  const jobStatus = raw['job-status']?.trim() || 'success'
  return saved
    ? { settings: { ...(JSON.parse(saved) as Settings), jobStatus }, problems: [] }
    : undefined
}

function withoutLogins({ stack, ...settings }: Settings): Settings {
  const releases = stack?.releases.map((one) => ({ ...one, settings: withoutLogins(one.settings) }))
  return { ...settings, login: undefined, stack: releases && { ...stack, releases } }
}

function takeoverOf(states: Pick<ReleaseState, 'takeover'>[]): string | undefined {
  return states.flatMap(({ takeover }) => takeover ?? []).join(', and ') || undefined
}

/** What one invocation knows before it talks to anything, and what it gathers for its outcome. */
export class Context {
  readonly host: Host
  /** Whether another process began the invocation. */
  readonly isResumed: boolean
  readonly inputs: ParsedInputs
  readonly settings: Settings
  readonly clock: Clock
  readonly secrets: RunSecrets
  readonly log: Transcript
  readonly apiErrors: ApiErrorCount
  readonly github: GitHub
  readonly workspace: Workspace
  readonly timeline: Timeline
  #state: PostStepState
  readonly #payload: WorkflowEvent
  readonly #started: number

  /** With a `state`, it is the invocation that left it, taken up again by another process. */
  constructor(host: Host, raw: RawInputs, state?: PostStepState) {
    this.host = host
    this.clock = host.machine.clock
    this.timeline = new Timeline(this.clock)
    this.#started = this.clock.now()
    const event = readEvent(host.env)
    this.#payload = event
    this.isResumed = state !== undefined
    this.workspace = state ? new Workspace(state.workspace) : Workspace.create(host.tempFolder)
    const closing = event.pullRequest?.isClosing ? event.pullRequest.number : undefined
    this.inputs = savedInputs(this.workspace, raw) ?? parseStep(raw, host.env, closing)
    this.settings = this.inputs.settings
    this.secrets = new RunSecrets(this.settings, {
      mask: (secret) => host.mask(secret),
      publicNames: () => [
        ...[this.names, ...this.releases].flatMap(({ release, namespace }) => [release, namespace]),
        this.settings.environmentUrl ?? '',
      ],
    })
    this.log = new Transcript(host, this.secrets)
    const { clock, settings, log } = this
    this.apiErrors = new ApiErrorCount(clock, log)
    this.github = new GitHub({
      token: settings.githubToken,
      apiUrl: host.env.GITHUB_API_URL,
      repository: event.repository,
      clock,
      log,
    })
    this.#state = state ?? {
      workspace: this.workspace.folder,
      holder: randomBytes(6).toString('hex'),
      ...namesOf(settings, event),
      releases: [],
    }
    host.remember(this.#state)
    if (!state) {
      this.workspace.write(SAVED_SETTINGS, JSON.stringify(withoutLogins(settings)))
    }
    this.secrets.addInputs(host.env)
    for (const release of settings.stack?.releases ?? []) {
      this.secrets.of(release.settings).addInputs(host.env)
    }
  }

  /** With what the inputs, GitHub and git have to add. */
  get event(): WorkflowEvent {
    const { pullRequest = this.#payload.pullRequest } = this.#state
    const { checkout } = this.host
    const commit = pullRequest?.head ?? this.#payload.commit ?? checkout?.commit
    const actor = this.#payload.actor ?? checkout?.user
    return { ...this.#payload, pullRequest, commit: this.settings.commit ?? commit, actor }
  }

  get state(): Readonly<PostStepState> {
    return this.#state
  }

  /** A sweep is about none of the previews that it removes. */
  get names(): Owner {
    const { release = '', namespace = '' } =
      this.settings.action === 'sweep' ? { namespace: this.settings.namespace } : this.#state
    return { release, namespace }
  }

  get releases(): NamedRelease[] {
    return releasesOf(this.settings, this.event, this.names)
  }

  /** For the release with this name in the stack. Without a stack, they are the step's. */
  settingsOf(name: string): Settings {
    const { stack, jobStatus } = this.settings
    const own = stack?.releases.find((release) => release.name === name)?.settings
    return own ? { ...own, jobStatus } : this.settings
  }

  saveState(news: Partial<PostStepState>): void {
    this.#state = { ...this.#state, ...news }
    this.host.remember(this.#state)
  }

  /** Whether a Helm was started to change the cluster. */
  get hasStartedHelm(): boolean {
    return this.#state.releases.some(({ hasStartedHelm }) => hasStartedHelm)
  }

  stateOf({ release, namespace }: Owner): ReleaseState {
    const isIt = (one: Owner): boolean => one.release === release && one.namespace === namespace
    return this.#state.releases.find(isIt) ?? { release, namespace }
  }

  saveReleaseState(news: ReleaseState): void {
    const known = this.stateOf(news)
    const where = this.settings.stack ? `in ${news.release}, ` : ''
    const takeover = takeoverOf([known, { takeover: news.takeover && where + news.takeover }])
    const others = this.#state.releases.filter((one) => one !== known)
    this.saveState({ releases: [...others, { ...known, ...news, takeover }] })
  }

  /** The result with all that was gathered on the way, redacted. */
  outcomeOf(result: Result, names = this.names): Outcome {
    const { action, environmentUrl } = this.settings
    const { releases, cluster } = this.#state
    const takeover = takeoverOf(releases)
    const isLive =
      (result.releases ?? [result]).some(({ revision }) => revision !== undefined) ||
      result.status === 'planned'
    const isPartial =
      this.settings.stack?.releases.some(({ isSelected }) => !isSelected) || undefined
    const namespaces = new Set(result.releases?.map(({ namespace }) => namespace))
    const shown =
      namespaces.size > 0
        ? { ...names, namespace: namespaces.size > 1 ? '' : [...namespaces].join() }
        : names
    const outcome: Outcome = {
      action,
      ...shown,
      cluster,
      ...(this.settings.stack && takesRelease(action) && { releases: [], isPartial }),
      ...result,
      takeover,
      changed: result.changed || takeover !== undefined,
      url: isLive ? (environmentUrl ?? result.url) : undefined,
      warnings: [...this.log.warnings],
      remarks: [...this.log.remarks],
      timeline: this.timeline.spans,
      blips: this.apiErrors.count,
      seconds: Math.round((this.clock.now() - this.#started) / 100) / 10,
    }
    return { ...publishable(outcome, this.secrets), ...shown }
  }
}
