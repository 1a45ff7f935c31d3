// The gateway reads ahead and writes side by side. The cluster must still end as plain Helm leaves it.
import assert from 'node:assert/strict'
import * as fc from 'fast-check'
import { assertStatus } from '../support/assertions.ts'
import { heldJob, letGo, runningPod } from '../support/gates.ts'
import { configMap, deployment, hook, namespace, secret, service } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { RELEASE } from '../support/sandbox.ts'
import { admitWith } from '../support/webhook.ts'

const SEED = Number(process.env.STEADY_HELM_TEST_SEED ?? 1)
const KINDS = ['configmaps', 'secrets', 'services', 'deployments']

const data = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('x', 'y'), {
  noNullPrototype: true,
})
const some = (count, prefix, make) =>
  fc
    .array(fc.option(data, { freq: 4 }), { minLength: count, maxLength: count })
    .map((all) => all.flatMap((one, index) => (one ? [make(`${prefix}-${index}`, one)] : [])))
const idle = (name, env) =>
  deployment(name, {
    spec: { replicas: 0 },
    container: { env: Object.entries(env).map(([key, value]) => ({ name: key, value })) },
  })
const charts = fc
  .tuple(
    some(12, 'page', configMap),
    // Unlike plain Helm, the action removes a key that `stringData` drops, so none is dropped.
    some(6, 'login', (name, keys) => secret(name, { a: 'x', b: 'x', c: 'x', ...keys })),
    some(6, 'door', (name, selector) =>
      service(name, { clusterIP: 'None', selector: { app: name, ...selector } }),
    ),
    some(6, 'web', idle),
  )
  .map((kinds) => kinds.flat())
const changeByHand = fc.record({
  target: fc.nat(11).map((index) => `configmap/page-${index}`),
  patch: fc.constantFrom(undefined, { a: 'by hand' }, { b: null }, { added: 'by hand' }),
})
const steps = fc.record({ objects: charts, byHand: fc.array(changeByHand, { maxLength: 5 }) })

async function stateOf(t, where) {
  const objects = (await Promise.all(KINDS.map((kind) => t.list(kind, where)))).flat()
  const described = objects
    .filter(({ metadata }) => metadata.labels?.['app.kubernetes.io/managed-by'] === 'Helm')
    .map(({ metadata: { name, labels, generation, managedFields = [] }, data, spec }) => {
      const managers = managedFields.filter(({ subresource }) => !subresource)
      const fields = managers.map(({ manager, operation, fieldsV1 }) => [
        `${manager} ${operation}`,
        fieldsV1,
      ])
      return { name, labels, generation, data, spec, fields: Object.fromEntries(fields) }
    })
  const history = (await t.history(RELEASE, where)).map((one) => [
    one.revision,
    one.status,
    one.description,
  ])
  return {
    described,
    history,
    manifest: await t.helm('get', 'manifest', RELEASE, '--namespace', where),
  }
}

const pages = (text, count = 12) =>
  Array.from({ length: count }, (_, index) => configMap(`page-${index}`, { text }))
const textsOf = async (t) =>
  (await t.list('configmaps')).flatMap(({ metadata, data }) =>
    metadata.name.startsWith('page-') ? [data.text] : [],
  )

scenarios('many objects at once', () => {
  scenario.both(`random charts and drift end as with plain Helm (seed ${SEED})`, async (t) => {
    const plain = `${t.namespace}-plain`
    await t.create(namespace(plain))
    const flags = t.helmMajor === 4 ? ['--force-conflicts'] : []
    const inputs = { 'helm-args': flags.join(' ') }
    for (const { objects, byHand } of await fc.sample(steps, {
      seed: SEED,
      numRuns: 4,
      unbiased: true,
    })) {
      for (const { target, patch } of byHand) {
        const edit = patch
          ? ['patch', target, '--patch', JSON.stringify({ data: patch })]
          : ['delete', target]
        for (const where of [t.namespace, plain]) {
          if (await t.get(target, where)) await t.kubectl(...edit, '--namespace', where)
        }
      }
      const chart = t.chart(objects)

      const [result] = await Promise.all([
        t.deploy(chart, { inputs }),
        t.helm('upgrade', '--install', RELEASE, chart, '--namespace', plain, ...flags),
      ])

      assertStatus(result, 'deployed')
      assert.deepEqual(await stateOf(t, t.namespace), await stateOf(t, plain))
    }
  })

  scenario.helm3('what changes while a hook runs is what Helm patches', async (t) => {
    await t.given(pages('same'))
    const run = t.start([
      ...pages('same'),
      heldJob('migrate', { annotations: hook('pre-upgrade') }),
    ])
    await runningPod(t, 'migrate', run)
    await t.patch('configmap/page-7', { data: { text: 'by the hook' } })
    await t.delete('configmap/page-9')
    await letGo(t, 'migrate', run)

    const result = await run.finished

    assertStatus(result, 'deployed')
    assert.deepEqual(await textsOf(t), Array(12).fill('same'))
    assert.doesNotMatch(result.summary, /Corrected|Created .* again/)
  })

  scenario.both(
    'one denied write among many fails the release, and a webhook keeps its changes',
    async (t) => {
      await admitWith(t, (item) => {
        if (item.metadata.name === 'page-5' && item.data.text === 'new') return 'not this one'
        item.metadata.labels = { ...item.metadata.labels, admitted: 'yes' }
      })
      await t.given(pages('old'))

      const result = await t.deploy(pages('new', 14))

      assertStatus(result, 'rolled-back')
      assert.match(result.outputs.reason, /"page-5" with kind ConfigMap.*not this one/)
      assert.deepEqual(await textsOf(t), Array(12).fill('old'))
      assert.equal((await t.get('configmap/page-11')).metadata.labels.admitted, 'yes')
    },
    { needsOwnCluster: true },
  )

  scenario("a Role without `list` will do, and nobody else's Secret is read", async (t) => {
    const verbs = ['get', 'create', 'update', 'patch', 'delete']
    const token = await t.tokenFor([
      { apiGroups: [''], resources: ['secrets'], verbs: [...verbs, 'list'] },
      { apiGroups: [''], resources: ['configmaps'], verbs },
    ])
    await t.create(secret('others', {}))
    const chart = (text) => [
      ...pages(text),
      ...pages(text).map(({ metadata, data }) => secret(metadata.name, data)),
    ]

    for (const text of ['old', 'new']) {
      assertStatus(await t.deploy(chart(text), { token }), 'deployed')
    }

    assert.deepEqual(await textsOf(t), Array(12).fill('new'))
    const reads = t.proxy.requests.filter(
      ({ method, url }) => method === 'GET' && url.includes('/secrets'),
    )
    assert.deepEqual(
      reads.filter(({ url }) => !/secrets\/(page-|.*shop)|name%3Dshop/.test(url)),
      [],
    )
  })
})
