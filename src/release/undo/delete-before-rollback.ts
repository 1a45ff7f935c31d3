import { isDeepStrictEqual } from 'node:util'
import { byKey, keyOfObject, keyOf, type KubeObject } from '../../kube/object.ts'
import { isJob, runsPods } from '../../readiness/workload.ts'
import { type Revision } from '../history/revision.ts'
import type { Journal } from '../lock/journal.ts'

const RESTRICTS_OTHERS =
  /NetworkPolicy$|^(ResourceQuota|LimitRange|AuthorizationPolicy|PeerAuthentication)$|WebhookConfiguration$|AdmissionPolicy/

/**
 * The new objects that cannot wait for the cleanup, since they could make the rollback fail. A rule
 * may block Helm or the old pods. A Job that the failed revision made again, after its TTL, has a
 * template that cannot be patched back. A renamed workload may hold a port or a volume that the old
 * one needs, but it may also be serving, so it stays until the old one is applied.
 */
export function toDeleteBeforeRollback(
  newest: Revision,
  target: Revision,
  journal: Journal,
): Record<'beforeHelm' | 'beforeWait', KubeObject[]> {
  const wanted = byKey(target.objects)
  const absent = new Set(journal.absent.map(keyOf))
  const added = newest.objects.filter((object) => !wanted.has(keyOfObject(object)))
  const isRemade = (job: KubeObject): boolean => {
    const earlier = wanted.get(keyOfObject(job))
    return (
      earlier !== undefined &&
      absent.has(keyOfObject(job)) &&
      !isDeepStrictEqual(earlier.spec, job.spec)
    )
  }
  // Once a rollback has begun, such a Job may be the rollback's own.
  const remade = journal.rollbackRevision
    ? []
    : newest.objects.filter((object) => isJob(object) && isRemade(object))
  return {
    beforeHelm: [...added.filter(({ kind }) => RESTRICTS_OTHERS.test(kind)), ...remade],
    beforeWait: added.filter(runsPods),
  }
}
