import assert from 'node:assert/strict'
import {
  assertDeleted,
  assertGone,
  assertMentions,
  assertPresent,
  assertStatus,
  remember,
} from '../support/assertions.ts'
import { status } from '../support/fault-proxy.ts'
import {
  claim,
  configMap,
  crd,
  deployment,
  idleWeb,
  namespace,
  secret,
  volume,
  widget,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const DELETING = { inputs: { 'delete-data': true } }
const UNINSTALL = { inputs: { action: 'uninstall' } }
const UNWATCHED = { 'steady-helm/wait': 'false' }
const placed = (object, namespace) => ({ ...object, metadata: { ...object.metadata, namespace } })

/** Installs a release that has the CRD among its templates, and objects of that kind too. */
async function givenOwnCrd(t, ...objects) {
  t.defer(() => t.delete(`crd/widgets.${t.group}`))
  await t.given([crd(t.group)])
  await t.given([crd(t.group), ...objects])
}

scenarios('data that the chart drops', () => {
  scenario.helm3('is left with its password, can come back, and goes by the command', async (t) => {
    const pod = { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] }
    const container = { envFrom: [{ secretRef: { name: 'login' } }] }
    const database = [
      claim('data', { volumeName: t.namespace }),
      secret('login', { password: 'made-up' }),
      deployment('db', { pod, container, spec: { replicas: 0 } }),
    ]
    await t.create(volume(t.namespace))
    await t.given([idleWeb(), ...database, secret('other', { a: 'b' })])
    const assertSameData = await remember(t, 'pvc/data', 'secret/login')

    const planned = await t.deploy([idleWeb()], { inputs: { 'dry-run': true } })
    assertMentions(
      planned.summary,
      /kept PersistentVolumeClaim\/data, which leaves the release but stays/,
    )
    assertStatus(await t.deploy([idleWeb()]), 'deployed')
    await assertSameData()
    await assertGone(t, 'secret/other', 'deployment/db')

    assertStatus(await t.deploy([idleWeb(), ...database]), 'deployed')
    await assertSameData()

    const result = await t.deploy([idleWeb()])
    const [opening] = result.summary.split('\n### ')
    assertMentions(opening, /PersistentVolumeClaim\/data/)
    const uninstalled = await t.deploy(undefined, UNINSTALL)
    assertMentions(uninstalled.summary, /kubectl delete persistentvolumeclaim\/data/)
    await assertSameData()
    for (const [, command] of opening.matchAll(/^> kubectl (.*)$/gm)) {
      await t.kubectl(...command.split(' '))
    }
    await assertGone(t, 'pvc/data', 'secret/login')
  })

  for (const [action, options] of Object.entries({
    'an upgrade': DELETING,
    'an uninstall': UNINSTALL,
  })) {
    scenario(`stays in ${action} if it is a CRD or Namespace with objects of others`, async (t) => {
      const annex = `${t.namespace}-annex`
      t.defer(() => t.delete(`namespace/${annex}`))
      await givenOwnCrd(t, namespace(annex), widget(t.group, 'ours'))
      await t.create(widget(t.group, 'theirs'), placed(configMap('theirs'), annex))

      const result = await t.deploy([idleWeb()], options)

      assert(result.ok)
      assertMentions(result.summary, /it holds Widget\/theirs/, /it holds ConfigMap\/theirs/)
      assert.doesNotMatch(result.summary, /kubectl delete/)
      await assertPresent(t, `crd/widgets.${t.group}`, 'widget/theirs', `namespace/${annex}`)
      await assertGone(t, 'widget/ours')
    })

    scenario(`goes in ${action} if all that these hold is the release's`, async (t) => {
      const annex = `${t.namespace}-annex`
      t.defer(() => t.delete(`namespace/${annex}`))
      await givenOwnCrd(t, namespace(annex), placed(idleWeb(), annex), widget(t.group, 'ours'))
      const { apiVersion, kind, metadata } = await t.get('widget/ours')
      const child = widget(t.group, 'child')
      child.metadata.ownerReferences = [{ apiVersion, kind, name: 'ours', uid: metadata.uid }]
      await t.create(child)

      assert((await t.deploy([idleWeb()], options)).ok)

      await assertDeleted(t, `crd/widgets.${t.group}`, `namespace/${annex}`)
    })
  }

  scenario('stays if it is a CRD whose objects cannot be read', async (t) => {
    await givenOwnCrd(t)
    t.proxy.rule = ({ url }) =>
      url.startsWith(`/apis/${t.group}/v1/widgets`)
        ? status(403, 'forbidden: User', 'Forbidden')
        : undefined

    const result = await t.deploy([idleWeb()], DELETING)

    assertStatus(result, 'deployed')
    assertMentions(result.summary, /could not be read whether it holds/)
    await assertPresent(t, `crd/widgets.${t.group}`)
  })

  scenario.both('goes before its operator, if it is a custom resource', async (t) => {
    const crds = [crd(t.group, { storage: { type: 'string' } })]
    await t.given([idleWeb(), widget(t.group, 'one', {}, UNWATCHED)], { crds })
    await t.patch('widget/one', { metadata: { finalizers: ['example.test/operator'] } })
    const run = t.start([configMap('page')], DELETING)

    await t.until(async () => (await t.get('widget/one')).metadata.deletionTimestamp, run)
    await assertPresent(t, 'deployment/web')
    await t.patch('widget/one', { metadata: { finalizers: null } })

    assertStatus(await run.finished, 'deployed')
    await assertGone(t, 'widget/one', 'deployment/web')
  })
})
