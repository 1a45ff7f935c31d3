import assert from 'node:assert/strict'
import {
  assertDeleted,
  assertMentions,
  assertStatus,
  assertWarns,
  remember,
} from '../support/assertions.ts'
import { isWrite } from '../support/fault-proxy.ts'
import { blowFuse, fuse, gate, openGate } from '../support/gates.ts'
import { database, volume } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const SHEDDING = {
  persistentVolumeClaimRetentionPolicy: { whenScaled: 'Delete' },
  podManagementPolicy: 'Parallel',
}
const db = (t, replicas) => database('db', t.namespace, { spec: { ...SHEDDING, replicas } })
const ownersOf = async (t, claim) =>
  (await t.get(claim)).metadata.ownerReferences?.map(({ kind }) => kind) ?? []

function createVolumes(t) {
  return t.create(
    ...[0, 1].map((index) => volume(`${t.namespace}-${index}`, { storageClassName: t.namespace })),
  )
}

/** Until the garbage collector has dealt with the claims of the pod that was shed. */
function untilCollected(t, run?) {
  const isOwned = async () =>
    (await t.get('pvc/data-db-1'))?.metadata.ownerReferences?.some(({ kind }) => kind === 'Pod')
  return t.until(async () => !(await t.get('pod/db-1')) && !(await isOwned()), run)
}

/** Has a claim linger once it is deleted, and vanish just ahead of the next write to it. */
async function vanishBeforeNextWrite(t, name) {
  await t.patch(`pvc/${name}`, { metadata: { finalizers: ['example.test/linger'] } })
  let isDeleted = false
  t.proxy.rule = async (request) => {
    if (!isWrite(request) || !request.url.includes(`/persistentvolumeclaims/${name}`)) return
    if (isDeleted) await t.patch(`pvc/${name}`, { metadata: { finalizers: null } })
    isDeleted ||= request.method === 'DELETE'
  }
}

scenarios('the claim of a pod that a StatefulSet sheds, and is set to delete', () => {
  scenario('outlives a failure, and goes with a good verdict', async (t) => {
    await createVolumes(t)
    await t.given([db(t, 2)])
    const assertSameClaims = await remember(t, 'pvc/data-db-0', 'pvc/data-db-1')

    const run = t.start([db(t, 1), fuse()])
    await untilCollected(t, run)
    await blowFuse(t, run)
    assertStatus(await run.finished, 'rolled-back')
    await assertSameClaims()
    assert.deepEqual(await ownersOf(t, 'pvc/data-db-1'), [])

    const assertSameFirstClaim = await remember(t, 'pvc/data-db-0')
    await vanishBeforeNextWrite(t, 'data-db-1')
    const result = await t.deploy([db(t, 1)])
    assertStatus(result, 'deployed')
    assert.deepEqual(result.report.removed, ['PersistentVolumeClaim/data-db-1'])
    await assertDeleted(t, 'pvc/data-db-1')
    await assertSameFirstClaim()
  })

  scenario('stays after a good verdict if the pod is back by then', async (t) => {
    await createVolumes(t)
    await t.given([db(t, 2)])
    const assertSameClaim = await remember(t, 'pvc/data-db-1')

    const run = t.start([db(t, 1), gate()])
    await untilCollected(t, run)
    await t.patch('statefulset/db', { spec: { replicas: 2 } })
    await openGate(t)

    assertStatus(await run.finished, 'deployed')
    await assertSameClaim()
    assert.deepEqual(await ownersOf(t, 'pvc/data-db-1'), [])
  })

  scenario(
    'is left and listed by a manual rollback, and is then no business of a deploy',
    async (t) => {
      await createVolumes(t)
      await t.given([db(t, 1)])
      await t.given([db(t, 2)])
      const assertSameClaim = await remember(t, 'pvc/data-db-1')

      const result = await t.deploy(undefined, { inputs: { action: 'rollback' } })
      assertStatus(result, 'deployed')
      assertMentions(result.summary, /data-db-1.*may hold data/)
      await untilCollected(t)

      assertStatus(await t.deploy([db(t, 1)]), 'deployed')
      await assertSameClaim()
    },
  )

  scenario('is not risked without the right to keep it, unless that is asked for', async (t) => {
    await createVolumes(t)
    await t.given([db(t, 2)])
    const token = await t.tokenFor([
      { apiGroups: ['', 'apps'], resources: ['secrets', 'statefulsets'], verbs: ['*'] },
      { apiGroups: [''], resources: ['persistentvolumeclaims'], verbs: ['get', 'list'] },
    ])

    const refused = await t.deploy([db(t, 1)], { token })
    assertStatus(refused, 'refused')
    assertMentions(refused.outputs.reason, /Grant "update"/)

    const result = await t.deploy([db(t, 1)], { token, inputs: { 'delete-data': true } })

    assertStatus(result, 'deployed')
    assertWarns(result, /delete PersistentVolumeClaim\/data-db-1 .*grant "update"/)
  })
})
