import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { overtakerOf } from '../../../../../src/release/storage/history/labels.ts'
import { defaultTarget } from '../../../../../src/release/storage/history/rollback-target.ts'

describe('the revision that action: rollback picks', () => {
  const DESCRIPTIONS = {
    ok: 'Upgrade complete',
    bad: 'Failed: it crashed',
    gone: 'superseded by new release',
  }
  /**
   * `>1` is a rollback to 1, `!1` one that failed, and `=1` a deploy of what 1 had. The last that has not failed is deployed.
   */
  const historyOf = (text) => {
    const words = text.split(' ')
    const hasFailed = (word) => /^(bad|!)/.test(word)
    const contentOf = (number) => {
      const earlier = /\d+/.exec(words[number - 1])
      return earlier ? contentOf(Number(earlier[0])) : `${number}`
    }
    return words.map((word, index) => ({
      number: index + 1,
      content: contentOf(index + 1),
      rollbackTo: /^[>!]/.test(word) ? Number(word.slice(1)) : undefined,
      status: hasFailed(word)
        ? 'failed'
        : index === words.findLastIndex((one) => !hasFailed(one))
          ? 'deployed'
          : 'superseded',
      description:
        DESCRIPTIONS[word] ??
        word.replace('>', 'Rollback to ').replace('!', 'Failed: rollback to '),
    }))
  }
  for (const [name, history, expected] of [
    ['the one before', 'ok ok', 1],
    ['none for a first install', 'ok', undefined],
    ['not a failed one', 'ok bad ok', 1],
    ['the deployed one, under a failure that was left in place', 'ok ok bad', 2],
    ['one further back after an automatic rollback', 'ok ok bad >2', 1],
    ['one further back after a manual one', 'ok ok ok >2', 1],
    ['never what was rolled back from', 'ok ok >1', undefined],
    ['a rollback that a later deploy replaced', 'ok ok >1 ok', 3],
    ['nor after two rollbacks', 'ok ok >1 ok >3', undefined],
    ['what a person has gone forward to again', 'ok ok >1 >2 ok', 4],
    ['the same again after a rollback that failed', 'ok ok !1', 1],
    ['the good one after an automatic rollback that failed', 'ok ok bad !2', 2],
    ['one that differs, after a deploy that changed nothing', 'ok ok =2 =2', 1],
    ['none if all are alike', 'ok =1', undefined],
    ['one that differs, after an automatic rollback too', 'ok ok =2 bad >3', 1],
    ['no twin of what was rolled back from', 'ok ok =2 >1 =1', undefined],
    ['what was rolled back from, once it has been deployed again', 'ok ok >1 =2 ok', 4],
    ['nothing from before an uninstall', 'ok gone ok', undefined],
  ]) {
    it(`${name} (${history})`, () => assert.equal(defaultTarget(historyOf(history)), expected))
  }
})

describe('a run is overtaken', () => {
  const by = (number, status = 'deployed', annotations = {}) => ({
    status,
    labels: {
      'steady-helm/workflow': 'w',
      'steady-helm/run-number': `${number}`,
      'steady-helm/run-id': `${number}00`,
    },
    object: { metadata: { annotations } },
  })
  const SEVENTH = { number: 7, id: 700 }
  for (const [name, run, queued, expected, history = [by(8)]] of [
    ['by a later run that it queued behind', SEVENTH, true, true],
    ['by a later run that was simply quicker', SEVENTH, false, true],
    [
      'by one that a person has rolled back since',
      SEVENTH,
      false,
      true,
      [by(8, 'superseded'), by(6)],
    ],
    [
      'by one that found nothing to change',
      SEVENTH,
      false,
      true,
      [by(6, 'deployed', { 'steady-helm/unchanged-by': 'w 8 800' })],
    ],
    ['not by one that failed', SEVENTH, true, false, [by(8, 'failed'), by(6)]],
    [
      'not by one that was uninstalled',
      SEVENTH,
      false,
      false,
      [by(8, 'superseded'), by(8, 'uninstalled')],
    ],
    ['not by an earlier run', { number: 9, id: 900 }, true, false],
    ['not by itself', { number: 8, id: 800 }, true, false],
    ['not by another workflow', { ...SEVENTH, workflow: 'v' }, true, false],
    ['not when it is run again on purpose', { ...SEVENTH, attempt: 2 }, false, false],
    ['not when its workflow began counting again', { number: 1, id: 900 }, false, false],
    [
      'nor by the old count, when it has queued',
      { number: 2, id: 900 },
      true,
      false,
      [by(8, 'superseded'), by(1)],
    ],
  ]) {
    it(name, () =>
      assert.equal(
        overtakerOf({ workflow: 'w', attempt: 1, ...run }, { history, queued }) !== undefined,
        expected,
      ),
    )
  }
})
