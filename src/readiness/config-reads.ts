// Which keys of which ConfigMaps and Secrets a pod reads. Pure.
import type { V1Container, V1KeyToPath, V1PodSpec, V1Volume } from '@kubernetes/client-node'
import type { KubeObject } from '../kube/object.ts'
import { CORE, isA } from '../kube/resource.ts'

export interface ConfigRead {
  /** As `Kind/name`. */
  object: string
  /** Left out if it reads them all. */
  key?: string
  isOptional: boolean
}

interface Source {
  name?: string
  optional?: boolean
  key?: string
  items?: V1KeyToPath[]
}

export function holdsConfig(object: KubeObject): boolean {
  return Boolean(object.metadata.name) && (isA(CORE.ConfigMap, object) || isA(CORE.Secret, object))
}

/** `subPath` is the part of a volume that is mounted, if not all of it is. */
function readsOf(kind: string, source: Source | undefined, subPath?: string): ConfigRead[] {
  if (!source?.name) return []
  const read = { object: `${kind}/${source.name}`, isOptional: source.optional ?? false }
  if (source.key) return [{ ...read, key: source.key }]
  // A subPath of a projected volume may be another source's, so this one need not have that key.
  if (!source.items?.length) return [subPath ? { ...read, key: subPath, isOptional: true } : read]
  return source.items
    .filter(({ path }) => !subPath || `${path}/`.startsWith(`${subPath}/`))
    .map(({ key }) => ({ ...read, key }))
}

function readsOfVolume({ configMap, secret, projected }: V1Volume, subPath?: string): ConfigRead[] {
  const sources = [
    { configMap, secret: secret && { ...secret, name: secret.secretName } },
    ...(projected?.sources ?? []),
  ]
  return sources.flatMap((source) => [
    ...readsOf('ConfigMap', source.configMap, subPath),
    ...readsOf('Secret', source.secret, subPath),
  ])
}

function readsOfContainer(container: V1Container, volumes: V1Volume[]): ConfigRead[] {
  const variables = (container.env ?? []).flatMap(({ valueFrom }) => [
    ...readsOf('ConfigMap', valueFrom?.configMapKeyRef),
    ...readsOf('Secret', valueFrom?.secretKeyRef),
  ])
  const bundles = (container.envFrom ?? []).flatMap(({ configMapRef, secretRef }) => [
    ...readsOf('ConfigMap', configMapRef),
    ...readsOf('Secret', secretRef),
  ])
  const files = (container.volumeMounts ?? []).flatMap(({ name, subPath }) => {
    const part = subPath?.replace(/^\.(\/|$)|\/$/g, '')
    return volumes.flatMap((volume) => (volume.name === name ? readsOfVolume(volume, part) : []))
  })
  return [...variables, ...bundles, ...files]
}

export function configReadBy(spec: V1PodSpec | undefined): ConfigRead[] {
  const containers = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])]
  return containers.flatMap((container) => readsOfContainer(container, spec?.volumes ?? []))
}
