import type { V1Pod, V1PodSpec, V1PodTemplateSpec, V1StatefulSet } from '@kubernetes/client-node'
import { type KubeObject, typeOf } from '../kube/object.ts'
import { isObserved } from './rules/workloads.ts'

export type Pod = KubeObject & Pick<V1Pod, 'spec' | 'status'>
export type StatefulSet = KubeObject & Pick<V1StatefulSet, 'spec' | 'status'>

/** The objects that each owner has made, by the owner's UID. */
export type Children = Map<string, KubeObject[]>

const RUNS_PODS = new Set([
  'Deployment.apps',
  'StatefulSet.apps',
  'DaemonSet.apps',
  'ReplicaSet.apps',
  'ReplicationController',
  'Job.batch',
  'Pod',
])
const TASKS =
  /^(Workflow\.argoproj\.io|(Pipeline|Task)Run\.tekton\.dev|(Backup|Restore)\..*|SparkApplication\..*)$/
const REVISION = 'deployment.kubernetes.io/revision'

interface WorkloadSpec {
  template?: V1PodTemplateSpec
  selector?: { matchLabels?: Record<string, string> }
}

export const runsPods = (object: { apiVersion: string; kind: string }): boolean =>
  RUNS_PODS.has(typeOf(object))
export const isJob = (object: { apiVersion: string; kind: string }): boolean =>
  typeOf(object) === 'Job.batch'
export const isPod = (object: { apiVersion: string; kind: string }): boolean =>
  typeOf(object) === 'Pod'
export const isStatefulSet = (object: { apiVersion: string; kind: string }): boolean =>
  typeOf(object) === 'StatefulSet.apps'
export const isRestartable = (object: { apiVersion: string; kind: string }): boolean =>
  ['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps'].includes(typeOf(object))
export const runsToEnd = (object: { apiVersion: string; kind: string }): boolean =>
  isJob(object) || isPod(object)

/** Whether creating it starts work that must not be done twice, as a migration is. */
export function runsOnce(object: KubeObject): boolean {
  if (isPod(object)) return ((object as Pod).spec?.restartPolicy ?? 'Always') !== 'Always'
  return isJob(object) || TASKS.test(typeOf(object))
}

export function podSpecOf(object: KubeObject): V1PodSpec | undefined {
  if (!runsPods(object)) return undefined
  return isPod(object)
    ? (object as Pod).spec
    : (object.spec as WorkloadSpec | undefined)?.template?.spec
}

export function templateOf(object: KubeObject): unknown {
  return (object.spec as WorkloadSpec | undefined)?.template ?? object.spec
}

/** Labels that all of an object's pods carry, in every revision. */
export function podLabelsOf(object: KubeObject): Record<string, string> {
  const spec = object.spec as WorkloadSpec | undefined
  if (isPod(object)) return object.metadata.labels ?? {}
  if (isJob(object) && !spec?.selector) {
    return { ...spec?.template?.metadata?.labels, 'job-name': object.metadata.name }
  }
  return spec?.selector?.matchLabels ?? {}
}

export function isPodReady(pod: Pod): boolean {
  return (
    pod.status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True') ??
    false
  )
}

export function hasEnded(object: KubeObject): boolean {
  const { phase, conditions } = (object as Pod).status ?? {}
  if (isPod(object)) return phase === 'Succeeded' || phase === 'Failed'
  return (
    conditions?.some(
      ({ type, status }) => status === 'True' && (type === 'Complete' || type === 'Failed'),
    ) ?? false
  )
}

export function revisionHashOf(pod: Pod): string | undefined {
  return pod.metadata.labels?.['controller-revision-hash']
}

export function childrenOf(owner: KubeObject, children: Children): KubeObject[] {
  return (children.get(owner.metadata.uid ?? '') ?? []).filter(
    ({ metadata }) => !metadata.deletionTimestamp,
  )
}

/**
 * What makes the pods of the present template. A Deployment's own status also repeats the troubles
 * of its old ReplicaSets.
 */
