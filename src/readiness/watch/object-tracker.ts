import { isDeepStrictEqual } from 'node:util'
import { keyOf, type KubeObject, type Ref, refOf } from '../../kube/object.ts'
import { annotation } from '../exclusion.ts'
import { FailFastPolicy, isInTrouble, type Moment } from '../fail-fast/policy.ts'
import { creationProblems, podProblems, type Problem, type Warning } from '../fail-fast/problems.ts'
import { readinessOf } from '../rules/readiness.ts'
import { count } from '../rules/status.ts'
import { hasReadyPods } from '../rules/workloads.ts'
import type { Facts, Verdict } from '../verdict.ts'
import { workloadGenerationOf } from '../workload-ref.ts'
import {
  currentPodsOf,
  hasEnded,
  isJob,
  isPod,
  type Pod,
  podMakerOf,
  podSpecOf,
  runsPods,
  runsToEnd,
  templateOf,
} from '../workload.ts'
import type { LastSeen, View } from './cluster-cache.ts'
import { STAY_UP, StayUp } from './stay-up.ts'

/** The cluster just before Helm was started. */
export interface Baseline {
  view: View
  at: number
  /** By UID. */
  pods: Map<string | undefined, Pod>
}

export function baselineOf(view: View, at: number): Baseline {
  return {
    view,
    at,
    pods: new Map(
      [...view.objects.values()].filter(isPod).map((pod) => [pod.metadata.uid, pod as Pod]),
    ),
  }
}

const FIRST_STATUS_GRACE = 5000
// Time for a watch that was cut to replay the end of a Job that a list no longer shows.
const VANISHED_GRACE = 12_000

const waiting = (message: string): Verdict => ({ state: 'waiting', message })

/**
 * - `rollout`: this process has watched since before the apply.
 * - `resumed`: another process applied the revision, maybe long ago.
 * - `look`: one read, to tell how the release is now.
 */
export type Watching = 'rollout' | 'resumed' | 'look'

export interface TrackerOptions {
  watching: Watching
  /** For a hook, the manifest is the object as it was created, and only that UID counts. */
  isHook?: boolean
  baseline?: Baseline
}

/** One applied object through one wait: its rule's verdict, corrected by what came before. */
export class ObjectTracker {
  readonly ref: Ref
  readonly manifest: KubeObject
  readonly isHook: boolean
  verdict = waiting('not found')
  live: KubeObject | undefined
  pods: Pod[] = []
  problems: Problem[] = []
  progressedAt = 0
  readyAt: number | undefined
  /** When it was first and last checked. */
  appliedAt: number | undefined
  checkedAt = 0
  #counts = ''
  /** What was last wrong with its pods, unless it has been ready since. */
  #lastTrouble: string | undefined
  #missingSince: number | undefined
  readonly #stayUp: StayUp
  readonly #watching: Watching
  readonly #before: KubeObject | undefined
  readonly #workloadGenerationBefore: number | undefined
  readonly #baseline: Baseline | undefined
  readonly #policy: FailFastPolicy

