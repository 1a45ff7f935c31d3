// What an object's metadata tells of whose it is, and whether it is to be kept. Pure.
import type { KubeObject } from '../../kube/object.ts'
import type { Owner } from '../settings.ts'

export const KEEP = 'helm.sh/resource-policy'
export const MISSPELT_KEEP = 'helm.io/resource-policy'

export function saysKeep(object: KubeObject | undefined, annotation: string): boolean {
  return String(object?.metadata.annotations?.[annotation]).trim().toLowerCase() === 'keep'
}

export function isKept(...versions: (KubeObject | undefined)[]): boolean {
  return versions.some((object) => saysKeep(object, KEEP) || saysKeep(object, MISSPELT_KEEP))
}

export function isOwnedBy({ metadata: { annotations } }: KubeObject, owner: Owner): boolean {
  return (
    annotations?.['meta.helm.sh/release-name'] === owner.release &&
    annotations['meta.helm.sh/release-namespace'] === owner.namespace
  )
}

export function belongsToAnother(object: KubeObject, owner: Owner): boolean {
  return (
    Boolean(object.metadata.annotations?.['meta.helm.sh/release-name']) && !isOwnedBy(object, owner)
  )
}

export function isCreatedSince({ metadata }: KubeObject, since: string): boolean {
  return Date.parse(metadata.creationTimestamp ?? '') >= Date.parse(since)
}
