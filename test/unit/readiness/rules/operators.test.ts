import assert from 'node:assert/strict'
import { test } from 'node:test'
import { valuesAt } from '../../../../src/kube/json-path.ts'
import { OPERATORS } from '../../../../src/readiness/rules/operator-table.ts'
import { check, kind, says } from './cases.ts'

test("every path in the operators' table is one that can be followed", () => {
  const paths = OPERATORS.flatMap(([, signs]) => Object.values(signs).flatMap(Object.keys))
  assert.deepEqual(
    paths.filter((path) => !valuesAt({}, path)),
    [],
  )
})

/** For each kind: a status that is ready, and then some that are not. */
const STATUSES = {
  'route.openshift.io/v1 Route': [
    { ingress: [says('Admitted=True')] },
    { ingress: [says('Admitted=True'), says('Admitted=False:HostAlreadyClaimed')] },
    { ingress: [] },
  ],
  'elasticsearch.k8s.elastic.co/v1 Elasticsearch': [
    { phase: 'Ready', health: 'yellow' },
    { phase: 'Ready', health: 'red' },
    { phase: 'ApplyingChanges', health: 'green' },
    { phase: 'Ready', health: 'green', observedGeneration: 1 },
  ],
  'kibana.k8s.elastic.co/v1 Kibana': [{ health: 'green' }, { health: 'red' }],
  'rabbitmq.com/v1beta1 RabbitmqCluster': [
    says('AllReplicasReady=True', 'ReconcileSuccess=True', 'NoWarnings=False'),
    says('AllReplicasReady=False', 'ClusterAvailable=True'),
    says('AllReplicasReady=True', 'ReconcileSuccess=False'),
  ],
  'opentelemetry.io/v1beta1 OpenTelemetryCollector': [
    { scale: { statusReplicas: '2/2' } },
    { scale: { statusReplicas: '1/12' } },
  ],
  'k8s.keycloak.org/v2alpha1 Keycloak': [says('Ready=True'), says('HasErrors=False')],
  'flagger.app/v1beta1 Canary': [{ phase: 'Initialized' }, { phase: 'Finalising' }],
  'projectcontour.io/v1 HTTPProxy': [{ currentStatus: 'valid' }, { currentStatus: 'invalid' }],
  'k8s.mariadb.com/v1alpha1 MariaDB': [says('Ready=True'), says('StorageResized=True')],
  'acid.zalan.do/v1 postgresql': [
    { PostgresClusterStatus: 'Running' },
    { PostgresClusterStatus: 'SyncFailed' },
  ],
  'serving.kserve.io/v1beta1 InferenceService': [
    says('Ready=True'),
    { ...says('Ready=True'), modelStatus: { transitionStatus: 'BlockedByFailedLoad' } },
  ],
  'grafana.integreatly.org/v1beta1 Grafana': [
    { stage: 'complete', stageStatus: 'success' },
    { stage: 'deployment', stageStatus: 'success' },
  ],
  'grafana.integreatly.org/v1beta1 GrafanaDashboard': [
    says('DashboardSynchronized=True'),
    says('DashboardSynchronized=False'),
  ],
  'gateway.solo.io/v1 VirtualService': [
    { statuses: { a: { state: 1 }, b: { state: 'Accepted' } } },
    { statuses: { a: { state: 1 }, b: { state: 2 } } },
    { state: 0 },
  ],
}

for (const [type, [good, ...bad]] of Object.entries(STATUSES)) {
  const make = kind(...type.split(' '))
  check(type, [
    ['no status', make(), 'waiting'],
    [JSON.stringify(good), make({}, good), 'ready'],
    ...bad.map((status) => [JSON.stringify(status), make({}, status), 'waiting']),
  ])
}

const cloneSet = kind('apps.kruise.io/v1alpha1', 'CloneSet')
const rolled = (count, more = {}) => ({
  observedGeneration: 2,
  replicas: 3,
  updatedAvailableReplicas: count,
  ...more,
})
check('an operator', [
  [
    'a collector that is a sidecar',
    kind('opentelemetry.io/v1beta1', 'OpenTelemetryCollector')({ mode: 'sidecar' }),
    'noted',
  ],
  [
    'a canary that waits for a person',
    kind('flagger.app/v1beta1', 'Canary')({}, { phase: 'WaitingPromotion' }),
    'noted',
  ],
  ['an unused option of Gloo', kind('gateway.solo.io/v1', 'RouteOption')(), 'silent'],
  [
    'a template',
    kind('controlplane.cluster.x-k8s.io/v1beta1', 'KubeadmControlPlaneTemplate')(),
    'silent',
  ],
  ['a Route of another group', kind('example.com/v1', 'Route')(), 'silent'],
  ['a CloneSet that is rolled out', cloneSet({ replicas: 3 }, rolled(3)), 'ready'],
  ['a CloneSet that rolls', cloneSet({ replicas: 3 }, rolled(2)), 'waiting'],
  [
    'a CloneSet at its partition',
    cloneSet({ replicas: 3 }, rolled(1, { expectedUpdatedReplicas: 1 })),
    'noted',
  ],
])
