// Helm 3's upgrade of many objects, one request after the other, for tests of the gateway.
import { refOf } from '../../src/kube/object.ts'
import { pathOf } from './cluster.ts'
import { record } from './gateway.ts'

export const LATENCY = 50
const MERGE = 'application/merge-patch+json'
export const object = (kind, name, mode = 'old') => ({
  ...{ apiVersion: 'v1', kind, data: { mode } },
  metadata: { name, namespace: 'prod' },
})
export const PAGES = Array.from({ length: 200 }, (_, index) => object('ConfigMap', `page-${index}`))
export const LAST = object('Secret', 'last')
export const listing = (objects, dropped = []) => ({
  onRecord: async () => ({
    hooks: { pre: [], post: [] },
    objects: objects.map(refOf),
    dropped: dropped.map(refOf),
  }),
})
export const POLICY = listing([...PAGES, LAST])
export const at = (one) => pathOf(one, one.metadata.name)

/** Stores the record, and gives the steps of Helm 3's upgrade. */
export async function upgrading({ ask, api, cluster }, existing = [...PAGES, LAST]) {
  for (const body of existing) cluster.answer({ method: 'POST', path: pathOf(body), body })
  await ask('POST', pathOf(record(2)), { body: record(2) })
  Object.assign(api, { latency: LATENCY, requests: [] })
  const apply = async (one) => {
    const body = object(one.kind, one.metadata.name, 'new')
    if ((await ask('GET', at(one))).httpCode === 404) return ask('POST', pathOf(one), { body })
    await ask('GET', at(one))
    return ask('PATCH', at(one), { body, contentType: MERGE })
  }
  return {
    apply,
    applyAll: async (objects) => {
      for (const one of objects) await apply(one)
    },
    close: () => ask('PUT', at(record(2)), { body: record(2, { status: 'deployed' }) }),
    modeOf: ({ kind, metadata }) => cluster.find(kind, metadata.name)?.data.mode,
  }
}
