import assert from 'node:assert/strict'
import { test } from 'node:test'
import { judge } from '../../../../src/readiness/rules/judge.ts'
import { check, kind, says } from './cases.ts'

const widget = kind('example.com/v1', 'Widget')
check('custom resource', [
  ['no status', widget(), 'silent', /no status/],
  [
    'a status in unknown words',
    widget({}, { phase: 'Purring', ...says('Fed=False') }),
    'silent',
    /no sign/,
  ],
  ['Ready=True', widget({}, says('Ready=True')), 'ready'],
  [
    'a boolean for a condition status',
    widget({}, { conditions: [{ type: 'Ready', status: true }] }),
    'ready',
  ],
  ['Ready=False', widget({}, says('Ready=False:NoQuorum')), 'waiting', /NoQuorum/],
  [
    'Ready=True beside a lesser complaint',
    widget({}, { phase: 'Pending', ...says('Ready=True', 'Degraded=True') }),
    'ready',
  ],
  ['Ready=True but not synced', widget({}, says('Ready=True', 'Synced=False')), 'waiting'],
  ['Ready=True while reconciling', widget({}, says('Ready=True', 'Reconciling=True')), 'waiting'],
  ['a stale condition', widget({}, says('Ready=True@1')), 'waiting', /generation 2/],
  [
    'a stale generation in a string',
    widget({}, { observedGeneration: '1', ...says('Ready=True') }),
    'waiting',
  ],
  [
    'a stale generation with a cause',
    widget({}, { observedGeneration: 1, ...says('Ready=False:Denied@2') }),
    'waiting',
    /Denied/,
  ],
  [
    'stalled at this generation',
    widget({}, { observedGeneration: 1, ...says('Stalled=True:BadSpec@2') }),
    'failed',
    /BadSpec/,
  ],
  ['stalled at the last generation', widget({}, says('Stalled=True@1')), 'waiting'],
  ['stalled at an unknown generation', widget({}, says('Stalled=True')), 'waiting'],
  ['suspended', widget({ suspend: true }, { observedGeneration: 1 }), 'noted'],
  [
    'Available=True',
    widget(
      {},
      says('Available=True', 'Progressing=True', 'UpgradeAvailable=False', 'NoErrors=True'),
    ),
    'ready',
  ],
  [
    'available but degraded',
    widget({}, says('Available=True', 'Degraded=True')),
    'waiting',
    /Degraded/,
  ],
  [
    'a part that is not ready',
    widget({}, { phase: 'Running', ...says('AllReplicasReady=False') }),
    'waiting',
  ],
  ['a good phase', widget({}, { phase: 'RUNNING' }), 'ready'],
  [
    'the phase Failed',
    widget({}, { phase: 'Failed', message: 'disk full' }),
    'waiting',
    /disk full/,
  ],
  ['the state NotReady', widget({}, { state: 'NotReady' }), 'waiting'],
  ['a false flag', widget({}, { readyToUse: false }), 'waiting'],
  ['too few replicas', widget({ replicas: 3 }, { readyReplicas: 1 }), 'waiting', /1 of 3/],
  ['an error in a section', widget({}, { server: { state: 'Error' } }), 'waiting', /server\.state/],
  ['an error in the past', widget({}, { lastRun: { state: 'Error' } }), 'silent'],
])

test('ready is undated only when it could predate the last change', () => {
  assert.equal(judge(widget({}, says('Ready=True'))).undated, true)
  assert.equal(judge(widget({}, says('Ready=True@2'))).undated, undefined)
  assert.equal(judge(widget({}, says('Ready=True'), { generation: 1 })).undated, undefined)
})

test('stalling again at a new generation is a new report', () => {
  assert.notEqual(
    judge(widget({}, says('Stalled=True@2'))).stamp,
    judge(widget({}, says('Stalled=True@3'), { generation: 3 })).stamp,
  )
})

