import assert from 'node:assert/strict'
import { join } from 'node:path'
import { assertMentions, assertRuns, assertStatus, statuses } from '../../support/assertions.ts'
import { ROOT } from '../../support/cluster.ts'
import { gate, openGate } from '../../support/gates.ts'
import { untilWaiting } from '../../support/journal.ts'
import { idleWeb, object } from '../../support/manifests.ts'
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
      'a kill in mid-wait is ridden out',
      async (t) => {
        await t.given([idleWeb()])
        const run = t.start([idleWeb(2), gate()])
        await untilWaiting(t, run)

        await output(join(ROOT, 'test/cluster/cluster'), ['outage', '5'])
        await t.until(() => openGate(t).catch(() => false), run)

        const result = await run.finished
        assertStatus(result, 'deployed')
        assertMentions(result.summary, /blip|ridden|rode|retried/i)
        assert.deepEqual(await statuses(t), ['superseded', 'deployed'])
      },
      { needsOwnCluster: true },
    )
  },
  { concurrency: 1 },
)
