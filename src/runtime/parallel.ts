import pLimit from 'p-limit'
import type { Clock } from './clock.ts'

/** Runs `task` for each item, a bounded number at a time. */
export function inParallel<T, R>(items: Iterable<T>, task: (item: T) => Promise<R>): Promise<R[]> {
  return pLimit(32).map([...items], (item) => task(item))
}

// Far less than the time between two renewals of a lock.
const LONGEST_TURN = 200

/** For work that needs no I/O. It lets timers and replies through, so that locks are renewed. */
export async function inTurns<T, R>(
  clock: Clock,
  items: Iterable<T>,
  task: (item: T) => R | Promise<R>,
): Promise<R[]> {
  const results: R[] = []
  let since = clock.now()
  for (const item of items) {
    results.push(await task(item))
    if (clock.now() - since < LONGEST_TURN) continue
    await clock.sleep(0)
    since = clock.now()
  }
  return results
}
