import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertStatus,
  remember,
} from '../../support/assertions.ts'
import {
  broken,
  claim,
  deployment,
  hook,
  idleWeb,
  secret,
  volume,
} from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'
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
})
