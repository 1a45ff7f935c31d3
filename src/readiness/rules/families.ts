// Custom resources whose controllers are known to report, so that an empty status is one to wait
// for.
import { type KubeObject, typeOf } from '../../kube/object.ts'
import type { Verdict } from '../verdict.ts'
import { checkRollout } from './argo-rollout.ts'
import { checkCustom, preliminaries } from './custom.ts'
import { checkGateway, checkRoute } from './gateway.ts'
import { ageOf, readyBy, unobserved } from './generation.ts'
import { checkKruise } from './kruise.ts'
import { OPERATOR_RULES } from './operators.ts'
import { conditionsOf, count, describe, field, noted, type Rule, text, waiting } from './status.ts'

/** Each pattern is matched against `Kind.group`, and the first that fits decides. */
const FAMILIES: [RegExp, Rule][] = [
  [/^(Certificate|CertificateRequest|Issuer|ClusterIssuer)\.cert-manager\.io$/, needs('Ready')],
  [/^ExternalSecret\.external-secrets\.io$/, checkExternalSecret],
  [/^(Cluster)?(ExternalSecret|SecretStore|PushSecret)\.external-secrets\.io$/, needs('Ready')],
  [/^SealedSecret\.bitnami\.com$/, needs('Synced')],
  [/^Rollout\.argoproj\.io$/, checkRollout],
  [/\.toolkit\.fluxcd\.io$/, checkFlux],
  [/^Scaled(Object|Job)\.keda\.sh$/, checkScaler],
  [
    /^\w+\.(serving|eventing|messaging|sources|sinks|flows|operator)\.knative\.dev$/,
    needs('Ready'),
  ],
  [
    /^(Provider|Configuration|Function)\.pkg\.crossplane\.io$/,
    unlessInactive(needs('Installed', 'Healthy')),
  ],
  [/^CompositeResourceDefinition\.apiextensions\.crossplane\.io$/, needs('Established')],
  [/\.(crossplane|upbound)\.io$/, unlessInactive(checkCrossplane)],
  [/^Cluster\.postgresql\.cnpg\.io$/, checkPostgres],
  [
    /^Kafka(Topic|User|Connect|Connector|Bridge|MirrorMaker2?)?\.kafka\.strimzi\.io$/,
    needs('Ready'),
  ],
  [
    /^(Prometheus|PrometheusAgent|Alertmanager|ThanosRuler)\.monitoring\.coreos\.com$/,
    checkPrometheus,
  ],
  [/^GatewayClass\.gateway\.networking\.k8s\.io$/, needs('Accepted')],
  [/^Gateway\.gateway\.networking\.k8s\.io$/, checkGateway],
  [/(Route|Policy)\.gateway\.networking\.k8s\.io$/, checkRoute],
  [/^(CloneSet|StatefulSet|DaemonSet)\.apps\.kruise\.io$/, checkKruise],
  ...OPERATOR_RULES,
]

// Each object is checked at each change of any other.
const found = new Map<string, Rule | undefined>()

export function familyRule(type: { apiVersion: string; kind: string }): Rule | undefined {
  const name = typeOf(type)
  if (!found.has(name)) found.set(name, FAMILIES.find(([pattern]) => pattern.test(name))?.[1])
  return found.get(name)
}

function needs(...types: string[]): Rule {
  return (object) => preliminaries(object) ?? allTrue(object, types)
}

function allTrue(object: KubeObject, types: string[]): Verdict {
  const conditions = conditionsOf(object.status)
  const present = types.flatMap((type) => conditions.get(type) ?? [])
  const blocker = present.find(({ status }) => status !== 'True')
  if (blocker) return waiting(describe(blocker))
  const missing = types.find((type) => !conditions.has(type))
  if (!missing) return readyBy(object, present)
  // Strimzi, for one, reports trouble under another name, in place of Ready.
  const general = checkCustom(object)
  return general.state === 'waiting'
    ? general
    : waiting(`its controller has not reported ${missing} yet`)
}

function checkFlux(object: KubeObject): Verdict {
  const isStatic = object.kind === 'HelmRepository' && text(object.spec, 'type') === 'oci'
  return isStatic
    ? noted('an OCI Helm repository is only an address, and gets no status')
    : needs('Ready')(object)
}

