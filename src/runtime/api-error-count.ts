import type { Clock } from './clock.ts'
import { oneLine } from './text.ts'
import type { Log } from './log.ts'

// Longer than the longest pause between retries, so that one outage counts once.
const QUIET = 4000
const REMINDER = 30_000

/** Counts spells of API trouble, and logs each once. */
export class ApiErrorCount {
  count = 0
  #lastFault = -Infinity
  #lastLogged = -Infinity
  readonly #clock: Clock
  readonly #log: Log

  constructor(clock: Clock, log: Log) {
    this.#clock = clock
    this.#log = log
  }

  record(cause: string): void {
    const now = this.#clock.now()
    const isNew = now - this.#lastFault > QUIET
    this.#lastFault = now
    if (isNew) this.count++
    if (!isNew && now - this.#lastLogged < REMINDER) return
    this.#lastLogged = now
    this.#log.info(
      `API error ${this.count}, ${isNew ? 'retrying' : 'still retrying'}: ${oneLine(cause)}`,
    )
  }
}
