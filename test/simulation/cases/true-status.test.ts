import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  statuses,
} from '../../support/assertions.ts'
import { status } from '../../support/faults.ts'
import { gate, heldJob, letGo, openGate, runningPod } from '../../support/gates.ts'
import { broken, configMap, hook, idleWeb } from '../../support/manifests.ts'
import { asRun, RELEASE, scenario, untilWaiting } from '../scenario.ts'

const LEAVE_FAILED = { 'rollback-on-failure': false, 'cleanup-on-fail': false }
const ROLLBACK = { inputs: { action: 'rollback' } }

/** Answers as an API server does that has not yet loaded its roles. */
async function forbidAllFor(t, seconds) {
  t.proxy.rule = () => status(403, 'forbidden: RBAC: role "deployer" not found', 'Forbidden')
  t.proxy.endWatches()
  await t.sleep(seconds)
  t.proxy.rule = () => undefined
}

describe('the status is true', () => {
  scenario('after a brief 403 during a hook, for a broken release', async (t) => {
    await t.given([idleWeb()])
    const run = t.start([
      idleWeb(2),
      broken(),
      heldJob('migrate', { annotations: hook('pre-upgrade') }),
    ])
    await letGo(t, 'migrate', run)

    await forbidAllFor(t, 6)

    assertStatus(await run.finished, 'rolled-back')
    await assertRuns(t, 1)
  })

  scenario('after a brief 403 during the wait, for a healthy release', async (t) => {
    const run = t.start([idleWeb(), gate()])
    await untilWaiting(t, run)

    await Promise.all([forbidAllFor(t, 6), openGate(t)])

    const result = await run.finished
    assertStatus(result, 'deployed')
    assert.equal(result.outputs.healthy, 'true')
  })

  scenario('when the revision rolled back to is unhealthy too', async (t) => {
    await t.givenUnready([broken('web')])

    const result = await t.deploy([broken('web'), broken()])

    assertStatus(result, 'rolled-back')
    assert.equal(result.outputs.healthy, 'false')
    assertMentions(result.summary, /which is not healthy either/, /Deployment\/web/)
  })

  scenario("when a person deploys a fix during the run's recovery", async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), heldJob('migrate', { annotations: hook('pre-upgrade') })], {
      inputs: { timeout: '15s' },
    })
    await runningPod(t, 'migrate', run)
    await t.until(async () => (await statuses(t)).at(-1) === 'failed', run)

    await t.given([idleWeb(3)])
    await letGo(t, 'migrate')

    const result = await run.finished
    assertStatus(result, 'failed')
    assertMentions(result.summary, /changed by someone else/)
    assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
    await assertRuns(t, 3)
  })

  for (const [action, next] of [
    ['deploy', [idleWeb(3)]],
    ['uninstall', undefined],
  ]) {
    scenario(`when the next ${action} finds what a failed revision made or adopted`, async (t) => {
      await t.create(configMap('theirs'))
      await t.given([idleWeb()])
      const inputs = { ...LEAVE_FAILED, 'take-ownership': true }
      const chart = [idleWeb(2), configMap('ours'), configMap('theirs'), broken()]
      assertStatus(await t.deploy(chart, { inputs }), 'failed')

      assert((await t.deploy(next, { inputs: { action } })).ok)

      await assertGone(t, 'configmap/ours', 'deployment/broken')
      await assertPresent(t, 'configmap/theirs')
    })
  }

  scenario('when action: rollback passes over what a person rolled back from', async (t) => {
    for (const version of [1, 2]) await t.given([idleWeb(version)])
    await t.helm('rollback', RELEASE, '1')
    await t.given([idleWeb(3)])
    assertStatus(await t.deploy(undefined, ROLLBACK), 'deployed')
    await assertRuns(t, 1)

    assertStatus(await t.deploy(undefined, ROLLBACK), 'refused')

    await assertRuns(t, 1)
  })

  scenario('when an overtaken run is started again after a manual rollback', async (t) => {
    assertStatus(await t.deploy([idleWeb(1)], { env: asRun(1) }), 'deployed')
    assertStatus(await t.deploy([idleWeb(3)], { env: asRun(3) }), 'deployed')
    await t.helm('rollback', RELEASE, '1')

    assertStatus(await t.deploy([idleWeb(2)], { env: asRun(2) }), 'skipped')

    await assertRuns(t, 1)
  })
})
