import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { ManagedFields } from '../../../../src/release/drift/managed-fields.ts'
import { merge } from '../../../../src/release/drift/merge.ts'

const heldBy = (manager, fieldsV1, since?) =>
  ManagedFields.ofOthers(
    { metadata: { managedFields: [{ manager, fieldsV1, time: '2030-01-01T00:00:00Z' }] } },
    { since },
  )
const NOBODY = heldBy('nobody', undefined)

const merged = ({
  earlier = [{}],
  others = NOBODY,
  isApplied = true,
  onlyChanges = false,
  onlyTakesBack = false,
  ...rest
}) => merge({ ...rest, earlier, others }, { isApplied, onlyChanges, onlyTakesBack })

const A = { name: 'A', value: '1' }
const A2 = { name: 'A', value: '2' }
const B = { name: 'B', value: '1' }
const TCP = { port: 53, protocol: 'TCP' }
const UDP = { port: 53, protocol: 'UDP' }
const REPLICAS = { 'f:replicas': {} }

/** Each case gives `result`, or else leaves `live` as it is. */
const CASES = {
  'leaves a default': { wanted: { a: 1 }, live: { a: 1, b: 2 } },
  'leaves out what is empty': { wanted: { a: [], b: {}, c: null }, live: {} },
  'takes a number for its text': { wanted: { list: [{ cpu: 1 }] }, live: { list: [{ cpu: '1' }] } },
  "takes a value that no manifest had for the server's form": {
    wanted: { size: '1024Mi' },
    live: { size: '1Gi' },
  },
  'but not in an adopted object': {
    earlier: [],
    wanted: { a: 1 },
    live: { a: 2 },
    result: { a: 1 },
  },
  'sets a value that is still the earlier one': {
    earlier: [{ a: 1 }],
    wanted: { a: 2 },
    live: { a: 1 },
    result: { a: 2 },
  },
  'sets a missing field, whatever its name': {
    wanted: { data: { constructor: 'a' } },
    live: { data: {} },
    result: { data: { constructor: 'a' } },
  },
  'removes what only an earlier manifest had, and its empty parent': {
    earlier: [{}, { probe: { port: 1 } }],
    wanted: {},
    live: { probe: { port: 1 } },
    result: {},
  },
  'leaves the default that has taken its place': {
    earlier: [{ a: 1 }],
    wanted: {},
    live: { a: 9 },
  },
  'but before Helm has written, removes it in any form': {
    earlier: [{ cpu: 0.5 }],
    wanted: {},
    live: { cpu: '500m' },
    isApplied: false,
    result: {},
  },
  "leaves a Secret's key that another manager has applied as text": {
    wanted: {},
    before: { data: {} },
    live: { data: { token: 'YQ==' } },
    others: heldBy('kubectl', { 'f:stringData': { 'f:token': {} } }),
  },
  "leaves a scaler's count": {
    earlier: [{ replicas: 3 }],
    wanted: { replicas: 1 },
    live: { replicas: 3 },
    others: heldBy('autoscaler', REPLICAS),
  },
  'but not before Helm has written': {
    wanted: { replicas: 1 },
    live: { replicas: 3 },
    others: heldBy('autoscaler', REPLICAS),
    isApplied: false,
    result: { replicas: 1 },
  },
  'nor the field of a manager from before an adoption': {
    earlier: [],
    wanted: { replicas: 1 },
    live: { replicas: 3 },
    others: heldBy('kubectl', REPLICAS, '2030-01-01T00:00:01Z'),
    result: { replicas: 1 },
  },
  "does not take Helm's fields for another's": {
    earlier: [{ replicas: 3 }],
    wanted: {},
    live: { replicas: 3 },
    others: heldBy('helm', REPLICAS),
    result: {},
  },
  'does not set again what an operator has consumed': {
    earlier: [{ restart: 'now', a: 1 }],
    wanted: { restart: 'now', a: 2 },
    live: { a: 2 },
    onlyChanges: true,
  },

  'brings back an item, in its place': {
    wanted: { env: [A, B] },
    live: { env: [B] },
    result: { env: [A, B] },
  },
  'removes the second of two items with one name': {
    earlier: [{ env: [A, B, A2] }],
    wanted: { env: [A, B] },
    live: { env: [A, B, A2] },
    result: { env: [A, B] },
  },
  'adds UDP beside TCP, and keeps what the server gave that': {
    wanted: { ports: [{ port: 53 }, UDP] },
    live: { ports: [{ ...TCP, nodePort: 30053 }] },
    result: { ports: [{ ...TCP, nodePort: 30053 }, UDP] },
  },
  'does not take UDP for the port that names no protocol': {
    wanted: { ports: [{ port: 53 }, UDP] },
    live: { ports: [UDP] },
    result: { ports: [{ port: 53 }, UDP] },
  },
  'leaves an injected item where it is': { wanted: { env: [A] }, live: { env: [B, A] } },
  'leaves a dropped item that another manager holds': {
    earlier: [{ env: [A, B] }],
    wanted: { env: [A] },
    live: { env: [A, B] },
    others: heldBy('kubectl', { 'f:env': { 'k:{"name":"B"}': { '.': {} } } }),
  },
  'does not double an item whose quantity was normalised': {
    wanted: { limits: [{ cpu: 0.5 }] },
    live: { limits: [{ cpu: '500m', type: 'Pod' }] },
    result: { limits: [{ cpu: 0.5, type: 'Pod' }] },
  },

  'in a rollback removes what no manifest had, and was not there before': {
    wanted: { env: [A] },
    before: { env: [A], kept: 1 },
    live: { env: [A, B], kept: 1, derived: 1 },
    result: { env: [A], kept: 1 },
  },
  'in a rollback gives back a value that the failed revision overwrote': {
    earlier: [{ replicas: 1 }],
    wanted: {},
    before: { replicas: 7 },
    live: {},
    result: { replicas: 7 },
  },
  'in a rollback leaves what others have set or removed meanwhile': {
    wanted: {},
    before: { replicas: 7, flag: 'on' },
    live: { replicas: 3 },
    others: heldBy('autoscaler', REPLICAS),
  },
  'in its second attempt takes back only what the failed revision left': {
    earlier: [{ key: 'bad', probe: 'http' }],
    wanted: {},
    before: { address: 1, key: 'good', probe: 'http' },
    live: { address: 2, key: 'bad', derived: 1 },
    onlyTakesBack: true,
    result: { address: 2, key: 'good' },
  },
  'in a rollback asks no more than that it be as before': {
    wanted: { env: [A] },
    before: { env: [A2] },
    live: { env: [A2] },
  },
}

