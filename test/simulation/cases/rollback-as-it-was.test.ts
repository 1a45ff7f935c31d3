import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
} from '../../support/assertions.ts'
import { gate } from '../../support/gates.ts'
import { KEEP, broken, claim, configMap, hook, idleWeb, secret } from '../../support/manifests.ts'
import { scenario, untilWaiting } from '../scenario.ts'

const ROLLBACK = { inputs: { action: 'rollback' } }
const BEFORE_DEPLOY = hook('pre-install,pre-upgrade')
const dataOf = async (t, what) => (await t.get(what))?.data

async function moveToAnotherRelease(t) {
  const annotations = { 'meta.helm.sh/release-name': 'other' }
  await t.patch('configmap/moved', { metadata: { annotations } })
  await t.givenUnready([configMap('moved', { by: 'other' })], 'other')
}

describe('a rollback leaves the old revision as it was', () => {
  scenario('and a hook gets back its content, even what it never rendered', async (t) => {
    const chart = (mode) => [
      { ...configMap('settings', { mode, [mode]: 'on' }, BEFORE_DEPLOY), immutable: true },
      secret('login', { password: `${mode}-password` }, BEFORE_DEPLOY),
      idleWeb(),
    ]
    await t.given(chart('good'))
    await t.patch('secret/login', { stringData: { token: 'issued' } })
    const before = await Promise.all([dataOf(t, 'configmap/settings'), dataOf(t, 'secret/login')])

    const result = await t.deploy([...chart('bad'), broken()])

    assertStatus(result, 'rolled-back')
    assert.deepEqual(
      [await dataOf(t, 'configmap/settings'), await dataOf(t, 'secret/login')],
      before,
    )
    assert.deepEqual(result.report.restored.sort(), ['ConfigMap/settings', 'Secret/login'])
  })

  scenario('also after a cancel, and with action: rollback, from its record', async (t) => {
    const chart = (mode) => [configMap('settings', { [mode]: 'on' }, BEFORE_DEPLOY), idleWeb()]
    await t.given(chart('first'))
    await t.given(chart('second'))
    const run = t.start([...chart('third'), gate()])
    await untilWaiting(t, run)
    await run.cancel()
    assertStatus(await run.finished, 'rolled-back')
    assert.deepEqual(await dataOf(t, 'configmap/settings'), { second: 'on' })

    await t.patch('configmap/settings', { data: { filled: 'by a Job' } })
    assertStatus(await t.deploy(undefined, ROLLBACK), 'deployed')

    assert.deepEqual(await dataOf(t, 'configmap/settings'), { first: 'on', filled: 'by a Job' })
  })

  scenario('but for an object that has moved to another release', async (t) => {
    await t.given([idleWeb(), configMap('moved', { by: 'shop' })])
    await moveToAnotherRelease(t)
    const assertLeftAlone = async (result) => {
      assert.deepEqual(await dataOf(t, 'configmap/moved'), { by: 'other' })
      assertMentions(result.summary, /ConfigMap\/moved.*belongs to the release other/)
      await assertRuns(t, 1)
    }

    const failed = await t.deploy([idleWeb(2), broken()])
    assertStatus(failed, 'rolled-back')
    await assertLeftAlone(failed)

    assertStatus(await t.deploy([idleWeb(2)]), 'deployed')
    const manual = await t.deploy(undefined, ROLLBACK)
    assertStatus(manual, 'deployed')
    await assertLeftAlone(manual)
  })

  scenario("and a failed install's Secrets stay with its PVC, but for a certificate", async (t) => {
    const certificate = {
      ...secret('tls', { 'tls.crt': '', 'tls.key': '' }),
      type: 'kubernetes.io/tls',
    }
    const chart = [claim('data', {}, KEEP), secret('login', { password: 'generated' }), certificate]

    const result = await t.deploy([...chart, broken()])

    assertStatus(result, 'removed')
    await assertPresent(t, 'pvc/data', 'secret/login')
    await assertGone(t, 'secret/tls')
    assertMentions(result.summary, /Secret\/login.*password/)
  })
})
