import pLimit from 'p-limit'
import type { Clock } from './clock.ts'

/** How many requests of one sort may be in flight. */
export const MOST_AT_ONCE = 32

/** Runs `task` for each item, a bounded number at a time. */
export function inParallel<T, R>(items: Iterable<T>, task: (item: T) => Promise<R>): Promise<R[]> {
  return pLimit(MOST_AT_ONCE).map([...items], (item) => task(item))
}

// Far less than the time between two renewals of a lock.
const LONGEST_TURN = 200

/**
 * For work that may need no I/O. Awaited between its parts, the function that this gives lets timers
 * and replies through, so that locks are renewed.
 */
export function turnsOn(clock: Clock): () => Promise<void> {
  let since = clock.now()
  return async () => {
    if (clock.now() - since < LONGEST_TURN) return
    await clock.sleep(0)
    since = clock.now()
  }
}

/** Runs `task` for one item after the other, in such turns. */
export async function inTurns<T, R>(
  clock: Clock,
  items: Iterable<T>,
  task: (item: T) => R | Promise<R>,
): Promise<R[]> {
  const results: R[] = []
  const nextTurn = turnsOn(clock)
  for (const item of items) {
    results.push(await task(item))
    await nextTurn()
  }
  return results
}