const wants = (value: string): object => ({ annotations: { 'steady-helm/ready-condition': value } })
check('ready-condition', [
  ['met, whatever Ready says', widget({}, says('Ready=False', 'Fed=True'), wants('Fed')), 'ready'],
  ['met with another status', widget({}, says('Hungry=False'), wants(' Hungry = false ')), 'ready'],
  ['unmet', widget({}, says('Ready=True', 'Fed=False:NoFood'), wants('Fed')), 'waiting', /NoFood/],
  ['absent', widget({}, undefined, wants('Fed')), 'waiting', /Fed=True/],
  ['met at the last generation', widget({}, says('Fed=True@1'), wants('Fed')), 'waiting'],
  ['unmet on a stalled object', widget({}, says('Stalled=True@2'), wants('Fed')), 'failed'],
  [
    'unmet on a kind with no rule',
    kind('policy/v1', 'PodDisruptionBudget')({}, {}, wants('DisruptionAllowed')),
    'waiting',
  ],
])

const families = [
  [kind('cert-manager.io/v1', 'Certificate'), says('Ready=True', 'Issuing=True')],
  [kind('external-secrets.io/v1', 'ExternalSecret'), says('Ready=True')],
  [kind('bitnami.com/v1alpha1', 'SealedSecret'), says('Synced=True')],
  [kind('helm.toolkit.fluxcd.io/v2', 'HelmRelease'), says('Ready=True')],
  [kind('keda.sh/v1alpha1', 'ScaledObject'), says('Ready=True', 'Active=False')],
  [kind('serving.knative.dev/v1', 'Service'), says('Ready=True')],
  [kind('pkg.crossplane.io/v1', 'Provider'), says('Installed=True', 'Healthy=True')],
  [kind('s3.aws.upbound.io/v1beta1', 'Bucket'), says('Ready=True', 'Synced=True')],
  [kind('postgresql.cnpg.io/v1', 'Cluster'), { phase: 'Cluster in healthy state' }],
  [kind('kafka.strimzi.io/v1beta2', 'KafkaTopic'), says('Ready=True')],
  [kind('monitoring.coreos.com/v1', 'Prometheus'), says('Available=True', 'Reconciled=True')],
  [kind('gateway.networking.k8s.io/v1', 'Gateway'), says('Accepted=True', 'Programmed=True')],
  [kind('argoproj.io/v1alpha1', 'Rollout'), { observedGeneration: '2', phase: 'Healthy' }],
] as const
for (const [make, healthy] of families) {
  check(make().kind, [
    ['no status', make({ forProvider: {} }), 'waiting'],
    ['healthy', make({ forProvider: {} }, healthy), 'ready'],
  ])
}

const marked = (name: string, value: string): object => ({ annotations: { [name]: value } })
const kafka = kind('kafka.strimzi.io/v1beta2', 'Kafka')
const provider = kind('pkg.crossplane.io/v1', 'Provider')
const inactive = says('Installed=False:InactivePackageRevision')
check('left alone on purpose', [
  [
    'a paused Kafka whose spec changed',
    kafka(
      {},
      { observedGeneration: 1, ...says('ReconciliationPaused=True') },
      marked('strimzi.io/pause-reconciliation', 'true'),
    ),
    'noted',
  ],
  [
    'a Kafka just set going again',
    kafka({}, { observedGeneration: 1 }, marked('strimzi.io/pause-reconciliation', 'false')),
    'waiting',
  ],
  [
    'an unmanaged topic',
    kind('kafka.strimzi.io/v1beta2', 'KafkaTopic')(
      {},
      says('Unmanaged=True'),
      marked('strimzi.io/managed', 'false'),
    ),
    'noted',
  ],
  [
    'a paused composite',
    widget({}, says('Ready=True', 'Synced=False'), marked('crossplane.io/paused', 'true')),
    'noted',
  ],
  ['a paused package', provider({}, undefined, marked('crossplane.io/paused', 'true')), 'noted'],
  [
    'a package that a person activates',
    provider({ revisionActivationPolicy: 'Manual' }, inactive),
    'noted',
  ],
  ['a package about to be activated', provider({}, inactive), 'waiting'],
  [
    'a bucket with no policies',
    kind('s3.aws.upbound.io/v1beta1', 'Bucket')({ forProvider: {}, managementPolicies: [] }),
    'noted',
  ],
])

