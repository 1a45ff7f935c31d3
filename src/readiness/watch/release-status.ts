import { keyOf, keyOfObject, type KubeObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { describeUnread, type Unread } from '../diagnostics/unread.ts'
import { exclusionOf, type WaitRules } from '../exclusion.ts'
import { isInTrouble } from '../fail-fast/policy.ts'
import { awaitsFirstUse, type StorageClass } from '../pvcs.ts'
import { hasReadiness, READY_CONDITION } from '../rules/readiness.ts'
import { ruleFor } from '../rules/user-rules.ts'
import type { State } from '../verdict.ts'
import { workloadGenerationOf } from '../workload-ref.ts'
import { runsToEnd } from '../workload.ts'
import type { View } from './cluster-cache.ts'
import type { CustomFacts } from './custom-facts.ts'
import { ObjectTracker, type TrackerOptions } from './object-tracker.ts'

export interface ObjectReport {
  kind: string
  name: string
  namespace?: string
  hook: boolean
  /** `applied` is for a kind that has no readiness. */
  state: State | 'applied'
  message: string
  /** Set if it has a status, and no rule could read that. */
  unread?: Unread
  /** From the start of Helm's work to ready. */
  seconds?: number
}

// How long an object that was unhealthy before the run may stand still before a rollback stops
// waiting for it.
const LAST_CHANCE = 10_000

/** Those of a revision's objects that the wait checks. */
export function waitedForAmong(objects: KubeObject[], rules: WaitRules): KubeObject[] {
  return objects.filter(
    (object) =>
      object.metadata.name &&
      (hasReadiness(object) ||
        object.metadata.annotations?.[READY_CONDITION] ||
        ruleFor(object, rules.readyRules)) &&
      !exclusionOf(object, rules),
  )
}

/** For objects that have passed a wait: true, unless that would be a guess. */
export function areHealthy(objects: ObjectReport[] = []): true | undefined {
  return objects.some(({ unread }) => unread) ? undefined : true
}

/** Whether there is anything to wait for, once a hook has been created. */
export function isWaitedForHook(hook: KubeObject): boolean {
  return runsToEnd(hook) || isA(CORE.Crd, hook)
}

/** The release as a whole: what is still awaited, and whether something has failed it. Pure. */
export class ReleaseStatus {
  /** The hooks that have been created, and the objects once they have been applied. */
  trackers: ObjectTracker[] = []
  /** Why, by key. */
  readonly #forgotten = new Map<string, string>()
  #objects: KubeObject[] = []
  #classes: StorageClass[] | undefined
  readonly #rules: WaitRules
  readonly #options: TrackerOptions
  readonly #excused: Set<string>

  /** `excused` holds the keys of objects that cannot fail this wait. */
  constructor(rules: WaitRules, options: TrackerOptions, excused: string[]) {
    this.#rules = rules
    this.#options = options
    this.#excused = new Set(excused)
  }

  addObjects(objects: KubeObject[], classes: StorageClass[] | undefined): void {
    this.#objects = objects
    this.#classes = classes
    for (const object of waitedForAmong(objects, this.#rules)) {
      this.trackers.push(new ObjectTracker(object, this.#options))
    }
  }

  addHook(created: KubeObject): ObjectTracker {
    const tracker = new ObjectTracker(created, { watching: 'rollout', isHook: true })
    this.trackers.push(tracker)
    return tracker
  }

  forget(keys: Set<string>, why: string): void {
    for (const key of keys) this.#forgotten.set(key, why)
    this.trackers = this.trackers.filter(({ ref, isHook }) => isHook || !keys.has(keyOf(ref)))
  }

  /** `freeingQuota` holds the namespaces whose quota may free itself. */
  update(
    view: View,
    now: number,
    freeingQuota?: Set<string | undefined>,
    custom?: Pick<CustomFacts, 'of'>,
  ): void {
    const rolling = this.trackers.filter(({ isHook }) => !isHook).map(({ manifest }) => manifest)
    // A hook that has succeeded stays so, whatever becomes of its object.
    for (const tracker of this.trackers.filter(({ isHook, isOpen }) => !isHook || isOpen)) {
      const live = view.objects.get(keyOf(tracker.ref))
      tracker.update(view, now, {
        ...(live && !tracker.isHook && custom?.of(live)),
        awaitsFirstUse: live && awaitsFirstUse(live, this.#classes, rolling),
        quotaMayFree: freeingQuota?.has(tracker.ref.namespace),
        workloadGeneration: live && workloadGenerationOf(live, view.objects),
      })
      const isHopeless =
        tracker.verdict.state === 'failed' ||
        isInTrouble(tracker.problems) ||
        now - tracker.progressedAt >= LAST_CHANCE
      if (isHopeless) this.excuse([tracker])
    }
  }

  /** Stops waiting for those of these objects that cannot fail this wait. */
  excuse(trackers: ObjectTracker[]): void {
    for (const tracker of trackers) {
      if (!tracker.isOpen || !this.#excused.has(keyOf(tracker.ref))) continue
      const message = `was already unhealthy before this run: ${tracker.verdict.message}`
      tracker.verdict = { state: 'noted', message }
    }
  }

  get awaited(): ObjectTracker[] {
    return this.trackers.filter(({ isOpen }) => isOpen)
  }

  /** An early failure ends an outage only if a rollback follows. */
  firstFailure(
    now: number,
    { isRolledBack = false } = {},
  ): { tracker: ObjectTracker; cause: string } | undefined {
    const comingUp = this.trackers.filter(
      ({ verdict, problems }) => verdict.state === 'waiting' && !isInTrouble(problems),
    )
    const { awaited } = this
    const failures = awaited.flatMap((tracker) => {
      const heldOff = comingUp.some((other) => other !== tracker)
      const isOutage = isRolledBack && awaited.length === 1 && tracker.isDown
      const cause = tracker.failure({ now, heldOff, isOutage }, this.#rules.failFast)
      return cause ? [{ tracker, cause }] : []
    })
    return failures[0]
  }

  report(started: number): ObjectReport[] {
    const rowOf = ({
      ref,
      isHook,
      live,
      verdict,
      message,
      readyAt,
    }: ObjectTracker): ObjectReport => {
      const { kind, name, namespace } = ref
      const seconds = readyAt && Math.round((readyAt - started) / 100) / 10
      const unread = live && verdict.state === 'silent' && describeUnread(live)
      const row = { kind, name, namespace, hook: isHook, state: verdict.state, message, seconds }
      return unread ? { ...row, unread } : row
    }
    const hooks = this.trackers.filter(({ isHook }) => isHook)
    const trackers = new Map(this.trackers.map((tracker) => [tracker.manifest, tracker]))
    const objects = this.#objects.map((object): ObjectReport => {
      const tracker = trackers.get(object)
      if (tracker) return rowOf(tracker)
      const { kind, name, namespace } = refOf(object)
      const row = { kind, name, namespace, hook: false }
      const exclusion = this.#forgotten.get(keyOfObject(object)) ?? exclusionOf(object, this.#rules)
      return exclusion
        ? { ...row, state: 'noted', message: `not waited for (${exclusion})` }
        : { ...row, state: 'applied', message: '' }
    })
    return [...hooks.map(rowOf), ...objects]
  }
}
