import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertStatus,
  remember,
} from '../../support/assertions.ts'
import { helmWrites, isFromHelm } from '../../support/faults.ts'
import { gate, openGate } from '../../support/gates.ts'
import {
  broken,
  claim,
  configMap,
  deployment,
  hook,
  idleWeb,
  job,
  secret,
  volume,
  widget,
} from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'
const UNWATCHED = { 'steady-helm/wait': 'false' }
const READS_LOGIN = { envFrom: [{ secretRef: { name: 'login' } }] }

describe('a failed run loses nothing, and runs nothing twice', () => {
  scenario('not the password that a new workload may have set on an older disk', async (t) => {
    await t.create(claim('disk'))
    const pod = { volumes: [{ name: 'disk', persistentVolumeClaim: { claimName: 'disk' } }] }
    const db = deployment('db', { pod, container: READS_LOGIN, spec: { replicas: 0 } })

    const result = await t.deploy([
      secret('login', { a: 'b' }),
      secret('other', { a: 'b' }),
      db,
      broken(),
    ])

    assertStatus(result, 'removed')
    await assertPresent(t, 'secret/login')
    await assertGone(t, 'secret/other', 'deployment/db')
  })

  for (const [what, stage] of [
    ['a claim that the chart turns into a hook', {}],
    ['a claim that has always been a hook', hook('pre-install,pre-upgrade')],
  ]) {
    scenario(`not ${what}`, async (t) => {
      const data = (annotations) => claim('data', { volumeName: t.namespace }, annotations)
      await t.create(volume(t.namespace))
      await t.given([idleWeb(), data(stage)])
      const assertSameClaim = await remember(t, 'pvc/data')

      const result = await t.deploy([idleWeb(2), data(hook('pre-upgrade')), broken()])

      assertStatus(result, 'rolled-back')
      assertMentions(result.summary, /PersistentVolumeClaim\/data is a hook, .* kept/)
      await assertSameClaim()
    })
  }

  scenario('not what it dropped, and a rollback could not make again', async (t) => {
    const dropped = [
      job('backfill', { spec: { suspend: true } }),
      gate(),
      secret('keys', {}),
      configMap('state'),
    ]
    await t.givenUnready([idleWeb(), ...dropped])
    await openGate(t)
    await t.patch('secret/keys', { stringData: { made: 'by the application' } })
    await t.patch('configmap/state', { data: { made: 'by the application' } })
    const going = ['job/backfill', 'service/gate', 'configmap/state']
    const assertSameObjects = await remember(t, ...going, 'secret/keys')

    assertStatus(await t.deploy([idleWeb(2), broken()]), 'rolled-back')
    await assertSameObjects()

    assertStatus(await t.deploy([idleWeb(2)]), 'deployed')
    await assertGone(t, ...going)
    await assertPresent(t, 'secret/keys')
  })

  scenario('not an order that an operator has consumed', async (t) => {
    const db = (annotations?) => widget(t.group, 'db', {}, { ...UNWATCHED, ...annotations })
    const orderOf = async () => (await t.get('widget/db')).metadata.annotations.failover
    await t.given([db()])
    // The operator acts between Helm's write and the comparison.
    const written = t.proxy.once(helmWrites('widgets'), () => undefined)
    const consumed = written.then(() =>
      t.proxy.once(
        (request) => !isFromHelm(request) && request.url.includes('/widgets'),
        async () => {
          await t.until(orderOf)
          await t.patch('widget/db', { metadata: { annotations: { failover: null } } })
        },
      ),
    )

    assertStatus(await t.deploy([db({ failover: 'now' })]), 'deployed')
    await consumed
    assert.equal(await orderOf(), undefined, 'The comparison gave the order again')

    assertStatus(await t.deploy([db(), broken()]), 'rolled-back')
    assert.equal(await orderOf(), undefined, 'The rollback gave the order again')
  })
})
