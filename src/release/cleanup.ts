import type { V1PersistentVolume } from '@kubernetes/client-node'
import { inParallel } from '../kube/client.ts'
import { ApiError, ignoring, isForbidden } from '../kube/faults.ts'
import { keyOf, type KubeObject, nameOf, refOf } from '../kube/object.ts'
import { CORE, refTo } from '../kube/resource.ts'
import type { Claim } from '../readiness/claims.ts'
import { needsOf, podSpecOf, runsPods } from '../readiness/workload.ts'
import { byKey, type Content, keyOfObject } from './content.ts'
import { type Candidate, decideUndo, isClaim, isOwnedBy } from './deletion.ts'
import { claimsOf } from './inventory.ts'
import type { Journal } from './journal.ts'
import type { Left } from './outcome.ts'
import { removeBy } from './removal.ts'
import type { Session } from './session.ts'

export interface CleanupRequest {
  journal: Journal
  /** The revisions that this run stored. */
  made: Content[]
  /** The revision that is live again, if one is. */
  live: Content | undefined
  sparesBoundClaims: boolean
}

export interface Cleanup {
  removed: string[]
  left: Left[]
  /** Whether something that was to go is still there. */
  isStuck: boolean
}

async function hasOlderVolume({ kube }: Session, claim: KubeObject, journal: Journal): Promise<boolean> {
  const name = (claim as Claim).spec?.volumeName
  // A provisioner names the volume after the claim that it was made for.
  if (!name || name === `pvc-${claim.metadata.uid}`) return false
  const ref = refTo(CORE.Volume, undefined, name)
  if (journal.absent.some((absent) => keyOf(absent) === keyOf(ref))) return false
  const volume = await kube.get(ref, true).catch(ignoring(isForbidden))
  // Times are in whole seconds, so a tie counts as older.
  return !(Date.parse(volume?.metadata.creationTimestamp ?? '') > Date.parse(journal.since))
}

/** What the workloads that stay still need: after a failed rollback they may be on the failed revision. */
async function needsOfWhatStays({ kube }: Session, made: Content[], journal: Journal): Promise<Set<string>> {
  const existed = new Set(journal.existed)
  const staying = [...byKey(made.flatMap(({ objects }) => objects)).values()].filter(
    (object) => runsPods(object) && existed.has(keyOfObject(object)),
  )
  const live = (await inParallel(staying, (object) => kube.get(refOf(object)))).filter((object) => object !== undefined)
  return new Set(live.flatMap((object) => needsOf(podSpecOf(object)).map((need) => `${object.metadata.namespace}/${need}`)))
}

/** A volume from the chart stays, but once its claim is gone it would never bind again. */
async function freeVolumes({ kube, settings }: Session, claims: KubeObject[]): Promise<void> {
  await inParallel(claims as Claim[], async ({ spec, metadata }) => {
    const ref = refTo(CORE.Volume, undefined, spec?.volumeName ?? '')
    const volume = ref.name ? await kube.get(ref).catch(ignoring(isForbidden)) : undefined
    if (!volume || !isOwnedBy(volume, settings) || (volume.spec as V1PersistentVolume['spec'])?.claimRef?.uid !== metadata.uid)
      return
    await kube.merge(ref, { spec: { claimRef: { uid: null, resourceVersion: null } } })
  })
}

/** Removes what the run created, and checks that it is gone. */
export async function removeWhatIsNew(
  session: Session,
  { journal, made, live, sparesBoundClaims }: CleanupRequest,
): Promise<Cleanup> {
  const { kube, settings } = session
  const manifests = byKey(made.flatMap(({ objects }) => objects).filter(({ metadata }) => metadata.name))
  const hooks = byKey(
    made.flatMap((content) => content.hooks.map(({ object }) => object)).filter(({ metadata }) => metadata.name),
  )
  const existed = new Set(journal.existed)
  const refs = [...journal.absent, ...[...manifests.values(), ...hooks.values()].map(refOf)].filter(
    (ref) => !existed.has(keyOf(ref)) && (journal.isInstall || manifests.has(keyOf(ref)) || !hooks.has(keyOf(ref))),
  )
  const [found, setClaims, inUse] = await Promise.all([
    kube.lookUp(refs),
    claimsOf(session, [...manifests.values()]),
    live ? new Set<string>() : needsOfWhatStays(session, made, journal),
  ])
  const facts = {
    ...settings,
    existed,
    since: journal.since,
    wanted: new Set(live?.objects.map(keyOfObject)),
    inUse,
    sparesBoundClaims,
  }
  const isHook = (object: KubeObject): boolean =>
    journal.isInstall && hooks.has(keyOfObject(object)) && Boolean(object.metadata.annotations?.['helm.sh/hook'])
  const candidates = await inParallel(
    [...found.values(), ...setClaims.filter((claim) => !found.has(keyOfObject(claim)))],
    async (object): Promise<Candidate> => {
      const claim = isClaim(object) ? await kube.get(refOf(object)) : undefined
      const manifest = manifests.get(keyOfObject(object))
      return {
        live: claim ?? object,
        manifest,
        isOffspring: isHook(object) || setClaims.includes(object),
        hasOlderVolume: claim && (await hasOlderVolume(session, claim, journal)),
      }
    },
  )
  const { removed, left, stuck } = await removeBy(session, candidates, (candidate) => {
    const decision = decideUndo(candidate, facts)
    // On a first install they go, since a database's volume would outlive its generated password.
    const isSetClaim = candidate.isOffspring && isClaim(candidate.live)
    return decision === 'delete' && isSetClaim && !journal.isInstall
      ? { leave: 'a StatefulSet made it, and it may hold data' }
      : decision
  })
  await freeVolumes(
    session,
    candidates.map((candidate) => candidate.live).filter((object) => isClaim(object) && removed.includes(nameOf(refOf(object)))),
  )
  return { removed, left, isStuck: stuck.length > 0 }
}

/** Puts adopted objects back as they were. Only the process that adopted them has their snapshots. */
export async function restoreAdopted(
  { kube, settings }: Session,
  journal: Journal,
  snapshots: KubeObject[],
): Promise<{ restored: string[]; left: Left[] }> {
  const known = byKey(snapshots)
  const report = { restored: [] as string[], left: [] as Left[] }
  await inParallel(journal.adopted, async (ref) => {
    const snapshot = known.get(keyOf(ref))
    const leave = (reason: string): void => void report.left.push({ object: nameOf(ref), reason })
    let isRestored = false
    try {
      const live = await kube.update(ref, (object) => {
        const { uid, resourceVersion } = object.metadata
        if (
          !snapshot ||
          uid !== snapshot.metadata.uid ||
          resourceVersion === snapshot.metadata.resourceVersion ||
          !isOwnedBy(object, settings)
        )
          return undefined
        isRestored = true
        return { ...snapshot, metadata: { ...snapshot.metadata, resourceVersion } }
      })
      if (isRestored) report.restored.push(nameOf(ref))
      else if (!snapshot && live && isOwnedBy(live, settings))
        leave('it was adopted, and could not be put back as it was: the snapshot was lost with the run')
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      leave(`it was adopted, and could not be put back as it was: ${error.message}`)
    }
  })
  return report
}
