import assert from 'node:assert/strict'
import { join } from 'node:path'
import { assertMentions, assertRuns, assertStatus, statuses } from '../support/assertions.ts'
import { ROOT } from '../support/cluster.ts'
import { helmWrites } from '../support/fault-proxy.ts'
import { configMap, deployment, object, secret, service } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const inputs = {
  'trial-pod': true,
  'verify-urls': 'service/web:8080/health',
  'verify-timeout': '6s',
}
const isTrials = ({ metadata }) => metadata.name.includes('-trial-')
const untilAllGone = (t) =>
  t.until(
    async () =>
      !(await Promise.all(['pods', 'configmaps', 'secrets'].map((kind) => t.list(kind))))
        .flat()
        .some(isTrials),
  )

/** Serves the keys of a ConfigMap, and a Secret's token. It is ready whatever they are. */
const shop = (version, pages, { serviceSpec, token = 'first-token' } = {}) => [
  configMap('pages', pages),
  secret('login', { token }),
  deployment('web', {
    version,
    run: 'trap "exit 0" TERM; mkdir /www; cp -L /pages/* /www; echo "$token" >/www/token; httpd -f -p 8080 -h /www & wait',
    container: {
      ports: [{ name: 'http', containerPort: 8080 }],
      readinessProbe: { tcpSocket: { port: 'http' }, periodSeconds: 1 },
      envFrom: [{ secretRef: { name: 'login' } }],
      volumeMounts: [{ name: 'pages', mountPath: '/pages' }],
    },
    pod: { volumes: [{ name: 'pages', configMap: { name: 'pages' } }] },
  }),
  service('web', serviceSpec),
]
const WORKS = { health: 'ok' }

