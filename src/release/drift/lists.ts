// Which item of one list stands for which of another. Pure.
//
// Helm goes by one key for each list, which is how it confuses two `env` entries of one name, or
// TCP and UDP on one port. Here each item is used once, and its whole content counts first.
import { isDeepStrictEqual } from 'node:util'
import { isTree, leavesOf } from '../../runtime/yaml.ts'

interface Likeness {
  holds: (item: unknown, other: unknown) => boolean
  /** The traits without which the other cannot be like the item. */
  needs: (item: Traits) => string[]
}

/** The API server leaves these out of what it stores. */
export function isEmpty(value: unknown): boolean {
  return value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0)
}

/** A quantity that is written as a number comes back as text. */
export function isSameScalar(value: unknown, other: unknown): boolean {
  const isNumberAsText = typeof value === 'number' && other === String(value)
  return value === other || isNumberAsText
}

/** Whether `whole` has all that `part` states, and perhaps more, such as defaults. */
export function isPartOf(part: unknown, whole: unknown): boolean {
  if (isEmpty(part)) return true
  if (typeof part !== 'object') return isSameScalar(part, whole)
  const fields = (typeof whole === 'object' ? whole : null) as Record<string, unknown> | null
  return Object.entries(part as object).every(([key, value]) => isPartOf(value, fields?.[key]))
}

const nameOf = (item: unknown): unknown => (isTree(item) ? item.name : undefined)

const UNNAMED = 'name undefined'
const OF_ALL = 'a trait that every item has'
const OF_NONE = 'a trait that no item has'

/** What an item is found by. Those of a number and of the same as text are equal. */
interface Traits {
  /** One for each value that it states, with its place. */
  values: string[]
  name: string
  size: number
}

function traitsOf(item: unknown): Traits {
  const leaves = [...leavesOf(item)]
  const values = leaves
    .filter(([, value]) => !isEmpty(value))
    .map(([path, value]) => `${path.join('.')}=${String(value)}`)
  const name = isTree(item) ? `name ${JSON.stringify(nameOf(item))}` : 'no tree'
  return { values, name, size: leaves.length }
}

const EQUAL: Likeness = {
  holds: isDeepStrictEqual,
  needs: ({ values, size }) => [...values, `size ${size}`],
}
const PART: Likeness = { holds: isPartOf, needs: ({ values }) => values }
const SAME_NAME: Likeness = {
  holds: (item, other) => nameOf(item) !== undefined && nameOf(item) === nameOf(other),
  needs: ({ name }) => (name === UNNAMED ? [OF_NONE] : [name]),
}
const NO_NAME: Likeness = {
  holds: (item, other) => [item, other].every((one) => isTree(one) && nameOf(one) === undefined),
  needs: ({ name }) => (name === UNNAMED ? [name] : [OF_NONE]),
}

/** The items of a list that have no counterpart yet. A search looks only at those that may fit. */
class FreeItems {
  readonly #taken = new Set<number>()
  /** The indexes of the items that have a trait, highest first. */
  readonly #byTrait = new Map<string, number[]>()

  constructor(items: unknown[]) {
    for (let index = items.length - 1; index >= 0; index--) {
      const { values, name, size } = traitsOf(items[index])
      for (const trait of [...values, name, `size ${size}`, OF_ALL]) {
        const indexes = this.#byTrait.get(trait) ?? []
        indexes.push(index)
        this.#byTrait.set(trait, indexes)
      }
    }
  }

  /** The first that fits, or -1. It must have all of `traits`. */
  take(traits: string[], fits: (index: number) => boolean): number {
    const fewest = [...traits, OF_ALL]
      .map((trait) => this.#byTrait.get(trait) ?? [])
      .reduce((one, other) => (other.length < one.length ? other : one))
    while (this.#taken.has(fewest.at(-1) ?? -1)) fewest.pop()
    const found = fewest.findLast((index) => !this.#taken.has(index) && fits(index))
    if (found !== undefined) this.#taken.add(found)
    return found ?? -1
  }
}

function pairBy(items: unknown[], others: unknown[], likenesses: Likeness[]): number[] {
  const found = items.map(() => -1)
  if (items.length === 0 || others.length === 0) return found
  const free = new FreeItems(others)
  // An item that states more goes first, so that a vaguer one does not take its counterpart.
  const order = [...items.map(traitsOf).entries()].sort(([, a], [, b]) => b.size - a.size)
  for (const { holds, needs } of likenesses) {
    for (const [index, traits] of order.filter(([one]) => found[one] === -1)) {
      found[index] = free.take(needs(traits), (other) => holds(items[index], others[other]))
    }
  }
  return found
}

/** For each item, the index of the one among `others` that is certainly the same, or -1. */
export function findSame(items: unknown[], others: unknown[]): number[] {
  return pairBy(items, others, [EQUAL, PART, SAME_NAME])
}

/** The same, but an item without a name may also be one that has changed. */
export function findCounterparts(items: unknown[], others: unknown[]): number[] {
  return pairBy(items, others, [EQUAL, PART, SAME_NAME, NO_NAME])
}
