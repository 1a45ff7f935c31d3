import assert from 'node:assert/strict'
import {
  assertGone,
  assertMentions,
  assertRuns,
  assertStatus,
  statuses,
} from '../support/assertions.ts'
import { gate } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import { configMap, hook, idleWeb } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

async function assertRecovered(t, result) {
  assert(!result.ok, 'A cancelled step passed')
  assertMentions(result.summary, /rolled.back/i, /cancel|interrupt|stopped/i)
  await assertRuns(t, 1)
  assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
  await assertGone(t, 'service/gate')
}

scenarios('a cancelled job', () => {
  scenario("leaves within the runner's grace, and the post step rolls back", async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), gate()])
    await untilWaiting(t, run)

    assert.notEqual(await run.cancel(), 'SIGKILL')

    await assertRecovered(t, await run.finished)
    assertStatus(await t.deploy([idleWeb(3)], { inputs: { 'queue-timeout': '10s' } }), 'deployed')
  })

  for (const [signal, helm] of [
    ['SIGTERM', 3],
    ['SIGKILL', 4],
  ]) {
    scenario.on(helm)(`has no Helm left after a ${signal} to node alone`, async (t) => {
      await t.given([idleWeb()])
      // The post hook keeps Helm alive, waiting at the gate.
      const run = t.start([idleWeb(2), gate(), configMap('announcement', {}, hook('post-upgrade'))])
      await t.until(async () => (await t.get('deployment/web')).metadata.generation > 1, run)

      run.signal(signal)

      await assertRecovered(t, await run.finished)
      await assertGone(t, 'configmap/announcement')
      assert.equal(
        (await t.spawn('pgrep', ['-f', `helm .*${t.namespace}`]).finished).code,
        1,
        'Helm is still running',
      )
    })
  }

  scenario('whose main step got no signal at all has it ended by the post step', async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), gate()], { inputs: { timeout: '1h' } })
    await untilWaiting(t, run)

    await run.giveUp()

    await assertRecovered(t, await run.finished)
  })
})
