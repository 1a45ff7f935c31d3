import pLimit from 'p-limit'

/** Runs `task` for each item, a bounded number at a time. */
export function inParallel<T, R>(items: Iterable<T>, task: (item: T) => Promise<R>): Promise<R[]> {
  return pLimit(24).map([...items], (item) => task(item))
}
