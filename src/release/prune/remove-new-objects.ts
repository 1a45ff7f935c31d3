import type { V1PersistentVolume } from '@kubernetes/client-node'
import type { Kube } from '../../kube/client.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import { lookUp } from '../../kube/look-up.ts'
import {
  byKey,
  keyOf,
  keyOfObject,
  type KubeObject,
  nameOfObject,
  refOf,
} from '../../kube/object.ts'
import { CORE, refTo } from '../../kube/resource.ts'
import type { Pvc } from '../../readiness/pvcs.ts'
import { isStatefulSet, needsOf, podSpecOf, runsPods } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import type { Cleared } from '../outcome.ts'
import { lookUpReadable, pvcsOf } from '../plan/existing-objects.ts'
import type { Session } from '../session.ts'
import { objectsOf, type Revision } from '../storage/history/revision.ts'
import type { JournalPlan } from '../storage/journal/format.ts'
import { hasAdoptedPods } from './adopted-pods.ts'
import { isMadeByOneOf, isPvc, mayBePassword, mayNeedPassword } from './data.ts'
import { removeBy } from './delete.ts'
import { isReadWith, pvcsMountedBy, withNeeds } from './dependents.ts'
import { isOwnedBy } from './marks.ts'
import { type Candidate, decideUndo, type Decision, MAY_BE_PASSWORD } from './policy.ts'

export interface CleanupRequest {
  plan: JournalPlan
  /** The revisions that this run stored. */
  created: Revision[]
  /** The revision that is live again, if one is. */
  live: Revision | undefined
  sparesData: boolean
  /** Limits it to some objects, for what must go ahead of the rest. */
  only?: (object: KubeObject) => boolean
}

export interface Cleanup extends Cleared {
  /** Whether something that was to go is still there. */
  isStuck: boolean
}

async function hasOlderVolume(kube: Kube, pvc: KubeObject, plan: JournalPlan): Promise<boolean> {
  const name = (pvc as Pvc).spec?.volumeName
  // A provisioner names the volume after the PVC that it was made for.
  if (!name || name === `pvc-${pvc.metadata.uid}`) return false
  const ref = refTo(CORE.Volume, undefined, name)
  if (plan.objects.absent.some((absent) => keyOf(absent) === keyOf(ref))) return false
  const volume = await kube.get(ref, { metadataOnly: true }).catch(ignoring(isForbidden))
  // Times are in whole seconds, so a tie counts as older.
  return !(Date.parse(volume?.metadata.creationTimestamp ?? '') > Date.parse(plan.since))
}

/**
 * What the workloads that stay still need: after a failed rollback they may be on the failed
 * revision.
 */
async function needsOfWhatStays(
  kube: Kube,
  created: Revision[],
  plan: JournalPlan,
): Promise<Set<string>> {
  const existed = new Set(plan.objects.existed)
  const staying = [...byKey(created.flatMap(({ objects }) => objects)).values()].filter(
    (object) => runsPods(object) && existed.has(keyOfObject(object)),
  )
  const live = (await inParallel(staying, (object) => kube.get(refOf(object)))).filter(
    (object) => object !== undefined,
  )
  return new Set(
    live.flatMap((object) =>
      needsOf(podSpecOf(object)).map((need) => `${object.metadata.namespace}/${need}`),
    ),
  )
}

/** A volume from the chart stays, but once its PVC is gone it would never bind again. */
async function freeVolumes(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  pvcs: KubeObject[],
): Promise<void> {
  await inParallel(pvcs as Pvc[], async ({ spec, metadata }) => {
    const ref = refTo(CORE.Volume, undefined, spec?.volumeName ?? '')
    const volume = ref.name ? await kube.get(ref).catch(ignoring(isForbidden)) : undefined
    if (
      !volume ||
      !isOwnedBy(volume, settings) ||
      (volume.spec as V1PersistentVolume['spec'])?.claimRef?.uid !== metadata.uid
    ) {
      return
    }
    await kube.merge(ref, { spec: { claimRef: { uid: null, resourceVersion: null } } })
  })
}

/**
 * A StatefulSet that is set to take its PVCs with it must first let go of those that are to stay.
 */
async function disown(kube: Kube, doomed: KubeObject[], spared: KubeObject[]): Promise<void> {
  for (const pvc of spared.filter(isPvc)) {
    const owners = pvc.metadata.ownerReferences ?? []
    const set = doomed.find(
      (object) => isStatefulSet(object) && owners.some(({ uid }) => uid === object.metadata.uid),
    )
    if (!set) continue
    await kube.merge(refOf(set), {
      spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Retain' } },
    })
    await kube.merge(refOf(pvc), {
      metadata: { ownerReferences: owners.filter(({ uid }) => uid !== set.metadata.uid) },
    })
  }
}

/**
 * Everything that the run may have made, as it is now. A hook's object counts only on a first
 * install.
 */
