// A StatefulSet with `whenScaled: Delete` makes each pod that it sheds the owner of that pod's
// PVCs, so that they are collected with it, before any verdict. The collector spares whatever still
// has an owner, so a pinned PVC owns itself.
import type { Kube } from '../../kube/client.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import { byKey, keyOfObject, type KubeObject, nameOf, type Ref, refOf } from '../../kube/object.ts'
import { CORE, pathOf, refTo } from '../../kube/resource.ts'
import { isStatefulSet, type StatefulSet } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import type { Session } from '../session.ts'
import type { Revision } from '../storage/history/revision.ts'
import type { Pin } from '../storage/journal/format.ts'
import { isPvc, isPvcOf } from './data.ts'
import type { Candidate } from './policy.ts'
import { waitForDeletion } from './waves.ts'

const specOf = (set: KubeObject | undefined): StatefulSet['spec'] =>
  (set as StatefulSet | undefined)?.spec

export function deletesOnScaleDown(set: KubeObject): boolean {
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
  kube: Kube,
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

function owningItself(live: KubeObject): KubeObject | undefined {
  const { name, uid = '', ownerReferences = [] } = live.metadata
  const self = { apiVersion: live.apiVersion, kind: live.kind, name, uid }
  return isPinned(live)
    ? undefined
    : { ...live, metadata: { ...live.metadata, ownerReferences: [...ownerReferences, self] } }
}

/** Why the run must not begin, if a PVC cannot be pinned and its loss was not asked for. */
export async function reasonToRefusePins(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  pins: Pin[],
): Promise<string | undefined> {
  const [first] = pins
  const live = first && !settings.deleteData ? await kube.get(first.claim) : undefined
  if (!first || !live) return undefined
  const path = pathOf(CORE.Pvc, first.claim.namespace, first.claim.name)
  const isDenied = await kube
    .request({ method: 'PUT', path, query: { dryRun: 'All' }, body: live })
    .then(() => false, isForbidden)
  if (!isDenied) return undefined
  return `${nameOf(first.set)} is set to delete ${nameOf(first.claim)} as it scales down, and a rollback could not bring that back. Grant "update" on persistentvolumeclaims, so that it is kept until the release has passed, or set "delete-data: true".`
}

export async function pin(
  { kube, log }: Pick<Session, 'kube' | 'log'>,
  pins: Pin[],
): Promise<void> {
  await inParallel(pins, async ({ claim: pvc, set }) => {
    await kube.update(pvc, owningItself).catch((error: unknown) => {
      if (!isForbidden(error)) throw error
      log.warn(
        `${nameOf(set)} is set to delete ${nameOf(pvc)} as it scales down, and a rollback will not bring that back. To keep it until the release has passed, grant "update" on persistentvolumeclaims.`,
      )
    })
  })
}

/** Whether the StatefulSet has yet to shed the pod that would take the PVC with it. */
async function isStillShedding(
  session: Pick<Session, 'clock' | 'kube' | 'settings' | 'signal'>,
  pvc: KubeObject,
  setRef: Ref,
): Promise<boolean> {
  const { kube, clock, settings } = session
  const set = await kube.get(setRef)
  if (!set || !sheds(set, pvc) || pvc.metadata.deletionTimestamp) return false
  const name = `${setRef.name}-${pvc.metadata.name.split('-').at(-1)}`
  const pod = await kube.get(refTo(CORE.Pod, setRef.namespace, name)).catch(ignoring(isForbidden))
  if (!pod?.metadata.deletionTimestamp) return pod !== undefined
  return (await waitForDeletion(session, [pod], clock.now() + settings.timeout)).length > 0
}

/** The controller makes a pod the owner again for as long as that is there, so its PVC waits. */
export async function unpin(
  session: Pick<Session, 'clock' | 'kube' | 'settings' | 'signal'>,
  pins: Pin[],
): Promise<void> {
  const { kube } = session
  const released = (live: KubeObject): KubeObject | undefined => {
    const ownerReferences = live.metadata.ownerReferences?.filter(
      ({ uid, kind }) => uid !== live.metadata.uid && kind !== 'Pod',
    )
    return isPinned(live) ? { ...live, metadata: { ...live.metadata, ownerReferences } } : undefined
  }
  await inParallel(pins, async ({ claim, set }) => {
    const pvc = await kube.get(claim).catch(ignoring(isForbidden))
    if (!pvc || !isPinned(pvc) || (await isStillShedding(session, pvc, set))) return
    await kube.update(claim, released).catch(ignoring(isForbidden))
  })
}

/**
 * The pinned PVCs that Kubernetes would have deleted by now. An autoscaler may have put the others
 * back to use.
 */
export async function shedPvcs(kube: Kube, pins: Pin[]): Promise<Candidate[]> {
  const found = await inParallel(pins, async (refs) => {
    const [live, set] = await Promise.all([
      kube.get(refs.claim).catch(ignoring(isForbidden)),
      kube.get(refs.set),
    ])
    return live && set && isPinned(live) && sheds(set, live) ? [{ live, isUnmarked: true }] : []
  })
  return found.flat()
}
