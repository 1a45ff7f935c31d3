// Custom resources whose controllers are known. These always report, so an empty status is one to wait for.
import { type KubeObject, typeOf } from '../../kube/object.ts'
import type { Verdict } from '../verdict.ts'
import { judgeRollout } from './argo-rollout.ts'
import { judgeCustom, preliminaries } from './custom.ts'
import { judgeGateway, judgeRoute } from './gateway.ts'
import { readyBy } from './generation.ts'
import { type Rule, conditionsOf, describe, field, noted, text, waiting } from './status.ts'

/** Each pattern is matched against `Kind.group`, and the first that fits decides. */
const FAMILIES: [RegExp, Rule][] = [
  [/^(Certificate|CertificateRequest|Issuer|ClusterIssuer)\.cert-manager\.io$/, needs('Ready')],
  [/^(Cluster)?(ExternalSecret|SecretStore|PushSecret)\.external-secrets\.io$/, needs('Ready')],
  [/^SealedSecret\.bitnami\.com$/, needs('Synced')],
  [/^Rollout\.argoproj\.io$/, judgeRollout],
  [/\.toolkit\.fluxcd\.io$/, judgeFlux],
  [/^Scaled(Object|Job)\.keda\.sh$/, needs('Ready')],
  [/^\w+\.(serving|eventing|messaging|sources|flows|operator)\.knative\.dev$/, needs('Ready')],
  [/^(Provider|Configuration|Function)\.pkg\.crossplane\.io$/, needs('Installed', 'Healthy')],
  [/^CompositeResourceDefinition\.apiextensions\.crossplane\.io$/, needs('Established')],
  [/\.(crossplane|upbound)\.io$/, judgeCrossplane],
  [/^Cluster\.postgresql\.cnpg\.io$/, judgePostgres],
  [/^Kafka(Topic|User|Connect|Connector|Bridge|MirrorMaker2?)?\.kafka\.strimzi\.io$/, needs('Ready')],
  [/^(Prometheus|PrometheusAgent|Alertmanager|ThanosRuler)\.monitoring\.coreos\.com$/, needs('Reconciled', 'Available')],
  [/^GatewayClass\.gateway\.networking\.k8s\.io$/, needs('Accepted')],
  [/^Gateway\.gateway\.networking\.k8s\.io$/, judgeGateway],
  [/(Route|Policy)\.gateway\.networking\.k8s\.io$/, judgeRoute],
]

export function familyRule(type: { apiVersion: string; kind: string }): Rule | undefined {
  const name = typeOf(type)
  return FAMILIES.find(([pattern]) => pattern.test(name))?.[1]
}

function needs(...types: string[]): Rule {
  return (object) => preliminaries(object) ?? allTrue(object, types)
}

function allTrue(object: KubeObject, types: string[]): Verdict {
  const conditions = conditionsOf(object.status)
  const present = types.flatMap((type) => conditions.get(type) ?? [])
  const obstacle = present.find(({ status }) => status !== 'True')
  if (obstacle) return waiting(describe(obstacle))
  const missing = types.find((type) => !conditions.has(type))
  if (!missing) return readyBy(object, present)
  // Strimzi, for one, reports trouble under another name, in place of Ready.
  const general = judgeCustom(object)
  return general.state === 'waiting' ? general : waiting(`its controller has not reported ${missing} yet`)
}

function judgeFlux(object: KubeObject): Verdict {
  const isStatic = object.kind === 'HelmRepository' && text(object.spec, 'type') === 'oci'
  return isStatic ? noted('an OCI Helm repository is only an address, and gets no status') : needs('Ready')(object)
}

/** Providers bring thousands of kinds. `forProvider` marks those that stand for something outside the cluster. */
function judgeCrossplane(object: KubeObject): Verdict {
  if (text(object.metadata, 'annotations', 'crossplane.io/paused') === 'true') return noted('reconciliation is paused')
  return field(object.spec, 'forProvider') === undefined ? judgeCustom(object) : needs('Synced', 'Ready')(object)
}

function judgePostgres(object: KubeObject): Verdict {
  const annotations = field(object.metadata, 'annotations')
  if (text(annotations, 'cnpg.io/hibernation') === 'on') return noted('hibernated')
  if (text(annotations, 'cnpg.io/reconciliationLoop') === 'disabled') return noted('reconciliation is disabled')
  const phase = text(object.status, 'phase')
  if (phase === 'Cluster in healthy state') return readyBy(object, [], phase)
  // A supervised update stops before the primary, until a person switches over.
  if (phase === 'Waiting for user action') return noted(phase)
  return waiting([phase || 'its controller has not reported yet', text(object.status, 'phaseReason')].filter(Boolean).join(': '))
}
