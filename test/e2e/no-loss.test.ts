import assert from 'node:assert/strict'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  remember,
} from '../support/assertions.ts'
import { certificate, helmWrites, isFromHelm } from '../support/fault-proxy.ts'
import { blowFuse, fuse, gate, jobsCreated } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import {
  broken,
  claim,
  crd,
  database,
  hook,
  idleWeb,
  job,
  object,
  secret,
  statefulSet,
  volume,
  widget,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const ROLLBACK = { inputs: { action: 'rollback' } }
const UNWATCHED = { 'steady-helm/wait': 'false' }
const READS_LOGIN = { envFrom: [{ secretRef: { name: 'login' } }] }

const createDisks = (t, count) =>
  t.create(
    ...Array.from({ length: count }, (_, index) =>
      volume(`${t.namespace}-${index}`, { storageClassName: t.namespace }),
    ),
  )

function webhookWithPlaceholder(t) {
  const rules = [
    { apiGroups: [t.group], apiVersions: ['*'], operations: ['CREATE'], resources: ['nothings'] },
  ]
  const clientConfig = { service: { namespace: t.namespace, name: 'web' }, caBundle: btoa('\n') }
  t.defer(() => t.delete(`validatingwebhookconfiguration/${t.namespace}`))
  return object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', t.namespace, {
    webhooks: [
      {
        name: `gate.${t.group}`,
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        clientConfig,
        rules,
      },
    ],
  })
}

