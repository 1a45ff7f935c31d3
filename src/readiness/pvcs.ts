import type { V1PersistentVolumeClaim, V1StorageClass } from '@kubernetes/client-node'
import type { Kube } from '../kube/client.ts'
import { ignoring, isForbidden } from '../kube/faults.ts'
import type { KubeObject } from '../kube/object.ts'
import { CORE, isA } from '../kube/resource.ts'
import { needsOf, podSpecOf } from './workload.ts'

export type Pvc = KubeObject & Pick<V1PersistentVolumeClaim, 'spec' | 'status'>
export type StorageClass = KubeObject & Pick<V1StorageClass, 'volumeBindingMode'>

/**
 * The cluster's storage classes and the release's own; undefined without the right to list them.
 */
export async function storageClassesFor(
  kube: Kube,
  objects: KubeObject[],
): Promise<StorageClass[] | undefined> {
  if (!objects.some((object) => isA(CORE.Pvc, object))) return []
  const listed = await kube.list(CORE.StorageClass, undefined).catch(ignoring(isForbidden))
  return listed && [...objects.filter((object) => isA(CORE.StorageClass, object)), ...listed.items]
}

function bindsOnFirstUse({ metadata, spec }: Pvc, classes: StorageClass[] | undefined): boolean {
  if (spec?.volumeName || spec?.storageClassName === '') return false
  // A PVC that binds at once is handed to its provisioner at once, which leaves this annotation.
  if (!classes) {
    return (
      Boolean(metadata.uid && spec?.storageClassName) &&
      !metadata.annotations?.['volume.kubernetes.io/storage-provisioner']
    )
  }
  const isChosen = ({ metadata: { name, annotations } }: StorageClass): boolean =>
    spec?.storageClassName
      ? name === spec.storageClassName
      : annotations?.['storageclass.kubernetes.io/is-default-class'] === 'true'
  return classes.find(isChosen)?.volumeBindingMode === 'WaitForFirstConsumer'
}

function startsPods(object: KubeObject): boolean {
  const { replicas, suspend, paused } = (object.spec ?? {}) as {
    replicas?: number
    suspend?: boolean
    paused?: boolean
  }
  return replicas !== 0 && !suspend && !paused
}

/**
 * Whether a PVC stays Pending by design: it binds on first use, and none of these objects is about
 * to use it.
 */
export function awaitsFirstUse(
  pvc: KubeObject,
  classes: StorageClass[] | undefined,
  rolling: KubeObject[],
): boolean {
  if (!isA(CORE.Pvc, pvc) || !bindsOnFirstUse(pvc as Pvc, classes)) return false
  const { name, namespace } = pvc.metadata
  const uses = (object: KubeObject): boolean =>
    object.metadata.namespace === namespace &&
    needsOf(podSpecOf(object)).includes(`${pvc.kind}/${name}`)
  return !rolling.some((object) => startsPods(object) && uses(object))
}
