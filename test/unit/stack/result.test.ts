import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { combine } from '../../../src/stack/result.ts'

const RESULTS = {
  deployed: { status: 'deployed', changed: true, revision: 2, healthy: true },
  unchanged: { status: 'skipped', revision: 1, healthy: true, isUnchanged: true },
  absent: { status: 'skipped' },
  back: { status: 'rolled-back', revision: 3, healthy: true },
  removed: { status: 'removed' },
  refused: { status: 'refused' },
  left: { status: 'failed', changed: true, revision: 1, healthy: false },
  down: { status: 'failed', revision: 1, healthy: false },
  stuck: { status: 'rollback-failed', changed: true, isUnknown: true },
  gone: { status: 'uninstalled', changed: true },
}
const releasesOf = (words) =>
  words
    .split(' ')
    .map((name) => ({ name, reason: `why ${name}`, changed: false, ...RESULTS[name] }))

describe('the status and the health of a stack', () => {
  for (const [words, status, healthy] of [
    ['deployed unchanged', 'deployed', true],
    ['unchanged unchanged', 'deployed', true],
    ['deployed gone', 'deployed', true],
    ['gone gone', 'uninstalled', undefined],
    ['gone refused', 'failed', undefined],
    ['unchanged refused absent', 'refused', true],
    ['back refused', 'rolled-back', true],
    ['back down', 'rolled-back', false],
    ['removed absent', 'removed', undefined],
    ['removed unchanged', 'rolled-back', true],
    ['back left', 'failed', false],
    ['back deployed', 'failed', true],
    ['unchanged down', 'failed', false],
    ['back stuck', 'rollback-failed', undefined],
  ]) {
    it(words, () => {
      const result = combine(releasesOf(words))
      assert.deepEqual([result.status, result.healthy], [status, healthy])
    })
  }
})

it('the reason has the culprit first, and no release that merely fell with it', () => {
  const { reason } = combine(releasesOf('stuck removed back'), 'back')
  assert.equal(reason, 'back: why back\nstuck: why stuck')
})
