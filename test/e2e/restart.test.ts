import assert from 'node:assert/strict'
import { assertRuns, assertStatus } from '../support/assertions.ts'
import { configMap, deployment, idleWeb, secret, SERVE, statefulSet } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const READER = {
  run: `[ "$MODE" != bad ] || exit 3; ${SERVE}`,
  container: { envFrom: [{ configMapRef: { name: 'settings' } }] },
}
const chart = (MODE) => [configMap('settings', { MODE }), statefulSet('web', READER)]
const modeOf = async (t, workload) =>
  (await t.kubectl('exec', workload, '--', 'sh', '-c', 'echo $MODE')).trim()

scenarios('restart', () => {
  scenario(
    'a broken setting alone fails a statefulset, and the rollback restarts it again',
    async (t) => {
      await t.given(chart('good'))

      const result = await t.deploy(chart('bad'))

      assertStatus(result, 'rolled-back')
      assert.equal(result.log.match(/^Restarting /gm).length, 2)
      await assertRuns(t, 1, 'statefulset/web')
      assert.equal(await modeOf(t, 'statefulset/web'), 'good')
    },
  )

  scenario.both('a good setting reaches the pods once, and a rollback takes it back', async (t) => {
    await t.given(chart('first'))
    const revisionOf = async () => (await t.get('statefulset/web')).status.updateRevision

    assert.match((await t.deploy(chart('second'))).summary, /Restarted StatefulSet\/web/)
    assert.equal(await modeOf(t, 'statefulset/web'), 'second')
    const restarted = await revisionOf()
    assert.equal((await t.deploy(chart('second'))).outputs.changed, 'false')
    assert.equal(await revisionOf(), restarted)

    const inputs = { action: 'rollback', revision: 1 }
    assertStatus(await t.deploy(undefined, { inputs }), 'deployed')
    assert.equal(await modeOf(t, 'statefulset/web'), 'first')
  })

  scenario.helm3('a template that only looks changed is restarted, and only once', async (t) => {
    const idle = (MODE, cpu) => {
      const container = { ...READER.container, resources: { requests: { cpu } } }
      const web = deployment('web', { container, spec: { replicas: 0 } })
      web.spec.template.metadata.annotations = null
      return [configMap('settings', { MODE }), web]
    }
    await t.given(idle('first', '0.5'))

    assert.match((await t.deploy(idle('second', '500m'))).log, /Restarting Deployment\/web/)
    const { template } = (await t.get('deployment/web')).spec
    await t.deploy(idle('second', '500m'))

    assert.deepEqual((await t.get('deployment/web')).spec.template, template)
  })

  scenario.both(
    'a key that stringData drops is gone from the Secret, and from the pods',
    async (t) => {
      const container = { envFrom: [{ secretRef: { name: 'login' } }] }
      const withKeys = (keys, version) => [
        secret('login', keys),
        statefulSet('web', { container, version }),
      ]
      await t.given(withKeys({ USER: 'app', MODE: 'revoked' }, 1))

      assertStatus(await t.deploy(withKeys({ USER: 'app' }, 2)), 'deployed')

      assert.deepEqual(Object.keys((await t.get('secret/login')).data), ['USER'])
      assert.equal(await modeOf(t, 'statefulset/web'), '')
    },
  )

  scenario('a key that only the first install of a subchart writes stays', async (t) => {
    const login =
      'apiVersion: v1\nkind: Secret\nmetadata: {name: login}\nstringData:\n  user: app\n{{ if .Release.IsInstall }}  password: made-up{{ end }}'
    const files = {
      'charts/db/Chart.yaml': 'apiVersion: v2\nname: db\nversion: 1.0.0\n',
      'charts/db/templates/login.yaml': login,
    }
    const keys = async () => Object.keys((await t.get('secret/login')).data)
    await t.given([idleWeb()], { files })

    assertStatus(await t.deploy([idleWeb(2)], { files }), 'deployed')
    assert.deepEqual(await keys(), ['password', 'user'])

    for (const revision of [1, 2]) {
      await t.deploy(undefined, { inputs: { action: 'rollback', revision } })
    }
    assert.deepEqual(await keys(), ['password', 'user'])
  })

  scenario.helm3('a placeholder that the apply blanks again restarts nothing', async (t) => {
    await t.given(chart(''))
    await t.kubectl('patch', 'configmap/settings', '--patch', '{"data":{"MODE":"filled"}}')

    assert.deepEqual((await t.deploy(chart(''))).report.restarted, [])
  })
})
