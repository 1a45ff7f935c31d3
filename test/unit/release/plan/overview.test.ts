import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { differenceOf } from '../../../../src/release/plan/diff.ts'
import { overviewOf } from '../../../../src/release/plan/overview.ts'
import { deployment } from '../../../support/manifests.ts'

function overview(...versions) {
  const [before, after] = versions.map((containers) => deployment('web', { pod: { containers } }))
  return overviewOf(
    { extra: [] },
    { differences: [differenceOf(before, after)], restarts: { expected: [] }, adopted: new Map() },
    { revision: { objects: [], hooks: [] }, operations: [], existing: new Map() },
  )
}

describe('the overview', () => {
  const containers = (images) => Object.entries(images).map(([name, image]) => ({ name, image }))
  for (const [after, expected] of [
    [{ a: 'two', b: 'two' }, ['one two']],
    [{ a: 'two', b: 'one' }, ['one two', 'two one']],
    [{ b: 'two', a: 'one' }, []],
    [{ a: 'one' }, ['two undefined']],
  ]) {
    it(`has the images of each container for ${JSON.stringify(after)}`, () => {
      const { imageChanges } = overview(containers({ a: 'one', b: 'two' }), containers(after))
      assert.deepEqual(
        imageChanges.map(({ from, to }) => `${from} ${to}`),
        expected,
      )
    })
  }

  for (const [cpu, expected] of [
    ['1000m', []],
    ['2000m', ['Deployment/web']],
  ]) {
    it(`knows whether cpu: 1 to ${cpu} replaces pods`, () => {
      const limited = (cpu) => [{ name: 'a', resources: { limits: { cpu } } }]
      assert.deepEqual(overview(limited(1), limited(cpu)).podsReplaced, expected)
    })
  }
})
