import { randomBytes } from 'node:crypto'
import { GitHub } from '../github/client.ts'
import { readEvent, type WorkflowEvent } from '../github/event.ts'
import { type ParsedInputs, parseInputs, type Settings } from '../inputs/settings.ts'
import type { RawInputs } from '../inputs/table.ts'
import { previewNames } from '../preview/names.ts'
import type { Outcome, Result } from '../release/outcome.ts'
import type { ReleaseState } from '../release/session.ts'
import type { Owner } from '../release/settings.ts'
import { publishable } from '../report/publishable.ts'
import { ApiErrorCount } from '../runtime/api-error-count.ts'
import type { Clock } from '../runtime/clock.ts'
import { Timeline } from '../runtime/timeline.ts'
import { Workspace } from '../runtime/workspace.ts'
import { RunSecrets } from '../secrets/secrets.ts'
import { pullNumberOf } from './eligibility.ts'
import type { Host, PostStepState } from './host.ts'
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
    this.inputs = savedInputs(this.workspace, raw) ?? parseInputs(raw, closing)
    this.settings = this.inputs.settings
    this.secrets = new RunSecrets(this.settings, {
      mask: (secret) => host.mask(secret),
      publicNames: () => [
        this.names.release,
        this.names.namespace,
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
    const pull = settings.preview && settings.release ? pullNumberOf(settings, event) : undefined
    const { release, namespace } = pull ? previewNames(settings, pull) : settings
    this.#state = state ?? {
      workspace: this.workspace.folder,
      holder: randomBytes(6).toString('hex'),
      release,
      namespace,
      releases: [],
    }
    host.remember(this.#state)
    if (!state) {
      this.workspace.write(SAVED_SETTINGS, JSON.stringify({ ...settings, login: undefined }))
    }
    this.secrets.addInputs(host.env)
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

  saveState(news: Partial<PostStepState>): void {
    this.#state = { ...this.#state, ...news }
    this.host.remember(this.#state)
  }

  /** Whether a Helm was started to change the cluster. */
  get hasStartedHelm(): boolean {
    return this.#state.releases.some(({ hasStartedHelm }) => hasStartedHelm)
  }

  saveReleaseState(news: ReleaseState): void {
    const { releases } = this.#state
    const known = releases.find(
      ({ release, namespace }) => release === news.release && namespace === news.namespace,
    )
    const takeover = takeoverOf([known ?? {}, news])
    const others = releases.filter((one) => one !== known)
    this.saveState({ releases: [...others, { ...known, ...news, takeover }] })
  }

  /** The result with all that was gathered on the way, redacted. */
  outcomeOf(result: Result, names = this.names): Outcome {
    const { action, environmentUrl } = this.settings
    const { releases, cluster } = this.#state
    const takeover = takeoverOf(releases)
    const isLive = result.revision !== undefined || result.status === 'planned'
    const outcome: Outcome = {
      action,
      ...names,
      cluster,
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
    return { ...publishable(outcome, this.secrets), ...names }
  }
}
