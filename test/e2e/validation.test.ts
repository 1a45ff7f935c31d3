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
import {
  configMap,
  crd,
  deployment,
  idleWeb,
  image,
  namespace,
  widget,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const webWith = (spec) => deployment('web', { version: 2, spec: { replicas: 0, ...spec } })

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
