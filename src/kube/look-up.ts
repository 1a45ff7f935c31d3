// Reads many named objects at once: by name where they are few, and otherwise from a list.
import { inParallel } from '../runtime/parallel.ts'
import type { Kube, ListOptions } from './client.ts'
import { ignoring, isForbidden, isNotFound } from './faults.ts'
import { byKey, keyOf, type KubeObject, type Ref } from './object.ts'

type Alike = [Ref, ...Ref[]]

// Up to this many objects of a kind are cheaper to get by name than to find in a list.
const FEW = 8

async function byKind(
  refs: Ref[],
  read: (alike: Alike) => Promise<(KubeObject | undefined)[]>,
): Promise<Map<string, KubeObject>> {
  const distinct = new Map(refs.filter(({ name }) => name).map((ref) => [keyOf(ref), ref]))
  const kinds = Map.groupBy(
    distinct.values(),
    ({ apiVersion, kind, namespace }) => `${apiVersion}/${kind}/${namespace}`,
  )
  const found = await inParallel(kinds.values(), (alike) => read(alike as Alike))
  return byKey(found.flat().filter((object) => object !== undefined))
}

/** Nothing where a list is not worth it, or not allowed. */
async function listAlike(
  kube: Kube,
  alike: Alike,
  options: ListOptions,
): Promise<KubeObject[] | undefined> {
  // Others' Secrets are never read. Even their metadata can hold data, in kubectl's annotation.
  if (alike.length <= FEW || alike[0].kind === 'Secret') return undefined
  const resource = await kube.resourceOf(alike[0])
  if (!resource) return []
  const names = new Set(alike.map(({ name }) => name))
  const keep = ({ metadata }: KubeObject): boolean => names.has(metadata.name)
  const listed = kube.list(resource, alike[0].namespace, { ...options, keep })
  return (await listed.catch(ignoring(isForbidden, isNotFound)))?.items
}

/** The metadata of those objects that exist, by key. */
export function lookUp(kube: Kube, refs: Ref[]): Promise<Map<string, KubeObject>> {
  const options = { metadataOnly: true }
  return byKind(
    refs,
    async (alike) =>
      (await listAlike(kube, alike, options)) ?? inParallel(alike, (ref) => kube.get(ref, options)),
  )
}

/** Those of a release's objects that exist, whole and by key. Most will bear Helm's label. */
export function readObjects(kube: Kube, refs: Ref[]): Promise<Map<string, KubeObject>> {
  const options = { labelSelector: 'app.kubernetes.io/managed-by=Helm' }
  return byKind(refs, async (alike) => {
    // A whole cluster's objects of a kind, such as its CRDs, can be far more than the release's.
    const listed = (alike[0].namespace && (await listAlike(kube, alike, options))) || []
    const names = new Set(listed.map(({ metadata }) => metadata.name))
    const rest = alike.filter(({ name }) => !names.has(name))
    return [...listed, ...(await inParallel(rest, (ref) => kube.get(ref)))]
  })
}
