import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertStatus,
  remember,
} from '../../support/assertions.ts'
import {
  claim,
  configMap,
  deployment,
  idleWeb,
  secret,
  volume,
  widget,
} from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'
const UNINSTALL = { inputs: { action: 'uninstall' } }

describe('data that the chart drops', () => {
  scenario('is left with its password, can come back, and goes by the command', async (t) => {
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
    for (const [, what] of opening.matchAll(/^> kubectl delete (\S+)/gm)) {
      await t.delete(what)
    }
    await assertGone(t, 'pvc/data', 'secret/login')
  })

  scenario('goes before its operator, if it is a custom resource that holds data', async (t) => {
    await t.given([
      idleWeb(),
      widget(t.group, 'one', { storage: '1Gi' }, { 'steady-helm/wait': 'false' }),
    ])
    await t.patch('widget/one', { metadata: { finalizers: ['example.test/operator'] } })
    const run = t.start([configMap('page')], { inputs: { 'delete-data': true } })
    await t.until(async () => (await t.get('widget/one')).metadata.deletionTimestamp, run)
    await assertPresent(t, 'deployment/web')

    await t.patch('widget/one', { metadata: { finalizers: null } })

    assertStatus(await run.finished, 'deployed')
    await assertGone(t, 'widget/one', 'deployment/web')
  })

  scenario('is not called removed while a finalizer is known to hold it', async (t) => {
    await t.given([
      idleWeb(),
      widget(t.group, 'one', { storage: '1Gi' }, { 'steady-helm/wait': 'false' }),
    ])
    await t.patch('widget/one', { metadata: { finalizers: ['example.test/operator'] } })

    const result = await t.deploy([configMap('page')], { inputs: { 'delete-data': true } })

    assertStatus(result, 'deployed')
    assert.deepEqual(result.report.removed, ['Deployment/web'])
    assertMentions(result.summary, /Widget\/one.*held by the finalizer example\.test\/operator/)
  })
})
