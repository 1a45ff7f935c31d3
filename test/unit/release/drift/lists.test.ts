import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { isDeepStrictEqual } from 'node:util'
import * as fc from 'fast-check'
import { findCounterparts, isPartOf } from '../../../../src/release/drift/lists.ts'
import { isTree, leavesOf } from '../../../../src/runtime/yaml.ts'

/** The rule itself, by trying every pair. */
function byEveryPair(items, others) {
  const nameOf = (item) => (isTree(item) ? item.name : undefined)
  const sizeOf = (index) => [...leavesOf(items[index])].length
  const found = items.map(() => -1)
  for (const isLike of [
    isDeepStrictEqual,
    isPartOf,
    (item, other) => nameOf(item) !== undefined && nameOf(item) === nameOf(other),
    (item, other) => [item, other].every((one) => isTree(one) && nameOf(one) === undefined),
  ]) {
    for (const index of [...items.keys()].sort((a, b) => sizeOf(b) - sizeOf(a))) {
      if (found[index] >= 0) continue
      found[index] = others.findIndex(
        (other, at) => !found.includes(at) && isLike(items[index], other),
      )
    }
  }
  return found
}

describe("the counterparts of a list's items", () => {
  it('are those that trying every pair finds', () => {
    const scalar = fc.constantFrom(1, '1', 2, 'undefined', true, null)
    const value = fc.oneof(
      scalar,
      fc.array(fc.constantFrom(1, 2), { maxLength: 2 }),
      fc.constant({}),
    )
    const fields = { name: fc.constantFrom('a', 'b', 'undefined'), port: scalar, more: value }
    const item = fc.oneof(scalar, fc.record(fields, { requiredKeys: [], noNullPrototype: true }))
    const list = fc.array(item, { maxLength: 8 })
    const property = fc.property(list, list, (items, others) =>
      assert.deepEqual(findCounterparts(items, others), byEveryPair(items, others)),
    )
    return fc.assert(property, { seed: 3, numRuns: 3000 })
  })

  for (const [what, itemOf] of [
    ['distinct', (index) => ({ match: `path-${index}` })],
    ['all alike', () => ({ weight: 1 })],
  ]) {
    it(`are found among 10,000 that are ${what}, with about as many looks`, () => {
      let looks = 0
      const counted = (item) =>
        new Proxy({ ...item, mode: 'default' }, { get: (target, key) => (looks++, target[key]) })
      const items = Array.from({ length: 10_000 }, (_, index) => itemOf(index))

      const found = findCounterparts(items, items.toReversed().map(counted))

      assert.equal(new Set(found.filter((index) => index >= 0)).size, items.length)
      assert(looks < 20 * items.length, `${looks} looks`)
    })
  }
})
