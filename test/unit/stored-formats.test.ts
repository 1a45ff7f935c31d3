// What a released version stored must open in every later one. These texts may be added to, but
// never changed.
import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { originalOf } from '../../src/release/storage/migration/manifest.ts'
import { markerOf } from '../../src/github/comment.ts'
import { previewLabels, previewNames, repositoryLabel } from '../../src/preview/names.ts'
import { foreignChangeIn } from '../../src/release/storage/history/ownership.ts'
import { parseJournal } from '../../src/release/storage/journal/parse.ts'
import { asFormat2 } from '../../src/release/storage/migration/format-1.ts'

const JOURNAL_1 = `{"format":1,"action":"deploy","phase":"waiting","author":"0a1b2c3d4e5f","since":"2026-12-25T10:00:00Z","base":4,
"baseStatus":"deployed","revision":5,"previous":4,"target":4,"isInstall":false,"applied":true,"existed":["Deployment.apps/prod/web"],
"absent":[{"apiVersion":"v1","kind":"ConfigMap","namespace":"prod","name":"new"}],"adopted":[],"unhealthy":[],"dropped":[],"guarded":[],
"recovery":{"timeout":300000,"rollbackOnFailure":true,"cleanupOnFail":true,"postHooks":"after-ready","test":false,"historyMax":10,
"waitExclude":[],"waitForJobs":true,"failFast":true},"rollbackFlags":[]}`

const JOURNAL_2 = `{"format":2,"plan":{"action":"deploy","author":"0a1b2c3d4e5f","since":"2026-12-30T10:00:00Z",
"base":{"number":4,"status":"deployed"},"previous":4,"target":4,"isInstall":false,"objects":{"existed":["Deployment.apps/prod/web"],
"absent":[{"apiVersion":"v1","kind":"ConfigMap","namespace":"prod","name":"new"}],"adopted":[],"unhealthy":[],"dropped":[],"protected":[]},
"restarts":[],"secretKeys":{"added":[],"removed":[]},"settings":{"timeout":300000,"rollbackOnFailure":true,"cleanupOnFail":true,
"postHooks":"after-ready","test":false,"historyMax":10,"waitExclude":[],"waitForJobs":true,"failFast":true,"extra":[]}},
"progress":{"phase":"waiting"},"hooks":[],"pins":[]}`

function open(text) {
  const journal = parseJournal(text, 'the lock')
  return journal.format === 1 ? asFormat2(journal, { hasRecord: true }) : journal
}

for (const [format, text] of Object.entries({ 1: JOURNAL_1, 2: JOURNAL_2 })) {
  describe(`a journal of format ${format}`, () => {
    const record = (number, mark?) => ({
      number,
      status: 'deployed',
      labels: { 'steady-helm/mark': mark },
    })
    const change = (...history) => foreignChangeIn([record(4), ...history], open(text))

    it('knows its own record', () => assert.equal(change(record(5, '0a1b2c3d4e5f-5')), undefined))
    it("knows another's record of that number", () => assert.match(change(record(5)), /\(5\)/))
    it('knows a later record that inherited its mark', () =>
      assert.match(change(record(5, '0a1b2c3d4e5f-5'), record(6, '0a1b2c3d4e5f-5')), /\(6\)/))

    for (const [name, damaged, problem] of [
      ['that is torn', text.slice(0, 80), /the lock is damaged.*delete that object/],
      ['without a list', text.replace('"adopted":[],', ''), /damaged at ".*adopted"/],
      [
        'with a number as text',
        text.replace('"target":4', '"target":"4"'),
        /damaged at ".*target"/,
      ],
      ['with a nameless object', text.replace(',"name":"new"', ''), /damaged at ".*absent.0.name"/],
      ['in an unknown phase', text.replace('"waiting"', '"resting"'), /damaged at ".*phase"/],
    ]) {
      it(`is not guessed at ${name}`, () => assert.throws(() => open(damaged), problem))
    }
  })
}

