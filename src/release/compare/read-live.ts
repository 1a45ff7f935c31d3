import { inParallel, type Kube } from '../../kube/client.ts'
import { ignoring, isForbidden, isNotFound } from '../../kube/faults.ts'
import { byKey, type KubeObject, keyOfObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'

// Up to this many objects of a kind are cheaper to get by name than to find in a list.
const FEW = 8

/** Other releases' Secrets are never listed, nor a whole cluster's objects of a kind. */
async function listAlike(kube: Kube, alike: KubeObject[]): Promise<KubeObject[]> {
  const [first] = alike
  if (alike.length <= FEW || !first?.metadata.namespace || isA(CORE.Secret, first)) return []
  const resource = await kube.resourceOf(first)
  if (!resource) return []
  const wanted = byKey(alike)
  const options = {
    labelSelector: 'app.kubernetes.io/managed-by=Helm',
    keep: (object: KubeObject) => wanted.has(keyOfObject(object)),
  }
  const listed = await kube
    .list(resource, first.metadata.namespace, options)
    .catch(ignoring(isForbidden, isNotFound))
  return listed?.items ?? []
}

/** Those of a release's objects that exist, whole and by key. */
export async function readLive(
  kube: Kube,
  objects: KubeObject[],
): Promise<Map<string, KubeObject>> {
  const named = [...byKey(objects).values()].filter(({ metadata }) => metadata.name)
  const kinds = Map.groupBy(
    named,
    ({ apiVersion, kind, metadata }) => `${apiVersion}/${kind}/${metadata.namespace}`,
  )
  const found = await inParallel(kinds.values(), async (alike) => {
    const listed = byKey(await listAlike(kube, alike))
    const rest = alike.filter((object) => !listed.has(keyOfObject(object)))
    return [...listed.values(), ...(await inParallel(rest, (object) => kube.get(refOf(object))))]
  })
  return byKey(found.flat().filter((object) => object !== undefined))
}