async function candidatesOf(
  kube: Kube,
  plan: JournalPlan,
  created: Revision[],
): Promise<Candidate[]> {
  const manifests = byKey(
    created.flatMap(({ objects }) => objects).filter(({ metadata }) => metadata.name),
  )
  const hooks = byKey(
    plan.isInstall ? created.flatMap((revision) => objectsOf(revision.hooks)) : [],
  )
  const existed = new Set(plan.objects.existed)
  const refs = [
    ...plan.objects.absent,
    ...[...manifests.values(), ...hooks.values()].map(refOf),
  ].filter((ref) => !existed.has(keyOf(ref)))
  // What Helm has applied must be readable, or it would be taken for gone.
  const { applied = [], others = [] } = Object.groupBy(refs, (ref) =>
    manifests.has(keyOf(ref)) ? 'applied' : 'others',
  )
  const listed = [...manifests.values(), ...hooks.values()]
  const [ofManifests, ofHooks, pvcs] = await Promise.all([
    lookUp(kube, applied),
    lookUpReadable(kube, others),
    pvcsOf(kube, listed),
  ])
  const found = new Map([...ofManifests, ...ofHooks])
  const setsPvcs = byKey(pvcs.filter((pvc) => !found.has(keyOfObject(pvc))))
  return inParallel([...found, ...setsPvcs], async ([key, object]) => {
    const pvc = isPvc(object) ? await kube.get(refOf(object)) : undefined
    const isHook = hooks.has(key) && Boolean(object.metadata.annotations?.['helm.sh/hook'])
    const isOlder = pvc && (await hasOlderVolume(kube, pvc, plan))
    const manifest = manifests.get(key) ?? hooks.get(key)
    return {
      live: pvc ?? object,
      manifest,
      orphansPods: manifest && (await hasAdoptedPods(kube, { manifest, live: object }, plan.since)),
      isUnmarked: isHook || (setsPvcs.has(key) && isMadeByOneOf(listed, object)),
      hasOlderVolume: isOlder,
    }
  })
}

/** Removes what the run created, and checks that it is gone. */
export async function removeNewObjects(
  session: Session,
  request: CleanupRequest,
): Promise<Cleanup> {
  const { plan, created, live, sparesData, only } = request
  const [found, inUse] = await Promise.all([
    candidatesOf(session.kube, plan, created),
    live ? new Set<string>() : needsOfWhatStays(session.kube, created, plan),
  ])
  const { since, isInstall, objects } = plan
  const wanted = new Set(live?.objects.map(keyOfObject))
  const facts = {
    ...session.settings,
    since,
    isInstall,
    existed: new Set(objects.existed),
    wanted,
    inUse,
    sparesData,
  }
  const candidates = withNeeds(found, (candidate) => decideUndo(candidate, facts))
  // A chart finds its generated password again only if the Secret stays with the data.
  const stayingData = candidates
    .filter((candidate) => typeof decideUndo(candidate, facts) === 'object')
    .map((candidate) => candidate.manifest ?? candidate.live)
    .filter(mayNeedPassword)
  const manifests = created.flatMap(({ objects }) => objects)
  // A disk that was there before may have been empty, until a new workload set its password.
  const newObjects = candidates
    .filter((candidate) => decideUndo(candidate, facts) !== 'ignore')
    .map((candidate) => candidate.manifest ?? candidate.live)
  const newKeys = new Set(newObjects.map(keyOfObject))
  const olderDisks = [
    ...candidates.map((candidate) => candidate.live).filter(isPvc),
    ...newObjects.flatMap(pvcsMountedBy),
  ].filter((pvc) => !newKeys.has(keyOfObject(pvc)))
  // Within one failed upgrade, only the pods of a new volume can have set its password.
  const mayOpenData = (secret: KubeObject): boolean =>
    mayBePassword(secret) &&
    (((isInstall || sparesData) && stayingData.length > 0) ||
      isReadWith(secret, stayingData, manifests) ||
      isReadWith(secret, olderDisks, newObjects))
  const decide = (candidate: Candidate): Decision => {
    const decision = (only?.(candidate.live) ?? true) ? decideUndo(candidate, facts) : 'ignore'
    const isPassword = decision === 'delete' && mayOpenData(candidate.manifest ?? candidate.live)
    return isPassword ? { leave: MAY_BE_PASSWORD } : decision
  }
  const goes = (candidate: Candidate): boolean => decide(candidate) === 'delete'
  const doomed = candidates.filter(goes).map((candidate) => candidate.live)
  const spared = candidates
    .filter((candidate) => !goes(candidate))
    .map((candidate) => candidate.live)
  await disown(session.kube, doomed, spared)
  const { removed, left, stuck } = await removeBy(session, candidates, decide)
  await freeVolumes(
    session,
    doomed.filter((object) => isPvc(object) && removed.includes(nameOfObject(object))),
  )
  return { removed, left, isStuck: stuck.length > 0 }
}
