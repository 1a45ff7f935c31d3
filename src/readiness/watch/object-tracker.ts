import { isDeepStrictEqual } from 'node:util'
import { keyOf, type KubeObject, type Ref, refOf } from '../../kube/object.ts'
import { annotation } from '../exclusion.ts'
import type { View } from './cluster-cache.ts'
import { ALLOWED_RESTARTS, FailFastPolicy } from '../fail-fast/policy.ts'
import { judge } from '../rules/judge.ts'
import {
  containersOf,
  creationProblems,
  podProblems,
  type Problem,
  type Warning,
} from '../fail-fast/problems.ts'
import type { Facts, Verdict } from '../verdict.ts'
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

const STAY_UP = 5000
const FIRST_STATUS_GRACE = 5000
// Time for a watch that was cut to replay the end of a Job that a list no longer shows.
const VANISHED_GRACE = 12_000

const waiting = (message: string): Verdict => ({ state: 'waiting', message })

/** One object through one wait: its rule's verdict, corrected by what only its history can tell. */
export class ObjectTracker {
  readonly ref: Ref
  readonly manifest: KubeObject
  readonly isHook: boolean
  verdict = waiting('not applied yet')
  live: KubeObject | undefined
  pods: Pod[] = []
  problems: Problem[] = []
  /** Whether what is live is known to be this run's work. */
  isApplied = false
  progressedAt = 0
  readyAt: number | undefined
  /** One for each time that this run made the object. */
  readonly uids = new Set<string | undefined>()
  #counts = ''
  #appliedAt: number | undefined
  #missingSince: number | undefined
  #ruleReadyAt: number | undefined
  readonly #runningSince = new Map<string, number>()
  readonly #before: KubeObject | undefined
  readonly #baseline: Baseline | undefined
  readonly #policy: FailFastPolicy

