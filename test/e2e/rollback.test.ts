import assert from 'node:assert/strict'
import {
  assertDeleted,
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  remember,
} from '../support/assertions.ts'
import { DENIED, helmWrites } from '../support/fault-proxy.ts'
import {
  CRASH,
  INVALID_IMAGE,
  broken,
  claim,
  configMap,
  crd,
  database,
  hook,
  idleWeb,
  ingress,
  job,
  namespace,
  pod,
  statefulSet,
  volume,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { RELEASE } from '../support/sandbox.ts'

const CRASH_LOG = /DATABASE_URL is not set/

/**
 * Each place where an upgrade can stop: what stops it, the cause in the history, and the evidence
 * in the summary. The Helms take turns, and the simulation plays each on both.
 */
const STOPS = {
  'in a pre hook that Helm deletes': {
    helm: 4,
    objects: [
      job('migrate', {
        run: `sleep 5; ${CRASH}`,
        annotations: hook('pre-upgrade', { 'helm.sh/hook-delete-policy': 'hook-failed' }),
      }),
    ],
    cause: /migrate/,
    evidence: [CRASH_LOG],
  },
  // Helm applies an Ingress last.
  'half-way through applying': {
    helm: 3,
    objects: [ingress('web')],
    cause: /denied|Ingress/i,
    evidence: [/hosts need approval/],
  },
  'in a post hook': {
    helm: 4,
    objects: [
      job('migrate', { run: 'true', annotations: hook('pre-upgrade') }),
      job('smoke', { run: CRASH, annotations: hook('post-upgrade') }),
    ],
    cause: /smoke/,
    evidence: [CRASH_LOG, /migrate/],
  },
  'in helm test': {
    helm: 3,
    objects: [pod('check', { run: CRASH, annotations: hook('test') })],
    inputs: { test: true },
    cause: /check|test/,
    evidence: [CRASH_LOG],
  },
}

scenarios('rollback', () => {
  scenario(
    "replaces a StatefulSet's stuck pod, and neither its healthy pod nor a claim",
    async (t) => {
      const chart = (options) => [
        database('db', t.namespace, { ...options, spec: { replicas: 2 } }),
        configMap('after-rollback', {}, hook('post-rollback')),
      ]
      await t.create(
        ...[0, 1].map((index) =>
          volume(`${t.namespace}-${index}`, { storageClassName: t.namespace }),
        ),
      )
      await t.given(chart())
      const assertSameObjects = await remember(t, 'pod/db-0', 'pvc/data-db-0', 'pvc/data-db-1')

      assertStatus(await t.deploy(chart({ image: INVALID_IMAGE })), 'rolled-back')

      await assertRuns(t, 1, 'statefulset/db')
      await assertSameObjects()
      await assertPresent(t, 'configmap/after-rollback')
    },
  )

  scenario(
    'keeps the data that the failed revision dropped, even with delete-data, until one passes',
    async (t) => {
      const annex = `${t.namespace}-annex`
      const holders = [
        'pvc/data',
        `pv/${t.namespace}`,
        `crd/widgets.${t.group}`,
        `namespace/${annex}`,
      ]
      for (const name of holders) t.defer(() => t.delete(name))
      await t.given([
        idleWeb(),
        volume(t.namespace),
        claim('data', { volumeName: t.namespace }),
        crd(t.group),
        namespace(annex),
      ])
      const assertSameObjects = await remember(t, ...holders)
      const deleting = { inputs: { 'delete-data': true } }

      assertStatus(await t.deploy([idleWeb(2), broken()], deleting), 'rolled-back')
      await assertSameObjects()
      for (const name of holders) {
        assert.equal(
          (await t.get(name)).metadata.annotations['helm.sh/resource-policy'],
          undefined,
          name,
        )
      }

      assertStatus(await t.deploy([idleWeb(3)], deleting), 'deployed')
      await assertDeleted(t, ...holders)
    },
  )

  for (const [where, { helm, objects, inputs, cause, evidence }] of Object.entries(STOPS)) {
    scenario.on(helm)(`undoes an upgrade that stopped ${where}`, async (t) => {
      await t.given([idleWeb(), configMap('old')])
      t.proxy.rule = (request) =>
        helmWrites('ingresses')(request) && request.method !== 'DELETE' ? DENIED : undefined

      const result = await t.deploy([idleWeb(2), configMap('new'), ...objects], { inputs })

      assertStatus(result, 'rolled-back')
      assertMentions(result.summary, ...evidence)
      await assertRuns(t, 1)
      await assertPresent(t, 'configmap/old')
      await assertGone(t, 'configmap/new')
      const history = await t.history()
      assert.deepEqual(
        history.map(({ status }) => status),
        ['superseded', 'failed', 'deployed'],
      )
      assertMentions(history[1].description, cause)
      assertMentions(await t.helm('get', 'manifest', RELEASE, '--revision=2'), /"?name"?: "?new/)

      await t.helm('upgrade', RELEASE, t.chart([idleWeb(3)]))
      await t.helm('rollback', RELEASE)
      await assertPresent(t, 'configmap/old')
    })
  }

  scenario('is not needed when an upgrade cures a StatefulSet that was left stuck', async (t) => {
    await t.given([statefulSet('db')])
    await t.helm('upgrade', 'shop', t.chart([statefulSet('db', { image: INVALID_IMAGE })]))
    await t.until(async () => (await t.get('pod/db-0'))?.spec.containers[0].image === INVALID_IMAGE)

    assertStatus(await t.deploy([statefulSet('db', { version: 3 })]), 'deployed')

    await assertRuns(t, 3, 'statefulset/db')
  })
})
