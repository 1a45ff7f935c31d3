import type { Kube } from '../../kube/client.ts'
import { ignoring, isForbidden, isNotFound } from '../../kube/faults.ts'
import { lookUp, readObjects } from '../../kube/look-up.ts'
import { byKey, keyOfObject, type KubeObject, type Ref, refOf } from '../../kube/object.ts'
import { CORE } from '../../kube/resource.ts'
import { isStatefulSet, type StatefulSet } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { isPvcOf } from '../prune/data.ts'
import type { Revisions } from '../storage/history/read.ts'
import { objectsOf, type Revision } from '../storage/history/revision.ts'

/** The PVCs that these objects' StatefulSets use. */
export async function pvcsOf(kube: Kube, objects: KubeObject[]): Promise<KubeObject[]> {
  const sets = objects.filter(
    (object) => isStatefulSet(object) && (object as StatefulSet).spec?.volumeClaimTemplates?.length,
  )
  const byNamespace = Map.groupBy(sets, ({ metadata }) => metadata.namespace)
  const found = await inParallel(byNamespace, ([namespace, here]) => {
    const keep = (pvc: KubeObject): boolean => here.some((set) => isPvcOf(set, pvc))
    return kube.list(CORE.Pvc, namespace, { keep }).catch(ignoring(isForbidden, isNotFound))
  })
  return found.flatMap((listed) => listed?.items ?? [])
}

/** For objects that may be of a kind that this account cannot read, such as a test's. */
export async function lookUpReadable(kube: Kube, refs: Ref[]): Promise<Map<string, KubeObject>> {
  const kinds = Map.groupBy(refs, ({ kind }) => kind).values()
  const found = await inParallel(kinds, (alike) => lookUp(kube, alike).catch(ignoring(isForbidden)))
  return new Map(found.flatMap((objects) => [...(objects ?? [])]))
}

/**
 * Which objects exist. Each is looked up once, so that the known ones can be while Helm renders.
 */
export class ExistingObjects {
  readonly #asked = new Set<string>()
  readonly #found = new Map<string, KubeObject>()
  readonly #kube: Kube

  constructor(kube: Kube) {
    this.#kube = kube
  }

  /**
   * Everything found so far, by key: the recent revisions' objects whole, and the metadata of the
   * rest. One call at a time.
   */
  async take(
    { recent, earlierFailed }: Revisions,
    next?: Revision,
  ): Promise<Map<string, KubeObject>> {
    const revisions = next ? [next, ...recent] : recent
    const objects = revisions.flatMap((revision) => revision.objects)
    const hooks = revisions.flatMap((revision) => objectsOf(revision.hooks))
    const optional = [...hooks, ...earlierFailed.flatMap((revision) => revision.objects)]
    const found = await Promise.all([
      readObjects(
        this.#kube,
        this.#unasked(
          recent.flatMap((one) => one.objects),
          'required',
        ),
      ),
      lookUp(this.#kube, this.#unasked(objects, 'required')),
      lookUpReadable(this.#kube, this.#unasked(optional, 'optional')),
      pvcsOf(this.#kube, [...objects, ...hooks]).then(byKey),
    ])
    for (const [key, object] of found.flatMap((some) => [...some])) {
      if (!this.#found.has(key)) this.#found.set(key, object)
    }
    return this.#found
  }

  /** An optional look may have been forbidden, so it does not stand in for a required one. */
  #unasked(objects: KubeObject[], need: 'required' | 'optional'): Ref[] {
    const unasked = [...byKey(objects)].filter(
      ([key]) => !this.#asked.has(`required ${key}`) && !this.#asked.has(`${need} ${key}`),
    )
    for (const [, object] of unasked) this.#asked.add(`${need} ${keyOfObject(object)}`)
    return unasked.map(([, object]) => refOf(object))
  }
}
