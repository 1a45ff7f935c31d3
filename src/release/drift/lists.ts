// Which item of one list stands for which of another. Pure.
//
// Helm goes by one key for each list, which is how it confuses two `env` entries of one name, or
// TCP and UDP on one port. Here each item is used once, and its whole content counts first.
import { isDeepStrictEqual } from 'node:util'
import { isTree, leavesOf } from '../../runtime/yaml.ts'

type Likeness = (item: unknown, other: unknown) => boolean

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
  const fields = whole as Record<string, unknown> | undefined
  return Object.entries(part as object).every(([key, value]) => isPartOf(value, fields?.[key]))
}

const nameOf = (item: unknown): unknown => (isTree(item) ? item.name : undefined)
const hasSameName: Likeness = (item, other) =>
  nameOf(item) !== undefined && nameOf(item) === nameOf(other)
const haveNoName: Likeness = (item, other) =>
  [item, other].every((one) => isTree(one) && nameOf(one) === undefined)

function pairBy(items: unknown[], others: unknown[], likenesses: Likeness[]): number[] {
  const found = items.map(() => -1)
  const free = new Set(others.keys())
  // An item that states more goes first, so that a vaguer one does not take its counterpart.
  const sizes = items.map((item) => [...leavesOf(item)].length)
  const order = [...items.keys()].sort((a, b) => (sizes[b] ?? 0) - (sizes[a] ?? 0))
  for (const isLike of likenesses) {
    for (const index of order.filter((one) => found[one] === -1)) {
      found[index] = free.values().find((other) => isLike(items[index], others[other])) ?? -1
      free.delete(found[index])
    }
  }
  return found
}

/** For each item, the index of the one among `others` that is certainly the same, or -1. */
export function findSame(items: unknown[], others: unknown[]): number[] {
  return pairBy(items, others, [isDeepStrictEqual, isPartOf, hasSameName])
}

/** The same, but an item without a name may also be one that has changed. */
export function findCounterparts(items: unknown[], others: unknown[]): number[] {
  return pairBy(items, others, [isDeepStrictEqual, isPartOf, hasSameName, haveNoName])
}