scenarios('a trial pod', () => {
  scenario.both('that fails has changed nothing that is live', async (t) => {
    await t.given([...shop(1, WORKS), configMap('old')])
    const live = ['deployment/web', 'configmap/pages', 'configmap/old', 'secret/login']
    const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }
    const autoscaler = object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', {
      spec: { scaleTargetRef, minReplicas: 2, maxReplicas: 2 },
    })
    const versions = () =>
      Promise.all(live.map(async (name) => (await t.get(name)).metadata.resourceVersion))
    const before = await versions()

    const result = await t.deploy(
      [...shop(2, { helth: 'ok' }, { token: 'second-token' }), autoscaler],
      { inputs },
    )
    assertStatus(result, 'rolled-back')
    assertMentions(
      result.summary,
      /The trial of Deployment\/web failed: .*404/,
      /No traffic reached/,
    )
    assert.deepEqual(await versions(), before)
    assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
    await untilAllGone(t)
  })

  scenario('leaves a full quota before the real pods need it', async (t) => {
    const slow = (version) => {
      const chart = shop(version, WORKS)
      const { spec } = chart[2].spec.template
      spec.containers[0].lifecycle = { preStop: { exec: { command: ['sleep', '5'] } } }
      spec.terminationGracePeriodSeconds = 10
      return chart
    }
    await t.given(slow(1))
    await t.create(object('v1', 'ResourceQuota', 'small', { spec: { hard: { pods: '2' } } }))
    await t.until(async () => (await t.get('resourcequota/small')).status?.used)
    let left
    t.proxy.rule = async (request) => {
      if (helmWrites('deployments')(request)) left ??= (await t.list('pods')).filter(isTrials)
    }

    assertStatus(await t.deploy(slow(2), { inputs }), 'deployed')
    assert(!left.some(({ status }) => status.phase === 'Running'), 'The trial pod still ran')
  })

  scenario.both(
    'has the new settings and what others have added, in no Service and no budget',
    async (t) => {
      const serviceSpec = {
        publishNotReadyAddresses: true,
        ports: [{ port: 8080, targetPort: 'http' }],
      }
      const budget = object('policy/v1', 'PodDisruptionBudget', 'web', {
        spec: { maxUnavailable: 1, selector: { matchLabels: { app: 'web' } } },
      })
      await t.given([...shop(1, WORKS, { serviceSpec }), budget])
      await t.kubectl('set', 'env', 'deployment/web', 'ADDED=by-hand')
      await t.kubectl('rollout', 'status', 'deployment/web')
      const slices = '{{range .items}}{{if .ports}}{{.endpoints}}{{end}}{{end}}'
      const script = [
        'test "$(curl -fsS "$TRIAL_URL/token") $(curl -fsS "$TRIAL_URL/new")" = "second-token page"',
        'test "$(kubectl get pod "$TRIAL_POD" -o jsonpath={..env..value})" = by-hand',
        'test "$(kubectl get pod "$TRIAL_POD" -o jsonpath={.metadata.labels.app})" = web',
        `listed=$(kubectl get endpointslices -o go-template='${slices}')`,
        '[[ $listed == *web-* && $listed != *trial* ]]',
        'test "$(kubectl get pdb web -o jsonpath={.status.disruptionsAllowed})" = 1',
        'test -z "$(kubectl get configmap pages -o jsonpath={.data.new})"',
      ].join('\n')
      const chart = [
        ...shop(2, { ...WORKS, new: 'page' }, { serviceSpec, token: 'second-token' }),
        budget,
      ]
      const env = { PATH: `${t.env.PATH}:${process.env.PATH}` }
      assertStatus(
        await t.deploy(chart, { inputs: { ...inputs, 'trial-command': script }, env }),
        'deployed',
      )
      await assertRuns(t, 2)
      await untilAllGone(t)
    },
  )

  scenario('is deleted by the next run if its runner is lost', async (t) => {
    await t.given(shop(1, WORKS))
    const run = t.start(shop(2, { ...WORKS, new: 'page' }), {
      inputs: { ...inputs, 'trial-command': 'echo begun; sleep 100' },
    })
    await t.until(() => run.log.includes('| begun'), run)
    await run.lose()
    const [pod] = (await t.list('pods')).filter(isTrials)
    const [copy] = (await t.list('configmaps')).filter(isTrials)
    assert.equal(pod.metadata.ownerReferences[0].uid, await t.uid('deployment/web'))
    assert.equal(copy.metadata.ownerReferences[0].uid, pod.metadata.uid)
    assert(pod.spec.activeDeadlineSeconds > 0)

    assertStatus(await t.deploy(['{{ fail "no" }}']), 'refused')
    await untilAllGone(t)
    assert.equal((await t.get('deployment/web')).metadata.generation, 1)
  })

  scenario(
    'is refused before any change without room, rights or a way out of its Service',
    async (t) => {
      await t.given(shop(1, WORKS))
      const assertRefused = async (reason, options?) => {
        const result = await t.deploy(shop(2, WORKS), { inputs: { 'trial-pod': true }, ...options })
        assertStatus(result, 'refused')
        assert.match(result.outputs.reason, reason)
      }
      const resources = ['secrets', 'configmaps', 'services', 'deployments']
      const token = await t.tokenFor([{ apiGroups: ['', 'apps'], resources, verbs: ['*'] }])
      await assertRefused(/lacks a right. Grant it .*"create".* on pods/, { token })

      await t.create(object('v1', 'ResourceQuota', 'small', { spec: { hard: { pods: '1' } } }))
      await t.until(async () => (await t.get('resourcequota/small')).status?.used)
      await assertRefused(/exceeded quota.*Make room/)

      await t.kubectl(
        'create',
        '--filename',
        t.file(
          'policy.json',
          object('networking.k8s.io/v1', 'NetworkPolicy', 'fence', {
            spec: { podSelector: { matchLabels: { app: 'web' } } },
          }),
        ),
      )
      await assertRefused(/cannot be kept out of Service\/web/)
      assert.deepEqual(await statuses(t), ['deployed'])
    },
  )

  scenario.both('from the CLI, sends a replacement after the trial too', async (t) => {
    await t.given(shop(1, WORKS), { flags: t.helmMajor === 4 ? ['--server-side=false'] : [] })
    const force = t.helmMajor === 4 ? '--force-replace' : '--force'
    const args = [
      '--release',
      'shop',
      '-n',
      t.namespace,
      '--chart',
      t.chart(shop(2, WORKS)),
      '--trial-pod',
      `--helm-args=${force}`,
    ]
    const { ok, log } = await t.spawn(process.execPath, [join(ROOT, 'dist/cli.js'), ...args])
      .finished
    assert(ok)
    assert.match(log, /Trial: Deployment\/web: passed/)
    await assertRuns(t, 2)
  })
})