describe('a journal', () => {
  it('of format 1 opens as the same one of format 2', () => {
    const migrated = JSON.parse(JSON.stringify(open(JOURNAL_1.replace('12-25', '12-30'))))
    assert.deepEqual(migrated, open(JOURNAL_2))
  })
  it('of a later format is refused', () =>
    assert.throws(() => open('{"format":3}'), /format 3.*newer steady-helm/))
  it('that is null is refused', () => assert.throws(() => open('null'), /is damaged/))
  it('that has failed, and does not say why, is refused', () =>
    assert.throws(() => open(JOURNAL_2.replace('"waiting"', '"failed"')), /progress.failure/))
})

describe('the migration of a journal of format 1', () => {
  const ref = (kind, name) => ({ apiVersion: 'v1', kind, namespace: 'prod', name })
  const migrated = (fields, hasRecord = true) => {
    const text = JSON.stringify({ ...JSON.parse(JOURNAL_1), ...fields })
    const journal = asFormat2(parseJournal(text, 'the lock'), { hasRecord })
    // What it gives must be a sound journal.
    return parseJournal(JSON.stringify(journal), 'the lock')
  }
  const failed = { phase: 'recovering', cause: 'it crashed' }
  const failure = { cause: 'it crashed', reached: 'waiting' }
  const lost = 'The run was lost before its verdict'
  const back = { ...failed, rollbackRevision: 6 }
  const asked = { action: 'rollback', phase: 'applying', applied: undefined }

  for (const [name, fields, progress, hasRecord] of [
    ['before Helm', { phase: 'applying', applied: undefined }, { phase: 'planned' }],
    [
      'in the apply',
      { phase: 'applying', applied: undefined, stored: true },
      { phase: 'applying' },
    ],
    ['in the tests', { phase: 'testing' }, { phase: 'testing' }],
    ['in the checks', { verifying: true }, { phase: 'verifying' }],
    ['after them', { phase: 'finishing', verifying: true }, { phase: 'passed' }],
    ['after a failure', failed, { phase: 'failed', failure }],
    ['after a second try', { revision: 6, touched: true }, { phase: 'waiting' }],
    [
      'of a post step that has counted later revisions in',
      { phase: 'finishing', awaitsJob: true, revision: 7 },
      { phase: 'failed', failure: { cause: lost, reached: 'passed', lastRevision: 7 } },
    ],
    [
      'while a first install is removed',
      { ...failed, isInstall: true, touched: true },
      { phase: 'removing', failure },
    ],
    [
      'between two tries of a first install',
      { phase: 'applying', applied: undefined, isInstall: true, touched: true },
      { phase: 'removing', failure: { cause: lost, reached: 'planned' } },
      false,
    ],
    [
      'in a rollback',
      { ...back, rollbackPhase: 'applied' },
      { phase: 'rolling-back', failure, rollback: { revision: 6, stage: 'applied' } },
    ],
    [
      'in a rollback that names no stage',
      { ...back, disguised: 5 },
      { phase: 'rolling-back', failure, rollback: { revision: 6, stage: 'applying' } },
    ],
    [
      'after a failed rollback hook',
      { ...failed, rollbackCause: 'hook Job/a: failed' },
      {
        phase: 'rollback-failed',
        failure,
        rollbackFailure: { cause: 'hook Job/a: failed', kind: 'hook' },
      },
    ],
    [
      'after a fix by hand',
      { ...failed, staysBecause: 'someone changed the pods' },
      { phase: 'failed', failure: { ...failure, mustNotUndo: true } },
    ],
    [
      'of a first install whose record was deleted without a note',
      { ...failed, isInstall: true },
      { phase: 'removing', failure },
      false,
    ],
    [
      'of a first install that someone has uninstalled',
      { ...failed, isInstall: true, stored: true },
      { phase: 'failed', failure },
      false,
    ],
    ['before a requested rollback', asked, { phase: 'planned' }],
    [
      'after a requested rollback',
      { ...asked, phase: 'finishing', rollbackRevision: 5 },
      { phase: 'rolling-back', rollback: { revision: 5, stage: 'ready' } },
    ],
  ]) {
    it(`${name} gives ${progress.phase}`, () =>
      assert.deepEqual(migrated(fields, hasRecord).progress, progress))
  }

  it('loses none of its lists', () => {
    const [secret, claim] = [ref('Secret', 'login'), ref('PersistentVolumeClaim', 'data')]
    const old = {
      guarded: [claim],
      pinned: [{ claim, set: ref('StatefulSet', 'db') }],
      startedHooks: [{ ref: ref('Pod', 'migrate'), event: 'pre-upgrade', succeeded: true }],
      restarts: [{ workload: ref('Deployment', 'web'), template: 'abc' }],
      addedKeys: [{ secret, keys: ['new'] }],
      verify: { urls: ['service/web'], timeout: 1, hasMore: true },
      rollbackFlags: [{ name: '--no-hooks', commands: ['rollback'] }],
    }
    const { plan, pins, hooks } = migrated(old)
    assert.deepEqual(
      [
        plan.objects.protected,
        pins,
        hooks,
        plan.restarts,
        plan.secretKeys.added,
        plan.verify,
        plan.settings.extra,
      ],
      Object.values(old),
    )
  })

  it('drops what a first try has created, unless that holds data', () => {
    const absent = [ref('ConfigMap', 'random-a1'), ref('PersistentVolumeClaim', 'random-a1')]
    assert.deepEqual(migrated({ touched: true, absent }).plan.objects.dropped, [absent[0]])
  })
})

