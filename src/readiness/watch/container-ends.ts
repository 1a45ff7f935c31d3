import type { V1ContainerState } from '@kubernetes/client-node'
import { containersOf } from '../fail-fast/problems.ts'
import type { Pod } from '../workload.ts'

/**
 * The kubelet takes `lastState` from the ended container, which its garbage collector may remove as
 * soon as the next one exists. An exit code that was seen once must not be lost with it.
 */
export class ContainerEnds {
  /** By pod, container, and the number of restarts before the start that has ended. */
  readonly #ends = new Map<string, V1ContainerState>()

  /** Notes each end that the pod tells of, and writes back one that it has forgotten. */
  complete(pod: Pod): void {
    for (const container of containersOf(pod)) {
      const { name, state, lastState, restartCount } = container
      const keyOf = (restarts: number): string => `${pod.metadata.uid}/${name}/${restarts}`
      // While it backs off, `lastState` is about the start that `restartCount` counts.
      const end = state?.waiting?.reason === 'CrashLoopBackOff' ? lastState : state
      const before = this.#ends.get(keyOf(restartCount - 1))
      if (end?.terminated) this.#ends.set(keyOf(restartCount), end)
      else if (before && !lastState?.terminated) container.lastState = before
    }
  }
}
