import type { Kube } from '../kube/client.ts'
import { keyOf, nameOf } from '../kube/object.ts'
import { type Clock, formatDuration, within } from '../runtime/clock.ts'
import type { Log, Secrets } from '../runtime/log.ts'
import { storageClassesFor } from './pvcs.ts'
import { type Evidence, gatherEvidence } from './diagnostics/evidence.ts'
import type { WaitRules } from './exclusion.ts'
import { baselineOf, type ObjectTracker } from './watch/object-tracker.ts'
import { type HelmAtWork, HelmDeadline } from './helm-deadline.ts'
import type { ClusterCache } from './watch/cluster-cache.ts'
import { PodLogs } from './diagnostics/pod-logs.ts'
import { PodReplacer } from './watch/pod-replacer.ts'
import { describeAll, Progress, titleOf } from './diagnostics/progress.ts'
import {
  type ObjectReport,
  ReleaseStatus,
  type Targets,
  watchedIn,
} from './watch/release-status.ts'
import { runsToEnd } from './workload.ts'

export interface Failure {
  /** One line, with no pod's output in it. */
  cause: string
  evidence: Evidence[]
}

export interface WaitTools {
  kube: Kube
  cache: ClusterCache
  clock: Clock
  log: Log
  secrets: Secrets
  signal: AbortSignal
  settings: WaitRules & { timeout: number }
}

/** `look` judges what another process left, so nothing counts as old, and it changes nothing. */
export type Purpose = 'upgrade' | 'rollback' | 'look'

interface Ending {
  cause?: string
  culprits: ObjectTracker[]
  needsNoProof?: boolean
}

const TICK = 250
// Batches a burst of events into one judgement. A large release gets more, so that judging it leaves the core to Helm.
const BREATH = 15
const RETRY_EVIDENCE_FOR = 10_000

/** One wait: for Helm's hooks while it runs, and then for the release. */
export class Wait {
  readonly #tools: WaitTools
  readonly #purpose: Purpose
  readonly #releaseStatus: ReleaseStatus
  readonly #progress: Progress
  readonly #podLogs: PodLogs
  readonly #started: number
  readonly #replacer: PodReplacer | undefined
  #targets: Targets = { objects: [], hooks: [] }
  #helmIsDone = false

