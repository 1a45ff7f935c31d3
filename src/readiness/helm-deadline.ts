import { keyOf } from '../kube/object.ts'
import type { ObjectTracker } from './watch/object-tracker.ts'

/** What the wait needs to know of a running Helm. */
export interface HelmAtWork {
  exited: Promise<unknown>
  /** Whether Helm is itself waiting for the release, to hold its post hooks back. */
  isHolding: boolean
  /** A count that grows while Helm talks to anything, where the system tells. */
  traffic(): number | undefined
}

// Helm sets no limit on applying, and makes up to three requests for each object, one after the other.
const APPLY_ALLOWANCE = { base: 30_000, perObject: 500 }
// Helm has no relist behind its watch of a hook, and no limit on a request.
const STALL = { afterHook: 10_000, otherwise: 60_000 }
// Keep-alive pings and the Go runtime's own wake-ups stay below this.
const NOISE = 400

/** Tells when a running Helm has had its time. Each hook, and the wait between them, gets the timeout afresh. */
export class HelmDeadline {
  readonly #milestones = new Set<string>()
  #since: number
  #heard: { at: number; traffic?: number }
  #isAfterHook = false
  readonly #helm: HelmAtWork
  readonly #timeout: number

  constructor(helm: HelmAtWork, timeout: number, now: number) {
    this.#helm = helm
    this.#timeout = timeout
    this.#since = now
    this.#heard = { at: now }
  }

  /** What is overdue; `stalled` if it is Helm itself. `size` is the number of objects that it has to apply. */
  overdue(
    trackers: ObjectTracker[],
    size: number,
    now: number,
  ): ObjectTracker[] | 'stalled' | undefined {
    const open = trackers.filter(
      ({ isOpen, isApplied, isHook }) => isOpen && (isApplied || !isHook),
    )
    const hooks = open.filter(({ isHook }) => isHook)
    this.#noteMilestones(trackers, open.length === 0, now)
    if (hooks.length > 0) {
      this.#isAfterHook = true
      this.#heard = { at: now, traffic: this.#helm.traffic() }
      return now - this.#since >= this.#timeout ? hooks : undefined
    }
    if (this.#isSilent(now)) return 'stalled'
    const awaited = this.#helm.isHolding ? open : []
    const isUnderWay = awaited.some(({ isApplied }) => isApplied)
    const allowance = isUnderWay
      ? 0
      : APPLY_ALLOWANCE.perObject * size + (awaited.length > 0 ? 0 : APPLY_ALLOWANCE.base)
    if (now - this.#since < this.#timeout + allowance) return undefined
    return awaited.length > 0 ? awaited : 'stalled'
  }

  #noteMilestones(trackers: ObjectTracker[], isAllReady: boolean, now: number): void {
    const applied = trackers.filter(({ isApplied }) => isApplied)
    const reached = applied.map(
      ({ ref, live, isHook, isOpen }) =>
        keyOf(ref) + (isHook ? `${live?.metadata.uid} ${isOpen}` : ''),
    )
    for (const milestone of [...reached, `ready: ${isAllReady}`]) {
      if (!this.#milestones.has(milestone)) this.#since = now
      this.#milestones.add(milestone)
    }
  }

  #isSilent(now: number): boolean {
    const traffic = this.#helm.traffic()
    if (traffic === undefined || traffic - (this.#heard.traffic ?? -Infinity) > NOISE) {
      this.#heard = { at: now, traffic }
      this.#isAfterHook = false
    }
    return now - this.#heard.at >= (this.#isAfterHook ? STALL.afterHook : STALL.otherwise)
  }
}