const postgres = kind('postgresql.cnpg.io/v1', 'Cluster')
const twoReady = { phase: 'Cluster in healthy state', readyInstances: 2 }
check('CloudNativePG', [
  ['in mid-update', postgres({}, { phase: 'Upgrading cluster', ...says('Ready=True') }), 'waiting'],
  ['healthy with an unready instance', postgres({ instances: 3 }, twoReady), 'waiting', /2 of 3/],
  ['healthy with all instances', postgres({ instances: 2 }, twoReady), 'ready'],
  [
    'healthy with a fenced instance',
    postgres({ instances: 3 }, twoReady, marked('cnpg.io/fencedInstances', '["db-1"]')),
    'ready',
  ],
  ['hibernated', postgres({ instances: 3 }, {}, marked('cnpg.io/hibernation', 'on')), 'noted'],
])

const agent = kind('monitoring.coreos.com/v1alpha1', 'PrometheusAgent')
const onOldPods = {
  replicas: 2,
  updatedReplicas: 0,
  ...says('Available=True@2', 'Reconciled=True@2'),
}
check('Prometheus', [
  ['available on its old pods', agent({}, onOldPods), 'waiting', /0 of 2/],
  [
    'available on old pods that never roll',
    agent({ updateStrategy: { type: 'OnDelete' } }, onOldPods),
    'ready',
  ],
  [
    'a DaemonSet',
    agent(
      { mode: 'DaemonSet' },
      says('Reconciled=True@2', 'Available=False:StatefulSetNotFound@2'),
    ),
    'ready',
  ],
])

const externalSecret = kind('external-secrets.io/v1', 'ExternalSecret')
const syncedAt = (generation: number): object => ({
  syncedResourceVersion: `${generation}-ab12`,
  ...says('Ready=True'),
})
check('ExternalSecret', [
  [
    'synced at this generation',
    externalSecret({ refreshInterval: '1h0m0s' }, syncedAt(2)),
    'ready',
  ],
  [
    'synced at the last generation',
    externalSecret({ refreshInterval: '10m0s' }, syncedAt(1)),
    'waiting',
    /generation 2/,
  ],
  [
    'one that syncs only on a change',
    externalSecret({ refreshPolicy: 'OnChange', refreshInterval: '0' }, syncedAt(1)),
    'waiting',
  ],
  ['one that is never refreshed', externalSecret({ refreshInterval: '0s' }, syncedAt(1)), 'ready'],
  [
    'one that is created once',
    externalSecret({ refreshPolicy: 'CreatedOnce' }, syncedAt(1)),
    'ready',
  ],
])

const scaler = kind('keda.sh/v1alpha1', 'ScaledObject')
const pausedAndBroken = says('Paused=True', 'Ready=False:ScaledObjectCheckFailed')
check('KEDA', [
  [
    'paused',
    scaler({}, pausedAndBroken, marked('autoscaling.keda.sh/paused-replicas', '0')),
    'noted',
  ],
  [
    'broken, and paused one way',
    scaler({}, pausedAndBroken, marked('autoscaling.keda.sh/paused-scale-in', 'true')),
    'waiting',
  ],
])

check('families', [
  ["Strimzi's NotReady", kafka({}, says('NotReady=True:Timeout')), 'waiting', /Timeout/],
  [
    'an OCI HelmRepository',
    kind('source.toolkit.fluxcd.io/v1', 'HelmRepository')({ type: 'oci' }),
    'noted',
  ],
])

