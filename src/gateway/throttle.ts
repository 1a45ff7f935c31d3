import pLimit from 'p-limit'
import type { Kube } from '../kube/client.ts'
import { Throttled } from '../kube/faults.ts'
import { MOST_AT_ONCE } from '../runtime/parallel.ts'
import type { Retryable } from '../runtime/retry.ts'

/**
 * Bounds the requests that are made side by side. As in TCP, a 429 halves their number, and it
 * grows back by one for each round of successes.
 */
export class Throttle {
  #allowed = MOST_AT_ONCE
  readonly #limit = pLimit(MOST_AT_ONCE)
  readonly #kube: Kube

  constructor(kube: Kube) {
    const onFault = (fault: Retryable): void => {
      if (fault instanceof Throttled) this.#allow(this.#allowed / 2)
      kube.policy.onFault?.(fault)
    }
    this.#kube = kube.with({ onFault })
  }

  /** `work` keeps its place while it waits to try again. */
  run<T>(work: (kube: Kube) => Promise<T>): Promise<T> {
    return this.#limit(async () => {
      const result = await work(this.#kube)
      this.#allow(this.#allowed + 1 / this.#allowed)
      return result
    })
  }

  #allow(count: number): void {
    this.#allowed = Math.min(MOST_AT_ONCE, Math.max(1, count))
    this.#limit.concurrency = Math.floor(this.#allowed)
  }
}