export function podMakerOf(live: KubeObject, children: Children): KubeObject | undefined {
  if (live.kind !== 'Deployment') return live
  const isCurrent = ({ metadata }: KubeObject): boolean =>
    metadata.annotations?.[REVISION] === live.metadata.annotations?.[REVISION]
  return isObserved(live) ? childrenOf(live, children).find(isCurrent) : undefined
}

/**
 * The pods of an object's present template. Until its controller has seen that template, none can
 * be told to be.
 */
export function currentPodsOf(live: KubeObject, children: Children): Pod[] {
  if (isPod(live)) return [live as Pod]
  const own = childrenOf(live, children) as Pod[]
  if (isJob(live)) return own
  if (!isObserved(live)) return []
  const { annotations } = live.metadata
  switch (live.kind) {
    case 'Deployment':
      return [podMakerOf(live, children) ?? []]
        .flat()
        .flatMap((set) => childrenOf(set, children) as Pod[])
    case 'StatefulSet':
      return own.filter(
        (pod) => revisionHashOf(pod) === (live as StatefulSet).status?.updateRevision,
      )
    case 'DaemonSet':
      return own.filter(
        ({ metadata }) =>
          metadata.labels?.['pod-template-generation'] ===
          annotations?.['deprecated.daemonset.template.generation'],
      )
    default:
      return own
  }
}

/** The Secrets, ConfigMaps, PVCs and service account that a pod needs, as `Kind/name`. */
export function needsOf(spec: V1PodSpec | undefined): string[] {
  const containers = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])]
  const variables = containers.flatMap(({ env }) => env ?? []).map(({ valueFrom }) => valueFrom)
  const bundles = containers.flatMap(({ envFrom }) => envFrom ?? [])
  const volumes = spec?.volumes ?? []
  const projected = volumes.flatMap((volume) => volume.projected?.sources ?? [])
  const names = {
    Secret: [
      ...variables.map((source) => source?.secretKeyRef?.name),
      ...bundles.map((source) => source.secretRef?.name),
      ...volumes.map((volume) => volume.secret?.secretName),
      ...projected.map((source) => source.secret?.name),
      ...(spec?.imagePullSecrets ?? []).map(({ name }) => name),
    ],
    ConfigMap: [
      ...variables.map((source) => source?.configMapKeyRef?.name),
      ...bundles.map((source) => source.configMapRef?.name),
      ...[...volumes, ...projected].map((source) => source.configMap?.name),
    ],
    PersistentVolumeClaim: volumes.map((volume) => volume.persistentVolumeClaim?.claimName),
    ServiceAccount: [spec?.serviceAccountName],
  }
  return [
    ...new Set(
      Object.entries(names).flatMap(([kind, list]) =>
        list.filter(Boolean).map((name) => `${kind}/${name}`),
      ),
    ),
  ]
}

/** The ConfigMaps and Secrets that a pod's containers read, as `Kind/name`. */
export function settingsReadBy(spec: V1PodSpec | undefined): string[] {
  return needsOf({ containers: [], ...spec, imagePullSecrets: [] }).filter((need) =>
    /^(ConfigMap|Secret)\//.test(need),
  )
}

/** Says which limit a container that was killed for its memory had. */
export function describeMemoryLimit({ spec }: Pod, container: string): string {
  const all = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])]
  const own = all.find(({ name }) => name === container)?.resources?.limits?.memory
  const shared = spec?.resources?.limits?.memory
  if (own) return `its memory limit is ${own}`
  return shared
    ? `its pod's memory limit is ${shared}`
    : 'it has no memory limit, so the node ran out'
}

/** Whether the Service sends traffic to the workload's pods. */
export function selects(service: KubeObject, workload: KubeObject): boolean {
  const selector = Object.entries(
    (service.spec as { selector?: object } | undefined)?.selector ?? {},
  )
  const labels =
    (workload.spec as WorkloadSpec | undefined)?.template?.metadata?.labels ?? podLabelsOf(workload)
  return (
    runsPods(workload) &&
    service.metadata.namespace === workload.metadata.namespace &&
    selector.length > 0 &&
    selector.every(([key, value]) => labels[key] === value)
  )
}
