// The order that `needs` gives to the releases of a stack.
import pLimit from 'p-limit'

export interface Ordered {
  name: string
  needs: string[]
}

/** How many releases are worked on side by side. Each has a Helm of its own. */
export const MOST_AT_ONCE = 8

/** The names along a circle of `needs`, with the first again at the end. */
export function findCycle(releases: Ordered[]): string[] | undefined {
  const needs = new Map(releases.map((one) => [one.name, one.needs]))
  const cleared = new Set<string>()
  const visit = (names: string[], path: string[]): string[] | undefined => {
    for (const name of names) {
      if (path.includes(name)) return [...path.slice(path.indexOf(name)), name]
      const cycle = cleared.has(name) ? undefined : visit(needs.get(name) ?? [], [...path, name])
      if (cycle) return cycle
      cleared.add(name)
    }
    return undefined
  }
  return visit([...needs.keys()], [])
}

/** What a release needs, and what those need in turn. */
export function allNeedsOf(release: Ordered, releases: Ordered[]): string[] {
  const needs = new Map(releases.map((one) => [one.name, one.needs]))
  const found = new Set(release.needs)
  // A set's iterator also visits what is added on the way.
  for (const name of found) for (const need of needs.get(name) ?? []) found.add(need)
  return [...found]
}

/** Whether the work on one release has gone so that those after it may begin. */
type Work<T> = (release: T) => Promise<boolean>

async function walk<T>(
  releases: T[],
  before: (release: T) => T[],
  work: Work<T>,
): Promise<boolean> {
  const limit = pLimit(MOST_AT_ONCE)
  const ends = new Map<T, Promise<boolean>>()
  const endOf = (release: T): Promise<boolean> => {
    const end =
      ends.get(release) ??
      Promise.all(before(release).map(endOf)).then(
        (earlier) => earlier.every(Boolean) && limit(work, release),
      )
    ends.set(release, end)
    return end
  }
  const all = releases.map(endOf)
  // An error must not let the caller go on beside work that is still under way.
  await Promise.allSettled(all)
  return (await Promise.all(all)).every(Boolean)
}

/** Gives whether `work` was done for all, and said true of each. */
export function sideBySide<T>(releases: T[], work: Work<T>): Promise<boolean> {
  return walk(releases, () => [], work)
}

/** The same, but a release begins once `work` has said true of all that it needs. */
export function inOrder<T extends Ordered>(releases: T[], work: Work<T>): Promise<boolean> {
  return walk(releases, ({ needs }) => releases.filter(({ name }) => needs.includes(name)), work)
}

/** The same, once it has said true of all that need it. */
export function inReverse<T extends Ordered>(releases: T[], work: Work<T>): Promise<boolean> {
  const needing = ({ name }: T): T[] => releases.filter(({ needs }) => needs.includes(name))
  return walk(releases.toReversed(), needing, work)
}
