import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { annotations, assertRuns, assertStatus, assertWarns } from '../../support/assertions.ts'
import { configMap, deployment, hook, idleWeb, SERVE } from '../../support/manifests.ts'
import { scenario, untilWaiting } from '../scenario.ts'

const READER = {
  run: `[ "$MODE" != bad ] || exit 3; ${SERVE}`,
  container: { envFrom: [{ configMapRef: { name: 'settings' } }] },
}
const chart = (MODE) => [configMap('settings', { MODE }), deployment('web', READER)]
const modeOf = async (t) => (await t.envOf('web')).MODE
const generationOf = async (t) => (await t.get('deployment/web')).metadata.generation

describe('restart', () => {
  scenario(
    'a broken setting alone fails a deployment, and the rollback restarts it again',
    async (t) => {
      await t.given(chart('good'))

      const result = await t.deploy(chart('bad'))

      assertStatus(result, 'rolled-back')
      assert.equal(result.log.match(/^Restarting /gm).length, 2)
      await assertRuns(t, 1)
      assert.equal(await modeOf(t), 'good')
    },
  )

  scenario('the next run makes the restart that a lost one did not come to', async (t) => {
    await t.given(chart('first'))
    const lost = t.start(chart('second'))
    t.proxy.rule = async ({ url }) => {
      if (!url.includes('steady-helm-restart')) return undefined
      await untilWaiting(t, lost)
      await lost.lose()
      return 'reset'
    }
    await lost.finished
    t.proxy.rule = () => undefined
    assert.equal(await modeOf(t), 'first')

    assertStatus(await t.deploy(chart('second')), 'deployed')

    assert.equal(await modeOf(t), 'second')
  })

  scenario('with `never` it warns of pods that keep the old setting', async (t) => {
    await t.given(chart('good'))
    const generation = await generationOf(t)

    const result = await t.deploy(chart('bad'), { inputs: { restart: 'never' } })

    assertStatus(result, 'deployed')
    assertWarns(result, /Deployment\/web reads the changed ConfigMap\/settings.*"restart" is never/)
    assert.equal(await generationOf(t), generation)
    assert.deepEqual(annotations(await t.deploy(chart('bad')), 'warning'), [])
  })

  scenario('a setting that a post hook changes reaches the pods too', async (t) => {
    const late = (MODE) => [
      configMap('settings', { MODE }, hook('pre-install,post-upgrade')),
      deployment('web', READER),
    ]
    await t.given(late('first'))

    assertStatus(await t.deploy(late('second')), 'deployed')

    assert.equal(await modeOf(t), 'second')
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
