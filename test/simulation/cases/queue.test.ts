import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
} from '../../support/assertions.ts'
import { gate, openGate } from '../../support/gates.ts'
import { idleWeb } from '../../support/manifests.ts'
import { asRun, LOCK, scenario, untilWaiting } from '../scenario.ts'

const namesRun = (number) => new RegExp(`${number}\\b`)

/**
 * Installs version 1, then starts an upgrade to version 2 that holds the lock until the gate opens.
 */
async function holdTheLock(t, objects = [gate()], options?) {
  await t.given([idleWeb()])
  const holder = t.start([idleWeb(2), ...objects], options)
  await untilWaiting(t, holder)
  return holder
}

describe('simultaneous deploys', () => {
  scenario(
    'queue behind a live run, for longer than a takeover needs, and say behind which',
    async (t) => {
      const first = await holdTheLock(t, [gate()], { env: asRun(5511), inputs: { timeout: '1h' } })
      const second = t.start([idleWeb(3)], { env: asRun(5512) })
      await t.until(() => namesRun(5511).test(second.log), second)

      const impatient = await t.deploy(undefined, {
        env: asRun(5513),
        inputs: { action: 'rollback', 'queue-timeout': '35s' },
      })
      assertStatus(impatient, 'refused')
      assertMentions(impatient.summary, /queue-timeout/)
      assert.equal((await t.history()).length, 2)
      await openGate(t)

      assertStatus(await first.finished, 'deployed')
      assertStatus(await second.finished, 'deployed')
      await assertRuns(t, 3)
    },
  )

  scenario('stop a run that has lost its lock, which touches nothing more', async (t) => {
    const run = await holdTheLock(t, [gate()], { inputs: { timeout: '1h' } })
    const history = await t.history()
    await t.delete(LOCK)

    const result = await run.finished

    assert(!result.ok)
    assertMentions(result.outputs.reason, /lock/i)
    assert.deepEqual(await t.history(), history)
    await assertPresent(t, 'service/gate')
  })

  scenario('skip a run that a later one of its workflow has overtaken', async (t) => {
    const later = await holdTheLock(t, [gate()], { env: asRun(5512) })
    const earlier = t.start([idleWeb(3)], { env: asRun(5511) })
    await t.until(() => namesRun(5512).test(earlier.log), earlier)
    await openGate(t)

    assertStatus(await later.finished, 'deployed')
    assertStatus(await earlier.finished, 'skipped')
    await assertRuns(t, 2)
  })
})
