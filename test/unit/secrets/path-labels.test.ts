import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { labelsOfSecretPaths, secretPathsIn } from '../../../src/secrets/path-labels.ts'
import { secretsInRecord } from '../../../src/secrets/values.ts'

const many = (count) => Array.from({ length: count }, (_, index) => ['users', `${index}`])
const config = { db: { password: 'swordfish', host: 'db.test' }, users: many(20).map(String) }

describe('the labels of secret paths', () => {
  it('fit a label, and give the paths back', () => {
    const paths = [['db', 'password'], ...many(20)]
    const labels = labelsOfSecretPaths(paths)
    for (const value of Object.values(labels)) assert.match(value, /^[\da-f][\da-f.]{0,62}$/)
    assert.deepEqual(secretPathsIn(labels, config), paths)
  })

  it('replace those that Helm hands on', () => {
    const labels = { ...labelsOfSecretPaths(many(20)), ...labelsOfSecretPaths([]) }
    assert.deepEqual(secretPathsIn(labels, config), [])
  })

  it('say that all may be secret, if there are too many', () =>
    assert.equal(secretPathsIn(labelsOfSecretPaths(many(351)), config), 'all'))

  const values = { config: { a: 'one', b: 'two' } }
  for (const [name, labels, certain, possible] of [
    [
      'as stored',
      { 'steady-helm/secret-paths': '1', 'steady-helm/secret-paths-1': '0eb5b8d6' },
      ['one'],
      [],
    ],
    ['of a version that stored none', { 'steady-helm/mark': 'a-1' }, [], ['one']],
    ['of plain Helm', {}, [], []],
  ]) {
    it(`${name} tell what to hide`, () =>
      assert.deepEqual(secretsInRecord({ ...values, labels }, new Set(['two'])), {
        certain,
        possible,
      }))
  }
})
