import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  remember,
} from '../support/assertions.ts'
import { gate, heldJob, letGo, openGate, runningPod } from '../support/gates.ts'
import { CRASH, broken, configMap, hook, idleWeb, job, secret } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const announcement = configMap('announcement', {}, hook('post-install,post-upgrade'))

scenarios('hooks', () => {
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

  scenario.both('a post hook is held back until the release is ready', async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), gate(), announcement])
    await t.until(() => t.get('service/gate'), run)
    // Time for a Helm that is not held back to go ahead.
    await sleep(3000)
    await assertGone(t, 'configmap/announcement')
    await openGate(t)

    assertStatus(await run.finished, 'deployed')
    await assertPresent(t, 'configmap/announcement')
  })

  scenario.both('a post hook never runs for a release that fails', async (t) => {
    await t.given([idleWeb()])

    assertStatus(
      await t.deploy([idleWeb(2), broken(), announcement], { inputs: { timeout: '1h' } }),
      'rolled-back',
    )

    await assertGone(t, 'configmap/announcement')
    await assertRuns(t, 1)
  })

  scenario(
    'post-hooks: after-apply runs it first, and is the advice when Helm would wait in vain',
    async (t) => {
      const chart = [gate(), announcement]
      const refusal = await t.deploy(chart, { inputs: { 'wait-exclude': 'Service/gate' } })
      assertStatus(refusal, 'refused')
      assertMentions(refusal.summary, /post-hooks/, /gate/)

      const run = t.start(chart, { inputs: { 'post-hooks': 'after-apply' } })
      await t.until(() => t.get('configmap/announcement'), run)
      await openGate(t)
      assertStatus(await run.finished, 'deployed')
    },
  )

  scenario('hooks and the manifest come from one render', async (t) => {
    const pair = [
      secret('key', { value: 'RANDOM' }, hook('pre-install')),
      configMap('copy', { value: 'RANDOM' }),
    ]
    const documents = pair.map((item) => JSON.stringify(item, null, 1)).join('\n---\n')

    assertStatus(
      await t.deploy([
        `{{ $value := randAlpha 12 }}\n${documents.replaceAll('RANDOM', '{{ $value }}')}`,
        announcement,
      ]),
      'deployed',
    )

    assert.equal(
      atob((await t.get('secret/key')).data.value),
      (await t.get('configmap/copy')).data.value,
    )
  })

  scenario.both("one whose end Helm's silent watch misses is no failure", async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), heldJob('migrate', { annotations: hook('pre-upgrade') })], {
      inputs: { timeout: '1h' },
    })
    await runningPod(t, 'migrate', run)
    const first = await t.uid('job/migrate')
    t.proxy.silenceWatches()
    await letGo(t, 'migrate', run)
    await t.until(async () => ((await t.uid('job/migrate')) ?? first) !== first, run)
    await letGo(t, 'migrate', run)

    const result = await run.finished

    assertStatus(result, 'deployed')
    assertMentions(result.summary, /migrate ran twice/)
    await assertRuns(t, 2)
  })

  scenario('one with a random name fails early, with its log', async (t) => {
    await t.given([idleWeb()])
    const migration = job('migrate-RANDOM', {
      run: CRASH,
      annotations: hook('pre-upgrade', { 'helm.sh/hook-delete-policy': 'hook-failed' }),
    })

    const result = await t.deploy([
      idleWeb(2),
      JSON.stringify(migration).replace('RANDOM', '{{ randAlpha 6 | lower }}'),
    ])

    assertStatus(result, 'rolled-back')
    assertMentions(result.summary, /DATABASE_URL is not set/)
    assert.deepEqual(await t.list('jobs'), [])
  })
})
