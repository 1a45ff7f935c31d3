import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { byKey } from '../../../../src/kube/object.ts'
import { leftoversOf, reasonsToSpare } from '../../../../src/release/prune/leftovers.ts'

const OWNER = { release: 'shop', namespace: 'prod' }
const OWNED = { 'meta.helm.sh/release-name': 'shop', 'meta.helm.sh/release-namespace': 'prod' }
const at = (second) => `2026-01-01T00:00:${second}Z`
const object = (kind, created, metadata?) => ({
  apiVersion: 'v1',
  kind,
  metadata: {
    name: 'a',
    namespace: 'prod',
    creationTimestamp: at(created),
    annotations: OWNED,
    ...metadata,
  },
})

/** What becomes of the first object, which failed revision 2 listed at second 20. */
function fate(objects, { adopted, isEarlier, good = [] } = {}) {
  const annotations = { 'steady-helm/adopted': adopted }
  const failure = {
    objects,
    entry: { number: 2, created: at(20), object: { metadata: { annotations } } },
  }
  const revisions = {
    good: { objects: good },
    failed: isEarlier ? [] : [failure],
    earlierFailed: isEarlier ? [failure] : [],
  }
  const leftovers = leftoversOf(revisions, byKey(objects), OWNER)
  const [key] = byKey(objects).keys()
  if (leftovers[0]?.live !== objects[0]) return 'no leftover'
  return reasonsToSpare(leftovers).get(key)?.reason ?? 'deleted'
}

describe('an object that only a failed revision lists', () => {
  const byHand = { managedFields: [{ manager: 'kubectl' }] }
  const made = object('ConfigMap', 21)
  for (const [name, objects, options, expected] of [
    ['that it created', [made], {}, /^deleted/],
    ['that it created before a rollback', [made], { isEarlier: true }, /^deleted/],
    ['that is older', [object('ConfigMap', 19)], {}, /adopted/],
    [
      'of the same second, recorded as adopted',
      [object('ConfigMap', 20)],
      { adopted: 'ConfigMap/prod/a' },
      /adopted/,
    ],
    [
      'of the same second, recorded as not',
      [object('ConfigMap', 20, byHand)],
      { adopted: '' },
      /^deleted/,
    ],
    [
      "of the same second, with no record and another's fields",
      [object('ConfigMap', 20, byHand)],
      {},
      /adopted/,
    ],
    [
      'that a later good revision spared',
      [object('ConfigMap', 19)],
      { isEarlier: true },
      /no leftover/,
    ],
    ['that the good revision has too', [made], { good: [made] }, /no leftover/],
    [
      "that is no longer the release's",
      [object('ConfigMap', 21, { annotations: {} })],
      {},
      /no leftover/,
    ],
    ['that holds data', [object('PersistentVolumeClaim', 21)], {}, /may hold data/],
    ['a Secret on its own', [object('Secret', 21)], {}, /^deleted/],
    [
      'a Secret beside a PVC',
      [object('Secret', 21), object('PersistentVolumeClaim', 21)],
      {},
      /password/,
    ],
  ]) {
    it(name, () => assert.match(fate(objects, options), expected))
  }
})
