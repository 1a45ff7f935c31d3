import { setMaxListeners } from 'node:events'
import type { Clock } from '../runtime/clock.ts'
import { NotCarriedOut } from './faults.ts'

/** Lets writes through only while a lock is certain to be held. Without a lock it is open. */
export class Fence {
  #closesAt = Infinity
  #writes = new AbortController()
  #timer = new AbortController()
  readonly #shut = new AbortController()
  readonly #clock: Clock

  constructor(clock: Clock) {
    this.#clock = clock
  }

  /** Aborts once the lock is lost, and with it all work under that lock. */
  get shut(): AbortSignal {
    return this.#shut.signal
  }

  shutWith(error: Error): void {
    this.#shut.abort(error)
  }

  /** `time` is on the fence's clock. */
  openUntil(time: number): void {
    this.#closesAt = time
    this.#timer.abort()
    this.#timer = new AbortController()
    if (time === Infinity) return
    this.#clock.sleep(Math.max(0, time - this.#clock.now()), this.#timer.signal).then(
      () => this.#resetWrites(),
      () => undefined,
    )
  }

  /** Throws a retryable error while it is closed. The signal aborts when it next closes. */
  enter(): AbortSignal {
    // The timer alone would not do: a process that was frozen may get here before it fires.
    if (this.#clock.now() >= this.#closesAt) throw this.#fault()
    setMaxListeners(0, this.#writes.signal)
    return this.#writes.signal
  }

  #resetWrites(): void {
    this.#writes.abort(this.#fault())
    this.#writes = new AbortController()
  }

  #fault(): Error {
    return new NotCarriedOut('the lock could not be renewed, so writes are held back')
  }
}
