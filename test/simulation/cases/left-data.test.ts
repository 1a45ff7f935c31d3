import { describe } from 'node:test'
import { assertGone, assertMentions, assertStatus, remember } from '../../support/assertions.ts'
import { claim, deployment, idleWeb, secret, volume } from '../../support/manifests.ts'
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
    assertMentions(planned.summary, /removed PersistentVolumeClaim\/data, which stays/)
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
})
