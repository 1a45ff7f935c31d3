// A StatefulSet with `whenScaled: Delete` makes each pod that it sheds the owner of that pod's
// PVCs, so that they are collected with it, before any verdict. The collector spares whatever still
// has an owner, so a pinned PVC owns itself.
import { inParallel } from '../../kube/client.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import { byKey, keyOfObject, type KubeObject, nameOf, type Ref, refOf } from '../../kube/object.ts'
import { isStatefulSet, type StatefulSet } from '../../readiness/workload.ts'
import { type Revision } from '../history/revision.ts'
import { type Candidate, isPvc, isPvcOf } from './policy.ts'
import type { Session } from '../session.ts'

export interface Pin {
  /** The PVC. The journal stores it under this name. */
  claim: Ref
  set: Ref
}

const specOf = (set: KubeObject | undefined): StatefulSet['spec'] =>
  (set as StatefulSet | undefined)?.spec

function deletesOnScaleDown(set: KubeObject): boolean {
  return (
    isStatefulSet(set) && specOf(set)?.persistentVolumeClaimRetentionPolicy?.whenScaled === 'Delete'
  )
}

function hasPodFor(set: KubeObject, pvc: KubeObject): boolean {
  const index = Number(pvc.metadata.name.split('-').at(-1)) - (specOf(set)?.ordinals?.start ?? 0)
  return index >= 0 && index < (specOf(set)?.replicas ?? 1)
}

const sheds = (set: KubeObject, pvc: KubeObject): boolean =>
  deletesOnScaleDown(set) && !hasPodFor(set, pvc)

/** The PVCs among `existing` that Kubernetes would delete once `next` is applied. */
export async function pvcsToPin(
  { kube }: Session,
  current: Revision | undefined,
  next: Revision,
  existing: Map<string, KubeObject>,
): Promise<Pin[]> {
  const before = byKey(current?.objects ?? [])
  // Helm leaves a count alone that neither revision states, such as an autoscaler's.
  const isCounted = (set: KubeObject): boolean =>
    [set, before.get(keyOfObject(set))].some(
      (version) => typeof specOf(version)?.replicas === 'number',
    )
  const pins = await inParallel(
    next.objects.filter(deletesOnScaleDown).filter(isCounted),
    async (set) => {
      const shed = [...existing.values()].filter(
        (pvc) => isPvc(pvc) && isPvcOf(set, pvc) && sheds(set, pvc),
      )
      const live = shed.length > 0 ? await kube.get(refOf(set)) : undefined
      // One that an earlier scale-down left has no pod to go with.
      return shed
        .filter((pvc) => live && hasPodFor(live, pvc))
        .map((pvc) => ({ claim: refOf(pvc), set: refOf(set) }))
    },
  )
  return pins.flat()
}

const isPinned = ({ metadata }: KubeObject): boolean =>
  metadata.ownerReferences?.some(({ uid }) => uid === metadata.uid) ?? false

export async function pin({ kube, log }: Session, pins: Pin[] = []): Promise<void> {
  await inParallel(pins, async ({ claim: pvc, set }) => {
    const owningItself = (live: KubeObject): KubeObject | undefined => {
      const { name, uid = '', ownerReferences = [] } = live.metadata
      const self = { apiVersion: pvc.apiVersion, kind: pvc.kind, name, uid }
      return isPinned(live)
        ? undefined
        : { ...live, metadata: { ...live.metadata, ownerReferences: [...ownerReferences, self] } }
    }
    await kube.update(pvc, owningItself).catch((error: unknown) => {
      if (!isForbidden(error)) throw error
      log.warn(
        `${nameOf(set)} is set to delete ${nameOf(pvc)} as it scales down, and a rollback will not bring that back. To keep it until the release has passed, grant "update" on persistentvolumeclaims.`,
      )
    })
  })
}

/**
 * A pod that is still on its way out must not take the PVC with it after all, so it is struck off
 * too.
 */
export async function unpin({ kube }: Session, pins: Pin[] = []): Promise<void> {
  const released = (live: KubeObject): KubeObject | undefined => {
    const ownerReferences = live.metadata.ownerReferences?.filter(
      ({ uid, kind }) => uid !== live.metadata.uid && kind !== 'Pod',
    )
    return isPinned(live) ? { ...live, metadata: { ...live.metadata, ownerReferences } } : undefined
  }
  await inParallel(pins, ({ claim: pvc }) =>
    kube.update(pvc, released).catch(ignoring(isForbidden)),
  )
}

/**
 * The pinned PVCs that Kubernetes would have deleted by now. An autoscaler may have put the others
 * back to use.
 */
export async function shedPvcs({ kube }: Session, pins: Pin[] = []): Promise<Candidate[]> {
  const found = await inParallel(pins, async (refs) => {
    const [live, set] = await Promise.all([
      kube.get(refs.claim).catch(ignoring(isForbidden)),
      kube.get(refs.set),
    ])
    return live && set && isPinned(live) && sheds(set, live) ? [{ live, isOffspring: true }] : []
  })
  return found.flat()
}
