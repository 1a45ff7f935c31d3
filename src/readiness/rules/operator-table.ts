// What the operators that people often deploy write into a status, from their own types and docs.
// Each of them reports on every object of these kinds, so a blank status is one to wait for.

/** JSONPaths, each with the values that count, as a pattern for the whole value. */
export type Values = Record<string, string>

export interface Signs {
  /** It is ready once every path has a value, and all are these. Without it, the conventions tell. */
  ready?: Values
  /** The same for paths that may lead nowhere. They count beside `ready`, or the conventions. */
  ifPresent?: Values
  /** With any of these, there is nothing to wait for. */
  idle?: Values
}

const condition = (type: string, field = 'status'): string =>
  `.status.conditions[?(@.type=="${type}")].${field}`
const conditions = (...types: string[]): Values =>
  Object.fromEntries(types.map((type) => [condition(type), 'True']))
const READY = { ready: conditions('Ready') }
const REPORTS = {}
const phase = (values: string, field = 'phase'): Signs => ({
  ready: { [`.status.${field}`]: values },
})

// Gloo writes its states by name or by number, and since 1.9 once for each installation.
export const GLOO = {
  ifPresent: { '.status.state': 'Accepted|1', '.status.statuses.*.state': 'Accepted|1' },
}

/** Each pattern is matched against the whole of `Kind.group`, with `*` for any name. The first decides. */
export const OPERATORS: [string, Signs][] = [
  // Databases and queues
  ['postgresql.acid.zalan.do', phase('Running', 'PostgresClusterStatus')],
  ['(MariaDB|MaxScale|Database|User|Grant|Connection).(k8s.mariadb.com|mariadb.mmontes.io)', READY],
  [
    '(Backup|SqlJob).(k8s.mariadb.com|mariadb.mmontes.io)',
    { idle: { '.spec.schedule.cron': '.+' } },
  ],
  [
    'Percona(ServerMongoDB|XtraDBCluster|ServerMySQL|PGCluster).*.percona.com',
    { ...phase('ready', 'state'), idle: { '.spec.pause': 'true' } },
  ],
  ['MongoDBCommunity.mongodbcommunity.mongodb.com', phase('Running')],
  ['ClickHouse(Keeper)?Installation.*.altinity.com', phase('Completed', 'status')],
  ['Atlas(Schema|Migration).db.atlasgo.io', READY],
  [
    'RabbitmqCluster.rabbitmq.com',
    {
      ready: conditions('AllReplicasReady'),
      ifPresent: conditions('ReconcileSuccess'),
      idle: { '.spec.replicas': '0' },
    },
  ],
  ['*.rabbitmq.com', READY],
  ['KafkaCluster.kafka.banzaicloud.io', phase('ClusterRunning', 'state')],
  [
    '(Kafka|KRaftController|Zookeeper|Connect|ControlCenter|KsqlDB|SchemaRegistry).platform.confluent.io',
    phase('RUNNING'),
  ],
  ['ZookeeperCluster.zookeeper.pravega.io', { ifPresent: { [condition('Upgrading')]: 'False' } }],
  // One node is yellow for good, since it has nowhere to put a replica.
  [
    'Elasticsearch.elasticsearch.k8s.elastic.co',
    { ready: { '.status.phase': 'Ready', '.status.health': 'green|yellow' } },
  ],
  [
    'Logstash.logstash.k8s.elastic.co',
    { ifPresent: { '.status.health': 'green' }, idle: { '.spec.count': '0' } },
  ],
  [
    '(Kibana|ApmServer|EnterpriseSearch|Beat|Agent|ElasticMapsServer).*.k8s.elastic.co',
    { ...phase('green', 'health'), idle: { '.spec.count': '0' } },
  ],

  // Storage
  ['Tenant.minio.min.io', phase('Initialized', 'currentState')],
  ['CephCluster.ceph.rook.io', { ifPresent: { '.status.ceph.health': 'HEALTH_(OK|WARN)' } }],
  ['Ceph(ObjectStore|BlockPool|Filesystem).ceph.rook.io', REPORTS],
  ['StorageCluster.ocs.openshift.io', REPORTS],
  ['VolumeSnapshot(Content)?.snapshot.storage.k8s.io', phase('true', 'readyToUse')],
  ['Trident(Orchestrator|BackendConfig).trident.netapp.io', REPORTS],
  [
    '(AppVault|Application|Backup|Snapshot|ExecHooksRun|ResticVolumeBackup).astra.netapp.io',
    REPORTS,
  ],

  // Routes
  [
    'Route.route.openshift.io',
    { ready: { '.status.ingress[*].conditions[?(@.type=="Admitted")].status': 'True' } },
  ],
  ['IngressController.operator.openshift.io', REPORTS],
  // The root that is to include an orphan may come with another release.
  ['HTTPProxy.projectcontour.io', { idle: { '.status.currentStatus': 'orphaned' } }],
  ['ExtensionService.projectcontour.io', REPORTS],
  ['*.(apps|capabilities).3scale.net', REPORTS],
  ['(Gateway|MatchableHttpGateway|VirtualService|RouteTable).gateway.solo.io', GLOO],
  ['(Upstream|UpstreamGroup).gloo.solo.io', GLOO],

  // Workloads and their rollouts
  [
    'Canary.flagger.app',
    { ...phase('Initialized|Succeeded'), idle: { '.status.phase': 'Waiting|WaitingPromotion' } },
  ],
  [
    'DeploymentConfig.apps.openshift.io',
    {
      ready: { [condition('Progressing', 'reason')]: 'NewReplicationControllerAvailable' },
      idle: { '.spec.replicas': '0', '.spec.test': 'true' },
    },
  ],
  [
    'Rollout.rollouts.kruise.io',
    {
      ...phase('Healthy'),
      idle: { '.status.canaryStatus.currentStepState': 'StepPaused', '.spec.disabled': 'true' },
    },
  ],
  ['(BroadcastJob.apps|GameServer(Set)?.game).kruise.io', REPORTS],
  ['(AnalysisRun|Experiment).argoproj.io', phase('Successful')],
  ['(EventSource|Sensor).argoproj.io', { ifPresent: { '.status.conditions[*].status': 'True' } }],
  ['(EventBus|ApplicationSet).argoproj.io', REPORTS],
  [
    '(*CommitStatus|PromotionStrategy|ChangeTransferPolicy|PullRequest).promoter.argoproj.io',
    READY,
  ],
  [
    'InferenceService.serving.kserve.io',
    { ...READY, ifPresent: { '.status.modelStatus.transitionStatus': 'UpToDate' } },
  ],
  ['SparkApplication.sparkoperator.k8s.io', phase('RUNNING|COMPLETED', 'applicationState.state')],
  [
    'FlinkDeployment.flink.apache.org',
    {
      ifPresent: {
        '.status.jobManagerDeploymentStatus': 'READY',
        '.status.lifecycleState': '(?!ROLL).*',
      },
      idle: { '.spec.job.state': 'suspended' },
    },
  ],
  [
    '(InterStepBufferService|Pipeline|MonoVertex|Vertex).numaflow.numaproj.io',
    { idle: { '.spec.lifecycle.desiredPhase': 'Paused' } },
  ],
  ['*Rollout.numaplane.numaproj.io', REPORTS],
  ['SpinApp.core.spinkube.dev', REPORTS],
  ['Integration.camel.apache.org', REPORTS],
  [
    'VirtualMachine.kubevirt.io',
    {
      ...READY,
      idle: {
        '.spec.running': 'false',
        '.spec.runStrategy': 'Halted|Manual',
        '.status.printableStatus': 'Paused',
      },
    },
  ],
  ['VirtualMachineInstance.kubevirt.io', REPORTS],
  [
    'DataVolume.cdi.kubevirt.io',
    {
      ...phase('Succeeded'),
      idle: { '.status.phase': 'WaitForFirstConsumer|PendingPopulation|UploadReady' },
    },
  ],
  ['AnsibleJob.tower.ansible.com', phase('successful', 'ansibleJobResult.status')],
  [
    '(Cluster)?ResourceBinding.work.karmada.io',
    // Karmada's word for a kind that it has no way to judge is Unknown.
    {
      ifPresent: {
        '.status.aggregatedStatus[*].applied': 'true',
        '.status.aggregatedStatus[*].health': 'Healthy|Unknown',
      },
    },
  ],

  // Observability and identity
  [
    'OpenTelemetryCollector.opentelemetry.io',
    {
      ifPresent: { '.status.scale.statusReplicas': '([1-9]\\d*)/\\1' },
      idle: { '.spec.mode': 'sidecar', '.spec.replicas': '0' },
    },
  ],
  [
    'Grafana.grafana.integreatly.org',
    { ready: { '.status.stage': 'complete', '.status.stageStatus': 'success' } },
  ],
  ['Grafana(?!NotificationPolicyRoute)*.grafana.integreatly.org', REPORTS],
  ['Jaeger.jaegertracing.io', phase('Running')],
  ['Kiali.kiali.io', REPORTS],
  [
    'VM(Single|Cluster|Agent|Alert|Alertmanager|Auth).operator.victoriametrics.com',
    { ifPresent: { '.status.updateStatus': 'operational' } },
  ],
  ['Humio*.core.humio.com', REPORTS],
  ['(Alert|RecordingRuleGroupSet|RuleGroup).coralogix.com', REPORTS],
  [
    'Keptn(AppVersion|WorkloadVersion|WorkloadInstance|Task|Evaluation).lifecycle.keptn.sh',
    REPORTS,
  ],
  ['Analysis.metrics.keptn.sh', phase('true', 'pass')],
  ['Keycloak.k8s.keycloak.org', READY],
  ['KeycloakRealmImport.k8s.keycloak.org', { ready: conditions('Done') }],
  ['(Certificate|Issuer|ClusterIssuer).certmanager.k8s.io', READY],
  ['ExternalSecret.kubernetes-client.io', phase('SUCCESS', 'status')],
  ['Iamrole.iammanager.keikoproj.io', phase('Ready', 'state')],

  // Clusters and clouds
  ['Cluster.cluster.x-k8s.io', phase('Provisioned')],
  ['Machine(Deployment|Pool)?.cluster.x-k8s.io', phase('Running')],
  ['*ControlPlane.controlplane.cluster.x-k8s.io', REPORTS],
  ['Shoot.core.gardener.cloud', phase('Succeeded', 'lastOperation.state')],
  ['(NodePool|NodeClaim).karpenter.sh', REPORTS],
  ['NodeNetworkConfigurationPolicy.nmstate.io', { idle: conditions('Ignored') }],
  ['(Subscription|ClusterServiceVersion).operators.coreos.com', REPORTS],
  ['(Configuration|Operator)Policy.policy.open-cluster-management.io', REPORTS],
  ['(?!ServiceMapping)*.cnrm.cloud.google.com', REPORTS],
  ['Service(Instance|Binding).services.cloud.sap.com', REPORTS],
  ['Stack.pulumi.com', REPORTS],
]
