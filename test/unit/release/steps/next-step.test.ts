import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { nextStep, stateOf } from '../../../../src/release/steps/next-step.ts'

const JOURNAL = {
  action: 'deploy',
  phase: 'applying',
  author: 'me',
  base: 1,
  baseStatus: 'deployed',
  baseUid: 'uid-1',
  revision: 2,
  target: 1,
}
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

const APPLIED = { stored: true, applied: true, phase: 'waiting' }
const REJECTED = { ...APPLIED, phase: 'recovering', cause: 'it crashed' }
const FAILED = 'deployed, failed upgrade recorded'
const rolling = (rollbackPhase, more?) => ({
  ...REJECTED,
  rollbackRevision: 3,
  rollbackPhase,
  ...more,
})
const MANUAL = { action: 'rollback', base: 2, baseUid: 'uid-2', revision: 3 }
const INSTALL = {
  base: 0,
  baseStatus: undefined,
  baseUid: undefined,
  revision: 1,
  target: undefined,
}

describe('the state of a release', () => {
  for (const [name, journal, history, expected, runningHooks = []] of [
    ['before Helm has stored anything', {}, 'deployed', 'nothing-applied'],
    ['in mid-apply', { stored: true }, 'deployed, pending-upgrade upgrade', 'failure-not-recorded'],
    [
      'in mid-apply, with a hook running',
      { stored: true },
      'deployed, pending-upgrade upgrade',
      'failure-not-recorded',
      ['Job/a'],
    ],
    ['during the wait', APPLIED, 'deployed, pending-upgrade upgrade', 'applied-not-judged'],
    [
      'during its tests',
      { ...APPLIED, phase: 'testing' },
      'superseded, deployed upgrade',
      'applied-not-judged',
    ],
    ['as a Helm with no gate leaves it', {}, 'superseded, deployed upgrade', 'applied-not-judged'],
    ['after a post hook has failed', APPLIED, 'deployed, failed upgrade', 'failure-not-recorded'],
    [
      'after a good verdict',
      { ...APPLIED, phase: 'finishing' },
      'deployed, pending-upgrade upgrade',
      'accepted',
    ],
    ['after a bad verdict', REJECTED, 'deployed, pending-upgrade upgrade', 'failure-not-recorded'],
    [
      'that only Helm has marked failed',
      REJECTED,
      'deployed, failed upgrade',
      'failure-not-recorded',
    ],
    ['with its failure recorded', REJECTED, FAILED, 'rejected'],
    ['the same, with a hook running', REJECTED, FAILED, 'hook-running', ['Job/a']],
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
      'rollback-not-judged',
    ],
    [
      'rolled back with no gate',
      rolling('applying'),
      `${FAILED}, deployed rollback`,
      'rollback-not-judged',
    ],
    [
      'after a good rollback',
      rolling('ready'),
      `${FAILED}, pending-rollback rollback`,
      'rolled-back',
    ],
    [
      'after a bad rollback',
      rolling('applied', { rollbackCause: 'x' }),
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
      rolling('applied', { rollbackCause: 'x' }),
      `${FAILED}, failed rollback recorded`,
      'rollback-failed',
    ],
    [
      'whose rollback left no record',
      rolling('stored', { rollbackCause: 'x' }),
      FAILED,
      'rollback-failed',
    ],
    [
      'that is the target of a requested rollback',
      MANUAL,
      'superseded, deployed',
      'rollback-requested',
    ],
    [
      'that is back as wanted',
      { ...MANUAL, rollbackRevision: 3, rollbackPhase: 'ready' },
      'superseded, superseded, deployed rollback',
      'accepted',
    ],
    [
      'whose first install is nearly removed',
      { ...REJECTED, ...INSTALL, touched: true },
      '',
      'rejected',
    ],
    [
      'that is installed over an uninstall',
      { baseStatus: 'uninstalled' },
      'uninstalled',
      'nothing-applied',
    ],

    [
      'that is ready, with checks to come',
      { ...APPLIED, verifying: true },
      'superseded, deployed upgrade',
      'not-verified',
    ],
    [
      'whose checks have failed',
      { ...REJECTED, verifying: true },
      'superseded, deployed upgrade',
      'failure-not-recorded',
    ],
    [
      'that has passed, in a job that goes on',
      { ...APPLIED, phase: 'finishing', awaitsJob: true },
      'superseded, deployed upgrade',
      'awaiting-job',
    ],
    ['that a person has upgraded', REJECTED, `${FAILED}, deployed`, 'changed-by-someone-else'],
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
        journal: { ...JOURNAL, ...journal },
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
    ['applied-not-judged', {}, 'judge', 'record-failure', 'judge'],
    ['not-verified', {}, 'verify', 'record-failure', 'verify'],
    ['awaiting-job', { jobStatus: 'success' }, 'await-job', 'accept', 'accept'],
    ['awaiting-job', { jobStatus: 'failure' }, 'await-job', 'reject', 'accept'],
    ['awaiting-job', { jobStatus: 'cancelled' }, 'await-job', 'reject', 'accept'],
    [
      'awaiting-job',
      { jobStatus: 'success', mayJobBeLost: true },
      'await-job',
      'accept',
      'give-up-on-job',
    ],
    ['accepted', {}, 'accept'],
    ['failure-not-recorded', { rollbackOnFailure: false }, 'record-failure'],
    ['hook-running', {}, 'wait-for-hooks'],
    ['rejected', {}, 'roll-back'],
    ['rejected', { isToStay: true }, 'leave-as-it-runs'],
    ['rejected', { isToStay: true, isInstall: true }, 'leave-as-it-runs'],
    ['rollback-failed', { isToStay: true }, 'leave-as-it-runs'],
    ['rejected', { cleanupOnFail: false }, 'roll-back'],
    ['rejected', { hasTarget: false }, 'leave-failed'],
    ['rejected', { rollbackOnFailure: false }, 'leave-failed'],
    ['rejected', { isInstall: true, hasTarget: false }, 'remove-install'],
    ['rejected', { isInstall: true, cleanupOnFail: false }, 'leave-failed'],
    ['rejected', { isInstall: true, rollbackOnFailure: false }, 'leave-failed'],
    [
      'rollback-requested',
      { rollbackOnFailure: false },
      'roll-back',
      'leave-untouched',
      'leave-untouched',
    ],
    ['rollback-unfinished', {}, 'roll-back'],
    ['rollback-not-judged', {}, 'judge-rollback'],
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
