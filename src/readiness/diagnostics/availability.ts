import { keyOfObject, type KubeObject, nameOfObject, typeOf } from '../../kube/object.ts'
import type { Clock } from '../../runtime/clock.ts'
import { count } from '../rules/status.ts'
import type { ClusterCache } from '../watch/cluster-cache.ts'
import { isRestartable } from '../workload.ts'

/** How one workload that was there before the run has fared, by its own status. */
export interface WorkloadImpact {
  object: string
  availableBefore: number
  fewestAvailable: number
  secondsDown: number
  isStillDown: boolean
}

export interface Impact {
  workloads: WorkloadImpact[]
  /** Set if a watch broke meanwhile, so that a dip may have gone unseen. */
  isPartial: boolean
}

interface Tally {
  object: string
  before: number
  fewest: number
  down: number
  downSince?: number
  version: number
  /** False once it is deleted, or scaled to zero. */
  isWanted: boolean
}

const serves = (object: KubeObject): boolean =>
  isRestartable(object) || typeOf(object) === 'Rollout.argoproj.io'

function availableOf({ status }: KubeObject): number {
  return count(status, 'availableReplicas') ?? count(status, 'numberAvailable') ?? 0
}

function isWanted({ spec, status }: KubeObject): boolean {
  return (count(spec, 'replicas') ?? count(status, 'desiredNumberScheduled')) !== 0
}

/** Counts, from now on, the available replicas of the workloads that the cache follows now. */
export class Availability {
  readonly #tallies = new Map<string, Tally>()
  readonly #cache: Pick<ClusterCache, 'view'>
  readonly #clock: Clock
  readonly #started: number

  constructor({ cache, clock }: { cache: Pick<ClusterCache, 'view' | 'subscribe'>; clock: Clock }) {
    this.#cache = cache
    this.#clock = clock
    this.#started = clock.now()
    for (const workload of cache.view().objects.values().filter(serves).filter(isWanted)) {
      const before = availableOf(workload)
      const tally = { before, fewest: before, down: 0, version: 0, isWanted: true }
      this.#tallies.set(keyOfObject(workload), { object: nameOfObject(workload), ...tally })
      this.#see(workload, false)
    }
    cache.subscribe((object, isDeleted) => this.#see(object, isDeleted))
  }

  /** It leaves out what the release has dropped or scaled to zero, since that was asked for. */
  report(): Impact {
    const now = this.#clock.now()
    const workloads = [...this.#tallies.values()]
      .filter((tally) => tally.isWanted)
      .map(({ object, before, fewest, down, downSince }) => ({
        object,
        availableBefore: before,
        fewestAvailable: fewest,
        secondsDown: Math.round((down + now - (downSince ?? now)) / 100) / 10,
        isStillDown: downSince !== undefined,
      }))
    return { workloads, isPartial: this.#cache.view().brokenAt > this.#started }
  }

  #see(object: KubeObject, isDeleted: boolean): void {
    const tally = this.#tallies.get(keyOfObject(object))
    const version = Number(object.metadata.resourceVersion)
    // A watch may replay what a list has already overtaken.
    if (!tally || version < tally.version) return
    const now = this.#clock.now()
    const available = isDeleted ? 0 : availableOf(object)
    tally.fewest = Math.min(tally.fewest, available)
    tally.down += now - (tally.downSince ?? now)
    tally.downSince = available === 0 ? now : undefined
    tally.version = version
    tally.isWanted = !isDeleted && isWanted(object)
  }
}
