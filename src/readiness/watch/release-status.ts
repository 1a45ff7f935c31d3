import { keyOf, type KubeObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { awaitsFirstUse, type StorageClass } from '../pvcs.ts'
import { exclusionOf, type WaitRules } from '../exclusion.ts'
import { type Baseline, ObjectTracker } from './object-tracker.ts'
import type { View } from './cluster-cache.ts'
import { isInTrouble } from '../fail-fast/policy.ts'
import { hasReadiness, READY_CONDITION } from '../rules/judge.ts'
import type { State } from '../verdict.ts'
import { runsToEnd } from '../workload.ts'

/** What one Helm command is to bring about. */
export interface Targets {
  objects: KubeObject[]
  hooks: KubeObject[]
}

export interface ObjectReport {
  kind: string
  name: string
  namespace?: string
  hook: boolean
  /** `applied` is for a kind that has no readiness. */
  state: State | 'applied'
  message: string
  /** From the start of Helm's work to ready. */
  seconds?: number
}

// How long an object that was unhealthy before the run may stand still before a rollback stops waiting for it.
const LAST_CHANCE = 10_000

/** The objects that must be watched to judge these targets. */
export function watchedIn({ objects, hooks }: Targets, rules: WaitRules): KubeObject[] {
  const judged = objects.filter(
    (object) =>
      (hasReadiness(object) || object.metadata.annotations?.[READY_CONDITION]) &&
      !exclusionOf(object, rules),
  )
  return [...judged, ...hooks.filter((hook) => runsToEnd(hook) || isA(CORE.Crd, hook))].filter(
    ({ metadata }) => metadata.name,
  )
}

/** The release as a whole: which of its objects are still awaited, and whether one has failed it. No input or output. */
export class ReleaseStatus {
  trackers: ObjectTracker[] = []
  #targets: Targets = { objects: [], hooks: [] }
  #classes: StorageClass[] | undefined
  readonly #rules: WaitRules
  readonly #baseline: Baseline | undefined
  readonly #excused: Set<string>

  /** `excused` holds the keys of objects that cannot fail this wait. */
  constructor(rules: WaitRules, baseline: Baseline | undefined, excused: string[]) {
    this.#rules = rules
    this.#baseline = baseline
    this.#excused = new Set(excused)
  }

  setTargets(targets: Targets, classes: StorageClass[] | undefined): void {
    const known = new Map(this.trackers.map((tracker) => [keyOf(tracker.ref), tracker]))
    const hooks = new Set(targets.hooks.filter(runsToEnd))
    this.#targets = targets
    this.#classes = classes
    this.trackers = watchedIn(targets, this.#rules).map(
      (object) =>
        known.get(keyOf(refOf(object))) ??
        new ObjectTracker(object, hooks.has(object), this.#baseline),
    )
  }

  update(view: View, now: number, helmIsDone: boolean): void {
    const rolling = this.trackers.filter(({ isHook }) => !isHook).map(({ manifest }) => manifest)
    for (const tracker of this.trackers) {
      const live = view.objects.get(keyOf(tracker.ref))
      tracker.update(view, now, helmIsDone, {
        awaitsFirstUse: live && awaitsFirstUse(live, this.#classes, rolling),
      })
      const isHopeless =
        tracker.verdict.state === 'failed' ||
        isInTrouble(tracker.problems) ||
        now - tracker.progressedAt >= LAST_CHANCE
      if (this.#excused.has(keyOf(tracker.ref)) && tracker.isOpen && isHopeless) {
        tracker.verdict = {
          state: 'noted',
          message: `was already unhealthy before this run: ${tracker.verdict.message}`,
        }
      }
    }
  }

  /** Those that this run has applied, and that are not ready. */
  get awaited(): ObjectTracker[] {
    return this.trackers.filter((tracker) => tracker.isApplied && tracker.isOpen)
  }

  /** The first object to fail the release, among those that `counts` selects. */
  firstFailure(
    now: number,
    counts: (tracker: ObjectTracker) => boolean,
  ): { tracker: ObjectTracker; cause: string } | undefined {
    // Once Helm has begun on the manifest, what it has not reached yet is coming up too.
    const isUnderWay = this.trackers.some(({ isApplied, isHook }) => isApplied && !isHook)
    const comingUp = this.trackers.filter(
      ({ isApplied, isHook, verdict, problems }) =>
        (isApplied || (isUnderWay && !isHook)) &&
        verdict.state === 'waiting' &&
        !isInTrouble(problems),
    )
    const failures = this.awaited.filter(counts).flatMap((tracker) => {
      const cause = tracker.failure(
        now,
        comingUp.some((other) => other !== tracker),
        this.#rules.failFast,
      )
      return cause ? [{ tracker, cause }] : []
    })
    return failures[0]
  }

  report(started: number, isComplete: boolean): ObjectReport[] {
    const trackers = new Map(this.trackers.map((tracker) => [keyOf(tracker.ref), tracker]))
    const rows = [...this.#targets.hooks, ...this.#targets.objects].flatMap(
      (object): ObjectReport[] => {
        const { kind, name, namespace } = refOf(object)
        const tracker = trackers.get(keyOf(refOf(object)))
        const row = { kind, name, namespace, hook: this.#targets.hooks.includes(object) }
        if (tracker?.isApplied) {
          const seconds = tracker.readyAt && Math.round((tracker.readyAt - started) / 100) / 10
          return [{ ...row, state: tracker.verdict.state, message: tracker.message, seconds }]
        }
        if (row.hook || !isComplete) return []
        const exclusion = exclusionOf(object, this.#rules)
        return [
          exclusion
            ? { ...row, state: 'noted', message: `not waited for (${exclusion})` }
            : { ...row, state: 'applied', message: '' },
        ]
      },
    )
    return rows
  }
}
