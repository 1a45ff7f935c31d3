import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isBuiltIn } from '../../../../src/kube/built-in.ts'
import { hasReadiness, readinessOf } from '../../../../src/readiness/rules/readiness.ts'
import { check, kind, says } from './cases.ts'

const three = { replicas: 3 }
const settled = {
  observedGeneration: 2,
  replicas: 3,
  updatedReplicas: 3,
  readyReplicas: 3,
  availableReplicas: 3,
}
const deleted = { deletionTimestamp: '2030-01-01T00:00:00Z', finalizers: ['example.com/hold'] }

const deployment = kind('apps/v1', 'Deployment')
const overdue = {
  ...settled,
  replicas: 4,
  updatedReplicas: 1,
  ...says('Progressing=False:ProgressDeadlineExceeded'),
}
check('Deployment', [
  ['every replica updated and available', deployment(three, settled), 'ready', /3 of 3/],
  ['no status', deployment(three), 'waiting'],
  [
    'the status of the last generation',
    deployment(three, { ...settled, observedGeneration: 1 }),
    'waiting',
    /generation 2/,
  ],
  [
    'available only through old pods',
    deployment(three, { ...settled, updatedReplicas: 1 }),
    'waiting',
    /1 of 3/,
  ],
  [
    'an old pod left',
    deployment(three, { ...settled, replicas: 4 }),
    'waiting',
    /1 old still in place/,
  ],
  [
    'Available=True with no pod',
    deployment(three, { ...settled, availableReplicas: undefined, ...says('Available=True') }),
    'waiting',
  ],
  ['scaled up by an autoscaler', deployment({ replicas: 5 }, settled), 'waiting', /3 of 5/],
  ['paused', deployment({ ...three, paused: true }, overdue), 'noted'],
  ['zero replicas', deployment({ replicas: 0 }), 'noted'],
  ['past its deadline', deployment(three, overdue), 'failed', /deadline/],
  [
    "past the last generation's deadline",
    deployment(three, { ...overdue, observedGeneration: 1 }),
    'waiting',
  ],
  [
    'refused pods',
    deployment(three, { observedGeneration: 2, ...says('ReplicaFailure=True:FailedCreate') }),
    'waiting',
    /FailedCreate/,
  ],
  ['being deleted', deployment(three, settled, deleted), 'waiting', /example\.com\/hold/],
])

test('a progress deadline keeps its stamp across generations, until it is reported anew', () => {
  const stampOf = (generation: number, lastUpdateTime: string): string | undefined => {
    const conditions = [{ ...overdue.conditions[0], lastUpdateTime }]
    return readinessOf(
      deployment(three, { ...overdue, observedGeneration: generation, conditions }, { generation }),
    ).stamp
  }
  assert.equal(stampOf(2, 'noon'), stampOf(3, 'noon'))
  assert.notEqual(stampOf(3, 'noon'), stampOf(3, 'night'))
})

const statefulSet = kind('apps/v1', 'StatefulSet')
const partition = (partition: number): object => ({
  ...three,
  updateStrategy: { rollingUpdate: { partition } },
})
const onDelete = { ...three, updateStrategy: { type: 'OnDelete' } }
const outdated = {
  ...settled,
  updatedReplicas: undefined,
  currentReplicas: 3,
  currentRevision: 'a',
  updateRevision: 'b',
}
check('StatefulSet', [
  ['every replica updated and available', statefulSet(three, settled), 'ready'],
  ['no pod updated yet', statefulSet(three, outdated), 'waiting', /0 of 3/],
  ['within minReadySeconds', statefulSet(three, { ...settled, availableReplicas: 0 }), 'waiting'],
  [
    'rolling above a partition',
    statefulSet(partition(1), { ...outdated, updatedReplicas: 1 }),
    'waiting',
    /1 of 2/,
  ],
  [
    'unready above a partition',
    statefulSet(partition(2), { ...outdated, updatedReplicas: 1, availableReplicas: 2 }),
    'waiting',
  ],
  [
    'done above a partition',
    statefulSet(partition(2), { ...outdated, updatedReplicas: 1 }),
    'noted',
    /partition 2/,
  ],
  [
    'a partition that holds everything',
    statefulSet(partition(5), { ...outdated, availableReplicas: 0 }),
    'noted',
  ],
  ['OnDelete with outdated pods', statefulSet(onDelete, outdated), 'noted', /OnDelete/],
  [
    'OnDelete on a first install',
    statefulSet(onDelete, { ...settled, availableReplicas: 0 }),
    'waiting',
  ],
])

const daemonSet = kind('apps/v1', 'DaemonSet')
const nodes = {
  observedGeneration: 2,
  desiredNumberScheduled: 2,
  currentNumberScheduled: 2,
  updatedNumberScheduled: 2,
  numberAvailable: 2,
}
check('DaemonSet', [
  ['available on every node', daemonSet({}, nodes), 'ready', /2 of 2/],
  ['one node behind', daemonSet({}, { ...nodes, updatedNumberScheduled: 1 }), 'waiting'],
  ['the zeros of a new object', daemonSet({}, { desiredNumberScheduled: 0 }), 'waiting'],
  [
    'matching no node',
    daemonSet({}, { observedGeneration: 2, desiredNumberScheduled: 0 }),
    'noted',
  ],
  [
    'OnDelete with outdated pods',
    daemonSet(onDelete, { ...nodes, updatedNumberScheduled: 0 }),
    'noted',
  ],
])

