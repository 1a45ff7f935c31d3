import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { labelsOfUpgrade } from '../../../../../src/release/storage/history/origin.ts'
import { surplusOf } from '../../../../../src/release/storage/history/surplus.ts'
import { journalOf } from '../../journals.ts'

describe('the records that go before a revision is stored', () => {
  const run = { id: 9 }
  /** `job` is a good revision of this workflow run. */
  const entryOf = (word, index) => ({
    number: index + 1,
    status: word === 'bad' ? 'failed' : 'superseded',
    labels: word === 'job' ? labelsOfUpgrade(run, 'aa', index + 1) : {},
  })
  for (const [name, history, limit, plan, expected] of [
    ['none within the limit', 'ok ok', 2, { base: 2, target: 2 }, []],
    ['the oldest', 'ok ok ok ok', 2, { base: 4, target: 4 }, [1, 2]],
    ['never the good one', 'ok bad bad bad', 2, { base: 4, target: 1 }, [2, 3]],
    ['never the newest', 'ok bad bad', 0, { base: 3, target: 1 }, [2]],
    ["never the run's own", 'ok ok bad', 0, { base: 2, target: 2 }, [1]],
    [
      'never what a requested rollback leaves or brings back',
      'ok ok ok bad',
      0,
      { base: 4, previous: 3, target: 1 },
      [2],
    ],
    [
      'never what a failed job goes back to',
      'ok ok bad job job',
      0,
      { base: 5, target: 5, awaitedJob: {} },
      [1, 3],
    ],
  ]) {
    it(name, () => {
      const journal = journalOf({ previous: plan.target, ...plan, base: { number: plan.base } })
      const surplus = surplusOf(history.split(' ').map(entryOf), journal.plan, run, limit)
      assert.deepEqual(
        surplus.map(({ number }) => number),
        expected,
      )
    })
  }
})
