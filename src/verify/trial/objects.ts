// The trial pod of a Deployment, and its copies of ConfigMaps and Secrets. Pure.
import type { V1PodSpec } from '@kubernetes/client-node'
import type { KubeObject, Metadata, Ref } from '../../kube/object.ts'
import { TRIAL_GATE } from '../../readiness/rules/built-in.ts'
import type { Pod } from '../../readiness/workload.ts'
import { shortHash } from '../../runtime/hash.ts'
import { isTree, type Tree } from '../../runtime/yaml.ts'
import type { Deployment } from './obstacles.ts'

export interface PodRequest {
  name: string
  labels: Record<string, string>
  /** The name that stands for each changed ConfigMap and Secret, by `Kind/name`. */
  copies: Map<string, string>
  /** In milliseconds. */
  lifetime: number
}

/** The fields of a pod's spec that name a ConfigMap or a Secret. */
const REFERENCES: Record<string, string> = {
  configMap: 'ConfigMap',
  configMapRef: 'ConfigMap',
  configMapKeyRef: 'ConfigMap',
  secret: 'Secret',
  secretRef: 'Secret',
  secretKeyRef: 'Secret',
  imagePullSecrets: 'Secret',
  nodePublishSecretRef: 'Secret',
}

/** At most 63 characters, since it is also the pod's host name. `author` names the run. */
export function nameOfTrialPod(deployment: string, author: string): string {
  const start = deployment.slice(0, 50).replace(/[.-]+$/, '')
  return `${start}-trial-${shortHash(`${author}/${deployment}`, 6)}`
}

/** The spec with the names of the copies, and with no port by a name that a Service could know. */
function withPrivateNames(spec: V1PodSpec, copies: PodRequest['copies']): V1PodSpec {
  const portName = (name: string): string => `trial-${shortHash(name, 8)}`
  const renamed = (field: string, key: string, value: unknown): unknown => {
    if (typeof value !== 'string' || !value) return visit(value, key)
    const isPort =
      field === 'ports' ? key === 'name' : /^(httpGet|tcpSocket)$/.test(field) && key === 'port'
    if (isPort) return portName(value)
    const isReference = key === 'name' || key === 'secretName'
    return (isReference && copies.get(`${REFERENCES[field]}/${value}`)) || value
  }
  const visit = (node: unknown, field: string): unknown => {
    if (Array.isArray(node)) return node.map((item) => visit(item, field))
    if (!isTree(node)) return node
    return Object.fromEntries(
      Object.entries(node).map(([key, value]) => [key, renamed(field, key, value)]),
    )
  }
  return visit(spec, '') as V1PodSpec
}

export function ownedBy({
  apiVersion,
  kind,
  metadata,
}: KubeObject): Pick<Metadata, 'ownerReferences'> {
  const owner = { apiVersion, kind, name: metadata.name, uid: metadata.uid ?? '', controller: true }
  return { ownerReferences: [owner] }
}

/**
 * `deployment` has the new template, and the UID of the live one. With that as its controller, no
 * ReplicaSet adopts the pod, and disruption budgets stay right.
 */
export function trialPodOf(deployment: Deployment, request: PodRequest): Pod {
  const { metadata, spec = { containers: [] } } = deployment.spec?.template ?? {}
  const { name, labels, copies, lifetime } = request
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      ...{ name, namespace: deployment.metadata.namespace, labels },
      annotations: metadata?.annotations,
      ...ownedBy(deployment),
    },
    spec: {
      ...withPrivateNames(spec, copies),
      readinessGates: [...(spec.readinessGates ?? []), { conditionType: TRIAL_GATE }],
      activeDeadlineSeconds: Math.ceil(lifetime / 1000),
    },
  }
}

/** It has no label or annotation, so that nothing which looks for such objects takes it up. */
export function copyOf(
  config: KubeObject,
  { name, namespace }: Ref,
  owner: KubeObject,
): KubeObject {
  const { apiVersion, kind, type, data, binaryData } = config
  const isForPulls = typeof type === 'string' && type.includes('docker')
  const content: Tree = { data, binaryData, type: isForPulls ? type : undefined }
  return { apiVersion, kind, metadata: { name, namespace, ...ownedBy(owner) }, ...content }
}
