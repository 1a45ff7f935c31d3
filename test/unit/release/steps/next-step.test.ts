import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { nextStep, stateOf } from '../../../../src/release/steps/next-step.ts'
import { journalOf } from '../journals.ts'

const MARKS = { upgrade: 'steady-helm/mark', rollback: 'steady-helm/rollback-mark' }

/**
 * Each record is `status`, and then `upgrade` or `rollback` if it is the run's own, and `recorded`.
 */
function historyOf(text) {
  return text
    .split(', ')
    .filter(Boolean)
    .map((record, index) => {
      const [status, ...words] = record.split(' ')
      const number = index + 1
      const labels = Object.fromEntries(words.map((word) => [MARKS[word], `me-${number}`]))
      const annotations = words.includes('recorded') ? { 'steady-helm/adopted': '' } : {}
      const uid = words.includes('re-created') ? 'other' : `uid-${number}`
      return { number, status, labels, object: { metadata: { uid, annotations } } }
    })
}

const inPhase = (phase, more?) => ({ progress: { phase, ...more } })
const APPLIED = inPhase('waiting')
const failure = { cause: 'it crashed', reached: 'waiting' }
const HAS_FAILED = inPhase('failed', { failure })
const FAILED = 'deployed, failed upgrade recorded'
const rolling = (stage) => inPhase('rolling-back', { failure, rollback: { revision: 3, stage } })
const rollbackFailed = (stage) =>
  inPhase('rollback-failed', {
    failure,
    rollback: { revision: 3, stage },
    rollbackFailure: { cause: 'x' },
  })
const MANUAL = { action: 'rollback', base: { number: 2, status: 'deployed', uid: 'uid-2' } }
const INSTALL = { base: { number: 0 }, target: undefined }

describe('the state of a release', () => {
  for (const [name, journal, history, expected, runningHooks = []] of [
    ['before Helm has stored anything', {}, 'deployed', 'nothing-applied'],
    [
      'in mid-apply',
      inPhase('applying'),
      'deployed, pending-upgrade upgrade',
      'failure-not-recorded',
    ],
    [
      'in mid-apply, with a hook running',
      inPhase('applying'),
      'deployed, pending-upgrade upgrade',
      'failure-not-recorded',
      ['Job/a'],
    ],
    ['during the wait', APPLIED, 'deployed, pending-upgrade upgrade', 'not-checked'],
    ['during its tests', inPhase('testing'), 'superseded, deployed upgrade', 'not-checked'],
    ['as a Helm that was not held leaves it', {}, 'superseded, deployed upgrade', 'not-checked'],
    ['after a post hook has failed', APPLIED, 'deployed, failed upgrade', 'failure-not-recorded'],
    ['after a good verdict', inPhase('passed'), 'deployed, pending-upgrade upgrade', 'accepted'],
    [
      'after a bad verdict',
      HAS_FAILED,
      'deployed, pending-upgrade upgrade',
      'failure-not-recorded',
    ],
    [
      'that only Helm has marked failed',
      HAS_FAILED,
      'deployed, failed upgrade',
      'failure-not-recorded',
    ],
    ['with its failure recorded', HAS_FAILED, FAILED, 'failed'],
    ['the same, with a hook running', HAS_FAILED, FAILED, 'hook-running', ['Job/a']],
    ['just before its rollback', rolling('starting'), FAILED, 'rollback-unfinished'],
    [
      'in mid-rollback',
      rolling('applying'),
      `${FAILED}, pending-rollback rollback`,
      'rollback-unfinished',
    ],
    [
      'in a rollback hook',
      rolling('stored'),
      `${FAILED}, pending-rollback rollback`,
      'hook-running',
      ['Job/a'],
    ],
    [
      "during the rollback's wait",
      rolling('applied'),
      `${FAILED}, pending-rollback rollback`,
      'rollback-not-checked',
    ],
    [
      'rolled back by a Helm that was not held',
      rolling('applying'),
      `${FAILED}, deployed rollback`,
      'rollback-not-checked',
    ],
    [
      'after a good rollback',
      rolling('ready'),
      `${FAILED}, pending-rollback rollback`,
      'rolled-back',
    ],
    [
      'after a bad rollback',
      rollbackFailed('applied'),
      `${FAILED}, pending-rollback rollback`,
      'failure-not-recorded',
    ],
    [
      'that Helm could not roll back',
      rolling('applying'),
      `${FAILED}, failed rollback`,
      'failure-not-recorded',
    ],
    [
      'with that recorded',
      rollbackFailed('applied'),
      `${FAILED}, failed rollback recorded`,
      'rollback-failed',
    ],
    ['whose rollback left no record', rollbackFailed('stored'), FAILED, 'rollback-failed'],
    [
      'that is the target of a requested rollback',
      MANUAL,
      'superseded, deployed',
      'rollback-requested',
    ],
    [
      'that is back as wanted',
      { ...MANUAL, ...inPhase('rolling-back', { rollback: { revision: 3, stage: 'ready' } }) },
      'superseded, superseded, deployed rollback',
      'accepted',
    ],
    [
      'whose first install is nearly removed',
      { ...INSTALL, ...inPhase('removing', { failure }) },
      '',
      'failed',
    ],
    [
      'that is installed over an uninstall',
      { base: { number: 1, status: 'uninstalled' } },
      'uninstalled',
      'nothing-applied',
    ],

    [
      'that is ready, with checks to come',
      inPhase('verifying'),
      'superseded, deployed upgrade',
      'not-checked',
    ],
    [
      'whose checks have failed',
      inPhase('failed', { failure: { ...failure, reached: 'verifying' } }),
      'superseded, deployed upgrade',
      'failure-not-recorded',
    ],
    [
      'that has passed, in a job that goes on',
      { ...inPhase('passed'), awaitedJob: {} },
      'superseded, deployed upgrade',
      'awaiting-job',
    ],
    ['that a person has upgraded', HAS_FAILED, `${FAILED}, deployed`, 'changed-by-someone-else'],
    ['that a person upgraded first', {}, 'superseded, deployed', 'changed-by-someone-else'],
    [
      'that a person rolled back just before us',
      rolling('starting'),
      `${FAILED}, pending-rollback`,
      'changed-by-someone-else',
    ],
    [
      'that a person is uninstalling',
      APPLIED,
      'deployed, uninstalling upgrade',
      'changed-by-someone-else',
    ],
    [
      'uninstalled with its history',
      APPLIED,
      'deployed, uninstalled upgrade',
      'changed-by-someone-else',
    ],
    [
      'uninstalled just before our rollback',
      rolling('stored'),
      'deployed, uninstalled upgrade, pending-rollback rollback',
      'changed-by-someone-else',
    ],
    ['uninstalled before our record', {}, 'uninstalled', 'changed-by-someone-else'],
    ['uninstalled without its history', APPLIED, '', 'changed-by-someone-else'],
    [
      'whose first install was uninstalled',
      { ...APPLIED, ...INSTALL },
      '',
      'changed-by-someone-else',
    ],
    ['uninstalled and installed again', {}, 'deployed re-created', 'changed-by-someone-else'],
    ['whose pending record was deleted', APPLIED, 'deployed', 'changed-by-someone-else'],
  ]) {
    it(`${name}: ${expected}`, () => {
      const observation = {
        journal: journalOf(journal),
        history: historyOf(history),
        runningHooks,
      }
      assert.equal(stateOf(observation).state, expected)
    })
  }
})

