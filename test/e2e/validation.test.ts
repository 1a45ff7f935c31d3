import assert from 'node:assert/strict'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  assertWarns,
  statuses,
} from '../support/assertions.ts'
import { heldJob, letGo, runningPod } from '../support/gates.ts'
import {
  configMap,
  crd,
  deployment,
  hook,
  idleWeb,
  image,
  ingress,
  job,
  namespace,
  object,
  roleBinding,
  service,
  widget,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const webWith = (spec) => deployment('web', { version: 2, spec: { replicas: 0, ...spec } })

/** Deploys the chart with a pre hook, and does `work` while that runs. */
async function deployWithHook(t, chart, work) {
  const run = t.start([...chart, heldJob('prepare', { annotations: hook('pre-upgrade') })])
  await runningPod(t, 'prepare', run)
  await work()
  await letGo(t, 'prepare', run)
  return run.finished
}

async function assertUntouched(t) {
  assert.deepEqual(await statuses(t), ['deployed'])
  assert.equal((await t.get('deployment/web')).spec.template.spec.containers[0].image, image(1))
  await assertGone(t, 'configmap/new')
}

scenarios('validation before any change', () => {
  scenario.both(
    'refuses an unknown, mistyped or invalid field, naming the template, the object and the field',
    async (t) => {
      await t.given([idleWeb()])
      for (const [field, value] of Object.entries({
        minReadySecond: 3,
        paused: 'maybe',
        revisionHistoryLimit: -1,
      })) {
        const result = await t.deploy([configMap('new')], {
          files: { 'templates/frontend.yaml': webWith({ [field]: value }) },
        })

        assertStatus(result, 'refused')
        assertMentions(result.summary, /frontend\.yaml/, /Deployment.{0,5}web/, new RegExp(field))
        await assertUntouched(t)
      }
    },
  )

  scenario.both('passes what a pre hook makes valid, but still no misspelt field', async (t) => {
    const size = { type: 'integer' }
    const subject = { kind: 'ServiceAccount', name: 'default', namespace: t.namespace }
    const chart = (role, spec) => [
      { ...roleBinding(role, subject), metadata: { name: 'app' } },
      widget(t.group, 'one', spec, { 'steady-helm/wait': 'false' }),
    ]
    await t.given(chart('old', { size: 1 }), { crds: [crd(t.group, { size })] })

    const result = await deployWithHook(t, chart('new', { size: 1, colour: 'red' }), async () => {
      await t.delete('rolebinding/app')
      await t.patch(`crd/widgets.${t.group}`, crd(t.group, { size, colour: { type: 'string' } }))
    })

    assertStatus(result, 'deployed')
    assert.equal((await t.get('widget/one')).spec.colour, 'red')
    assert.equal((await t.get('rolebinding/app')).roleRef.name, 'new')
    const migration = job('migrate', { run: 'true', annotations: hook('pre-upgrade') })
    assertStatus(await t.deploy([webWith({ minReadySecond: 3 }), migration]), 'refused')
    const misspelt = await t.deploy([...chart('new', { szie: 2 }), migration])
    assertStatus(misspelt, 'rolled-back')
    assertMentions(misspelt.outputs.reason, /szie/)
  })

  scenario.both('passes what is invalid on a create, but valid on an update', async (t) => {
    const route = (ingressClassName) => ({
      ...ingress('web'),
      metadata: { name: 'web', annotations: { 'kubernetes.io/ingress.class': 'public' } },
      spec: { ...ingress('web').spec, ingressClassName },
    })
    await t.given([route('public')])

    assertStatus(await t.deploy([route('internal')]), 'deployed')

    assert.equal((await t.get('ingress/web')).spec.ingressClassName, 'internal')
  })

  scenario.both('does not take a permanent error that comes as a 500 for an outage', async (t) => {
    const inputs = { timeout: '1h', 'wait-exclude': 'Service/*' }
    const balanced = (name, healthCheckNodePort?) =>
      service(name, { type: 'LoadBalancer', externalTrafficPolicy: 'Local', healthCheckNodePort })
    await t.create(balanced('theirs'))
    const taken = (await t.get('service/theirs')).spec.healthCheckNodePort
    await t.given([idleWeb()])

    const notEncoded = object('v1', 'Secret', 'login', { data: { password: 'not base64!' } })
    const refused = await t.deploy([idleWeb(), notEncoded], { inputs })
    assertStatus(refused, 'refused')
    assertMentions(refused.outputs.reason, /base64/)

    const failed = await t.deploy([idleWeb(), balanced('ours', taken)], { inputs })
    assertStatus(failed, 'rolled-back')
    assertMentions(failed.outputs.reason, /already allocated/)
  })

  scenario.both('gives the cause of a long error early, and not the object', async (t) => {
    await t.given([job('seed', { run: 'true' })])

    const { outputs } = await t.deploy([job('seed', { run: 'echo quoted-in-the-error' })])

    assertMentions(outputs.reason.slice(0, 300), /seed.*field is immutable/)
    assert.doesNotMatch(outputs.reason, /quoted-in-the-error/)
  })

  scenario(
    'refuses a flag that does not go with the way of applying, with a way out',
    async (t) => {
      await t.given([idleWeb()])
      const deployWith = (flags) =>
        t.deploy([idleWeb(2), configMap('new')], { inputs: { 'helm-args': flags } })

      const result = await deployWith('--force-replace')

      assertStatus(result, 'refused')
      assertMentions(result.outputs.reason, /--force-replace.*--server-side=false/)
      assertStatus(await deployWith('--force-conflicts --server-side=false'), 'refused')
      await assertUntouched(t)
      assertStatus(await deployWith('--force-replace --server-side=false'), 'deployed')
    },
  )

  scenario.helm3('only warns with validate: warn', async (t) => {
    const result = await t.deploy([webWith({ minReadySecond: 3 })], {
      inputs: { validate: 'warn' },
    })

    assertStatus(result, 'deployed')
    assertWarns(result, /minReadySecond/)
  })

  scenario.both('passes what cannot be checked until its namespace or CRD exists', async (t) => {
    const annex = `${t.namespace}-annex`
    t.defer(() => t.delete(`namespace/${annex}`))
    const inAnnex = { ...configMap('settings'), metadata: { name: 'settings', namespace: annex } }
    const chart = [
      namespace(annex),
      inAnnex,
      widget(t.group, 'one', {}, { 'steady-helm/wait': 'false' }),
    ]

    assertStatus(await t.deploy(chart, { crds: [crd(t.group)] }), 'deployed')

    await assertPresent(t, 'widget/one')
    assert(await t.get('configmap/settings', annex))
  })

  scenario('refuses a conflict over replicas, with a way out that works', async (t) => {
    await t.given([idleWeb()])
    await t.kubectl('scale', 'deployment/web', '--replicas=1')
    const chart = [idleWeb(2), configMap('new')]

    const result = await t.deploy(chart)

    assertStatus(result, 'refused')
    assertMentions(result.summary, /replicas/, /force-conflicts/)
    await assertUntouched(t)
    assertStatus(
      await t.deploy(chart, { inputs: { 'helm-args': '--force-conflicts' } }),
      'deployed',
    )
    await assertRuns(t, 2)
  })
})
