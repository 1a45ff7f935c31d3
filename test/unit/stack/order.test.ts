import assert from 'node:assert/strict'
import { it } from 'node:test'
import { setImmediate as tick } from 'node:timers/promises'
import * as fc from 'fast-check'
import {
  allNeedsOf,
  findCycle,
  inOrder,
  inReverse,
  MOST_AT_ONCE,
} from '../../../src/stack/order.ts'

const stacks = fc
  .array(fc.array(fc.nat(), { maxLength: 2 }), { maxLength: 30, size: 'max' })
  .map((picks) =>
    picks.map((some, index) => ({
      name: `r${index}`,
      needs: index === 0 ? [] : some.map((pick) => `r${pick % index}`),
    })),
  )

for (const [walk, comesAfter] of [
  [inOrder, (one, other, all) => allNeedsOf(one, all).includes(other.name)],
  [inReverse, (one, other, all) => allNeedsOf(other, all).includes(one.name)],
]) {
  it(`${walk.name} keeps the order and the bound, and leaves out just what follows a failure`, () =>
    fc.assert(
      fc.asyncProperty(stacks, fc.nat(40), async (releases, position) => {
        const [failing, ended] = [releases[position], new Set()]
        let underWay = 0
        const hasPassed = await walk(releases, async (release) => {
          assert(++underWay <= MOST_AT_ONCE)
          assert(
            releases.every((other) => ended.has(other) || !comesAfter(release, other, releases)),
          )
          await tick()
          underWay--
          ended.add(release)
          return release !== failing
        })
        const expected = releases.filter((one) => !failing || !comesAfter(one, failing, releases))
        assert.deepEqual([hasPassed, ended], [!failing, new Set(expected)])
        assert.equal(findCycle(releases), undefined)
      }),
      { seed: 1, numRuns: 50 },
    ))
}

it('a cycle is named without the way that leads to it', () => {
  const needs = { a: ['b'], b: ['c'], c: ['d'], d: ['b'] }
  const releases = Object.keys(needs).map((name) => ({ name, needs: needs[name] }))
  assert.deepEqual(findCycle(releases), ['b', 'c', 'd', 'b'])
})
