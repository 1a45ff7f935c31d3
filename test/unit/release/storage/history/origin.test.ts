import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import {
  labelsOfRollback,
  labelsOfUpgrade,
  originOf,
  rollbackTargetOf,
} from '../../../../../src/release/storage/history/origin.ts'
import { revisionOfCommit } from '../../../../../src/release/storage/history/rollback-target.ts'

const run = (actor, commit = 'abc1234') => ({ actor, commit, id: 9, repository: 'acme/shop.js' })
const UPGRADE = labelsOfUpgrade(run('deployer'), 'aa', 2)
const FORMAT_1 = { 'steady-helm/mark': 'bb-3', 'steady-helm/commit': 'def5678' }
const rollbackTo = (target, revision) => ({
  ...target.labels,
  ...labelsOfRollback(run('on-call'), {
    author: 'cc',
    revision,
    to: target.number,
    target: originOf(target),
  }),
})

describe('where a revision came from', () => {
  for (const [name, number, labels, to, expected] of [
    ['our upgrade', 2, UPGRADE, undefined, ['abc1234', 'deployer', undefined]],
    ["plain Helm's upgrade over it", 3, UPGRADE, undefined, [undefined, undefined, undefined]],
    ["plain Helm's rollback to it", 5, UPGRADE, 2, ['abc1234', 'deployer', undefined]],
    [
      "the first release's upgrade over it",
      3,
      { ...UPGRADE, ...FORMAT_1 },
      undefined,
      ['def5678', undefined, undefined],
    ],
    [
      'our rollback to it',
      5,
      rollbackTo({ number: 2, labels: UPGRADE }, 5),
      2,
      ['abc1234', 'deployer', 'on-call'],
    ],
    [
      "our rollback to plain Helm's",
      5,
      rollbackTo({ number: 3, labels: UPGRADE }, 5),
      3,
      [undefined, undefined, 'on-call'],
    ],
    [
      "plain Helm's upgrade over our rollback",
      6,
      rollbackTo({ number: 2, labels: UPGRADE }, 5),
      undefined,
      [undefined, undefined, undefined],
    ],
  ]) {
    it(name, () => {
      const { commit, deployedBy, rolledBackBy } = originOf({ number, labels }, to)
      assert.deepEqual([commit, deployedBy.actor, rolledBackBy?.actor], expected)
    })
  }

  it('keeps any name in valid labels', () => {
    const names = fc.oneof(
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 70 }),
      fc.constant('dependabot[bot]'),
    )
    const property = fc.property(names, (name) => {
      const labels = labelsOfUpgrade(run(name), 'aa', 123_456)
      for (const value of Object.values(labels)) {
        assert.match(value, /^([a-z\d]([\w.-]{0,61}[a-z\d])?)?$/i)
      }
      const { actor, repository } = originOf({ number: 123_456, labels }).deployedBy
      assert(
        Buffer.byteLength(name) > 26 ? name.startsWith(actor.replace(/…$/, '')) : actor === name,
      )
      assert.equal(repository, 'acme/shop.js')
    })
    return fc.assert(property, { seed: 21, numRuns: 300 })
  })
})

describe('the revision of a commit', () => {
  const history = [
    ['aaaaaaa1', 'superseded'],
    ['aaaaaaa1', 'superseded'],
    ['aaaaaaa1', 'failed'],
    ['aaaaaaa2', 'deployed'],
    ['bbbbbbb', 'failed'],
  ].map(([commit, status], index) => ({
    ...{ number: index + 1, status, description: '' },
    labels: labelsOfUpgrade(run('a', commit), 'aa', index + 1),
  }))
  it('is its newest good one', () => assert.equal(revisionOfCommit(history, 'aaaaaaa1'), 2))
  it('is found by more digits than were recorded', () =>
    assert.equal(revisionOfCommit(history, 'aaaaaaa2ff'), 4))
  it('is never a failed one', () => assert.equal(revisionOfCommit(history, 'bbbbbbb'), undefined))
  it('is not guessed', () =>
    assert.throws(() => revisionOfCommit(history, 'aaaaaaa'), /more digits/))
})

describe('what revision 4 has rolled back to', () => {
  const ofRollback = (revision) => rollbackTo({ number: 2, labels: UPGRADE }, revision)
  for (const [name, labels, info, expected] of [
    ['our rollback, whatever it says', ofRollback(4), { description: 'Hotfix' }, 2],
    [
      'an upgrade that has inherited its labels',
      ofRollback(3),
      { description: 'Hotfix' },
      undefined,
    ],
    [
      'our upgrade, whatever it says',
      labelsOfUpgrade(run('a'), 'aa', 4),
      { description: 'Rollback to 1' },
      undefined,
    ],
    [
      "a newer Helm's, with a description",
      ofRollback(3),
      { description: 'Hotfix', rollback_revision: 3 },
      3,
    ],
    ["an older Helm's", {}, { description: 'Rollback to 1' }, 1],
    ['a failed one of format 1', {}, { description: 'Failed: rollback to 1: it timed out' }, 1],
    ["a commit's title", {}, { description: 'Rollback to 2 replicas' }, undefined],
  ]) {
    it(name, () => assert.equal(rollbackTargetOf({ version: 4, labels, info }), expected))
  }
})
