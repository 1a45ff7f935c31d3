// The release, or a rule of the cluster, stands in the way of a deploy, a rollback or an uninstall.
import assert from 'node:assert/strict'
import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { assertGone, assertMentions, assertRuns, assertStatus } from '../support/assertions.ts'
import { status } from '../support/fault-proxy.ts'
import {
  broken,
  configMap,
  deployment,
  hook,
  idleWeb,
  job,
  namespace,
  object,
  service,
  unschedulable,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { admitWith } from '../support/webhook.ts'

const ADMISSION = 'admissionregistration.k8s.io/v1'
const ROLLBACK = { action: 'rollback' }
const WRITES_OF_SECRETS = [
  { apiGroups: [''], apiVersions: ['*'], operations: ['CREATE', 'UPDATE'], resources: ['secrets'] },
]
const inNamespace = (t) => ({ matchLabels: { 'kubernetes.io/metadata.name': t.namespace } })
const isSecretRejected = (t) =>
  t.kubectl('create', 'secret', 'generic', 'probe', '--dry-run=server').then(
    () => false,
    () => true,
  )

/** Nothing serves it. Like most that guard Secrets, it lets Helm's records through. */
function deadWebhook(t) {
  t.defer(() => t.delete(`validatingwebhookconfiguration/${t.namespace}`))
  const webhook = {
    name: `gate.${t.group}`,
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    clientConfig: { service: { namespace: t.namespace, name: 'absent' } },
    namespaceSelector: inNamespace(t),
    objectSelector: { matchExpressions: [{ key: 'owner', operator: 'NotIn', values: ['helm'] }] },
    rules: WRITES_OF_SECRETS,
  }
  return object(ADMISSION, 'ValidatingWebhookConfiguration', t.namespace, { webhooks: [webhook] })
}

scenarios('an obstacle', () => {
  scenario('a webhook of the bad revision, which rejects the lock', async (t) => {
    await t.given([idleWeb()])
    const chart = [idleWeb(2), unschedulable(), deadWebhook(t)]

    // Longer than a run may write without a renewal.
    assertStatus(await t.deploy(chart, { inputs: { timeout: '22s' } }), 'rolled-back')
    await assertRuns(t, 1)

    await t.given([idleWeb(2), deadWebhook(t)])
    await t.until(() => isSecretRejected(t))
    assertStatus(await t.deploy(undefined, { inputs: ROLLBACK }), 'deployed')
    await assertRuns(t, 1)
    await assertGone(
      t,
      `validatingwebhookconfiguration/${t.namespace}`,
      'secret/steady-helm.lock.shop',
    )
  })

  scenario('a renamed workload that holds a host port, and a new quota', async (t) => {
    const container = { ports: [{ containerPort: 8080, hostPort: randomInt(20_000, 29_000) }] }
    const quota = object('v1', 'ResourceQuota', 'none', { spec: { hard: { configmaps: '0' } } })
    await t.given([deployment('old', { container }), configMap('page')])
    await t.given([deployment('new', { container }), quota])

    const result = await t.deploy(undefined, { inputs: ROLLBACK })

    assertStatus(result, 'deployed')
    assert.deepEqual(result.report.removed.sort(), ['Deployment/new', 'ResourceQuota/none'])
    await assertRuns(t, 1, 'deployment/old')
  })

  scenario.helm3(
    'a slow webhook that fails open',
    async (t) => {
      const pages = (version) =>
        Array.from({ length: 50 }, (_, index) => configMap(`page-${index + 10}`, { version }))
      await t.given(pages('1'))
      let queue = Promise.resolve()
      const inject = async ({ metadata, data }) => {
        // It is quick for long enough that the writes have gone wide.
        if (metadata.name >= 'page-40') await (queue = queue.then(() => sleep(200)))
        if (data) data.injected = 'yes'
      }
      await admitWith(t, inject, { failurePolicy: 'Ignore', timeoutSeconds: 2 })

      assertStatus(await t.deploy(pages('2')), 'deployed')

      const missed = (await t.list('configmaps')).filter(
        ({ data }) => data?.version && !data.injected,
      )
      assert.equal(missed.length, 0)
    },
    { needsOwnCluster: true },
  )

  scenario(
    'a slow webhook that fails open, and that new objects meet',
    async (t) => {
      const pages = Array.from({ length: 50 }, (_, index) =>
        configMap(`page-${index + 10}`, { a: 'b' }),
      )
      await t.given([configMap('first')])
      let queue = Promise.resolve()
      const inject = async ({ metadata, data }) => {
        if (metadata.uid) return
        if (metadata.name >= 'page-40') await (queue = queue.then(() => sleep(200)))
        if (data) data.injected = 'yes'
      }
      await admitWith(t, inject, { failurePolicy: 'Ignore', timeoutSeconds: 2 })

      assertStatus(await t.deploy(pages), 'deployed')

      const missed = (await t.list('configmaps')).filter(({ data }) => data?.a && !data.injected)
      assert.equal(missed.length, 0)
    },
    { needsOwnCluster: true },
  )

  scenario.both('node ports that have moved along a chain of Services', async (t) => {
    // Below those that the API server gives out by itself.
    const first = t.helmMajor === 3 ? 30_040 : 30_050
    const services = (offsets) =>
      Object.entries(offsets).map(([name, offset]) =>
        service(name, { type: 'NodePort', ports: [{ port: 80, nodePort: first + offset }] }),
      )
    await t.given(services({ a: 0, b: 1, c: 2 }))
    t.defer(() => Promise.all(['a', 'b', 'c', 'd'].map((name) => t.delete(`service/${name}`))))

    assertStatus(await t.deploy([...services({ a: 3, b: 0, c: 1, d: 2 }), broken()]), 'rolled-back')

    const ports = (await t.list('services')).map(({ spec }) => spec.ports[0].nodePort - first)
    assert.deepEqual(ports, [0, 1, 2])
  })

  scenario.helm3('a policy that demands a label', async (t) => {
    const expression = "has(object.metadata.labels) && 'team' in object.metadata.labels"
    const matchConstraints = { namespaceSelector: inNamespace(t), resourceRules: WRITES_OF_SECRETS }
    await t.create(
      object(ADMISSION, 'ValidatingAdmissionPolicy', t.namespace, {
        spec: { matchConstraints, validations: [{ expression }] },
      }),
      object(ADMISSION, 'ValidatingAdmissionPolicyBinding', t.namespace, {
        spec: { policyName: t.namespace, validationActions: ['Deny'] },
      }),
    )
    await t.until(() => isSecretRejected(t))

    const refused = await t.deploy([idleWeb()])
    assertStatus(refused, 'refused')
    assertMentions(refused.outputs.reason, /add --labels/)

    assertStatus(
      await t.deploy([idleWeb()], { inputs: { 'helm-args': '--labels team=shop' } }),
      'deployed',
    )
    // Helm hands the label on.
    assertStatus(await t.deploy([idleWeb(2)]), 'deployed')
  })

  scenario('a quota on Secrets with room for the history and the lock', async (t) => {
    for (const version of [1, 2, 1]) await t.given([idleWeb(version)])
    await t.create(object('v1', 'ResourceQuota', 'secrets', { spec: { hard: { secrets: '4' } } }))
    await t.until(async () => (await t.get('resourcequota/secrets')).status?.used)

    assertStatus(
      await t.deploy([idleWeb(3), broken()], { inputs: { 'history-max': 3 } }),
      'rolled-back',
    )
    await assertRuns(t, 1)
  })

  scenario.both('a pre-delete hook that says no, and whose log is asked for', async (t) => {
    const annotations = hook('pre-delete', { 'helm.sh/hook-output-log-policy': 'hook-failed' })
    await t.given([
      idleWeb(),
      job('guard', { run: 'echo "$((40 + 2)) users"; exit 1', annotations }),
    ])

    const result = await t.deploy(undefined, { inputs: { action: 'uninstall' } })

    assertStatus(result, 'failed')
    assertMentions(result.log, /Log of the hook Job\/guard.*\n {2}\| 42 users/)
    assertStatus(await t.deploy([idleWeb(2)]), 'deployed')
  })

  scenario("a hook's log that cannot be read", async (t) => {
    const annotations = hook('pre-install', { 'helm.sh/hook-output-log-policy': 'hook-succeeded' })
    t.proxy.rule = ({ url }) =>
      /\/log(\?|$)/.test(url) ? status(500, 'dial tcp: i/o timeout') : undefined

    const result = await t.deploy([idleWeb(), job('migrate', { run: 'true', annotations })])

    assertStatus(result, 'deployed')
    assertMentions(result.summary, /log of the hook Job\/migrate could not be read/)
  })

  scenario.both('a chart that holds the Namespace that the run creates', async (t) => {
    const name = `${t.namespace}-own`
    t.defer(() => t.delete(`namespace/${name}`))
    const own = { ...namespace(name), metadata: { name, labels: { team: 'shop' } } }

    const result = await t.deploy([own, configMap('page')], {
      inputs: { namespace: name, 'create-namespace': true },
    })

    assertStatus(result, 'deployed')
    assert.equal((await t.get(`namespace/${name}`)).metadata.labels.team, 'shop')
  })

  scenario('the fields that kubectl apply holds in an adopted object', async (t) => {
    await t.kubectl('apply', '--filename', t.file('web.json', idleWeb()))
    assertStatus(await t.deploy([idleWeb(2)], { inputs: { 'take-ownership': true } }), 'deployed')

    // This also changes a default that kubectl was noted for.
    await t.given([
      deployment('web', { version: 3, spec: { replicas: 0, revisionHistoryLimit: 2 } }),
    ])

    await assertRuns(t, 3)
  })

  scenario.both('a headless Service that is to get an address', async (t) => {
    await t.given([service('web', { clusterIP: 'None' })])

    for (const [validate, ending] of [
      ['strict', 'refused'],
      ['off', 'rolled-back'],
    ]) {
      const result = await t.deploy([service('web')], { inputs: { validate } })
      assertStatus(result, ending)
      assertMentions(result.outputs.reason, /headless Service cannot get an address/)
    }
  })

  scenario.helm3('a patch directive in a manifest', async (t) => {
    await t.given([idleWeb()])
    const strategy = { $retainKeys: ['type'], type: 'Recreate' }

    assertStatus(
      await t.deploy([deployment('web', { spec: { replicas: 0, strategy } })]),
      'deployed',
    )

    assert.deepEqual((await t.get('deployment/web')).spec.strategy, { type: 'Recreate' })
    const { report } = await t.deploy(undefined, { inputs: { action: 'status' } })
    assert.deepEqual(report.drift, [])
  })

  scenario.helm3('a flag that has failed the upgrade, and would fail the rollback', async (t) => {
    const chart = (version) => [idleWeb(version), job('seed', { run: 'true' })]
    await t.given(chart(1))

    const result = await t.deploy(chart(2), {
      inputs: { 'helm-args': '--force --description "Rollback to 7"' },
    })

    assertStatus(result, 'rolled-back')
    assert.equal(result.report.live.rollback.to, 1)
    await assertRuns(t, 1)
  })
})
