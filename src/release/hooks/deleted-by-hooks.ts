import { lookUp } from '../../kube/look-up.ts'
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import type { Session } from '../session.ts'

/**
 * The keys of the revision's objects that are gone, or going, after its post hooks. A chart may
 * bring a helper that its hook removes, and nothing tells who has deleted an object.
 */
export async function deletedByPostHooks(
  { kube, log }: Pick<Session, 'kube' | 'log'>,
  objects: KubeObject[],
): Promise<Set<string>> {
  const found = await lookUp(kube, objects.map(refOf))
  const deleted = objects.filter((object) => {
    const live = found.get(keyOfObject(object))
    // The wait knows how a Job has ended.
    return object.metadata.name && !runsToEnd(object) && (!live || live.metadata.deletionTimestamp)
  })
  for (const object of deleted) {
    log.note(
      `${nameOfObject(object)} was gone after the post hooks, which may have deleted it. It was not checked again.`,
    )
  }
  return new Set(deleted.map(keyOfObject))
}