scenarios('a failed run loses nothing, and runs nothing twice', () => {
  scenario('not an older claim that the rollback scales past', async (t) => {
    const persistentVolumeClaimRetentionPolicy = { whenScaled: 'Delete' }
    const db = (replicas) =>
      database('db', t.namespace, { spec: { replicas, persistentVolumeClaimRetentionPolicy } })
    await createDisks(t, 2)
    await t.create(claim('data-db-1', { storageClassName: t.namespace }))
    await t.given([db(1)])
    const assertSameClaim = await remember(t, 'pvc/data-db-1')
    const run = t.start([db(2), fuse()])
    await t.until(async () => (await t.get('pod/db-1'))?.status.phase === 'Running', run)
    await blowFuse(t, run)

    assertStatus(await run.finished, 'rolled-back')

    await assertGone(t, 'pod/db-1')
    await assertSameClaim()
    assert.equal((await t.get('pvc/data-db-1')).metadata.ownerReferences, undefined)
  })

  scenario.helm3('not the pods of a StatefulSet that was deleted without them', async (t) => {
    const db = (chart) => {
      const set = database('db', t.namespace)
      set.spec.volumeClaimTemplates[0].metadata.labels = { chart }
      return set
    }
    await createDisks(t, 1)
    await t.given([db('one')])
    const assertSamePod = await remember(t, 'pod/db-0')
    await t.kubectl('delete', 'statefulset/db', '--cascade=orphan')
    const run = t.start([db('two'), fuse()])
    await t.until(async () => (await t.get('pod/db-0')).metadata.ownerReferences, run)
    await blowFuse(t, run)

    assertStatus(await run.finished, 'rolled-back')

    await assertRuns(t, 1, 'statefulset/db')
    await assertSamePod()
  })

  scenario('not the pods that a first install adopted', async (t) => {
    await t.create(statefulSet('db'))
    await t.until(async () => (await t.get('statefulset/db')).status.availableReplicas)
    const assertSamePod = await remember(t, 'pod/db-0')
    await t.kubectl('delete', 'statefulset/db', '--cascade=orphan')
    const run = t.start([statefulSet('db'), fuse()])
    await t.until(async () => (await t.get('pod/db-0')).metadata.ownerReferences, run)
    await blowFuse(t, run)

    assertStatus(await run.finished, 'removed')

    await assertGone(t, 'statefulset/db')
    await assertSamePod()
    assert.equal((await t.get('pod/db-0')).metadata.ownerReferences, undefined)
  })

  scenario('not the password of a database that is a hook, while its disk stays', async (t) => {
    await createDisks(t, 1)
    const annotations = hook('pre-install')
    const db = database('db', t.namespace, { annotations, container: READS_LOGIN })
    const run = t.start([secret('login', { PASSWORD: 'made-up' }, annotations), db, fuse()])
    await t.until(async () => (await t.get('pvc/data-db-0'))?.spec.volumeName, run)
    await blowFuse(t, run)

    assertStatus(await run.finished, 'removed')

    await assertPresent(t, 'pvc/data-db-0', 'secret/login')
  })

  scenario.both('not a claim that the chart turns into a hook', async (t) => {
    const data = (annotations?) => claim('data', { volumeName: t.namespace }, annotations)
    await t.create(volume(t.namespace))
    await t.given([idleWeb(), data()])
    const assertSameClaim = await remember(t, 'pvc/data')

    const result = await t.deploy([idleWeb(2), data(hook('pre-upgrade')), broken()])

    assertStatus(result, 'rolled-back')
    assertMentions(result.summary, /PersistentVolumeClaim\/data is a hook, .* kept/)
    await assertSameClaim()
  })

  scenario.helm3(
    'not a CA bundle that was injected, after a failure, a cancel or by request',
    async (t) => {
      const [what, hooked] = [
        `validatingwebhookconfiguration/${t.namespace}`,
        webhookWithPlaceholder(t),
      ]
      const value = btoa(certificate.cert)
      const patch = JSON.stringify([
        { op: 'replace', path: '/webhooks/0/clientConfig/caBundle', value },
      ])
      const assertInjected = async () =>
        assert.equal((await t.get(what)).webhooks[0].clientConfig.caBundle, value)
      await t.given([idleWeb(), hooked])
      await t.given([idleWeb(2), hooked])
      await t.kubectl('patch', what, '--field-manager=certgen', '--type=json', '--patch', patch)

      assertStatus(await t.deploy([idleWeb(3), hooked, broken()]), 'rolled-back')
      await assertInjected()

      const run = t.start([idleWeb(3), hooked, gate()])
      await untilWaiting(t, run)
      await run.cancel()
      assertStatus(await run.finished, 'rolled-back')
      await assertInjected()

      assertStatus(await t.deploy(undefined, ROLLBACK), 'deployed')
      await assertRuns(t, 1)
      await assertInjected()
    },
  )

  scenario.both("not the old revision's Job, in either kind of rollback", async (t) => {
    const migrate = job('migrate-{{ .Release.Revision }}', { spec: { completions: 0 } })
    await t.given([idleWeb(), migrate])
    const jobs = await jobsCreated(t)

    const result = await t.deploy([idleWeb(2), migrate, broken()])
    assertStatus(result, 'rolled-back')
    assertMentions(result.summary, /Job\/migrate-1.*not run again/)
    assert.equal(result.outputs.healthy, 'true')

    assertStatus(await t.deploy([idleWeb(2), migrate]), 'deployed')
    assertStatus(await t.deploy(undefined, ROLLBACK), 'deployed')
    await assertRuns(t, 1)
    assert.deepEqual(await jobs(), ['migrate-1', 'migrate-2', 'migrate-4'])
  })

  scenario('not an order that an operator has consumed', async (t) => {
    const db = (annotations?) => widget(t.group, 'db', {}, { ...UNWATCHED, ...annotations })
    const orderOf = async () => (await t.get('widget/db')).metadata.annotations.failover
    await t.given([db()], { crds: [crd(t.group)] })
    // The operator acts between Helm's write and the comparison.
    const written = t.proxy.once(helmWrites('widgets'), () => undefined)
    const consumed = written.then(() =>
      t.proxy.once(
        (request) => !isFromHelm(request) && request.url.includes('/widgets'),
        async () => {
          await t.until(orderOf)
          await t.patch('widget/db', { metadata: { annotations: { failover: null } } })
        },
      ),
    )

    assertStatus(await t.deploy([db({ failover: 'now' })]), 'deployed')
    await consumed
    assert.equal(await orderOf(), undefined, 'The comparison gave the order again')

    assertStatus(await t.deploy([db(), broken()]), 'rolled-back')
    assert.equal(await orderOf(), undefined, 'The rollback gave the order again')
  })
})
