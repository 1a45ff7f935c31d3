import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
} from '../../support/assertions.ts'
import { broken, configMap, idleWeb } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

describe('cleanup', () => {
  scenario('says so when an object will not go', async (t) => {
    await t.given([idleWeb()])
    const sticky = {
      ...configMap('sticky'),
      metadata: { name: 'sticky', finalizers: ['example.test/hold'] },
    }

    const result = await t.deploy([idleWeb(2), sticky, broken()], { inputs: { timeout: '20s' } })

    assert(!result.ok)
    assertMentions(result.summary, /sticky.*(finalizer|still|terminating|example\.test\/hold)/i)
    await assertRuns(t, 1)
  })

  scenario('is left out with cleanup-on-fail off', async (t) => {
    await t.given([idleWeb()])

    assertStatus(
      await t.deploy([idleWeb(2), configMap('new'), broken()], {
        inputs: { 'cleanup-on-fail': false },
      }),
      'rolled-back',
    )

    await assertRuns(t, 1)
    await assertPresent(t, 'configmap/new')
  })

  scenario('the deploy after a failure that was left in place leaves nothing of it', async (t) => {
    await t.given([configMap('settings', { a: '1' })])
    const failing = [configMap('settings', { a: '1', b: 'poison' }), broken()]
    assertStatus(await t.deploy(failing, { inputs: { 'rollback-on-failure': false } }), 'failed')

    assertStatus(await t.deploy([configMap('settings', { a: '2' })]), 'deployed')

    assert.deepEqual((await t.get('configmap/settings')).data, { a: '2' })
    await assertGone(t, 'deployment/broken')
    assert.doesNotMatch(t.world.history()[0].manifest, /poison|steady-helm/)
  })
})
