import assert from 'node:assert/strict'
import { join } from 'node:path'
import { assertMentions, assertRuns, assertStatus, statuses } from '../../support/assertions.ts'
import { ROOT } from '../../support/cluster.ts'
import { gate, jobsCreated, openGate, runningPod } from '../../support/gates.ts'
import { untilWaiting } from '../../support/journal.ts'
import { ALL_RIGHTS, broken, hook, idleWeb, job, object } from '../../support/manifests.ts'
import { output } from '../../support/process.ts'
import { scenario, scenarios } from '../../support/scenario.ts'

scenarios(
  'trouble of the whole API server',
  () => {
    scenario.both('an unrelated aggregated API that is down does not matter', async (t) => {
      await t.given([idleWeb()])
      const spec = {
        group: t.group,
        version: 'v1',
        groupPriorityMinimum: 1,
        versionPriority: 1,
        service: { namespace: t.namespace, name: 'missing' },
      }
      await t.create(object('apiregistration.k8s.io/v1', 'APIService', `v1.${t.group}`, { spec }))
      await t.kubectl('wait', '--for=condition=Available=False', `apiservice/v1.${t.group}`)

      assertStatus(await t.deploy([idleWeb(2)]), 'deployed')

      await assertRuns(t, 2)
    })

    scenario(
      'a restart in mid-wait does not fail a service account, whose rights are briefly unknown',
      async (t) => {
        await t.given([idleWeb()])
        const token = await t.tokenFor(ALL_RIGHTS)
        const run = t.start([idleWeb(2), gate()], { token })
        await untilWaiting(t, run)

        await output(join(ROOT, 'test/cluster/cluster'), ['outage', '5'])
        await t.until(() => openGate(t).catch(() => false), run)

        const result = await run.finished
        assertStatus(result, 'deployed')
        assertMentions(result.summary, /recovered from \d+ API error/)
        assert.deepEqual(await statuses(t), ['superseded', 'deployed'])
      },
      { needsOwnCluster: true },
    )

    scenario(
      'a restart during a hook neither runs it again nor passes a broken release',
      async (t) => {
        await t.given([idleWeb()])
        const token = await t.tokenFor(ALL_RIGHTS)
        const jobs = await jobsCreated(t)
        const migration = job('migrate', { run: 'sleep 3', annotations: hook('pre-upgrade') })
        const run = t.start([idleWeb(2), broken(), migration], { token })
        await runningPod(t, 'migrate', run)

        await output(join(ROOT, 'test/cluster/cluster'), ['outage', '5'])

        const result = await run.finished
        assertStatus(result, 'rolled-back')
        assertMentions(result.outputs.reason, /Deployment\/broken/)
        assert.deepEqual(await jobs(), ['migrate'])
      },
      { needsOwnCluster: true },
    )
  },
  { concurrency: 1 },
)
