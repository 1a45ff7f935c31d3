import assert from 'node:assert/strict'
import { assertGone, assertMentions, assertPresent, assertStatus } from '../support/assertions.ts'
import { helmWrites } from '../support/fault-proxy.ts'
import { gate, heldJob, jobsCreated, letGo, openGate, runningPod } from '../support/gates.ts'
import { CRASH, configMap, hook, idleWeb, job, secret } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { RELEASE } from '../support/sandbox.ts'

/** It needs a delete policy, since Helm's default one fails on a hook without a name. */
const namelessMigration = (run) => ({
  ...job('', { run }),
  metadata: {
    generateName: 'migrate-',
    annotations: hook('pre-upgrade', { 'helm.sh/hook-delete-policy': 'hook-failed' }),
  },
})

/** Server-side apply needs a name. */
const clientSide = (t) => (t.helmMajor === 4 ? { 'helm-args': '--server-side=false' } : {})

const announcement = configMap('announcement', {}, hook('post-install,post-upgrade'))

scenarios('hooks', () => {
  scenario.both('a post hook is held back until the release is ready', async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), gate(), announcement])
    await t.until(() => /Service\/gate: waiting/.test(run.log), run)

    await assertGone(t, 'configmap/announcement')
    await openGate(t)

    assertStatus(await run.finished, 'deployed')
    await assertPresent(t, 'configmap/announcement')
  })

  scenario('a post-rollback hook is held back until the rollback is ready', async (t) => {
    await t.helm(
      'install',
      RELEASE,
      t.chart([gate(), configMap('back', {}, hook('post-rollback'))]),
    )
    await t.given([idleWeb(3)])
    const run = t.start(undefined, { inputs: { action: 'rollback' } })
    await t.until(() => /Service\/gate: waiting/.test(run.log), run)
    await assertGone(t, 'configmap/back')
    await openGate(t)

    assertStatus(await run.finished, 'deployed')
    await assertPresent(t, 'configmap/back')
  })

  scenario.both(
    'one with generateName runs once, though the reply to its creation is lost',
    async (t) => {
      await t.given([idleWeb()])
      const jobs = await jobsCreated(t)
      const lost = t.proxy.once(helmWrites('jobs'), () => 'lose-reply')

      assertStatus(
        await t.deploy([idleWeb(2), namelessMigration('true')], { inputs: clientSide(t) }),
        'deployed',
      )

      await lost
      assert.equal((await jobs()).length, 1)
    },
  )

  scenario.helm3('one that its TTL removes during an outage is not run again', async (t) => {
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
