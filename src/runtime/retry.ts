import type { Clock } from './clock.ts'

/** An error that may be gone at the next try. */
export class Retryable extends Error {
  /** The pause that the server asked for. */
  readonly retryAfter: number

  constructor(message: string, retryAfter = 0) {
    super(message)
    this.retryAfter = retryAfter
  }
}

/** A retryable error that outlasted the deadline. */
export class Unreachable extends Error {}

/** The retryable error within an `Unreachable`, or any other error as it is. */
export function lastFaultOf(error: unknown): unknown {
  return error instanceof Unreachable ? error.cause : error
}

export interface RetryPolicy {
  clock: Clock
  /** How long to keep trying. */
  retryFor: number

  signal?: AbortSignal
  onFault?: (fault: Retryable) => void
}

const FIRST_PAUSE = 250
// Short, so that an API that is back is noticed within seconds.
const LONGEST_PAUSE = 2500

/** The pause after this many faults in a row: doubling, with the upper half left to chance. */
export function backoff(faults: number, random: () => number = Math.random): number {
  return Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** (faults - 1)) * (0.5 + random() / 2)
}

/** Repeats `attempt` for as long as it throws `Retryable`. The last try is made at the deadline. */
export async function retry<T>(
  policy: RetryPolicy,
  attempt: (faults: number) => Promise<T>,
): Promise<T> {
  const { clock, signal } = policy
  let deadline: number | undefined
  for (let faults = 0; ; faults++) {
    signal?.throwIfAborted()
    try {
      return await attempt(faults)
    } catch (error) {
      signal?.throwIfAborted()
      if (!(error instanceof Retryable)) throw error
      policy.onFault?.(error)
      // Counted from the first fault, since a healthy attempt may itself take long.
      deadline ??= clock.now() + policy.retryFor
      const left = deadline - clock.now()
      if (left <= 0 || error.retryAfter > policy.retryFor) {
        throw new Unreachable(error.message, { cause: error })
      }
      await clock.sleep(Math.max(error.retryAfter, Math.min(left, backoff(faults + 1))), signal)
    }
  }
}
