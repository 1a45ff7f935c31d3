import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { ApiError } from '../../../../../src/kube/faults.ts'
import { Journal } from '../../../../../src/release/storage/journal/journal.ts'
import { parseJournal } from '../../../../../src/release/storage/journal/parse.ts'
import { journalOf } from '../../journals.ts'

const SECRETS = { redact: (text) => text.replaceAll('hunter2', '***') }
const CHECKS = { verify: { urls: [], timeout: 1, hasMore: true }, settings: { test: true } }

/** Every write must be a journal that another run can open. */
function open(plan?, write = async () => {}) {
  const stored = []
  const lock = { write: (text) => (stored.push(parseJournal(text, 'the lock')), write()) }
  return { journal: new Journal(lock, SECRETS, journalOf(plan), 'same-run'), stored }
}

const TRANSITIONS = {
  stored: (journal) => journal.markStored(),
  writing: (journal) => journal.markWriting(),
  applied: (journal) => journal.markApplied(),
  ready: (journal) => journal.markReady(),
  tested: (journal) => journal.markTested(),
  verified: (journal) => journal.markVerified(),
  failed: (journal) => journal.markFailed({ cause: 'it crashed' }),
  removing: (journal) => journal.markRemoving(),
  back: (journal) => journal.markRollingBack(3),
  stuck: (journal) => journal.markRollbackFailed({ cause: 'so did that' }),
}

async function play(journal, transitions) {
  for (const name of transitions.split(' ')) await TRANSITIONS[name](journal)
}

describe('a journal', () => {
  for (const [transitions, plan, expected] of [
    ['stored writing applied ready', {}, 'applying waiting passed'],
    ['applied ready tested verified', CHECKS, 'waiting testing verifying passed'],
    ['applied ready', { verify: CHECKS.verify }, 'waiting verifying'],
    ['stored failed removing failed', {}, 'applying failed removing removing'],
    [
      'failed back stored writing applied writing ready',
      CHECKS,
      'failed starting stored applying applied ready',
    ],
    ['back stored stuck', { action: 'rollback' }, 'starting stored rollback-failed'],
  ]) {
    it(`goes by ${transitions} through ${expected}`, async () => {
      const { journal, stored } = open(plan)
      await play(journal, transitions)
      const phases = stored.map(({ progress: { phase, rollback } }) =>
        phase === 'rolling-back' ? rollback.stage : phase,
      )
      assert.equal(phases.join(' '), expected)
    })
  }

  for (const transitions of ['failed ready', 'removing', 'back verified', 'back stuck applied']) {
    it(`does not allow ${transitions}`, () =>
      assert.rejects(play(open().journal, transitions), /does not allow that change/))
  }

  it('keeps the first cause, redacted, and how far the upgrade came, to the end', async () => {
    const { journal, stored } = open()
    await play(journal, 'applied')
    await journal.markFailed({ cause: 'hunter2 is wrong' })
    await play(journal, 'failed back stuck')
    assert.deepEqual(stored.at(-1).progress.failure, { cause: '*** is wrong', reached: 'waiting' })
  })

  it('takes back a change that the server has rejected', async () => {
    const { journal } = open({}, () => Promise.reject(new ApiError(413, 'too large')))
    await assert.rejects(journal.markStored(), /too large/)
    assert.deepEqual(journal.progress, { phase: 'planned' })
  })
})
