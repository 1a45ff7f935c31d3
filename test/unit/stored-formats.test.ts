// What a released version stored must open in every later one. These texts may be added to, but
// never changed.
import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { originalOf } from '../../src/release/storage/migration/manifest.ts'
import { markerOf } from '../../src/github/comment.ts'
import { previewLabels, previewNames, repositoryLabel } from '../../src/preview/names.ts'
import { foreignChangeIn } from '../../src/release/storage/history/ownership.ts'
import { parseJournal } from '../../src/release/storage/journal/open.ts'

const JOURNAL_1 = `{"format":1,"action":"deploy","phase":"waiting","author":"0a1b2c3d4e5f","since":"2026-12-25T10:00:00Z","base":4,
"baseStatus":"deployed","revision":5,"previous":4,"target":4,"isInstall":false,"applied":true,"existed":["Deployment.apps/prod/web"],
"absent":[{"apiVersion":"v1","kind":"ConfigMap","namespace":"prod","name":"new"}],"adopted":[],"unhealthy":[],"dropped":[],"guarded":[],
"recovery":{"timeout":300000,"rollbackOnFailure":true,"cleanupOnFail":true,"postHooks":"after-ready","test":false,"historyMax":10,
"waitExclude":[],"waitForJobs":true,"failFast":true},"rollbackFlags":[]}`

describe('a journal of format 1', () => {
  const record = (number, mark?) => ({
    number,
    status: 'deployed',
    labels: { 'steady-helm/mark': mark },
  })
  const journal = parseJournal(JOURNAL_1, 'the lock')
  const change = (...history) => foreignChangeIn([record(4), ...history], journal)

  it('knows its own record', () => assert.equal(change(record(5, '0a1b2c3d4e5f-5')), undefined))
  it("knows another's record of that number", () => assert.match(change(record(5)), /\(5\)/))
  it('knows a later record that inherited its mark', () =>
    assert.match(change(record(5, '0a1b2c3d4e5f-5'), record(6, '0a1b2c3d4e5f-5')), /\(6\)/))
  it('keeps a field that a later version has added', () =>
    assert.equal(parseJournal(JOURNAL_1.replace('{', '{"later":1,'), 'the lock').later, 1))

  for (const [name, text, problem] of [
    ['in a later format', '{"format":2}', /format 2.*newer steady-helm/],
    ['that is torn', JOURNAL_1.slice(0, 80), /the lock is damaged.*delete that object/],
    ['that is null', 'null', /is damaged/],
    ['without a list', JOURNAL_1.replace('"adopted":[],', ''), /damaged at "adopted"/],
    [
      'with a number as text',
      JOURNAL_1.replace('"target":4', '"target":"4"'),
      /damaged at "target"/,
    ],
    [
      'with a nameless object',
      JOURNAL_1.replace(',"name":"new"', ''),
      /damaged at "absent.0.name"/,
    ],
  ]) {
    it(`is not guessed at ${name}`, () =>
      assert.throws(() => parseJournal(text, 'the lock'), problem))
  }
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
