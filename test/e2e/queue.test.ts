import assert from 'node:assert/strict'
import { assertMentions, assertRuns, assertStatus, statuses } from '../support/assertions.ts'
import { fuse, gate, openGate } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import { idleWeb } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { RELEASE } from '../support/sandbox.ts'

/**
 * Installs version 1, then starts an upgrade to version 2 that holds the lock while it waits.
 */
async function holdTheLock(t, objects) {
  await t.given([idleWeb()])
  const holder = t.start([idleWeb(2), ...objects])
  await untilWaiting(t, holder)
  return holder
}

/** Starts plain Helm on an upgrade to version 2, which stays pending until the gate opens. */
async function startPlainHelm(t) {
  await t.given([idleWeb()])
  // Helm 4's default wait passes a LoadBalancer that has no address.
  const wait = t.helmMajor === 4 ? '--wait=legacy' : '--wait'
  const helm = t.spawn('helm', [
    'upgrade',
    RELEASE,
    t.chart([idleWeb(2), gate()]),
    '--namespace',
    t.namespace,
    wait,
  ])
  await t.until(async () => (await t.get('deployment/web')).metadata.generation > 1, helm)
  return helm
}

scenarios('simultaneous deploys', () => {
  scenario('queue behind plain Helm', async (t) => {
    const helm = await startPlainHelm(t)
    const run = t.start([idleWeb(3)])
    await t.until(() => /pending|queue|in progress/i.test(run.log), run)
    await openGate(t)

    assert((await helm.finished).ok)
    assertStatus(await run.finished, 'deployed')
    assert.deepEqual(await statuses(t), ['superseded', 'superseded', 'deployed'])
    await assertRuns(t, 3)
  })

  scenario.helm3(
    'settle the pending record of a dead Helm once it is abandoned-after old',
    async (t) => {
      const helm = await startPlainHelm(t)
      helm.signalGroup('SIGKILL')
      await helm.finished

      const early = await t.deploy([idleWeb(3)], { inputs: { 'queue-timeout': '2s' } })
      assertStatus(early, 'refused')
      assertMentions(early.summary, /abandoned-after/)
      assert.deepEqual(await statuses(t), ['deployed', 'pending-upgrade'])

      assertStatus(
        await t.deploy([idleWeb(3)], { inputs: { 'abandoned-after': '1s' } }),
        'deployed',
      )
      await assertRuns(t, 3)
    },
  )

  scenario("never roll back over a revision newer than the run's own", async (t) => {
    const run = await holdTheLock(t, [fuse()])
    // Helm refuses to upgrade a pending release, but it does roll one back.
    await t.helm('rollback', RELEASE, '1')

    const result = await run.finished

    assertStatus(result, 'failed')
    assertMentions(result.summary, /changed by someone else/)
    assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
    await assertRuns(t, 1)
  })
})