const rollout = kind('argoproj.io/v1alpha1', 'Rollout')
const aborted = { observedGeneration: '2', phase: 'Degraded', abort: true }
const paused = {
  observedGeneration: '2',
  phase: 'Paused',
  currentStepIndex: 0,
  pauseConditions: [{ reason: 'CanaryPauseStep' }],
}
const canary = (pause: object): object => ({ strategy: { canary: { steps: [{ pause }] } } })
const referring = { annotations: { 'rollout.argoproj.io/workload-generation': '5' } }
const healthy = {
  observedGeneration: '2',
  phase: 'Healthy',
  replicas: 3,
  updatedReplicas: 3,
  availableReplicas: 3,
}
check('Rollout', [
  ['healthy', rollout({ replicas: 3 }, healthy), 'ready', /3 of 3/],
  [
    'healthy on the pods from before it was scaled down',
    rollout({ replicas: 2 }, healthy),
    'waiting',
  ],
  [
    'healthy, with its new ReplicaSet refused',
    rollout({ replicas: 3 }, { ...healthy, ...says('Progressing=False:ReplicaSetCreateError') }),
    'waiting',
    /ReplicaSetCreateError/,
  ],
  [
    'paused by an analysis',
    rollout({}, { ...paused, pauseConditions: [{ reason: 'InconclusiveAnalysisRun' }] }),
    'waiting',
  ],
  ['aborted', rollout({}, aborted), 'failed'],
  [
    'aborted at the last generation',
    rollout({}, { ...aborted, observedGeneration: '1' }),
    'waiting',
  ],
  ['paused for a person', rollout(canary({}), paused), 'noted'],
  ['paused for a minute', rollout(canary({ duration: '1m' }), paused), 'waiting'],
  [
    'behind its workload',
    rollout(
      {},
      { observedGeneration: '2', phase: 'Healthy', workloadObservedGeneration: '4' },
      referring,
    ),
    'waiting',
  ],
])

const route = kind('gateway.networking.k8s.io/v1', 'HTTPRoute')
const gateway = kind('gateway.networking.k8s.io/v1', 'Gateway')
const policy = kind('gateway.networking.k8s.io/v1', 'BackendTLSPolicy')
const toEdge = { parentRefs: [{ name: 'edge' }] }
const parent = (name: string, ...conditions: string[]): object => ({
  parentRef: { name },
  ...says(...conditions),
})
const ancestor = (name: string, generation: number): object => ({
  ancestorRef: { name },
  ...says(`Accepted=True@${generation}`),
})
check('Gateway API', [
  ['a route with no gateway', route(toEdge), 'silent'],
  ['an accepted route', route(toEdge, { parents: [parent('edge', 'Accepted=True@2')] }), 'ready'],
  [
    'a route accepted earlier',
    route(toEdge, { parents: [parent('edge', 'Accepted=True@1')] }),
    'waiting',
  ],
  [
    'a route with no backend',
    route(toEdge, { parents: [parent('edge', 'Accepted=True@2', 'ResolvedRefs=False@2')] }),
    'waiting',
  ],
  [
    'a route that moved',
    route(toEdge, {
      parents: [parent('old', 'Accepted=False@1'), parent('edge', 'Accepted=True@2')],
    }),
    'ready',
  ],
  [
    'a route that moved to a gateway of the same name',
    route(toEdge, {
      parents: [
        { ...parent('edge', 'Accepted=True@1'), parentRef: { name: 'edge', namespace: 'old' } },
        parent('edge', 'Accepted=True@2'),
      ],
    }),
    'ready',
  ],
  [
    'a route that a former controller reported on',
    route(toEdge, {
      parents: [parent('edge', 'Accepted=True@1'), parent('edge', 'Accepted=True@2')],
    }),
    'ready',
  ],
  [
    'a route that one of its two gateways has yet to see',
    route(
      { parentRefs: [{ name: 'edge' }, { name: 'inner' }] },
      { parents: [parent('inner', 'Accepted=True@1'), parent('edge', 'Accepted=True@2')] },
    ),
    'waiting',
  ],
  [
    'a route with a dropped rule',
    route(toEdge, { parents: [parent('edge', 'Accepted=True@2', 'PartiallyInvalid=True@2')] }),
    'waiting',
  ],
  [
    'a policy that one of two gateways has yet to see',
    policy({}, { ancestors: [ancestor('inner', 1), ancestor('edge', 2)] }),
    'waiting',
  ],
  [
    'a policy that a former controller reported on',
    policy({}, { ancestors: [ancestor('edge', 1), ancestor('edge', 2)] }),
    'ready',
  ],
  [
    'a listener in conflict',
    gateway(
      {},
      { ...says('Programmed=True'), listeners: [{ name: 'web', ...says('Conflicted=True') }] },
    ),
    'waiting',
    /web/,
  ],
])