  constructor(manifest: KubeObject, isHook: boolean, baseline: Baseline | undefined) {
    this.ref = refOf(manifest)
    this.manifest = manifest
    this.isHook = isHook
    this.#baseline = baseline
    this.#before = baseline?.view.objects.get(keyOf(this.ref))
    const allowed = /^\d+$/.test(annotation(manifest, 'allowed-restarts') ?? '')
      ? Number(annotation(manifest, 'allowed-restarts'))
      : ALLOWED_RESTARTS
    this.#policy = new FailFastPolicy(
      allowed,
      (container) => baseline?.pods.has(container.split('/')[0]) ?? false,
    )
  }

  get isOpen(): boolean {
    return this.verdict.state === 'waiting' || this.verdict.state === 'failed'
  }

  /** The containers that nothing but staying up can show to be working. */
  get unprobed(): string[] {
    if (isJob(this.ref) || this.isHook) return []
    return (podSpecOf(this.manifest)?.containers ?? [])
      .filter(({ readinessProbe }) => !readinessProbe)
      .map(({ name }) => name)
  }

  /** `helmIsDone` promises that the view was read after Helm had applied everything. */
  update(view: View, now: number, helmIsDone: boolean, facts: Facts): void {
    const key = keyOf(this.ref)
    const remembered = view.objects.has(key) ? undefined : view.lastSeen.get(key)
    // What was gone before Helm started is no work of this run.
    const gone =
      remembered === this.#baseline?.view.lastSeen.get(key) && !this.#before
        ? undefined
        : remembered
    const live = (this.live = view.objects.get(key) ?? gone?.object)
    this.isApplied = (helmIsDone && !this.isHook) || (live !== undefined && this.#differs(live))
    if (this.isApplied) this.#appliedAt ??= now
    if (this.isApplied && live) this.uids.add(live.metadata.uid)
    this.#missingSince =
      view.objects.has(key) || !this.isApplied ? undefined : (this.#missingSince ?? now)
    const pods = live && runsPods(live) ? currentPodsOf(live, view.children) : []
    // A Job's pods can be deleted the moment it fails, and they are the evidence.
    if (pods.length > 0 || !isJob(this.ref) || !this.isApplied) {
      this.pods = this.isApplied || !isJob(this.ref) ? pods : []
    }
    const ruled =
      live && (view.objects.has(key) || hasEnded(live))
        ? this.#rule(live, facts)
        : this.#absence(now, gone?.deleted ?? false)
    if (ruled.message !== this.#counts) [this.#counts, this.progressedAt] = [ruled.message, now]
    this.verdict = live ? this.#withGrace(this.#withStayUp(ruled, live, now), live, now) : ruled
    this.problems =
      live && this.verdict.state === 'waiting' ? this.#problemsOf(live, pods, view) : []
    this.readyAt =
      this.verdict.state === 'ready' && this.isApplied ? (this.readyAt ?? now) : undefined
  }

  /** Why this object fails the release now, if it does. Called at each moment that its problems count. */
  failure(now: number, heldOff: boolean, failFast: boolean): string | undefined {
    const problem = this.#policy.exhaustedBy({
      now,
      problems: this.problems,
      progressedAt: this.progressedAt,
      heldOff,
    })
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

  #differs(live: KubeObject): boolean {
    const before = this.#before
    if (live.metadata.uid !== before?.metadata.uid || !before) return true
    // An autoscaler raises a workload's generation too, so only its template tells.
    return (
      !this.isHook &&
      (runsPods(live)
        ? !isDeepStrictEqual(templateOf(live), templateOf(before))
        : live.metadata.generation !== before.metadata.generation ||
          !isDeepStrictEqual(live.spec, before.spec))
    )
  }

  #rule(live: KubeObject, facts: Facts): Verdict {
    const verdict = judge(live, facts)
    if (this.isHook && isPod(live) && !hasEnded(live)) {
      return waiting((live as Pod).status?.phase?.toLowerCase() ?? 'pending')
    }
    const before = this.#before
    if (verdict.state !== 'failed' || !before || before.metadata.uid !== live.metadata.uid) {
      return verdict
    }
    const earlier = judge(before, facts)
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

  #absence(now: number, deletedUnfinished: boolean): Verdict {
    if (!this.isApplied) return waiting('not applied yet')
    if (deletedUnfinished && (isJob(this.ref) || this.isHook)) {
      return { state: 'failed', message: 'was deleted before it finished' }
    }
    // Helm deletes the hooks that it has seen succeed, and says so itself if one did not.
    if (this.isHook) return { state: 'noted', message: 'ended unseen' }
    const isLost = isJob(this.ref) && now - (this.#missingSince ?? now) >= VANISHED_GRACE
    return isLost
      ? {
          state: 'failed',
          message: 'vanished before its end was seen, so it cannot count as a success',
        }
      : waiting('not found')
  }

  #withStayUp(verdict: Verdict, live: KubeObject, now: number): Verdict {
    const names = this.unprobed
    this.#ruleReadyAt = verdict.state === 'ready' ? (this.#ruleReadyAt ?? now) : undefined
    const containers = this.pods
      .filter((pod) => !hasEnded(pod))
      .flatMap(containersOf)
      .filter(({ name }) => names.includes(name))
    const earlier = this.pods.flatMap(
      ({ metadata }) => this.#baseline?.pods.get(metadata.uid) ?? [],
    )
    const settled = new Set(earlier.flatMap(containersOf).map(({ containerID }) => containerID))
    const starts = containers.map(({ containerID = '', state, restartCount }) => {
      if (!state?.running) return now
      const isSettled = restartCount === 0 && settled.has(containerID)
      if (!this.#runningSince.has(containerID)) {
        this.#runningSince.set(containerID, isSettled ? -Infinity : now)
      }
      return this.#runningSince.get(containerID) ?? now
    })
    if (verdict.state !== 'ready' || names.length === 0 || hasEnded(live)) return verdict
    // Without the pods in sight, the workload's own readiness has to last instead.
    const since =
      starts.length > 0
        ? Math.max(...starts)
        : this.#differs(live)
          ? (this.#ruleReadyAt ?? now)
          : -Infinity
    return now - since >= STAY_UP
      ? verdict
      : waiting(`${verdict.message}; no readiness probe, so it must stay up for ${STAY_UP / 1000}s`)
  }

  #withGrace(verdict: Verdict, live: KubeObject, now: number): Verdict {
    const mayPredate =
      verdict.state === 'ready' &&
      verdict.undated &&
      isDeepStrictEqual(live.status, this.#before?.status)
    const isInGrace = this.#differs(live) && now - (this.#appliedAt ?? now) < FIRST_STATUS_GRACE
    return (verdict.state === 'silent' || mayPredate) && isInGrace
      ? waiting('giving its controller a moment to report')
      : verdict
  }

  #problemsOf(live: KubeObject, pods: Pod[], view: View): Problem[] {
    if (!runsPods(live)) return []
    const sinceProgress = this.warningsOf(live, view).filter(
      ({ seenAt }) => seenAt >= this.progressedAt - 1000,
    )
    const problems = [
      ...creationProblems(podMakerOf(live, view.children), sinceProgress),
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
