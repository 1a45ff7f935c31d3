import { inParallel } from '../../kube/client.ts'
import { ignoring, isForbidden, isNotFound } from '../../kube/faults.ts'
import { type KubeObject, type Ref, refOf } from '../../kube/object.ts'
import { CORE } from '../../kube/resource.ts'
import { isStatefulSet, type StatefulSet } from '../../readiness/workload.ts'
import { byKey, type Revision, keyOfObject } from '../history/revision.ts'
import { isPvcOf } from '../deletion/policy.ts'
import type { Session } from '../session.ts'

/** The claims that these objects' StatefulSets have made. */
export async function pvcsOf({ kube }: Session, objects: KubeObject[]): Promise<KubeObject[]> {
  const sets = objects.filter(
    (object) => isStatefulSet(object) && (object as StatefulSet).spec?.volumeClaimTemplates?.length,
  )
  const byNamespace = Map.groupBy(sets, ({ metadata }) => metadata.namespace)
  const found = await inParallel(byNamespace, ([namespace, here]) => {
    const keep = (claim: KubeObject): boolean => here.some((set) => isPvcOf(set, claim))
    return kube.list(CORE.Pvc, namespace, { keep }).catch(ignoring(isForbidden, isNotFound))
  })
  return found.flatMap((listed) => listed?.items ?? [])
}

/** For hooks: one for another event, such as a test, may be of a kind that this account cannot read. */
export async function lookUpReadable(
  { kube }: Session,
  refs: Ref[],
): Promise<Map<string, KubeObject>> {
  const kinds = Map.groupBy(refs, ({ kind }) => kind).values()
  const found = await inParallel(kinds, (alike) => kube.lookUp(alike).catch(ignoring(isForbidden)))
  return new Map(found.flatMap((objects) => [...(objects ?? [])]))
}

/** Which of some revisions' objects exist. Each is looked up once, so that the known ones can be while Helm renders. */
export class ExistingObjects {
  readonly #asked = new Set<string>()
  readonly #found = new Map<string, KubeObject>()
  readonly #session: Session

  constructor(session: Session) {
    this.#session = session
  }

  /** The metadata of everything found so far, by key. One call at a time. */
  async take(contents: Revision[]): Promise<Map<string, KubeObject>> {
    const session = this.#session
    const unasked = (objects: KubeObject[]): Ref[] =>
      objects.filter((object) => !this.#asked.has(keyOfObject(object))).map(refOf)
    const objects = contents.flatMap((content) => content.objects)
    const hooks = contents.flatMap((content) => content.hooks).map(({ object }) => object)
    const lookUps = [
      session.kube.lookUp(unasked(objects)),
      lookUpReadable(session, unasked(hooks)),
      pvcsOf(session, objects).then(byKey),
    ]
    for (const object of [...objects, ...hooks]) this.#asked.add(keyOfObject(object))
    for (const [key, object] of (await Promise.all(lookUps)).flatMap((found) => [...found])) {
      this.#found.set(key, object)
    }
    return this.#found
  }
}
