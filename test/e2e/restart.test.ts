import assert from 'node:assert/strict'
import { annotations, assertRuns, assertStatus, assertWarns } from '../support/assertions.ts'
import { configMap, deployment, idleWeb, SERVE, statefulSet } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const READER = {
  run: `[ $MODE != bad ] || exit 3; ${SERVE}`,
  container: { envFrom: [{ configMapRef: { name: 'settings' } }] },
}
const chart = (MODE, workload = deployment) => [
  configMap('settings', { MODE }),
  workload('web', READER),
]
const ON_CHANGE = { inputs: { restart: 'config-changed' } }
const modeOf = async (t, workload) =>
  (await t.kubectl('exec', workload, '--', 'sh', '-c', 'echo $MODE')).trim()
const generationOf = async (t) => (await t.get('deployment/web')).metadata.generation

scenarios('restart', () => {
  for (const [on, workload, kind] of [
    [scenario.helm3, deployment, 'deployment'],
    [scenario, statefulSet, 'statefulset'],
  ]) {
    on(`a broken setting alone fails a ${kind}, and the rollback restarts it again`, async (t) => {
      await t.given(chart('good', workload))

      const result = await t.deploy(chart('bad', workload), ON_CHANGE)

      assertStatus(result, 'rolled-back')
      assert.equal(result.log.match(/^Restarting /gm).length, 2)
      await assertRuns(t, 1, `${kind}/web`)
      assert.equal(await modeOf(t, `${kind}/web`), 'good')
    })
  }

  scenario.both('a good setting reaches the pods once, and a rollback takes it back', async (t) => {
    await t.given(chart('first', statefulSet))
    const revisionOf = async () => (await t.get('statefulset/web')).status.updateRevision

    assert.match(
      (await t.deploy(chart('second', statefulSet), ON_CHANGE)).summary,
      /Restarted StatefulSet\/web/,
    )
    assert.equal(await modeOf(t, 'statefulset/web'), 'second')
    const restarted = await revisionOf()
    assert.equal((await t.deploy(chart('second', statefulSet), ON_CHANGE)).outputs.changed, 'false')
    assert.equal(await revisionOf(), restarted)

    const inputs = { ...ON_CHANGE.inputs, action: 'rollback', revision: 1 }
    assertStatus(await t.deploy(undefined, { inputs }), 'deployed')
    assert.equal(await modeOf(t, 'statefulset/web'), 'first')
  })

  scenario('the next run makes the restart that a lost one did not come to', async (t) => {
    await t.given(chart('first', statefulSet))
    const lost = t.start(chart('second', statefulSet), ON_CHANGE)
    t.proxy.rule = async ({ url }) => {
      if (!url.includes('steady-helm-restart')) return undefined
      await t.until(async () =>
        /"applied":true/.test(atob((await t.get('secret/steady-helm.lock.shop')).data.journal)),
      )
      await lost.lose()
      return 'reset'
    }
    await lost.finished
    t.proxy.rule = () => undefined
    assert.equal(await modeOf(t, 'statefulset/web'), 'first')

    assertStatus(await t.deploy(chart('second', statefulSet)), 'deployed')

    assert.equal(await modeOf(t, 'statefulset/web'), 'second')
  })

  scenario('by default it warns of pods that keep the old setting', async (t) => {
    await t.given(chart('good'))
    const generation = await generationOf(t)

    const result = await t.deploy(chart('bad'))

    assertStatus(result, 'deployed')
    assertWarns(
      result,
      /Deployment\/web reads the changed ConfigMap\/settings.*restart: config-changed/,
    )
    assert.equal(await generationOf(t), generation)
    assert.deepEqual(annotations(await t.deploy(chart('bad')), 'warning'), [])
  })

  scenario.helm3('a template that only looks changed is restarted, and only once', async (t) => {
    const idle = (MODE, cpu) => {
      const container = { ...READER.container, resources: { requests: { cpu } } }
      const web = deployment('web', { container, spec: { replicas: 0 } })
      web.spec.template.metadata.annotations = null
      return [configMap('settings', { MODE }), web]
    }
    await t.given(idle('first', '0.5'))

    assert.match(
      (await t.deploy(idle('second', '500m'), ON_CHANGE)).log,
      /Restarting Deployment\/web/,
    )
    const { template } = (await t.get('deployment/web')).spec
    await t.deploy(idle('second', '500m'), ON_CHANGE)

    assert.deepEqual((await t.get('deployment/web')).spec.template, template)
  })

  scenario('`always` restarts what has not changed, and a dry run says so', async (t) => {
    await t.given([idleWeb()])
    const [before, inputs] = [(await t.get('deployment/web')).spec.template, { restart: 'always' }]

    const planned = await t.deploy([idleWeb()], { inputs: { ...inputs, 'dry-run': true } })
    assert.match(planned.outputs.headline, /1 workload of shop would restart/)
    assert.deepEqual((await t.get('deployment/web')).spec.template, before)

    assert.equal((await t.deploy([idleWeb()], { inputs })).outputs.changed, 'true')
    assert.notDeepEqual((await t.get('deployment/web')).spec.template, before)
  })
})
