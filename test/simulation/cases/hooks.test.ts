import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  remember,
} from '../../support/assertions.ts'
import { gate, heldJob, jobsCreated, letGo, openGate, runningPod } from '../../support/gates.ts'
import { CRASH, broken, configMap, hook, idleWeb, job } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

/** It needs a delete policy, since Helm's default one fails on a hook without a name. */
const namelessMigration = (run) => ({
  ...job('', { run }),
  metadata: {
    generateName: 'migrate-',
    annotations: hook('pre-upgrade', { 'helm.sh/hook-delete-policy': 'hook-failed' }),
  },
})

const announcement = configMap('announcement', {}, hook('post-install,post-upgrade'))

describe('hooks', () => {
  scenario(
    'one that outlasts the deadline is left running, and nothing is rolled back over it',
    async (t) => {
      await t.given([idleWeb()])
      const run = t.start([idleWeb(2), heldJob('migrate', { annotations: hook('pre-upgrade') })], {
        inputs: { timeout: '20s' },
      })
      await t.until(() => t.get('job/migrate'), run)
      const assertSameJob = await remember(t, 'job/migrate')

      const result = await run.finished

      assertStatus(result, 'failed')
      assertMentions(result.outputs.reason, /migrate/)
      await assertSameJob()
      assert.equal((await t.history()).length, 2)
    },
  )

  scenario('a post hook never runs for a release that fails', async (t) => {
    await t.given([idleWeb()])

    const migration = job('migrate', { run: 'true', annotations: hook('post-upgrade') })

    const result = await t.deploy([idleWeb(2), broken(), announcement, migration], {
      inputs: { timeout: '1h' },
    })

    assertStatus(result, 'rolled-back')
    assertMentions(result.summary, /did not run.*Job\/migrate.*after-apply/)
    await assertGone(t, 'configmap/announcement', 'job/migrate')
    await assertRuns(t, 1)
  })

  scenario('post-hooks: after-apply runs it first', async (t) => {
    const run = t.start([gate(), announcement], { inputs: { 'post-hooks': 'after-apply' } })
    await t.until(() => t.get('configmap/announcement'), run)
    await openGate(t)
    assertStatus(await run.finished, 'deployed')
  })

  scenario('a post hook does not wait for an excluded object', async (t) => {
    const inputs = { 'wait-exclude': 'Service/gate' }

    assertStatus(await t.deploy([gate(), announcement], { inputs }), 'deployed')

    await assertPresent(t, 'configmap/announcement')
  })

  scenario('a post-rollback hook is held back until the rollback is ready', async (t) => {
    await t.givenUnready([gate(), configMap('back', {}, hook('post-rollback'))])
    await t.given([idleWeb(3)])
    const run = t.start(undefined, { inputs: { action: 'rollback' } })
    await t.until(() => /Service\/gate: waiting/.test(run.log), run)
    await assertGone(t, 'configmap/back')
    await openGate(t)

    assertStatus(await run.finished, 'deployed')
    await assertPresent(t, 'configmap/back')
  })

  scenario('one with generateName fails early, with its log', async (t) => {
    await t.given([idleWeb()])

    const result = await t.deploy([idleWeb(2), namelessMigration(CRASH)], {
      inputs: { timeout: '1h' },
    })

    assertStatus(result, 'rolled-back')
    assertMentions(result.summary, /DATABASE_URL is not set/)
  })

  scenario('one that its TTL removes during an outage is not run again', async (t) => {
    await t.given([idleWeb()])
    const jobs = await jobsCreated(t)
    const spec = { ttlSecondsAfterFinished: 0 }
    const run = t.start([
      idleWeb(2),
      heldJob('migrate', { annotations: hook('pre-upgrade'), spec }),
    ])
    await runningPod(t, 'migrate', run)
    t.proxy.cut()
    await letGo(t, 'migrate', run)
    await t.until(async () => !(await t.get('job/migrate')), run)
    t.proxy.restore()

    assertStatus(await run.finished, 'deployed')
    assert.deepEqual(await jobs(), ['migrate'])
  })

  scenario('one whose end a silent watch misses passes, and runs once', async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), heldJob('migrate', { annotations: hook('pre-upgrade') })], {
      inputs: { timeout: '1h' },
    })
    await runningPod(t, 'migrate', run)
    const jobs = await jobsCreated(t)
    t.proxy.silenceWatches()
    await letGo(t, 'migrate', run)

    const result = await run.finished

    assertStatus(result, 'deployed')
    assert.deepEqual(await jobs(), ['migrate'])
    await assertRuns(t, 2)
  })
})
