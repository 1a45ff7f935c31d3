import { inParallel } from '../kube/client.ts'
import { ignoring, isForbidden, isNotFound } from '../kube/faults.ts'
import { type KubeObject, nameOf, type Ref, refOf } from '../kube/object.ts'
import { CORE } from '../kube/resource.ts'
import { watchedIn } from '../readiness/survey.ts'
import { judge } from '../readiness/rules/judge.ts'
import { isStatefulSet, type StatefulSet } from '../readiness/workload.ts'
import { byKey, type Content, keyOfObject } from './content.ts'
import { isClaimOf, isKept, KEEP, MISSPELT_KEEP, saysKeep } from './deletion.ts'
import { needsGuard } from './guard.ts'
import type { Journal } from './journal.ts'
import type { Session } from './session.ts'

/** The cluster before the run, as far as a recovery or a prune will need to know it. */
export type Inventory = Pick<Journal, 'existed' | 'absent' | 'adopted' | 'unhealthy' | 'dropped' | 'guarded'>

export interface InventoryRequest {
  next: Content
  /** The revision that is live, if any. */
  good: Content | undefined
  /** The failed revisions since then, whose objects may be live too. */
  failed: Content[]
  /** The metadata of what exists, by key. */
  existing: Map<string, KubeObject>
}

const namedIn = ({ objects, hooks }: Content): KubeObject[] =>
  [...objects, ...hooks.map(({ object }) => object)].filter(({ metadata }) => metadata.name)

/** The claims that these objects' StatefulSets have made. */
export async function claimsOf({ kube }: Session, objects: KubeObject[]): Promise<KubeObject[]> {
  const sets = objects.filter((object) => isStatefulSet(object) && (object as StatefulSet).spec?.volumeClaimTemplates?.length)
  const found = await inParallel(
    Map.groupBy(sets, ({ metadata }) => metadata.namespace),
    ([namespace, here]) =>
      kube
        .list(CORE.Claim, namespace, { keep: (claim) => here.some((set) => isClaimOf(set, claim)) })
        .catch(ignoring(isForbidden, isNotFound)),
  )
  return found.flatMap((listed) => listed?.items ?? [])
}

/** For hooks: one for another event, such as a test, may be of a kind that this account cannot read. */
export async function lookUpReadable({ kube }: Session, refs: Ref[]): Promise<Map<string, KubeObject>> {
  const kinds = Map.groupBy(
    refs.filter(({ name }) => name),
    ({ kind }) => kind,
  ).values()
  const found = await inParallel(kinds, (alike) => kube.lookUp(alike).catch(ignoring(isForbidden)))
  return new Map(found.flatMap((objects) => [...(objects ?? [])]))
}

/** The metadata of everything that these revisions name and that exists. */
export async function lookUpAll(session: Session, contents: (Content | undefined)[]): Promise<Map<string, KubeObject>> {
  const known = contents.filter((content) => content !== undefined)
  const objects = known.flatMap((content) => content.objects).filter(({ metadata }) => metadata.name)
  const hooks = known.flatMap((content) => content.hooks).map(({ object }) => refOf(object))
  const [found, foundHooks, claims] = await Promise.all([
    session.kube.lookUp(objects.map(refOf)),
    lookUpReadable(session, hooks),
    claimsOf(session, objects),
  ])
  return new Map([...found, ...foundHooks, ...byKey(claims)])
}

export function warnOfMisspeltKeep({ log }: Session, objects: KubeObject[]): void {
  for (const object of objects.filter((candidate) => saysKeep(candidate, MISSPELT_KEEP) && !saysKeep(candidate, KEEP))) {
    log.warn(
      `${nameOf(refOf(object))} has the misspelt annotation ${MISSPELT_KEEP}. steady-helm honours it, but plain Helm ignores it: write ${KEEP}.`,
    )
  }
}

/** The observer must already follow the good revision's objects. */
export function takeInventory(session: Session, { next, good, failed, existing }: InventoryRequest): Inventory {
  const { observer, settings } = session
  const liveOf = (object: KubeObject): KubeObject | undefined => existing.get(keyOfObject(object))
  const earlier = byKey([...failed, ...(good ? [good] : [])].flatMap(({ objects }) => objects))
  const wanted = byKey(next.objects)
  const leaving = [...earlier.values()].filter((object) => !wanted.has(keyOfObject(object)) && liveOf(object))
  const view = observer.view()
  const isUnhealthy = (object: KubeObject): boolean => {
    const live = view.objects.get(keyOfObject(object))
    return live !== undefined && ['waiting', 'failed'].includes(judge(live).state)
  }
  warnOfMisspeltKeep(session, [...next.objects, ...leaving, ...existing.values()])
  return {
    existed: [...existing.keys()],
    absent: [...byKey([...namedIn(next), ...(good?.objects ?? [])]).values()]
      .filter((object) => object.metadata.name && !liveOf(object))
      .map(refOf),
    adopted: next.objects.filter((object) => liveOf(object) && !earlier.has(keyOfObject(object))).map(refOf),
    unhealthy: watchedIn({ objects: good?.objects ?? [], hooks: [] }, settings)
      .filter(isUnhealthy)
      .map(keyOfObject),
    dropped: leaving.filter((object) => !isKept(object, liveOf(object))).map(refOf),
    guarded: leaving.filter((object) => needsGuard(liveOf(object) as KubeObject, object, settings)).map(refOf),
  }
}
