// `kubectl delete --cascade=orphan` leaves pods for the next workload with their labels to adopt.
import type { Kube } from '../../kube/client.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import type { KubeObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { commonSelector } from '../../readiness/watch/selectors.ts'
import { isRestartable, podLabelsOf } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { isCreatedSince } from './marks.ts'

/** Whether a new workload has taken over pods that were there before `since`. */
export async function hasAdoptedPods(
  kube: Kube,
  { manifest, live }: { manifest: KubeObject; live: KubeObject },
  since: string,
): Promise<boolean> {
  if (!isRestartable(live) || !isCreatedSince(live, since)) return false
  const { uid, namespace } = live.metadata
  const options = {
    metadataOnly: true,
    labelSelector: commonSelector([podLabelsOf(manifest)]),
    keep: (owned: KubeObject) =>
      !isCreatedSince(owned, since) &&
      (owned.metadata.ownerReferences ?? []).some((owner) => owner.uid === uid),
  }
  // The old pods may all have been replaced by now, but their revision is adopted with them.
  const kinds = isA(CORE.Deployment, live) ? [CORE.ReplicaSet] : [CORE.Pod, CORE.ControllerRevision]
  const found = await inParallel(kinds, (kind) =>
    kube.list(kind, namespace, options).catch(ignoring(isForbidden)),
  )
  return found.some((listed) => listed !== undefined && listed.items.length > 0)
}