it('a rewritten record gives its manifest back', () => {
  assert.equal(
    originalOf(
      'a: 1\n#steady-helm-hidden#---\n#steady-helm-hidden#b: 2\n\n---\n#steady-helm-borrowed#\n---\nc: 3\n',
    ),
    'a: 1\n---\nb: 2\n',
  )
})

describe("a preview's names", () => {
  const long = 'a-very-long-release-name-for-the-checkout-service-of-the-shop'
  for (const [given, expected] of [
    [{ release: 'shop' }, 'shop-pr-7/shop'],
    [{ release: 'shop', namespace: 'previews' }, 'previews/shop-pr-7'],
    [{ release: 'api', previewNamespace: 'shop' }, 'shop-pr-7/api'],
    [
      { release: long, namespace: 'previews' },
      'previews/a-very-long-release-name-for-the-checko-9d897060-pr-7',
    ],
    [
      { release: long },
      'a-very-long-release-name-for-the-checkout-service-9d897060-pr-7/a-very-long-release-name-for-the-checkout-se-9d897060',
    ],
  ]) {
    it(expected, () => {
      const { namespace, release } = previewNames(given, 7)
      assert.equal(`${namespace}/${release}`, expected)
    })
  }

  it('always fit, and differ where the given names do', () => {
    const names = fc.stringMatching(/^[a-z]{1,40}[.-][a-z]{1,40}$/, { size: 'max' })
    const property = fc.property(
      names,
      fc.integer({ min: 1, max: 9_999_999 }),
      fc.constantFrom(undefined, 'shared'),
      (release, number, namespace) => {
        const made = previewNames({ release, namespace }, number)
        assert.match(made.namespace, /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/)
        assert.match(made.release, /^(?=.{1,53}$)[a-z\d]+([.-][a-z\d]+)*$/)
        assert.notDeepEqual(made, previewNames({ release: `${release}x`, namespace }, number))
        assert.match(repositoryLabel(`Acme/${release}-`), /^[a-z\d][\w.-]{0,61}[a-z\d]$/)
      },
    )
    return fc.assert(property, { seed: 3, numRuns: 300 })
  })

  it('come with these labels and this marker', () => {
    assert.deepEqual(previewLabels('Acme/Shop', 7), {
      'steady-helm/repository': 'acme.shop',
      'steady-helm/pull-request': '7',
    })
    assert.equal(
      markerOf('preview', { cluster: 'https://a.test', namespace: 'a--b', release: 'shop' }),
      '<!-- steady-helm v1 mode=preview cluster=93fb074e7b13 namespace=a~-b release=shop -->',
    )
  })
})
