import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { portForScript } from '../../../src/verify/trial/checks.ts'
import { labelsOutOfServices } from '../../../src/verify/trial/isolation.ts'
import { nameOfTrialPod, trialPodOf } from '../../../src/verify/trial/objects.ts'
import { obstacleIn } from '../../../src/verify/trial/obstacles.ts'

const LABELS = { app: 'web', tier: 'front' }
const service = (spec) => ({
  metadata: { name: 'web' },
  spec: { selector: LABELS, ports: [{ port: 80 }], ...spec },
})
const NAMED = { ports: [{ port: 80, targetPort: 'http' }] }
const policy = (spec) => ({ metadata: { name: 'fence' }, spec })
const reading = (label) => ({
  containers: [
    { env: [{ valueFrom: { fieldRef: { fieldPath: `metadata.labels['${label}']` } } }] },
  ],
})

describe('the labels that a trial pod keeps', () => {
  for (const [title, { services, policies = [], spec }, expected] of [
    ['are all, beside a named port', { services: [service(NAMED)] }, 'app tier'],
    ['lack one beside a numeric port, and not the name', { services: [service()] }, 'app'],
    [
      'lack one beside a headless Service of unready pods',
      { services: [service({ ...NAMED, clusterIP: 'None', publishNotReadyAddresses: true })] },
      'app',
    ],
    [
      'lack one for each Service',
      { services: [service(), service({ selector: { app: 'web' } })] },
      '',
    ],
    [
      'are all, beside a Service of other pods',
      { services: [service({ selector: { app: 'db' } }), service({ selector: undefined })] },
      'app tier',
    ],
    ['have one that the pod reads', { services: [service()], spec: reading('tier') }, 'tier'],
    [
      'have one that lets it reach another pod',
      {
        services: [service()],
        policies: [
          policy({
            ingress: [
              {
                from: [
                  { podSelector: { matchExpressions: [{ key: 'tier', operator: 'Exists' }] } },
                ],
              },
            ],
          }),
        ],
      },
      'tier',
    ],
    [
      "take no notice of another pod's policy",
      {
        services: [service()],
        policies: [policy({ podSelector: { matchLabels: { tier: 'back' } } })],
      },
      'app',
    ],
    [
      'cannot be chosen if a policy goes by all',
      { services: [service()], policies: [policy({ podSelector: { matchLabels: LABELS } })] },
      /Service\/web, since NetworkPolicy\/fence goes by "tier".*named targetPort/,
    ],
  ]) {
    it(title, () => {
      const template = { metadata: { labels: { ...LABELS, 'pod-template-hash': 'x' } }, spec }
      const { labels, obstacle } = labelsOutOfServices(template, { services, policies })
      if (expected instanceof RegExp) assert.match(obstacle, expected)
      else assert.equal(Object.keys(labels).join(' '), expected)
    })
  }
})

describe('a second pod must not run', () => {
  const mounting = { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] }
  for (const [title, pod, mode, expected] of [
    [
      'with a ReadWriteOnce volume',
      mounting,
      'ReadWriteOnce',
      /only one pod may mount its volume "data"/,
    ],
    ['with a ReadWriteOncePod volume', mounting, 'ReadWriteOncePod', /only one pod/],
    ['unless several may mount that', mounting, 'ReadWriteMany', /^undefined/],
    ['with a disk', { volumes: [{ name: 'disk', awsElasticBlockStore: {} }] }, '', /only one pod/],
    ['with a host port', { containers: [{ ports: [{ hostPort: 80 }] }] }, '', /host port 80/],
    ["in the node's network", { hostNetwork: true }, '', /hostNetwork/],
  ]) {
    it(title, () => {
      const pvcs = [{ metadata: { name: 'data' }, spec: { accessModes: [mode] } }]
      assert.match(`${obstacleIn({ spec: { template: { spec: pod } } }, {}, pvcs)}`, expected)
    })
  }
})

it('a trial pod reads the copies, and its probes follow its renamed ports', () => {
  const specWith = ({ map, secret, port }) => ({
    imagePullSecrets: [{ name: secret }],
    containers: [
      {
        name: 'same',
        ports: [{ name: port, containerPort: 80 }],
        readinessProbe: { httpGet: { port } },
        livenessProbe: { tcpSocket: { port: 80 } },
        env: [{ name: 'same', valueFrom: { secretKeyRef: { name: secret, key: 'same' } } }],
        envFrom: [{ configMapRef: { name: map } }, { configMapRef: { name: 'other' } }],
      },
    ],
    volumes: [
      { name: 'same', secret: { secretName: secret } },
      {
        name: 'both',
        projected: { sources: [{ configMap: { name: map } }, { secret: { name: secret } }] },
      },
    ],
  })
  const template = { spec: specWith({ map: 'same', secret: 'same', port: 'same' }) }
  const copies = new Map([
    ['ConfigMap/same', 'copy-1'],
    ['Secret/same', 'copy-2'],
  ])
  const { spec } = trialPodOf({ metadata: {}, spec: { template } }, { copies, lifetime: 1500 })
  const port = spec.containers[0].ports[0].name
  assert.match(port, /^trial-\w{1,9}$/)
  assert.deepEqual(spec, {
    ...specWith({ map: 'copy-1', secret: 'copy-2', port }),
    readinessGates: [{ conditionType: 'steady-helm/takes-traffic' }],
    activeDeadlineSeconds: 2,
  })
})

it('the trial pods of two long names differ, and fit a host name', () => {
  const names = ['a', 'b'].map((end) => nameOfTrialPod(`${'shop-'.repeat(20)}${end}`, 'run'))
  assert.notEqual(...names)
  for (const name of names) assert.match(name, /^(?=.{1,63}$)(shop-)+trial-\w+$/)
})

describe('TRIAL_URL', () => {
  const ports = [
    { name: 'metrics', containerPort: 9090 },
    { name: 'http', containerPort: 8080 },
  ]
  const pod = { spec: { containers: [{ ports }] } }
  const services = [service({ ports: [{ name: 'admin', port: 81, targetPort: 'metrics' }] })]
  it('has the port of the first URL that leads to the pod', () => {
    const urls = ['service/other:80/', 'service/https:web:admin/']
    assert.deepEqual(portForScript({ pod, services }, urls), { port: 9090, isTls: true })
  })
  it('has the port named http otherwise', () => {
    assert.deepEqual(portForScript({ pod, services }, []), { port: 8080, isTls: false })
  })
})
