import { check, kind, says } from './cases.ts'

const widget = kind('example.com/v1', 'Widget')
const families = [
  [kind('cert-manager.io/v1', 'Certificate'), says('Ready=True', 'Issuing=True')],
  [kind('external-secrets.io/v1', 'ExternalSecret'), says('Ready=True')],
  [kind('bitnami.com/v1alpha1', 'SealedSecret'), says('Synced=True')],
  [kind('helm.toolkit.fluxcd.io/v2', 'HelmRelease'), says('Ready=True')],
  [kind('keda.sh/v1alpha1', 'ScaledObject'), says('Ready=True', 'Active=False')],
  [kind('serving.knative.dev/v1', 'Service'), says('Ready=True')],
  [kind('sinks.knative.dev/v1alpha1', 'JobSink'), says('Ready=True')],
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