  constructor(manifest: KubeObject, { watching, isHook = false, baseline }: TrackerOptions) {
    this.ref = refOf(manifest)
    this.manifest = manifest
    this.isHook = isHook
    this.#watching = watching
    this.#baseline = baseline
    this.#before = baseline?.view.objects.get(keyOf(this.ref))
    this.#workloadGenerationBefore =
      baseline && workloadGenerationOf(manifest, baseline.view.objects)
    this.#stayUp = new StayUp(this.unprobed, baseline?.pods)
    const allowed = annotation(manifest, 'allowed-restarts') ?? ''
    this.#policy = new FailFastPolicy(
      /^\d+$/.test(allowed) ? Number(allowed) : undefined,
      (container) => baseline?.pods.has(container.split('/')[0]) ?? false,
    )
  }

  get isOpen(): boolean {
    return this.verdict.state === 'waiting' || this.verdict.state === 'failed'
  }

  /** Whether it had ready pods before the run, and has none now. */
  get isDown(): boolean {
    return hasReadyPods(this.#before) && !hasReadyPods(this.live)
  }

  /** The containers that nothing but staying up can show to be working. */
  get unprobed(): string[] {
    if (isJob(this.ref) || this.isHook) return []
    return (podSpecOf(this.manifest)?.containers ?? [])
      .filter(({ readinessProbe }) => !readinessProbe)
      .map(({ name }) => name)
  }

  /** The view must have been read after the object was applied. */
  update(view: View, now: number, facts: Facts): void {
    const { present, gone } = this.#find(view)
    const live = present ?? gone?.object
    this.live = live
    this.appliedAt ??= now
    this.checkedAt = now
    this.#missingSince = present ? undefined : Math.max(this.#missingSince ?? now, view.brokenAt)
    const pods = live && runsPods(live) ? currentPodsOf(live, view.children) : []
    // A Job's pods can be deleted the moment it fails, and they are the evidence.
    if (pods.length > 0 || !isJob(this.ref)) this.pods = pods
    const ruled =
      live && (present || hasEnded(live)) ? this.#rule(live, facts) : this.#absence(now, gone)
    if (ruled.message !== this.#counts) this.progressedAt = now
    this.#counts = ruled.message
    this.verdict =
      live && this.#watching !== 'look'
        ? this.#withGrace(this.#withStayUp(ruled, live, now), live, now, facts)
        : ruled
    const isWaiting = live && this.verdict.state === 'waiting'
    this.problems = isWaiting ? this.#problemsOf(live, pods, view, facts) : []
    if (isInTrouble(this.problems)) this.#lastTrouble = this.message
    if (this.verdict.state === 'ready') this.#lastTrouble = undefined
    this.readyAt = this.verdict.state === 'ready' ? (this.readyAt ?? now) : undefined
  }

  /**
   * Why this object fails the release now, if it does. Called at each moment that its problems
   * count.
   */
  failure(
    moment: Omit<Moment, 'problems' | 'progressedAt'>,
    failFast: boolean,
  ): string | undefined {
    const { problems, progressedAt } = this
    const problem = this.#policy.exhaustedBy({ ...moment, problems, progressedAt })
    const isEager = failFast && annotation(this.manifest, 'fail-fast') !== 'false'
    // A Job or Pod that has ended cannot recover, however long one waits.
    if (this.verdict.state === 'failed') {
      return isEager || runsToEnd(this.ref) ? this.message : undefined
    }
    return isEager ? problem?.message : undefined
  }

  /** The verdict's counts, and the worst that is known to be wrong. */
  get message(): string {
    const ended =
      this.verdict.state === 'failed'
        ? this.pods.flatMap((pod) => podProblems(pod, [])).slice(-1)
        : []
    const problems = [...this.problems, ...ended]
    const worst = problems.find(({ kind }) => kind !== 'slow' && kind !== 'unplaced') ?? problems[0]
    return worst ? `${this.verdict.message}; ${worst.message}` : this.verdict.message
  }

  warningsOf(object: KubeObject, view: View): Warning[] {
    return (view.warnings.get(object.metadata.uid ?? '') ?? []).filter(
      ({ seenAt }) => seenAt > (this.#baseline?.at ?? -1),
    )
  }

  #find(view: View): { present?: KubeObject; gone?: LastSeen } {
    const key = keyOf(this.ref)
    const [present, lastSeen] = [view.objects.get(key), view.lastSeen.get(key)]
    if (this.isHook) {
      const { uid } = this.manifest.metadata
      if (present && present.metadata.uid === uid) return { present }
      const isThisOne = lastSeen && lastSeen.object.metadata.uid === uid
      const isOver = isThisOne && !hasEnded(this.manifest)
      return { gone: isOver ? lastSeen : { object: this.manifest, deleted: false } }
    }
    // What was gone before Helm started is no work of this run.
    const wasGoneBefore = lastSeen === this.#baseline?.view.lastSeen.get(key) && !this.#before
    return present || wasGoneBefore ? { present } : { gone: lastSeen }
  }

  #differs(live: KubeObject): boolean {
    const before = this.#before
    if (live.metadata.uid !== before?.metadata.uid || !before) return true
    // An autoscaler raises a workload's generation too, so only its template tells.
    return runsPods(live)
      ? !isDeepStrictEqual(templateOf(live), templateOf(before))
      : live.metadata.generation !== before.metadata.generation ||
          !isDeepStrictEqual(live.spec, before.spec)
  }

  #rule(live: KubeObject, facts: Facts): Verdict {
    // A hook Pod that is being cleared away still ended the way it did.
    const isSpent = this.isHook && hasEnded(live)
    const metadata = isSpent ? { ...live.metadata, deletionTimestamp: undefined } : live.metadata
    const verdict = readinessOf({ ...live, metadata }, facts)
    if (this.isHook && runsToEnd(live) && !hasEnded(live)) {
      const phase = (live as Pod).status?.phase?.toLowerCase() ?? 'pending'
      return waiting(isPod(live) ? phase : verdict.message)
    }
    // With no pods left there is nothing to wait for, but they have not been cured.
    const isScaledAway =
      count(live.spec, 'replicas') === 0 && count(this.manifest.spec, 'replicas') !== 0
    if (isScaledAway && this.#lastTrouble) {
      return {
        state: 'failed',
        message: `was scaled to zero while it failed: ${this.#lastTrouble}`,
      }
    }
    const before = this.#before
    if (verdict.state !== 'failed' || !before || before.metadata.uid !== live.metadata.uid) {
      return verdict
    }
    // The workload may have moved on since, which says nothing about that status.
    const earlier = readinessOf(before, { ...facts, workloadGeneration: undefined })
    if (earlier.state !== 'failed') return verdict
    if (runsToEnd(live)) {
      return {
        ...verdict,
        message: `${verdict.message} (before this run: delete it to have it run again)`,
      }
    }
    return earlier.stamp === verdict.stamp
      ? waiting(`${verdict.message} (reported before this run)`)
      : verdict
  }

  #absence(now: number, gone: LastSeen | undefined): Verdict {
    if (!isJob(this.ref) && !this.isHook) return waiting('not found')
    if (gone?.deleted) return { state: 'failed', message: 'was deleted before it finished' }
    if (this.#watching !== 'rollout' && !this.isHook) {
      return { state: 'noted', message: 'has ended and been removed' }
    }
    if (now - (this.#missingSince ?? now) < VANISHED_GRACE) return waiting('not found')
    const message = this.isHook
      ? 'vanished before its end was seen, so its result is unknown. It was not run again'
      : 'vanished before its end was seen, so it does not count as a success'
    return { state: 'failed', message }
  }

  #withStayUp(verdict: Verdict, live: KubeObject, now: number): Verdict {
    const isReady = verdict.state === 'ready'
    const state = { now, pods: this.pods, isReady, hasChanged: () => this.#differs(live) }
    return this.#stayUp.isTooSoon(state) && !hasEnded(live)
      ? waiting(`${verdict.message}; no readiness probe, so it must stay up for ${STAY_UP / 1000}s`)
      : verdict
  }

  #withGrace(verdict: Verdict, live: KubeObject, now: number, facts: Facts): Verdict {
    const mayPredate =
      verdict.state === 'ready' &&
      verdict.undated &&
      isDeepStrictEqual(live.status, this.#before?.status)
    const hasChanged =
      this.#differs(live) || facts.workloadGeneration !== this.#workloadGenerationBefore
    const isInGrace = hasChanged && now - (this.appliedAt ?? now) < FIRST_STATUS_GRACE
    return (verdict.state === 'silent' || mayPredate) && isInGrace
      ? waiting('giving its controller a moment to report')
      : verdict
  }

  #problemsOf(live: KubeObject, pods: Pod[], view: View, facts: Facts): Problem[] {
    if (!runsPods(live)) return []
    const sinceProgress = this.warningsOf(live, view).filter(
      ({ seenAt }) => seenAt >= this.progressedAt - 1000,
    )
    const problems = [
      ...creationProblems(podMakerOf(live, view.children), sinceProgress, facts),
      ...pods.flatMap((pod) => podProblems(pod, this.warningsOf(pod, view))),
    ]
    // A Job has its own count of retries.
    return problems.map((problem) =>
      problem.kind === 'crash' && isJob(live)
        ? { kind: 'slow', message: problem.message }
        : problem,
    )
  }
}
