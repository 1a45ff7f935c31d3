import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertMentions, assertRuns, assertStatus, statuses } from '../../support/assertions.ts'
import { blowFuse, fuse, gate, openGate } from '../../support/gates.ts'
import { broken, configMap, deployment, idleWeb, image } from '../../support/manifests.ts'
import { scenario, untilWaiting } from '../scenario.ts'

const idle = (container) => deployment('web', { container, spec: { replicas: 0 } })
const READS = { envFrom: [{ configMapRef: { name: 'settings' } }] }
const SET_IMAGE = ['set', 'image', 'deployment/web', `app=${image(3)}`]
const UNDO = ['rollout', 'undo', 'deployment/web']
const specOf = async (t) => (await t.get('deployment/web')).spec

/** Resolves once Helm, the comparison and any restart are done, and the gate holds the wait. */
const untilAtGate = (t, run) => t.until(() => /Service\/gate: waiting/.test(run.log), run)

async function assertLeftToThem(t, result, reason) {
  assertStatus(result, 'failed')
  assertMentions(result.outputs.reason, reason)
  assert.equal(result.report.isLeftToOthers, true)
  assert.notEqual(result.outputs.healthy, 'true')
  assert.deepEqual(await statuses(t), ['deployed', 'failed'])
}

describe('pods that someone changes during the run', () => {
  scenario('are no verdict on a revision that was undone', async (t) => {
    await t.given([deployment('web')])
    const run = t.start([deployment('web', { version: 2, run: 'sleep 9999' })])
    await t.until(async () => (await t.list('replicasets')).length === 2, run)
    await t.kubectl(...UNDO)

    const result = await run.finished

    await assertLeftToThem(t, result, /kubectl\S* changed .*\.image.* of Deployment\/web at \d{4}/)
    assert.deepEqual([JSON.parse(result.outputs.images), result.outputs.commit], [[image(1)], ''])
    assertStatus(await t.deploy(undefined, { inputs: { action: 'rollback' } }), 'deployed')
    await assertRuns(t, 1)
  })

  const env = { env: [{ name: 'MODE', value: 'new' }] }
  const settings = (MODE) => [configMap('settings', { MODE }), idle(READS)]
  for (const [what, [before, after], command, reason] of [
    ['an undo that only removes a field', [[idle()], [idle(env)]], UNDO, /has lost .*env/],
    ['an undo that only adds one', [[idle(env)], [idle()]], UNDO, /changed .*env/],
    ['an undo of the restart', [settings('a'), settings('b')], UNDO, /restart .* was undone/],
    [
      'a fix in their ConfigMap',
      [settings('a'), settings('b')],
      ['patch', 'configmap/settings', '--patch', '{"data":{"MODE":"c"}}'],
      /kubectl-patch changed data.MODE/,
    ],
  ]) {
    scenario(`fail the revision after ${what}`, async (t) => {
      await t.given(before)
      const run = t.start([...after, gate()])
      await untilAtGate(t, run)
      await t.until(async () => (await t.list('replicasets')).length === 2, run)
      await t.kubectl(...command)
      await openGate(t)

      await assertLeftToThem(t, await run.finished, reason)
    })
  }

  for (const [what, end] of [
    ['fails for another cause', blowFuse],
    ['is cancelled', (_, run) => run.cancel()],
  ]) {
    scenario(`are not rolled over by a run that ${what}`, async (t) => {
      await t.given([idleWeb()])
      const run = t.start([idleWeb(2), fuse()])
      await untilWaiting(t, run)
      await t.kubectl(...SET_IMAGE)
      await end(t, run)

      await assertLeftToThem(t, await run.finished, /kubectl-set changed/)
      assert.equal((await specOf(t)).template.spec.containers[0].image, image(3))
    })
  }

  scenario('are no verdict on a rollback either', async (t) => {
    await t.givenUnready([idleWeb(), gate()])
    await t.given([idleWeb(2)])
    const run = t.start(undefined, { inputs: { action: 'rollback' } })
    await untilAtGate(t, run)
    await t.kubectl(...SET_IMAGE)
    await openGate(t)

    const result = await run.finished

    assertStatus(result, 'failed')
    assertMentions(result.outputs.reason, /kubectl-set changed/)
    assert.equal((await statuses(t)).at(-1), 'failed')
  })

  scenario('get back a fix from before the run in a rollback', async (t) => {
    await t.given([idleWeb()])
    await t.kubectl(...SET_IMAGE)

    const result = await t.deploy([idleWeb(2), broken()])

    assertStatus(result, 'rolled-back')
    await assertRuns(t, 3)
    assert.equal(
      (await t.deploy(undefined, { inputs: { action: 'status' } })).outputs.drifted,
      'true',
    )
  })
})