/**
 * Its conditions name no generation, but `syncedResourceVersion` begins with the one that was last
 * synced.
 */
function checkExternalSecret(object: KubeObject): Verdict {
  const { spec, status } = object
  const verdict = needs('Ready')(object)
  const policy = text(spec, 'refreshPolicy')
  const isFrozen =
    policy === 'CreatedOnce' ||
    field(spec, 'target', 'immutable') === true ||
    (policy !== 'OnChange' && /^(0+[a-z]*)+$/.test(text(spec, 'refreshInterval')))
  const observedGeneration = /^(\d+)-/.exec(text(status, 'syncedResourceVersion'))?.[1]
  const isBehind = !isFrozen && ageOf({ ...object, status: { observedGeneration } }) === 'stale'
  return verdict.state === 'ready' && isBehind ? unobserved(object) : verdict
}

/** A pause in one direction sets `Paused` too, though scaling goes on. */
function checkScaler(object: KubeObject): Verdict {
  const valueOf = (name: string): string =>
    text(object.metadata, 'annotations', `autoscaling.keda.sh/${name}`)
  const isOneWay = [valueOf('paused-scale-in'), valueOf('paused-scale-out')].includes('true')
  const isStopped = valueOf('paused') === 'true' || valueOf('paused-replicas') !== ''
  return isOneWay && !isStopped ? allTrue(object, ['Ready']) : needs('Ready')(object)
}

/**
 * A Crossplane package or definition can be installed so that it waits for someone to activate it.
 */
function unlessInactive(rule: Rule): Rule {
  return (object) => {
    const inactive = [...conditionsOf(object.status).values()].find(({ reason }) =>
      reason.startsWith('Inactive'),
    )
    const awaitsActivation =
      text(object.spec, 'revisionActivationPolicy') === 'Manual' ||
      text(object.spec, 'state') === 'Inactive'
    return inactive && awaitsActivation ? noted(describe(inactive)) : rule(object)
  }
}

/**
 * Providers bring thousands of kinds. `forProvider` marks those that stand for something outside
 * the cluster.
 */
function checkCrossplane(object: KubeObject): Verdict {
  const policies = field(object.spec, 'managementPolicies')
  if (Array.isArray(policies) && policies.length === 0) {
    return noted('spec.managementPolicies is empty, which pauses it')
  }
  return field(object.spec, 'forProvider') === undefined
    ? checkCustom(object)
    : needs('Synced', 'Ready')(object)
}

function checkPostgres(object: KubeObject): Verdict {
  const { metadata, spec, status } = object
  const early = preliminaries(object)
  if (early) return early
  const phase = text(status, 'phase')
  // A supervised update stops before the primary, until a person switches over.
  if (phase === 'Waiting for user action') return noted(phase)
  if (phase !== 'Cluster in healthy state') {
    return waiting(
      [phase || 'its controller has not reported yet', text(status, 'phaseReason')]
        .filter(Boolean)
        .join(': '),
    )
  }
  // The phase stays healthy while an instance is running but not ready. A fenced one is meant to
  // be.
  const [desired, available] = [count(spec, 'instances') ?? 0, count(status, 'readyInstances') ?? 0]
  const hasFence = text(metadata, 'annotations', 'cnpg.io/fencedInstances').includes('"')
  return available < desired && !hasFence
    ? waiting(`${available} of ${desired} instances ready`)
    : readyBy(object, [], phase)
}

/** `Available` counts the pods of any template, and only those of StatefulSets. */
function checkPrometheus(object: KubeObject): Verdict {
  const { spec, status } = object
  if (text(spec, 'mode') === 'DaemonSet') return needs('Reconciled')(object)
  const verdict = needs('Reconciled', 'Available')(object)
  const total = count(status, 'replicas') ?? 0
  const updated = count(status, 'updatedReplicas') ?? total
  const isRolling = updated < total && text(spec, 'updateStrategy', 'type') !== 'OnDelete'
  return verdict.state === 'ready' && isRolling
    ? waiting(`${updated} of ${total} replicas updated`)
    : verdict
}
