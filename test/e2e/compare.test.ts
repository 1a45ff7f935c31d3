import assert from 'node:assert/strict'
import { assertMentions, assertPresent, assertStatus } from '../support/assertions.ts'
import { helmWrites, isFromHelm, isWrite } from '../support/fault-proxy.ts'
import { gate } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import {
  broken,
  configMap,
  deployment,
  idleWeb,
  ingress,
  object,
  secret,
  service,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { admitWith } from '../support/webhook.ts'

const WITH_WEBHOOK = { needsOwnCluster: true }

const web = ({ spec, ...options } = {}) =>
  deployment('web', { ...options, spec: { replicas: 0, ...spec } })
const env = (...pairs) => pairs.map(([name, value]) => ({ name, value }))
const dns = (...protocols) =>
  service('dns', {
    ports: protocols.map((protocol) => ({ name: protocol.toLowerCase(), port: 53, protocol })),
  })

const podOf = async (t) => (await t.get('deployment/web')).spec.template.spec
const protocolsOf = async (t) => (await t.get('service/dns')).spec.ports.map((one) => one.protocol)
const ownWrites = (t, plural) =>
  t.proxy.requests.filter((one) => isWrite(one) && !isFromHelm(one) && one.url.includes(plural))

/** A revision with fields that the server derives others from, and one from before it had them. */
const derived = {
  before: [web({ spec: { strategy: { type: 'Recreate' } } }), secret('login', { user: 'a' })],
  after: [
    web({ pod: { serviceAccountName: 'runner' } }),
    object('v1', 'ServiceAccount', 'runner'),
    secret('login', { user: 'c', older: 'b', poison: 'd' }),
  ],
  async assertBack(t) {
    const { spec } = await t.get('deployment/web')
    assert.deepEqual(spec.strategy, { type: 'Recreate' })
    assert.equal(spec.template.spec.serviceAccountName, undefined)
    assert.deepEqual((await t.get('secret/login')).data, { user: btoa('a'), older: btoa('b') })
  },
}

scenarios('the comparison with the manifest', () => {
  scenario.both('takes back what the server derived from a failed revision', async (t) => {
    await t.given(derived.before)
    await t.patch('secret/login', { stringData: { older: 'b' } })

    assertStatus(await t.deploy([...derived.after, broken()]), 'rolled-back')

    await derived.assertBack(t)
  })

  scenario.helm3("a later run's rollback keeps a key that was added by hand before", async (t) => {
    await t.given([idleWeb(), secret('login', { user: 'a' })])
    await t.patch('secret/login', { stringData: { older: 'b' } })
    const login = secret('login', { user: 'a', older: 'other', added: 'c' })
    const lost = t.start([idleWeb(2), login, gate()], { inputs: { timeout: '10s' } })
    await untilWaiting(t, lost)
    await lost.lose()

    assertMentions((await t.deploy(['{{ fail "no" }}'])).summary, /rolled back to revision 1/)

    assert.deepEqual(Object.keys((await t.get('secret/login')).data), ['older', 'user'])
  })

  scenario.helm3('does so in the post step too', async (t) => {
    await t.given(derived.before)
    await t.patch('secret/login', { stringData: { older: 'b' } })
    const run = t.start([...derived.after, gate()])
    await untilWaiting(t, run)

    await run.cancel()

    assertStatus(await run.finished, 'rolled-back')
    await derived.assertBack(t)
  })

  scenario.both('lets an upgrade change to Recreate, and drop an account and a key', async (t) => {
    await t.given(derived.after)

    assertStatus(await t.deploy(derived.before), 'deployed')

    assert.deepEqual((await t.get('deployment/web')).spec.strategy, { type: 'Recreate' })
    assert.equal((await podOf(t)).serviceAccountName, undefined)
    assert.equal((await t.get('secret/login')).data.older, undefined)
    // No field is left with a manager that plain Helm would conflict with.
    await t.given([web({ version: 2, spec: { strategy: { type: 'RollingUpdate' } } })])
  })

  scenario.helm3('corrects an env that a duplicated name has cost both entries', async (t) => {
    const good = env(['STAGE', 'prod'], ['OTHER', 'x'])
    await t.given([web({ container: { env: good } })])
    const twice = web({ container: { env: [...good, ...env(['STAGE', 'canary'])] } })

    assertStatus(await t.deploy([twice, broken()]), 'rolled-back')
    assert.deepEqual((await podOf(t)).containers[0].env, good)

    await t.given([twice])
    const result = await t.deploy([web({ container: { env: good } })])
    assertStatus(result, 'deployed')
    assertMentions(result.summary, /Corrected Deployment\/web.*containers.*env/)
    assert.deepEqual((await podOf(t)).containers[0].env, good)
  })

  scenario.helm3('corrects UDP beside TCP on one port, as it comes and goes', async (t) => {
    await t.given([dns('TCP')])

    assertStatus(await t.deploy([dns('TCP', 'UDP')]), 'deployed')
    assert.deepEqual(await protocolsOf(t), ['TCP', 'UDP'])

    assertStatus(await t.deploy([dns('UDP'), broken()]), 'rolled-back')
    assert.deepEqual(await protocolsOf(t), ['TCP', 'UDP'])

    assertStatus(await t.deploy([dns('TCP')]), 'deployed')
    assert.deepEqual(await protocolsOf(t), ['TCP'])
  })

  scenario.helm3(
    'fails an upgrade that cannot be corrected, and names the field',
    async (t) => {
      await t.given([dns('TCP')])
      await admitWith(t, ({ spec }) => spec?.ports?.length > 1 && 'one port is enough')

      const result = await t.deploy([dns('TCP', 'UDP')])

      assertStatus(result, 'rolled-back')
      assertMentions(result.outputs.reason, /Service\/dns at spec\.ports.*one port is enough/)
      assert.deepEqual(await protocolsOf(t), ['TCP'])
    },
    WITH_WEBHOOK,
  )

  scenario(
    'fails a rollback that cannot be corrected, and names the field',
    async (t) => {
      await t.given([web()])
      await admitWith(t, ({ spec }, { oldObject }) => {
        const hadAccount = oldObject?.spec?.template?.spec.serviceAccountName
        return hadAccount && !spec.template.spec.serviceAccountName && 'an account must stay'
      })

      const result = await t.deploy([...derived.after, broken()])

      assertStatus(result, 'rollback-failed')
      assertMentions(result.outputs.reason, /Deployment\/web at \S*serviceAccount.*must stay/)
    },
    WITH_WEBHOOK,
  )

  scenario.both(
    'takes no default, quantity or webhook for a mismatch',
    async (t) => {
      let writes = 0
      await admitWith(t, ({ metadata, spec }, { name, operation }) => {
        metadata.annotations = { ...metadata.annotations, stamp: `${writes++}` }
        if (name === 'dns' && operation === 'CREATE') spec.ports[0].name = 'named-on-create'
        if (name !== 'web') return
        const { containers } = spec.template.spec
        const app = containers.find((one) => one.name === 'app')
        app.image = app.image.replace(/^(mirror\.)?/, 'mirror.')
        app.args = [...new Set([...app.args, '--traced'])]
        if (containers.length === 1) containers.unshift({ name: 'proxy', image: 'proxy' })
      })
      const container = {
        args: ['--port=8080'],
        env: env(['EMPTY', '']),
        resources: { requests: { cpu: 0.5, memory: '1024Mi' }, limits: { cpu: 1 } },
      }
      const chart = (version) => [
        web({ version, container, pod: { hostNetwork: false, tolerations: [] } }),

        secret('login', { user: `user-${version}` }),
      ]

      const results = [await t.deploy([...chart(1), dns('TCP')])]
      assert.equal((await t.get('service/dns')).spec.ports[0].name, 'named-on-create')
      results.push(await t.deploy(chart(2)), await t.deploy([...chart(3), broken()]))

      assert.deepEqual(
        results.map(({ outputs }) => outputs.status),
        ['deployed', 'deployed', 'rolled-back'],
      )
      for (const { summary } of results) assert.doesNotMatch(summary, /Corrected|compared/)
      assert.deepEqual(ownWrites(t, '/deployments/web'), [])
    },
    WITH_WEBHOOK,
  )

  scenario.both(
    'does not fail a rollback for what cannot be as before, and was never stated',
    async (t) => {
      const probed = (version) =>
        web({ version, container: { readinessProbe: { httpGet: { port: 8080 } } } })
      await t.given([web(), service('db')])
      // Under server-side apply the patch's manager keeps its probe, and plain Helm fails too.
      if (t.helmMajor === 3) await t.patch('deployment/web', probed(1))
      const external = service('db', { type: 'ExternalName', externalName: 'db.example.test' })

      const result = await t.deploy([probed(2), external, broken()])

      assertStatus(result, 'rolled-back')
      assertMentions(result.summary, /not as it was before the run: Service\/db at spec\.clusterIP/)
      assert.equal((await podOf(t)).containers[0].readinessProbe.tcpSocket.port, 8080)
    },
  )

  scenario.helm3('leaves an object that the manifest has twice as Helm does', async (t) => {
    await t.given([configMap('settings', { mode: 'first' })])

    const twice = ['first', 'second'].map((mode) => configMap('settings', { mode }))
    assertStatus(await t.deploy(twice), 'deployed')

    assert.deepEqual((await t.get('configmap/settings')).data, { mode: 'second' })
  })

  scenario.both('leaves a count that an autoscaler sets straight after the apply', async (t) => {
    const unwatched = {
      annotations: { 'steady-helm/wait': 'false' },
      pod: { nodeSelector: { disk: 'none' } },
    }
    await t.given([web(unwatched)])
    // Helm applies an Ingress last.
    t.proxy.rule = async (request) => {
      if (helmWrites('ingresses')(request)) {
        await t.patch('deployment/web/scale', { spec: { replicas: 2 } })
      }
    }

    assertStatus(await t.deploy([web({ ...unwatched, version: 2 }), ingress('web')]), 'deployed')

    assert.equal((await t.get('deployment/web')).spec.replicas, 2)
  })

  scenario.both('creates an object again that was on its way out as Helm applied it', async (t) => {
    await t.given([idleWeb(), configMap('settings', { mode: 'a' })])
    await t.patch('configmap/settings', { metadata: { finalizers: ['example.test/slow'] } })
    await t.delete('configmap/settings')
    const run = t.start([idleWeb(2), configMap('settings', { mode: 'b' })])
    await t.until(async () => (await t.get('configmap/settings')).data.mode === 'b', run)

    await t.patch('configmap/settings', { metadata: { finalizers: null } })

    assertStatus(await run.finished, 'deployed')
    await assertPresent(t, 'configmap/settings')
    assert.deepEqual((await t.get('configmap/settings')).data, { mode: 'b' })
    await t.given([idleWeb(2), configMap('settings', { mode: 'c' })])
  })
})
