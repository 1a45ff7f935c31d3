import { groupOf, typeOf } from '../../kube/object.ts'

// Listed by name, since many CRDs live under k8s.io too.
const BUILT_IN_GROUPS = new Set([
  ...['', 'apps', 'autoscaling', 'batch', 'extensions', 'policy'],
  ...`admissionregistration apiextensions apiregistration authentication authorization certificates coordination
    discovery events flowcontrol.apiserver internal.apiserver networking node rbac.authorization resource
    scheduling storage storagemigration`
    .split(/\s+/)
    .map((name) => `${name}.k8s.io`),
])

/**
 * Custom kinds that are only configuration, are autoscalers, or wait on an Ingress, as
 * `Kind.group`.
 */
const INERT = [
  /^(ServiceMonitor|PodMonitor|PrometheusRule|Probe|ScrapeConfig|AlertmanagerConfig)\.monitoring\.coreos\.com$/,
  /^(Alert|Provider)\.notification\.toolkit\.fluxcd\.io$/,
  /^(Cluster)?TriggerAuthentication\.keda\.sh$/,
  /^(Cluster)?AnalysisTemplate\.argoproj\.io$/,
  /^((Cluster)?WorkflowTemplate|AppProject)\.argoproj\.io$/,
  /^(Composition|EnvironmentConfig|DeploymentRuntimeConfig|(Cluster)?ProviderConfig(Usage)?)\..*\b(crossplane|upbound)\.io$/,
  /^(ScheduledBackup|(Cluster)?ImageCatalog)\.postgresql\.cnpg\.io$/,
  /^ReferenceGrant\.gateway\.networking\.k8s\.io$/,
  /^VolumeSnapshotClass\.snapshot\.storage\.k8s\.io$/,
  /^VerticalPodAutoscaler\.autoscaling\.k8s\.io$/,
  /^SecretProviderClass\.secrets-store\.csi\.x-k8s\.io$/,
  /^(BackendConfig\.cloud\.google\.com|(FrontendConfig|ManagedCertificate)\.networking\.gke\.io)$/,
  /\.generators\.external-secrets\.io$/,
  /^\w+\.(networking|security|telemetry)\.istio\.io$/,
  /^\w+\.traefik\.(io|containo\.us)$/,
]

/** Whether the kind belongs to one of Kubernetes' own API groups. */
export function isBuiltIn(type: { apiVersion: string; kind?: string }): boolean {
  return BUILT_IN_GROUPS.has(groupOf(type))
}

export function isInert(type: { apiVersion: string; kind: string }): boolean {
  const name = typeOf(type)
  return INERT.some((pattern) => pattern.test(name))
}
