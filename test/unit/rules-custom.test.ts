import assert from 'node:assert/strict'
import { test } from 'node:test'
import { judge } from '../../src/readiness/rules/judge.ts'
import { check, kind, says } from './rules-cases.ts'

const widget = kind('example.com/v1', 'Widget')
check('custom resource', [
  ['no status', widget(), 'silent', /no status/],
  ['a status in unknown words', widget({}, { phase: 'Purring', ...says('Fed=False') }), 'silent', /no sign/],
  ['Ready=True', widget({}, says('Ready=True')), 'ready'],
  ['a boolean for a condition status', widget({}, { conditions: [{ type: 'Ready', status: true }] }), 'ready'],
  ['Ready=False', widget({}, says('Ready=False:NoQuorum')), 'waiting', /NoQuorum/],
  ['Ready=True beside a lesser complaint', widget({}, { phase: 'Pending', ...says('Ready=True', 'Degraded=True') }), 'ready'],
  ['Ready=True but not synced', widget({}, says('Ready=True', 'Synced=False')), 'waiting'],
  ['Ready=True while reconciling', widget({}, says('Ready=True', 'Reconciling=True')), 'waiting'],
  ['a stale condition', widget({}, says('Ready=True@1')), 'waiting', /generation 2/],
  ['a stale generation in a string', widget({}, { observedGeneration: '1', ...says('Ready=True') }), 'waiting'],
  [
    'a stale generation with a cause',
    widget({}, { observedGeneration: 1, ...says('Ready=False:Denied@2') }),
    'waiting',
    /Denied/,
  ],
  ['stalled at this generation', widget({}, { observedGeneration: 1, ...says('Stalled=True:BadSpec@2') }), 'failed', /BadSpec/],
  ['stalled at the last generation', widget({}, says('Stalled=True@1')), 'waiting'],
  ['stalled at an unknown generation', widget({}, says('Stalled=True')), 'waiting'],
  ['suspended', widget({ suspend: true }, { observedGeneration: 1 }), 'noted'],
  ['Available=True', widget({}, says('Available=True', 'Progressing=True', 'UpgradeAvailable=False', 'NoErrors=True')), 'ready'],
  ['available but degraded', widget({}, says('Available=True', 'Degraded=True')), 'waiting', /Degraded/],
  ['a part that is not ready', widget({}, { phase: 'Running', ...says('AllReplicasReady=False') }), 'waiting'],
  ['a good phase', widget({}, { phase: 'RUNNING' }), 'ready'],
  ['the phase Failed', widget({}, { phase: 'Failed', message: 'disk full' }), 'waiting', /disk full/],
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
  ['unmet on a kind with no rule', kind('policy/v1', 'PodDisruptionBudget')({}, {}, wants('DisruptionAllowed')), 'waiting'],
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

check('families', [
  ["Strimzi's NotReady", kind('kafka.strimzi.io/v1beta2', 'Kafka')({}, says('NotReady=True:Timeout')), 'waiting', /Timeout/],
  ['an OCI HelmRepository', kind('source.toolkit.fluxcd.io/v1', 'HelmRepository')({ type: 'oci' }), 'noted'],
  [
    'Postgres in mid-update',
    kind('postgresql.cnpg.io/v1', 'Cluster')({}, { phase: 'Upgrading cluster', ...says('Ready=True') }),
    'waiting',
  ],
])

const rollout = kind('argoproj.io/v1alpha1', 'Rollout')
const aborted = { observedGeneration: '2', phase: 'Degraded', abort: true }
const paused = { observedGeneration: '2', phase: 'Paused', currentStepIndex: 0, pauseConditions: [{ reason: 'CanaryPauseStep' }] }
const canary = (pause: object): object => ({ strategy: { canary: { steps: [{ pause }] } } })
const referring = { annotations: { 'rollout.argoproj.io/workload-generation': '5' } }
check('Rollout', [
  ['aborted', rollout({}, aborted), 'failed'],
  ['aborted at the last generation', rollout({}, { ...aborted, observedGeneration: '1' }), 'waiting'],
  ['paused for a person', rollout(canary({}), paused), 'noted'],
  ['paused for a minute', rollout(canary({ duration: '1m' }), paused), 'waiting'],
  [
    'behind its workload',
    rollout({}, { observedGeneration: '2', phase: 'Healthy', workloadObservedGeneration: '4' }, referring),
    'waiting',
  ],
])

const route = kind('gateway.networking.k8s.io/v1', 'HTTPRoute')
const gateway = kind('gateway.networking.k8s.io/v1', 'Gateway')
const toEdge = { parentRefs: [{ name: 'edge' }] }
const parent = (name: string, ...conditions: string[]): object => ({ parentRef: { name }, ...says(...conditions) })
check('Gateway API', [
  ['a route with no gateway', route(toEdge), 'silent'],
  ['an accepted route', route(toEdge, { parents: [parent('edge', 'Accepted=True@2')] }), 'ready'],
  ['a route accepted earlier', route(toEdge, { parents: [parent('edge', 'Accepted=True@1')] }), 'waiting'],
  ['a route with no backend', route(toEdge, { parents: [parent('edge', 'Accepted=True@2', 'ResolvedRefs=False@2')] }), 'waiting'],
  [
    'a route that moved',
    route(toEdge, { parents: [parent('old', 'Accepted=False@1'), parent('edge', 'Accepted=True@2')] }),
    'ready',
  ],
  [
    'a listener in conflict',
    gateway({}, { ...says('Programmed=True'), listeners: [{ name: 'web', ...says('Conflicted=True') }] }),
    'waiting',
    /web/,
  ],
])
