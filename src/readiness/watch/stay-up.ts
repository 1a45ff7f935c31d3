import { containersOf } from '../fail-fast/problems.ts'
import { hasEnded, type Pod } from '../workload.ts'

export const STAY_UP = 5000

interface WorkloadState {
  now: number
  pods: Pod[]
  /** Whether the workload's own status says so. */
  isReady: boolean
  /** Whether this run has given it another template. */
  hasChanged: () => boolean
}

/** A container without a readiness probe is ready as it starts, so it has to stay up a while. */
export class StayUp {
  #readyAt: number | undefined
  readonly #runningSince = new Map<string, number>()
  readonly #containers: string[]
  readonly #podsBefore: Map<string | undefined, Pod> | undefined

  /** `podsBefore` are those from before the run, by UID. */
  constructor(containers: string[], podsBefore: Map<string | undefined, Pod> | undefined) {
    this.#containers = containers
    this.#podsBefore = podsBefore
  }

  /** Whether a workload that says it is ready has yet to show it. Call it at every check. */
  isTooSoon({ now, pods, isReady, hasChanged }: WorkloadState): boolean {
    this.#readyAt = isReady ? (this.#readyAt ?? now) : undefined
    const starts = this.#startsIn(pods, now)
    if (this.#readyAt === undefined || this.#containers.length === 0) return false
    if (starts.length > 0) return now - Math.max(...starts) < STAY_UP
    // Without the pods in sight, the workload's own readiness has to last instead.
    return hasChanged() && now - this.#readyAt < STAY_UP
  }

  #startsIn(pods: Pod[], now: number): number[] {
    const containers = pods
      .filter((pod) => !hasEnded(pod))
      .flatMap(containersOf)
      .filter(({ name }) => this.#containers.includes(name))
    const earlier = pods.flatMap(({ metadata }) => this.#podsBefore?.get(metadata.uid) ?? [])
    const settled = new Set(earlier.flatMap(containersOf).map(({ containerID }) => containerID))
    return containers.map(({ containerID = '', state, restartCount }) => {
      if (!state?.running) return now
      const isSettled = restartCount === 0 && settled.has(containerID)
      if (!this.#runningSince.has(containerID)) {
        this.#runningSince.set(containerID, isSettled ? -Infinity : now)
      }
      return this.#runningSince.get(containerID) ?? now
    })
  }
}
