import { typeOf } from '../../kube/object.ts'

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

export function isInert(type: { apiVersion: string; kind: string }): boolean {
  const name = typeOf(type)
  return INERT.some((pattern) => pattern.test(name))
}
