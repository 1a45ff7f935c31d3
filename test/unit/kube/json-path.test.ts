import assert from 'node:assert/strict'
import { test } from 'node:test'
import { valuesAt } from '../../../src/kube/json-path.ts'

const conditions = [
  { type: 'Synced', status: 'False' },
  { type: 'Ready', status: 'True' },
]
const object = { status: { phase: 'Up', count: 0, 'a.b': 'dotted', none: null, conditions } }

for (const [path, expected] of [
  ['.status.phase', ['Up']],
  ['.status.count', [0]],
  ['.status.none', []],
  ['.status.missing.deeper', []],
  ['.status.toString', []],
  ['.status.a\\.b', ['dotted']],
  [".status['a.b']", ['dotted']],
  ['.status.conditions[0].type', ['Synced']],
  ['.status.conditions[-1:].type', ['Ready']],
  ['.status.conditions[*].status', ['False', 'True']],
  ['.status.conditions[?(@.type=="Ready")].status', ['True']],
  [".status.conditions.[?(@.type == 'Ready')].status", ['True']],
  ['.status.conditions[?(@.type!="Ready")].status', undefined],
  ['.status..phase', undefined],
]) {
  test(`the JSONPath ${path} gives ${JSON.stringify(expected)}`, () =>
    assert.deepEqual(valuesAt(object, path), expected))
}
