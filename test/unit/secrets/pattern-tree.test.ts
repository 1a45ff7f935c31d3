import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { PatternTree } from '../../../src/secrets/pattern-tree.ts'
import { Pattern } from '../../../src/secrets/pattern.ts'

function treeOf(patterns) {
  const tree = new PatternTree()
  for (const pattern of patterns) tree.add(pattern)
  return tree
}

const ESCAPINGS = [
  (text) => text,
  encodeURIComponent,
  (text) => JSON.stringify(text).slice(1, -1),
  (text) => text.replace(/[^a-z\d]/giu, (one) => `&#${one.codePointAt(0)};`),
]

describe('the tree of patterns', () => {
  it('loses no match among secrets that begin alike, whenever they were added', () => {
    const text = (maxLength) =>
      fc.string({ unit: fc.constantFrom(...'ab2/" %é🔑'), minLength: 2, maxLength })
    const secrets = fc
      .tuple(text(8), fc.array(text(4), { minLength: 10, maxLength: 40 }))
      .map(([start, ends]) => ends.map((end) => start + end))
    const property = fc.property(secrets, fc.constantFrom(...ESCAPINGS), (all, escape) => {
      const patterns = all.map((secret) => new Pattern(secret))
      const tree = treeOf(patterns.slice(0, 7))
      const shown = all.slice(5, 10).map(escape).join(' ')
      tree.candidatesAt(shown, 0)
      for (const pattern of patterns.slice(7)) tree.add(pattern)
      for (let at = 0; at < shown.length; at++) {
        const found = tree.candidatesAt(shown, at)
        const isLost = (one) => one.endIn(shown, at) !== undefined && !found.includes(one)
        assert.deepEqual(patterns.filter(isLost), [])
      }
    })
    return fc.assert(property, { seed: 5, numRuns: 500 })
  })

  for (const secretOf of [
    (index) => `https://user:pw${index}x@host${index}.test/`,
    (index) => `{"token":"t${index}x"}`,
  ]) {
    it(`narrows 12,000 like ${secretOf(0)} down to a few`, () => {
      const tree = treeOf(
        Array.from({ length: 12_000 }, (_, index) => new Pattern(secretOf(index))),
      )
      const found = tree.candidatesAt(encodeURIComponent(secretOf(7777)), 0)
      assert(found.some(({ secret }) => secret === secretOf(7777)))
      assert(found.length < 10, `${found.length} candidates`)
    })
  }
})