describe('the merge', () => {
  for (const [title, { result, ...versions }] of Object.entries(CASES)) {
    it(title, () => assert.deepEqual(merged(versions), result ?? versions.live))
  }

  // Few names and values, so that duplicates and near misses are the rule.
  const item = fc.record(
    {
      name: fc.constantFrom('A', 'B', 'C'),
      value: fc.constantFrom('1', '2'),
      more: fc.constant('x'),
    },
    { requiredKeys: ['name', 'value'], noNullPrototype: true },
  )
  const list = fc.array(item, { minLength: 1, maxLength: 5 })
  const check = (property) => fc.assert(property, { seed: 1, numRuns: 2000 })

  it('turns any list that Helm has left untouched into the wanted one', () =>
    check(
      fc.property(list, list, (earlier, wanted) => {
        const versions = {
          earlier: [{ env: earlier }],
          wanted: { env: wanted },
          live: { env: earlier },
        }
        assert.deepEqual(merged(versions), { env: wanted })
      }),
    ))

  it('finds nothing to change in a wanted list that has gained defaults and an injected item', () =>
    check(
      fc.property(list, list, fc.nat(5), (earlier, wanted, position) => {
        const withDefaults = wanted.map((one) => ({ ...one, policy: 'Always' }))
        const live = { env: withDefaults.toSpliced(position, 0, { name: 'injected' }) }
        assert.deepEqual(
          merged({ earlier: [{ env: earlier }], wanted: { env: wanted }, live }),
          live,
        )
      }),
    ))
})
