// The order of Helm's requests is no API, so this runs on each version that scripts/test names.
import assert from 'node:assert/strict'
import {
  assertGone,
  assertMentions,
  assertRuns,
  assertStatus,
  remember,
  statuses,
} from '../../support/assertions.ts'
import { helmWrites, LEADER_CHANGED } from '../../support/fault-proxy.ts'
import { gate, openGate } from '../../support/gates.ts'
import {
  broken,
  claim,
  CRASH,
  configMap,
  hook,
  idleWeb,
  job,
  object,
} from '../../support/manifests.ts'
import { scenario, scenarios } from '../../support/scenario.ts'

const VERSIONS = process.env.STEADY_HELM_TEST_HELMS?.split(' ') ?? [3, 4]

const migration = job('migrate', {
  run: 'true',
  annotations: hook('pre-install,pre-upgrade,pre-rollback,post-delete', {
    'helm.sh/hook-delete-policy': 'before-hook-creation,hook-succeeded',
  }),
})
const announcement = configMap('announce', {}, hook('post-install,post-upgrade,post-rollback'))
const hooks = [migration, announcement]

/** The function given back lists the hooks that were created since it was last called. */
async function hooksRun(t) {
  const recordings = await Promise.all([t.record('jobs'), t.record('configmaps')])
  const seen = new Set()
  return async () => {
    const states = (await Promise.all(recordings.map((read) => read()))).flat()
    const names = []
    // One etcd counts the versions of all kinds.
    states.sort((a, b) => a.metadata.resourceVersion - b.metadata.resourceVersion)
    for (const { uid, name, annotations } of states.map(({ metadata }) => metadata)) {
      if (annotations?.['helm.sh/hook'] && !seen.has(uid)) names.push(name)
      seen.add(uid)
    }
    return names
  }
}

/** Starts a run whose first hook loses its reply, and whose first Deployment write is refused. */
function startWithFaults(t, chart, inputs?) {
  t.proxy.rule = () => undefined
  const faults = [
    t.proxy.once(
      (request) => helmWrites('jobs')(request) && request.method !== 'DELETE',
      () => 'lose-reply',
    ),
    t.proxy.once(helmWrites('deployments'), () => LEADER_CHANGED),
  ]
  const run = t.start(chart, { inputs })
  const ends = async (status) => {
    assertStatus(await run.finished, status)
    const waiting = await Promise.race([Promise.all(faults), new Promise(setImmediate)])
    assert(waiting, 'A fault was never injected')
  }
  return { run, ends }
}

scenarios(
  'each Helm version',
  () => {
    scenario.on(...VERSIONS)('installs, upgrades, rolls back and uninstalls', async (t) => {
      const hooksSince = await hooksRun(t)
      const data = claim('data', { storageClassName: t.namespace })
      const inputs = { 'wait-exclude': 'PersistentVolumeClaim/data' }

      await startWithFaults(t, [idleWeb(1), data, configMap('old'), ...hooks], inputs).ends(
        'deployed',
      )
      assert.deepEqual(await hooksSince(), ['migrate', 'announce'])
      const assertSameData = await remember(t, 'pvc/data')

      const { run, ends } = startWithFaults(t, [idleWeb(2), data, gate(), ...hooks], inputs)
      await t.until(() => /Service\/gate: waiting/.test(run.log), run)
      assert.deepEqual(await statuses(t), ['deployed', 'pending-upgrade'])
      assert.deepEqual(await hooksSince(), ['migrate'])
      await openGate(t)
      await ends('deployed')
      assert.deepEqual(await hooksSince(), ['announce'])
      await assertGone(t, 'configmap/old')

      await startWithFaults(t, [idleWeb(3), gate(), broken(), ...hooks], inputs).ends('rolled-back')
      assert.deepEqual(await hooksSince(), ['migrate', 'migrate', 'announce'])
      assert.deepEqual(await statuses(t), ['superseded', 'superseded', 'failed', 'deployed'])
      await assertRuns(t, 2)
      await assertSameData()
      await assertGone(t, 'deployment/broken')

      await startWithFaults(t, undefined, { action: 'uninstall' }).ends('uninstalled')
      assert.deepEqual(await hooksSince(), ['migrate'])
      assert.deepEqual(await statuses(t), [])
      await assertGone(t, 'deployment/web', 'service/gate')
    })

    scenario.on(...VERSIONS)(
      'keeps an object whose apiVersion changes, there and back',
      async (t) => {
        const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }
        const autoscaler = (version) =>
          object(`autoscaling/${version}`, 'HorizontalPodAutoscaler', 'web', {
            spec: { scaleTargetRef, maxReplicas: 2 },
          })
        await t.given([idleWeb(), autoscaler('v1')])
        const assertSameObject = await remember(t, 'horizontalpodautoscaler/web')

        assertStatus(await t.deploy([idleWeb(), autoscaler('v2'), broken()]), 'rolled-back')
        await assertSameObject()

        assertStatus(await t.deploy([idleWeb(), autoscaler('v2')]), 'deployed')
        await assertSameObject()
      },
    )

    scenario.on(...VERSIONS)('ends at a hook that fails, with its log', async (t) => {
      const failing = job('migrate', { run: CRASH, annotations: hook('pre-install') })

      const result = await t.deploy([idleWeb(), failing], {
        inputs: { timeout: '1h', 'fail-fast': false },
      })

      assertStatus(result, 'removed')
      assertMentions(result.summary, /DATABASE_URL is not set/)
    })
  },
  { concurrency: 3 },
)