for (const make of [kind('apps/v1', 'ReplicaSet'), kind('v1', 'ReplicationController')]) {
  check(make().kind, [
    ['every replica available', make(three, { ...settled, updatedReplicas: undefined }), 'ready'],
    ['one short', make(three, { ...settled, availableReplicas: 2 }), 'waiting', /2 of 3/],
  ])
}

const pod = kind('v1', 'Pod')
check('Pod', [
  ['running and ready', pod({}, { phase: 'Running', ...says('Ready=True') }), 'ready'],
  ['running', pod({}, { phase: 'Running', ...says('Ready=False') }), 'waiting'],
  ['succeeded', pod({}, { phase: 'Succeeded', ...says('Ready=False') }), 'ready'],
  [
    'in phase Failed',
    pod({}, { phase: 'Failed', reason: 'DeadlineExceeded' }),
    'failed',
    /DeadlineExceeded/,
  ],
  ['killed by its deletion', pod({}, { phase: 'Failed' }, deleted), 'waiting'],
])

const job = kind('batch/v1', 'Job')
check('Job', [
  ['complete', job({}, says('Complete=True')), 'ready'],
  [
    'out of retries',
    job({}, says('Failed=True:BackoffLimitExceeded')),
    'failed',
    /BackoffLimitExceeded/,
  ],
  ['within its retries', job({ backoffLimit: 3 }, { failed: 3, active: 1 }), 'waiting', /3 failed/],
  ['suspended', job({ suspend: true }), 'noted'],
  ['complete while its TTL removes it', job({}, says('Complete=True'), deleted), 'ready'],
  ['deleted before its end', job({}, { active: 1 }, deleted), 'waiting', /deleted/],
])

const definition = kind('apiextensions.k8s.io/v1', 'CustomResourceDefinition')
const service = kind('v1', 'Service')
const claim = kind('v1', 'PersistentVolumeClaim')
const apiService = kind('apiregistration.k8s.io/v1', 'APIService')
check('other kinds', [
  ['an established CRD', definition({}, says('NamesAccepted=True', 'Established=True')), 'ready'],
  ['a new CRD', definition({}, { conditions: null }), 'waiting'],
  [
    'a CRD whose names are taken',
    definition({}, says('NamesAccepted=False:KindConflict')),
    'failed',
    /KindConflict/,
  ],
  ['a plain Service', service(), 'ready'],
  [
    'a load balancer with no address',
    service({ type: 'LoadBalancer' }, { loadBalancer: {} }),
    'waiting',
  ],
  [
    'a load balancer with one',
    service({ type: 'LoadBalancer' }, { loadBalancer: { ingress: [{ ip: '192.0.2.1' }] } }),
    'ready',
  ],
  [
    'a load balancer with external IPs',
    service({ type: 'LoadBalancer', externalIPs: ['192.0.2.1'] }),
    'ready',
  ],
  ['a bound claim', claim({}, { phase: 'Bound' }), 'ready'],
  ['a pending claim', claim({}, { phase: 'Pending' }), 'waiting'],
  ['an available APIService', apiService({}, says('Available=True')), 'ready'],
  [
    'an APIService with no endpoints',
    apiService({}, says('Available=False:MissingEndpoints')),
    'waiting',
    /MissingEndpoints/,
  ],
  ['an Ingress with no address', kind('networking.k8s.io/v1', 'Ingress')(), 'noted'],
  [
    'an autoscaler with no metrics',
    kind('autoscaling/v2', 'HorizontalPodAutoscaler')({}, says('ScalingActive=False')),
    'noted',
  ],
])

test('awaiting first use excuses a pending claim, but not a lost one', () => {
  assert.equal(
    readinessOf(claim({}, { phase: 'Pending' }), { awaitsFirstUse: true }).state,
    'noted',
  )
  assert.equal(readinessOf(claim({}, { phase: 'Lost' }), { awaitsFirstUse: true }).state, 'waiting')
})

test('a kind is told by its group as well as its name', () => {
  const types: [apiVersion: string, kind: string, builtIn: boolean, watched: boolean][] = [
    ['v1', 'ConfigMap', true, false],
    ['v1', 'Service', true, true],
    ['batch/v1', 'CronJob', true, false],
    ['policy/v1', 'PodDisruptionBudget', true, false],
    ['rbac.authorization.k8s.io/v1', 'Role', true, false],
    ['gateway.networking.k8s.io/v1', 'HTTPRoute', false, true],
    ['snapshot.storage.k8s.io/v1', 'VolumeSnapshot', false, true],
    ['monitoring.coreos.com/v1', 'ServiceMonitor', false, false],
    ['aws.upbound.io/v1beta1', 'ProviderConfig', false, false],
    ['example.com/v1', 'ConfigMap', false, true],
  ]
  for (const [apiVersion, kind, ...expected] of types) {
    assert.deepEqual(
      [isBuiltIn({ apiVersion, kind }), hasReadiness({ apiVersion, kind })],
      expected,
      kind,
    )
  }
})
