import assert from 'node:assert/strict'
import { assertMentions, assertRuns, assertStatus, statuses } from '../support/assertions.ts'
import { blowFuse, fuse, gate, heldJob, letGo, openGate, runningPod } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import { configMap, deployment, hook, idleWeb, image } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const idle = (container) => deployment('web', { container, spec: { replicas: 0 } })
const READS = { envFrom: [{ configMapRef: { name: 'settings' } }] }
const SET_IMAGE = ['set', 'image', 'deployment/web', `app=${image(3)}`]
const UNDO = ['rollout', 'undo', 'deployment/web']

/** Resolves once Helm, the comparison and any restart are done, and the gate holds the wait. */
const untilAtGate = (t, run) => t.until(() => /Service\/gate: waiting/.test(run.log), run)

async function assertLeftToThem(t, result, reason) {
  assertStatus(result, 'failed')
  assertMentions(result.outputs.reason, reason)
  assert.equal(result.report.isLeftToOthers, true)
  assert.notEqual(result.outputs.healthy, 'true')
  assert.deepEqual(await statuses(t), ['deployed', 'failed'])
}

scenarios('pods that someone changes during the run', () => {
  const env = { env: [{ name: 'MODE', value: 'new' }] }
  const settings = (MODE) => [configMap('settings', { MODE }), idle(READS)]
  for (const [on, what, [before, after], command, reason] of [
    [
      scenario.both,
      'an undo that only removes a field',
      [[idle()], [idle(env)]],
      UNDO,
      /has lost .*env/,
    ],
    [
      scenario.helm3,
      'a fix in their ConfigMap',
      [settings('a'), settings('b')],
      ['patch', 'configmap/settings', '--patch', '{"data":{"MODE":"c"}}'],
      /kubectl-patch changed data.MODE/,
    ],
  ]) {
    on(`fail the revision after ${what}`, async (t) => {
      await t.given(before)
      const run = t.start([...after, gate()])
      await untilAtGate(t, run)
      await t.until(async () => (await t.list('replicasets')).length === 2, run)
      await t.kubectl(...command)
      await openGate(t)

      await assertLeftToThem(t, await run.finished, reason)
    })
  }

  scenario('fail it at the end of the checks too', async (t) => {
    await t.given([idleWeb()])

    const result = await t.deploy([idleWeb(2)], {
      inputs: { 'verify-command': `kubectl ${SET_IMAGE.join(' ')}` },
    })

    await assertLeftToThem(t, result, /kubectl-set changed/)
    assert.deepEqual(JSON.parse(result.outputs.images), [image(3)])
  })

  scenario('fail it if they are deleted during the checks', async (t) => {
    await t.given([idleWeb()])
    const inputs = { 'verify-command': 'kubectl delete deployment/web' }

    await assertLeftToThem(
      t,
      await t.deploy([idleWeb(2)], { inputs }),
      /Deployment\/web was deleted/,
    )
  })

  scenario('pass after a change to a key that they do not read, or that was blank', async (t) => {
    const env = ['MODE', 'TOKEN'].map((key) => ({
      name: key,
      valueFrom: { configMapKeyRef: { name: 'settings', key } },
    }))
    const chart = [configMap('settings', { MODE: 'a', TOKEN: '', note: 'a' }), idle({ env })]
    const inputs = {
      'verify-command': `kubectl patch configmap/settings --patch '{"data":{"TOKEN":"b","note":"b","new":"b"}}'`,
    }

    assertStatus(await t.deploy(chart, { inputs }), 'deployed')
  })

  scenario.both('pass after a scale, a restart, or a change by a post hook', async (t) => {
    await t.given([idleWeb()])
    const hooks = ['pre', 'post'].map((stage) =>
      heldJob(stage, { annotations: hook(`${stage}-upgrade`) }),
    )
    const run = t.start([idleWeb(2), ...hooks])
    await runningPod(t, 'pre', run)
    await t.kubectl('scale', 'deployment/web', '--replicas=1')
    await letGo(t, 'pre', run)
    await runningPod(t, 'post', run)
    await t.kubectl('rollout', 'restart', 'deployment/web')
    await t.kubectl('set', 'env', 'deployment/web', 'FOUND_BY_HOOK=1')
    await letGo(t, 'post', run)

    assertStatus(await run.finished, 'deployed')
  })

  scenario.both('are rolled back after a scale, and other changes by hand stay', async (t) => {
    const notes = (colour) => configMap('notes', { colour, size: colour })
    await t.given([idleWeb(), notes('red')])
    const run = t.start([idleWeb(2), notes('blue'), fuse()])
    await untilWaiting(t, run)
    await t.kubectl('scale', 'deployment/web', '--replicas=1')
    await t.kubectl('patch', 'configmap/notes', '--patch', '{"data":{"colour":"green"}}')
    await blowFuse(t, run)

    assertStatus(await run.finished, 'rolled-back')

    await assertRuns(t, 1)
    assert.deepEqual((await t.get('configmap/notes')).data, { colour: 'green', size: 'red' })
  })
})
