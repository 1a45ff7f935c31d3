export interface Metadata {
  name: string
  generateName?: string
  namespace?: string
  uid?: string
  resourceVersion?: string
  generation?: number
  creationTimestamp?: string
  deletionTimestamp?: string
  finalizers?: string[]
  labels?: Record<string, string>
  annotations?: Record<string, string>
  ownerReferences?: { apiVersion: string; uid: string; kind: string; name: string }[]
  managedFields?: {
    manager?: string
    operation?: string
    subresource?: string
    time?: string
    fieldsV1?: unknown
  }[]
}

/** Any Kubernetes object, as JSON. */
export interface KubeObject {
  apiVersion: string
  kind: string
  metadata: Metadata
  spec?: unknown
  status?: unknown
  [field: string]: unknown
}

/** Names one object. `namespace` is absent for a cluster-wide one. */
export interface Ref {
  apiVersion: string
  kind: string
  namespace?: string
  name: string
}

export function groupOf({ apiVersion }: { apiVersion: string }): string {
  return apiVersion.includes('/') ? apiVersion.slice(0, apiVersion.indexOf('/')) : ''
}

/** `Deployment.apps`, or `Pod` in the core group: a kind's name alone is not unique. */
export function typeOf(object: { apiVersion: string; kind: string }): string {
  const group = groupOf(object)
  return group ? `${object.kind}.${group}` : object.kind
}

export function refOf({ apiVersion, kind, metadata }: KubeObject): Ref {
  return { apiVersion, kind, namespace: metadata.namespace, name: metadata.name }
}

/** An object's identity. The version is left out, since every version serves the same object. */
export function keyOf(ref: Ref): string {
  return `${typeOf(ref)}/${ref.namespace ?? ''}/${ref.name}`
}

export function keyOfObject(object: KubeObject): string {
  return keyOf(refOf(object))
}

/** What Helm makes of an object that a manifest has twice depends on its version. */
export function listedOnce(objects: KubeObject[]): KubeObject[] {
  const named = objects.filter(({ metadata }) => metadata.name)
  const copies = [...Map.groupBy(named, keyOfObject).values()]
  return copies.filter(({ length }) => length === 1).flat()
}

export function byKey(objects: KubeObject[]): Map<string, KubeObject> {
  return new Map(objects.map((object) => [keyOfObject(object), object]))
}

export function nameOf(ref: { kind: string; name: string }): string {
  return `${ref.kind}/${ref.name}`
}

export function nameOfObject(object: KubeObject): string {
  return nameOf(refOf(object))
}
