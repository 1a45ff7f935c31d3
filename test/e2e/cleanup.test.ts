import assert from 'node:assert/strict'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  assertWarns,
  remember,
} from '../support/assertions.ts'
import { isFromHelm, status } from '../support/fault-proxy.ts'
import { blowFuse, fuse } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import {
  INVALID_IMAGE,
  KEEP,
  broken,
  configMap,
  crd,
  database,
  deployment,
  idleWeb,
  job,
  namespace,
  object,
  secret,
  service,
  widget,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const MISSPELT_KEEP = { 'helm.io/resource-policy': 'keep' }
const markKept = (t, name, value = 'keep') =>
  t.patch(name, { metadata: { annotations: { 'helm.sh/resource-policy': value } } })

/**
 * Deploys one object of every sort that cleanup must tell apart, fails the release, and checks what
 * is left.
 */
async function failWithEverySort(t) {
  const annex = `${t.namespace}-annex`
  t.defer(() => t.delete(`namespace/${annex}`))
  await t.create(configMap('adopted', { rows: 'precious' }), configMap('bystander'))
  const assertOlderObjects = await remember(t, 'configmap/adopted', 'configmap/bystander')
  const chart = [
    ...[
      idleWeb(2),
      fuse(),
      configMap('new'),
      secret('new', {}),
      service('new'),
      database('db', t.namespace),
    ],
    ...[
      configMap('kept', {}, KEEP),
      configMap('misspelt', {}, MISSPELT_KEEP),
      configMap('kept-live'),
    ],
    ...[configMap('adopted', { rows: 'ours', more: 'ours' }), crd(t.group), namespace(annex)],
  ]
  const conflicts = t.helmMajor === 4 ? '--force-conflicts' : ''
  const run = t.start(chart, { inputs: { 'take-ownership': true, 'helm-args': conflicts } })
  await untilWaiting(t, run)
  await markKept(t, 'configmap/kept-live')
  await t.kubectl('wait', '--for=condition=Established', `crd/widgets.${t.group}`)
  await t.create(widget(t.group, 'theirs'))
  await t.until(() => t.get('pvc/data-db-0'), run)
  await blowFuse(t, run)

  const result = await run.finished

  await assertGone(t, 'job/fuse', 'configmap/new', 'secret/new', 'service/new', 'statefulset/db')
  await assertPresent(
    t,
    'configmap/kept',
    'configmap/misspelt',
    'configmap/kept-live',
    'widget/theirs',
    `namespace/${annex}`,
  )
  await assertOlderObjects()
  assert.deepEqual((await t.get('configmap/adopted')).data, { rows: 'precious' })
  assertMentions(result.summary, /kept-live.*keep/i, /widgets\./, /-annex/)
  assertWarns(result, /helm\.io\/resource-policy/)
  return result
}

scenarios('cleanup', () => {
  scenario.both(
    'after a failed upgrade removes what is new, and nothing older, kept or holding data',
    async (t) => {
      await t.given([idleWeb()])

      assertStatus(await failWithEverySort(t), 'rolled-back')

      await assertRuns(t, 1)
      await assertPresent(t, 'pvc/data-db-0')
      assertStatus(
        await t.deploy([idleWeb(3), configMap('new'), configMap('kept', {}, KEEP)]),
        'deployed',
      )
      await assertPresent(t, 'configmap/adopted')
    },
  )

  scenario.helm3(
    "after a failed first install does the same, and removes a StatefulSet's new claim",
    async (t) => {
      assertStatus(await failWithEverySort(t), 'removed')

      await assertGone(t, 'deployment/web', 'pvc/data-db-0')
      assertStatus(await t.deploy([idleWeb(3), configMap('kept', {}, KEEP)]), 'deployed')
      await assertRuns(t, 3)
    },
  )

  for (const [title, change, expected] of [
    ['a good upgrade', (t) => t.deploy([idleWeb(2)]), 'deployed'],
    [
      'an uninstall',
      (t) => t.deploy(undefined, { inputs: { action: 'uninstall' } }),
      'uninstalled',
    ],
  ]) {
    scenario.both(
      `keep holds through ${title}, in the manifest, on the live object, or misspelt`,
      async (t) => {
        await t.given([
          idleWeb(),
          configMap('plain'),
          configMap('in-manifest', {}, KEEP),
          configMap('live'),
          configMap('misspelt', {}, MISSPELT_KEEP),
        ])
        await markKept(t, 'configmap/in-manifest', null)
        await markKept(t, 'configmap/live')
        const assertSameObjects = await remember(
          t,
          'configmap/in-manifest',
          'configmap/live',
          'configmap/misspelt',
        )

        assertStatus(await change(t), expected)

        await assertSameObjects()
        await assertGone(t, 'configmap/plain')
      },
    )
  }

  scenario.both('after a good upgrade removes what Helm silently failed to prune', async (t) => {
    await t.given([idleWeb(), configMap('old')])
    const isPruning = (request) => isFromHelm(request) && request.url.includes('/configmaps/old')
    t.proxy.rule = (request) =>
      isPruning(request) && request.method === 'GET'
        ? status(400, 'the request was mangled', 'BadRequest')
        : undefined

    assertStatus(await t.deploy([idleWeb(2)]), 'deployed')

    await assertGone(t, 'configmap/old')
  })

  scenario('a new StatefulSet that would take its claims with it goes without them', async (t) => {
    await t.given([idleWeb()])
    const spec = { persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' } }
    const run = t.start([idleWeb(2), database('db', 'none', { spec }), fuse()])
    await t.until(async () => (await t.get('pvc/data-db-0'))?.metadata.ownerReferences, run)
    await blowFuse(t, run)

    assertStatus(await run.finished, 'rolled-back')

    await assertGone(t, 'statefulset/db')
    const { ownerReferences, deletionTimestamp } = (await t.get('pvc/data-db-0')).metadata
    assert.deepEqual([ownerReferences, deletionTimestamp], [undefined, undefined])
  })

  scenario.helm3(
    'the deploy after a failure that was left in place leaves nothing of it',
    async (t) => {
      await t.given([configMap('settings', { a: '1' })])
      const failing = [configMap('settings', { a: '1', b: 'poison' }), broken()]
      assertStatus(await t.deploy(failing, { inputs: { 'rollback-on-failure': false } }), 'failed')

      assertStatus(await t.deploy([configMap('settings', { a: '2' })]), 'deployed')

      assert.deepEqual((await t.get('configmap/settings')).data, { a: '2' })
      await assertGone(t, 'deployment/broken')
      assert.doesNotMatch(
        await t.helm('get', 'manifest', 'shop', '--revision=1'),
        /poison|steady-helm/,
      )
    },
  )

  scenario(
    'first removes a new quota, which would keep the old pods from coming back',
    async (t) => {
      const spec = { strategy: { type: 'Recreate' } }
      const quota = object('v1', 'ResourceQuota', 'tight', {
        spec: { hard: { 'requests.cpu': '1' } },
      })
      const resources = { requests: { cpu: '1m' } }
      await t.given([deployment('web', { spec })])

      const result = await t.deploy([
        quota,
        deployment('web', { spec, image: INVALID_IMAGE, container: { resources } }),
      ])

      assertStatus(result, 'rolled-back')
      await assertGone(t, 'resourcequota/tight')
    },
  )

  scenario.helm3(
    'first removes a Job that came back after its TTL, and cannot be patched',
    async (t) => {
      const warmUp = (version) => job('warm-up', { version, run: 'true' })
      await t.given([idleWeb(), warmUp(1)])
      await t.delete('job/warm-up')

      assertStatus(await t.deploy([idleWeb(2), warmUp(2), broken()]), 'rolled-back')

      await assertGone(t, 'job/warm-up')
    },
  )
})
