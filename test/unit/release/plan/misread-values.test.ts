import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { keysMeantAsPaths, numericNamesIn } from '../../../../src/release/plan/misread-values.ts'

describe('a number that may stand for a name', () => {
  for (const [values, written] of Object.entries({
    'tag: 1.10': '1.10',
    'tag: 12345678': '12345678',
    'tag: 0123': '0123',
    'gitSha: 1234e5': '1234e5',
    'appVersion: 2.0': '2.0',
    'buildNumber: 20260101': '20260101',
    'aws: {account_id: 123456789012}': '123456789012',
    'versions: [1.9, 1.10]': '1.10',
    'env: [{name: APP_VERSION, value: 1.10}]': '1.10',
    'tag: "1.10"': '',
    'tag: 1.2': '',
    'tag: 123456': '',
    'mode: 0755': '',
    'percentage: 0.50': '',
    'stage: 1.0': '',
    'maxBytes: 10485760': '',
  })) {
    it(`in ${values} is ${written || 'none'}`, () =>
      assert.equal(
        numericNamesIn(values)
          .map((one) => one.written)
          .join(),
        written,
      ))
  }
})

describe('a key with dots', () => {
  const chart = {
    metadata: { dependencies: [{ name: 'redis', alias: 'cache' }] },
    values: { image: { tag: '1' }, 'grafana.ini': {}, grafana: {} },
    templates: [{ name: 'a', data: btoa('{{ .Values.db.host }} {{ index .Values "db.conf" }}') }],
  }
  for (const [key, isPath] of Object.entries({
    'image.tag': true,
    'cache.enabled': true,
    'db.host': true,
    'grafana.ini': false,
    'db.conf': false,
    'other.yaml': false,
  })) {
    it(`such as ${key} ${isPath ? 'is' : 'is not'} meant as a path`, () =>
      assert.deepEqual(keysMeantAsPaths(`${key}: x`, { chart }), isPath ? [key] : []))
  }
})
