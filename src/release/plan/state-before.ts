import { type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { judge } from '../../readiness/rules/judge.ts'
import { watchedIn } from '../../readiness/watch/release-status.ts'
import { byKey, type Revision, keyOfObject } from '../history/revision.ts'
import { isKept, KEEP, MISSPELT_KEEP, saysKeep } from '../deletion/policy.ts'
import { stillNeeded } from '../deletion/dependents.ts'
import { needsGuard } from '../apply/guard.ts'
import type { StateBefore } from '../lock/journal.ts'
import type { Revisions } from '../history/read.ts'
import type { Session } from '../session.ts'

const namedIn = ({ objects, hooks }: Revision): KubeObject[] =>
  [...objects, ...hooks.map(({ object }) => object)].filter(({ metadata }) => metadata.name)

export function warnOfMisspeltKeep({ log }: Session, objects: KubeObject[]): void {
  for (const object of objects.filter(
    (candidate) => saysKeep(candidate, MISSPELT_KEEP) && !saysKeep(candidate, KEEP),
  )) {
    log.warn(
      `${nameOfObject(object)} has the misspelt annotation ${MISSPELT_KEEP}. steady-helm honours it, but plain Helm ignores it: write ${KEEP}.`,
    )
  }
}

const earlierIn = ({ good, failed }: Revisions): Map<string, KubeObject> =>
  byKey([...failed, ...(good ? [good] : [])].flatMap(({ objects }) => objects))

function leavingWith(
  next: Revision,
  revisions: Revisions,
  existing: Map<string, KubeObject>,
): KubeObject[] {
  const wanted = byKey(next.objects)
  return [...earlierIn(revisions)]
    .filter(([key]) => !wanted.has(key) && existing.has(key))
    .map(([, object]) => object)
}

/** The keys of what leaves the release with `next`, but must stay in the cluster. `shipped` is what its crds/ folders hold. */
export function findStillNeeded(
  { log }: Session,
  revisions: Revisions,
  { next, shipped }: { next: Revision; shipped: KubeObject[] },
  existing: Map<string, KubeObject>,
): Set<string> {
  const leaving = leavingWith(next, revisions, existing)
  const kept = leaving.filter((object) => isKept(object, existing.get(keyOfObject(object))))
  const doomed = leaving.filter((object) => !kept.includes(object))
  const needed = stillNeeded(doomed, [...namedIn(next), ...shipped, ...kept])
  for (const object of doomed) {
    const reason = needed.get(keyOfObject(object))
    if (reason) {
      log.warn(
        `${nameOfObject(object)} leaves the release but is not deleted, since ${reason}. Plain Helm would delete it.`,
      )
    }
  }
  return new Set(needed.keys())
}

/** The cache must already follow the good revision's objects. What is `needed` is never pruned. */
export function noteStateBefore(
  session: Session,
  revisions: Revisions,
  next: Revision,
  existing: Map<string, KubeObject>,
  needed = new Set<string>(),
): StateBefore {
  const { cache, settings } = session
  const { good } = revisions
  const liveOf = (object: KubeObject): KubeObject | undefined => existing.get(keyOfObject(object))
  const earlier = earlierIn(revisions)
  const leaving = leavingWith(next, revisions, existing)
  const view = cache.view()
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
    adopted: next.objects
      .filter((object) => liveOf(object) && !earlier.has(keyOfObject(object)))
      .map(refOf),
    unhealthy: watchedIn({ objects: good?.objects ?? [], hooks: [] }, settings)
      .filter(isUnhealthy)
      .map(keyOfObject),
    dropped: leaving
      .filter((object) => !isKept(object, liveOf(object)) && !needed.has(keyOfObject(object)))
      .map(refOf),
    guarded: leaving
      .filter((object) => needsGuard(liveOf(object) as KubeObject, object, settings))
      .map(refOf),
  }
}