describe('the next step', () => {
  const USUAL = { isInstall: false, hasTarget: true, rollbackOnFailure: true, cleanupOnFail: true }
  // One step for all, or one each for the same run, its post step and a later run.
  for (const [state, circumstances, ...steps] of [
    ['changed-by-someone-else', {}, 'leave-to-others'],
    ['nothing-applied', {}, 'leave-untouched'],
    ['not-checked', {}, 'resume', 'record-failure', 'resume'],
    ['awaiting-job', {}, 'await-job', 'accept', 'accept'],
    ['awaiting-job', { mayJobBeLost: true }, 'await-job', 'accept', 'give-up-on-job'],
    ['accepted', {}, 'accept'],
    ['failure-not-recorded', { rollbackOnFailure: false }, 'record-failure'],
    ['hook-running', {}, 'wait-for-hooks'],
    ['failed', {}, 'roll-back'],
    ['failed', { mustNotUndo: true }, 'leave-as-it-runs'],
    ['failed', { mustNotUndo: true, isInstall: true }, 'leave-as-it-runs'],
    ['rollback-failed', { mustNotUndo: true }, 'leave-as-it-runs'],
    ['failed', { cleanupOnFail: false }, 'roll-back'],
    ['failed', { hasTarget: false }, 'leave-failed'],
    ['failed', { rollbackOnFailure: false }, 'leave-failed'],
    ['failed', { isInstall: true, hasTarget: false }, 'remove-install'],
    ['failed', { isInstall: true, cleanupOnFail: false }, 'leave-failed'],
    ['failed', { isInstall: true, rollbackOnFailure: false }, 'leave-failed'],
    [
      'rollback-requested',
      { rollbackOnFailure: false },
      'roll-back',
      'leave-untouched',
      'leave-untouched',
    ],
    ['rollback-unfinished', {}, 'roll-back'],
    ['rollback-not-checked', {}, 'resume-rollback'],
    ['rollback-failed', {}, 'give-up-rollback'],
    ['rolled-back', {}, 'finish-rollback'],
  ]) {
    it(`after ${state} ${JSON.stringify(circumstances)}: ${steps.join(', ')}`, () => {
      for (const [index, actor] of ['same-run', 'post-step', 'later-run'].entries()) {
        assert.equal(
          nextStep(state, { ...USUAL, ...circumstances, actor }),
          steps[index] ?? steps[0],
          actor,
        )
      }
    })
  }
})
