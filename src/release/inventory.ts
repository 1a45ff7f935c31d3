import { type KubeObject, nameOfObject, refOf } from '../kube/object.ts'
import { judge } from '../readiness/rules/judge.ts'
import { watchedIn } from '../readiness/survey.ts'
import { byKey, type Content, keyOfObject } from './content.ts'
import { isKept, KEEP, MISSPELT_KEEP, saysKeep } from './deletion.ts'
import { needsGuard } from './guard.ts'
import type { Inventory } from './journal.ts'
import type { Past } from './past.ts'
import type { Session } from './session.ts'

const namedIn = ({ objects, hooks }: Content): KubeObject[] =>
  [...objects, ...hooks.map(({ object }) => object)].filter(({ metadata }) => metadata.name)

export function warnOfMisspeltKeep({ log }: Session, objects: KubeObject[]): void {
  for (const object of objects.filter((candidate) => saysKeep(candidate, MISSPELT_KEEP) && !saysKeep(candidate, KEEP))) {
    log.warn(
      `${nameOfObject(object)} has the misspelt annotation ${MISSPELT_KEEP}. steady-helm honours it, but plain Helm ignores it: write ${KEEP}.`,
    )
  }
}

/** The observer must already follow the good revision's objects. */
export function takeInventory(
  session: Session,
  { good, failed }: Past,
  next: Content,
  existing: Map<string, KubeObject>,
): Inventory {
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
