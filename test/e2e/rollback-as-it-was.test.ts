import assert from 'node:assert/strict'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
} from '../support/assertions.ts'
import { helmWrites } from '../support/fault-proxy.ts'
import { blowFuse, fuse } from '../support/gates.ts'
import {
  broken,
  configMap,
  database,
  deployment,
  hook,
  idleWeb,
  object,
  secret,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const ROLLBACK = { inputs: { action: 'rollback' } }
const BEFORE_DEPLOY = hook('pre-install,pre-upgrade')

/** It has no pod that could start, and so costs nothing at any count. */
const scalable = (replicas) =>
  deployment('web', {
    spec: { replicas },
    pod: { nodeSelector: { disk: 'none' } },
    annotations: { 'steady-helm/wait': 'false' },
  })

const autoscaler = object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', {
  spec: {
    minReplicas: 3,
    maxReplicas: 4,
    scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' },
  },
})

const replicasOf = async (t) => (await t.get('deployment/web')).spec.replicas
const dataOf = async (t, what) => (await t.get(what))?.data

async function moveToAnotherRelease(t) {
  await t.kubectl('annotate', 'configmap/moved', 'meta.helm.sh/release-name=other', '--overwrite')
  await t.helm('install', 'other', t.chart([configMap('moved', { by: 'other' })]))
}

scenarios('a rollback leaves the old revision as it was', () => {
  for (const [title, replicas] of [
    ['that states its count', 1],
    ['that does not', undefined],
  ]) {
    scenario.both(`and a new autoscaler goes first, for a revision ${title}`, async (t) => {
      await t.helm('install', 'shop', t.chart([scalable(replicas)]))
      const run = t.start([scalable(undefined), autoscaler, fuse()])
      await t.until(async () => (await replicasOf(t)) === 3, run)
      let autoscalerThen = 'Helm never wrote'
      t.proxy.once(helmWrites('secrets'), async () => {
        autoscalerThen = await t.get('horizontalpodautoscaler/web')
      })

      await blowFuse(t, run)

      assertStatus(await run.finished, 'rolled-back')
      assert.equal(autoscalerThen, null)
      assert.equal(await replicasOf(t), 1)
      assertStatus(await t.deploy([scalable(2)]), 'deployed')
      assert.equal(await replicasOf(t), 2)
    })
  }

  scenario('and a hook gets back its content, even what it never rendered', async (t) => {
    const chart = (mode) => [
      { ...configMap('settings', { mode, [mode]: 'on' }, BEFORE_DEPLOY), immutable: true },
      secret('login', { password: `${mode}-password` }, BEFORE_DEPLOY),
      idleWeb(),
    ]
    await t.given(chart('good'))
    await t.patch('secret/login', { stringData: { token: 'issued' } })
    const before = await Promise.all([dataOf(t, 'configmap/settings'), dataOf(t, 'secret/login')])

    const result = await t.deploy([...chart('bad'), broken()])

    assertStatus(result, 'rolled-back')
    assert.deepEqual(
      [await dataOf(t, 'configmap/settings'), await dataOf(t, 'secret/login')],
      before,
    )
    assert.deepEqual(result.report.restored.sort(), ['ConfigMap/settings', 'Secret/login'])
  })

  scenario.helm3('but for an object that has moved to another release', async (t) => {
    await t.given([idleWeb(), configMap('moved', { by: 'shop' })])
    await moveToAnotherRelease(t)
    const assertLeftAlone = async (result) => {
      assert.deepEqual(await dataOf(t, 'configmap/moved'), { by: 'other' })
      assertMentions(result.summary, /ConfigMap\/moved.*belongs to the release other/)
      await assertRuns(t, 1)
    }

    const failed = await t.deploy([idleWeb(2), broken()])
    assertStatus(failed, 'rolled-back')
    await assertLeftAlone(failed)

    assertStatus(await t.deploy([idleWeb(2)]), 'deployed')
    const manual = await t.deploy(undefined, ROLLBACK)
    assertStatus(manual, 'deployed')
    await assertLeftAlone(manual)
  })

  scenario('despite a field that a controller has always had', async (t) => {
    const name = t.namespace
    const role = (rest) => object('rbac.authorization.k8s.io/v1', 'ClusterRole', name, rest)
    const aggregationRule = { clusterRoleSelectors: [{ matchLabels: { joins: name } }] }
    const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }]
    const isFilled = async () => (await t.get(`clusterrole/${name}`)).rules?.length
    t.defer(() => t.delete(`clusterrole/${name}`))
    await t.create({
      ...role({ rules }),
      metadata: { name: `${name}-part`, labels: { joins: name } },
    })
    await t.given([idleWeb(), role({ aggregationRule, rules: [] })])
    await t.until(isFilled)

    assertStatus(await t.deploy([idleWeb(2), role({ aggregationRule }), broken()]), 'rolled-back')

    await assertRuns(t, 1)
    await t.until(isFilled)
  })

  scenario("and after a failed upgrade, the Secret that a new volume's pods read", async (t) => {
    await t.given([idleWeb()])
    const db = database('db', t.namespace, {
      container: { envFrom: [{ secretRef: { name: 'login' } }] },
    })
    const run = t.start([idleWeb(), db, secret('login', {}), secret('other', {}), fuse()])
    await t.until(() => t.get('pvc/data-db-0'), run)

    await blowFuse(t, run)

    assertStatus(await run.finished, 'rolled-back')
    await assertPresent(t, 'pvc/data-db-0', 'secret/login')
    await assertGone(t, 'statefulset/db', 'secret/other')
  })
})
