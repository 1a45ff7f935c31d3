import type { Ref } from './object.ts'

/** One kind, and how the API serves it. */
export interface Resource {
  apiVersion: string
  kind: string
  plural: string
  namespaced: boolean
}

const resource = (
  apiVersion: string,
  kind: string,
  plural: string,
  namespaced = true,
): Resource => ({
  apiVersion,
  kind,
  plural,
  namespaced,
})

/** Kinds that every cluster serves, and that therefore need no discovery. */
export const CORE = {
  Secret: resource('v1', 'Secret', 'secrets'),
  ConfigMap: resource('v1', 'ConfigMap', 'configmaps'),
  Service: resource('v1', 'Service', 'services'),
  Pod: resource('v1', 'Pod', 'pods'),
  Event: resource('v1', 'Event', 'events'),
  Pvc: resource('v1', 'PersistentVolumeClaim', 'persistentvolumeclaims'),
  Volume: resource('v1', 'PersistentVolume', 'persistentvolumes', false),
  Namespace: resource('v1', 'Namespace', 'namespaces', false),
  Deployment: resource('apps/v1', 'Deployment', 'deployments'),
  ReplicaSet: resource('apps/v1', 'ReplicaSet', 'replicasets'),
  StatefulSet: resource('apps/v1', 'StatefulSet', 'statefulsets'),
  ControllerRevision: resource('apps/v1', 'ControllerRevision', 'controllerrevisions'),
  Job: resource('batch/v1', 'Job', 'jobs'),
  NetworkPolicy: resource('networking.k8s.io/v1', 'NetworkPolicy', 'networkpolicies'),
  StorageClass: resource('storage.k8s.io/v1', 'StorageClass', 'storageclasses', false),
  Crd: resource(
    'apiextensions.k8s.io/v1',
    'CustomResourceDefinition',
    'customresourcedefinitions',
    false,
  ),
}

export function rootOf(apiVersion: string): string {
  return apiVersion.includes('/') ? `/apis/${apiVersion}` : `/api/${apiVersion}`
}

export function pathOf(
  { apiVersion, plural, namespaced }: Resource,
  namespace?: string,
  name?: string,
): string {
  const scope = namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : ''
  return `${rootOf(apiVersion)}${scope}/${plural}${name === undefined ? '' : `/${encodeURIComponent(name)}`}`
}

export function refTo(
  { apiVersion, kind }: Resource,
  namespace: string | undefined,
  name: string,
): Ref {
  return { apiVersion, kind, namespace, name }
}

export function isA(
  { apiVersion, kind }: Resource,
  object: { apiVersion: string; kind: string },
): boolean {
  return object.kind === kind && object.apiVersion === apiVersion
}
