import { lookUp } from '../../kube/look-up.ts'
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { runsToEnd, selects } from '../../readiness/workload.ts'
import type { Session } from '../session.ts'

/**
 * The keys of the revision's objects that are gone, or going, after its post hooks. A chart may
 * bring a helper that its hook removes, and nothing tells who has deleted an object. But a
 * workload is no helper while a Service still sends traffic to it.
 */
export async function deletedByPostHooks(
  { kube, log }: Pick<Session, 'kube' | 'log'>,
  objects: KubeObject[],
): Promise<Set<string>> {
  const found = await lookUp(kube, objects.map(refOf))
  const gone = objects.filter((object) => {
    const live = found.get(keyOfObject(object))
    // The wait knows how a Job has ended.
    return object.metadata.name && !runsToEnd(object) && (!live || live.metadata.deletionTimestamp)
  })
  const services = objects.filter((one) => isA(CORE.Service, one) && !gone.includes(one))
  const deleted = gone.filter((object) => !services.some((service) => selects(service, object)))
  for (const object of deleted) {
    log.note(
      `${nameOfObject(object)} was gone after the post hooks, which may have deleted it. It was not checked again.`,
    )
  }
  return new Set(deleted.map(keyOfObject))
}