  /** What the cache knows now is the baseline, so it must already follow the targets. */
  constructor(tools: WaitTools, purpose: Purpose, excused: string[] = []) {
    this.#tools = tools
    this.#purpose = purpose
    this.#started = tools.clock.now()
    this.#releaseStatus = new ReleaseStatus(
      tools.settings,
      purpose === 'look' ? undefined : baselineOf(tools.cache.view(), this.#started),
      excused,
    )
    this.#replacer = purpose === 'look' ? undefined : new PodReplacer(tools, purpose === 'rollback')
    this.#progress = new Progress(tools.log, this.#started)
    this.#podLogs = new PodLogs(
      tools.kube.with({ retryFor: RETRY_EVIDENCE_FOR, onFault: undefined }),
      tools.log,
    )
  }

  async setTargets(targets: Targets): Promise<void> {
    const { kube, cache, settings } = this.#tools
    const [classes] = await Promise.all([
      storageClassesFor(kube, targets.objects),
      cache.track(watchedIn(targets, settings)),
    ])
    this.#targets = targets
    this.#releaseStatus.setTargets(targets, classes)
  }

  /** Watches over a Helm command until it exits. Nothing can be found ready in this time, only failed. */
  async whileHelmRuns(helm: HelmAtWork): Promise<Failure | 'stalled' | undefined> {
    const { clock, settings } = this.#tools
    // Helm is rightly silent while it waits for a hook that has no name to be watched by.
    const isBlind = this.#targets.hooks.some((hook) => runsToEnd(hook) && !hook.metadata.name)
    const deadline = new HelmDeadline(
      isBlind ? { ...helm, traffic: () => undefined } : helm,
      settings.timeout,
      clock.now(),
    )
    let hasExited = false
    const exit = helm.exited.finally(() => (hasExited = true))
    const ending = await this.#until(exit, (now) => {
      if (hasExited) return { culprits: [], needsNoProof: true }
      // Otherwise Helm is still applying, and what an object lacks may be about to come.
      const isWaiting = helm.isHolding || this.#releaseStatus.awaited.some(({ isHook }) => isHook)
      const overdue = deadline.overdue(
        this.#releaseStatus.trackers,
        this.#targets.objects.length,
        now,
      )
      const failure = this.#failure(now, ({ isHook }) => isHook || isWaiting)
      return (
        failure ??
        (overdue === 'stalled'
          ? { culprits: [] }
          : overdue && this.#timedOut(overdue, settings.timeout))
      )
    })
    return ending ?? (hasExited ? undefined : 'stalled')
  }

  /** After Helm has given up: the hook that failed, if one did. With `outwait`, one that still runs is seen to its end. */
  async failedHook(outwait: boolean): Promise<Failure | undefined> {
    const { clock, settings } = this.#tools
    const deadline = clock.now() + settings.timeout
    return this.#until(undefined, (now) => {
      const hooks = outwait ? this.#releaseStatus.awaited.filter(({ isHook }) => isHook) : []
      return (
        this.#failure(now, ({ isHook }) => isHook) ??
        this.#conclusion(hooks, now >= deadline, settings.timeout)
      )
    })
  }

  /** Resolves when every object is ready, or with the failure. Helm must have applied them all by now. */
  async untilReady(timeout = this.#tools.settings.timeout): Promise<Failure | undefined> {
    await this.#tools.cache.refresh()
    this.#helmIsDone = true
    const deadline = this.#tools.clock.now() + timeout
    const decide = (now: number): Ending | undefined => {
      const awaited = this.#releaseStatus.awaited.filter(({ isHook }) => !isHook)
      const failure = this.#failure(
        now,
        ({ isHook, verdict }) => !isHook || verdict.state === 'failed',
      )
      return failure ?? this.#conclusion(awaited, now >= deadline, timeout)
    }
    const failure = await this.#until(undefined, decide, true)
    const unprobed = this.#releaseStatus.trackers.filter(
      (tracker) => tracker.unprobed.length > 0 && tracker.verdict.state !== 'noted',
    )
    if (this.#purpose === 'upgrade' && unprobed.length > 0) {
      const names = unprobed.map(
        ({ ref, unprobed: containers }) => `${nameOf(ref)} (${containers.join(', ')})`,
      )
      this.#tools.log.note(
        `No readiness probe, so staying up for 5s had to count as ready: ${names.join(', ')}. Add a probe for a verdict that means more.`,
      )
    }
    return failure
  }

  report(): ObjectReport[] {
    for (const tracker of this.#releaseStatus.trackers.filter(
      ({ isHook, uids }) => isHook && uids.size > 1,
    )) {
      const times = tracker.uids.size === 2 ? 'twice' : `${tracker.uids.size} times`
      this.#tools.log.note(
        `The ${titleOf(tracker)} ran ${times}. Helm runs its hooks again when it is retried.`,
      )
    }
    return this.#releaseStatus.report(this.#started, this.#helmIsDone)
  }

  close(): void {
    this.#podLogs.close()
  }

  /** Silence is never a verdict: an ending stands only if a fresh read gives it again. */
  async #until(
    interruption: Promise<unknown> | undefined,
    decide: (now: number) => Ending | undefined,
    isFresh = false,
  ): Promise<Failure | undefined> {
    const { cache, clock, signal } = this.#tools
    let wake = (): void => undefined
    void interruption?.then(
      () => wake(),
      () => wake(),
    )
    for (;;) {
      signal.throwIfAborted()
      const changed = Promise.race([
        cache.changed(),
        new Promise<void>((resolve) => (wake = resolve)),
      ])
      const now = await this.#observe()
      const ending = decide(now)
      if (ending && (isFresh || ending.needsNoProof)) {
        return ending.cause === undefined ? undefined : this.#explain(ending)
      }
      isFresh = ending !== undefined
      if (isFresh) await cache.refresh()
      else {
        await Promise.all([
          within(clock, TICK, changed),
          clock.sleep(Math.max(BREATH, 2 * (clock.now() - now))),
        ])
      }
    }
  }

  async #observe(): Promise<number> {
    const now = this.#tools.clock.now()
    const view = this.#tools.cache.view()
    this.#releaseStatus.update(view, now, this.#helmIsDone)
    this.#progress.report(this.#releaseStatus.trackers, now)
    for (const { ref, pods, isHook, isApplied } of this.#releaseStatus.trackers) {
      if (isApplied && runsToEnd(ref)) {
        for (const pod of pods) this.#podLogs.keep(keyOf(ref), pod, isHook)
      }
    }
    await this.#replacer?.replaceStuck(this.#releaseStatus.trackers, view)
    return now
  }

  #failure(now: number, counts: (tracker: ObjectTracker) => boolean): Ending | undefined {
    const failure = this.#releaseStatus.firstFailure(now, counts)
    if (!failure) return undefined
    const { tracker, cause } = failure
    const others = this.#releaseStatus.awaited.filter(
      (other) => other !== tracker && other.problems.some(({ kind }) => kind !== 'slow'),
    )
    return { cause: `${titleOf(tracker)}: ${cause}`, culprits: [tracker, ...others] }
  }

  #conclusion(awaited: ObjectTracker[], isOverdue: boolean, timeout: number): Ending | undefined {
    if (awaited.length === 0) return { culprits: [] }
    return isOverdue ? this.#timedOut(awaited, timeout) : undefined
  }

  #timedOut(culprits: ObjectTracker[], timeout: number): Ending {
    return {
      cause: `Timed out after ${formatDuration(timeout)}, with this not ready: ${describeAll(culprits)}`,
      culprits,
    }
  }

  async #explain({ cause = '', culprits }: Ending): Promise<Failure> {
    const { kube, log, secrets, cache } = this.#tools
    const tools = {
      kube: kube.with({ retryFor: RETRY_EVIDENCE_FOR }),
      log,
      secrets,
      podLogs: this.#podLogs,
    }
    return { cause, evidence: await gatherEvidence(culprits, cache.view(), tools) }
  }
}
