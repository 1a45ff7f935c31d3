// What an uninstall has to decide on.
import type { HistoryEntry } from '../../helm/records.ts'
import type { Kube } from '../../kube/client.ts'
import { ignoring } from '../../kube/faults.ts'
import { byKey, keyOfObject, type KubeObject, refOf } from '../../kube/object.ts'
import { isStatefulSet } from '../../readiness/workload.ts'
import { isRefusal } from '../../runtime/errors.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { lookUpReadable, pvcsOf } from '../plan/existing-objects.ts'
import { warnOfMisspeltKeep } from '../plan/state-before.ts'
import type { Session } from '../session.ts'
import type { Revisions } from '../storage/history/read.ts'
import { readRevision } from '../storage/history/revision.ts'
import { isMadeByOneOf, isPvc, takesDataWithIt } from './data.ts'
import { leftoversOf, reasonsToSpare } from './leftovers.ts'
import { isCreatedSince } from './marks.ts'
import type { Candidate } from './policy.ts'

/** Everything of the release that is in the cluster. `need` is set on what must stay. */
export function findCandidates(
  session: Pick<Session, 'log' | 'settings'>,
  { revisions, existing }: { revisions: Revisions; existing: Map<string, KubeObject> },
  { removesPvcs }: { removesPvcs: boolean },
): Candidate[] {
  const newest = byKey(revisions.recent.at(-1)?.objects ?? [])
  const leftovers = leftoversOf(revisions, existing, session.settings)
  // What the newest revision made is asked for by name, data or not.
  const spared = reasonsToSpare(
    leftovers.filter(
      ({ live, isAdopted }) =>
        isAdopted || !(newest.has(keyOfObject(live)) || (removesPvcs && isPvc(live))),
    ),
  )
  const listed = revisions.recent.flatMap(({ objects }) => objects)
  const manifests = byKey([...leftovers.map(({ manifest }) => manifest), ...listed])
  warnOfMisspeltKeep(session.log, [...manifests.values(), ...existing.values()])
  return [...manifests].flatMap(([key, manifest]): Candidate[] => {
    const live = existing.get(key)
    return live ? [{ live, manifest, need: spared.get(key)?.reason }] : []
  })
}

/** What else is the release's: its hooks, and the PVCs of its StatefulSets. */
export function besideCandidates(
  candidates: Candidate[],
  existing: Map<string, KubeObject>,
): KubeObject[] {
  const listed = byKey(candidates.map(({ live }) => live))
  return [...existing.values()].filter(
    (live) =>
      !listed.has(keyOfObject(live)) &&
      (isPvc(live) || live.metadata.annotations?.['helm.sh/hook']),
  )
}

/** The objects of every revision. A damaged old record must not keep the release from going. */
export async function everListed(
  session: Pick<Session, 'kube' | 'records' | 'secrets' | 'settings'>,
  history: HistoryEntry[],
): Promise<KubeObject[]> {
  const revisions = await inParallel(history, ({ number }) =>
    readRevision(session, number).catch(ignoring(isRefusal)),
  )
  return revisions.flatMap((revision) => revision?.objects ?? [])
}

export async function pvcsMadeBy(
  kube: Kube,
  objects: KubeObject[],
  { history, existing }: { history: HistoryEntry[]; existing: Map<string, KubeObject> },
): Promise<Candidate[]> {
  const created = objects
    .filter(isStatefulSet)
    .map((set) => existing.get(keyOfObject(set))?.metadata.creationTimestamp)
  const [since = ''] = [history[0]?.created, ...created].filter((time) => time !== undefined).sort()
  return (await pvcsOf(kube, objects))
    .filter((pvc) => isCreatedSince(pvc, since) && isMadeByOneOf(objects, pvc))
    .map((live) => ({ live, isUnmarked: true }))
}

/** The data among `objects` that an upgrade has dropped and left. */
export async function dataLeftEarlier(
  kube: Kube,
  objects: KubeObject[],
  candidates: Candidate[],
): Promise<Candidate[]> {
  const listed = byKey(candidates.map(({ live }) => live))
  const dropped = objects.filter((one) => takesDataWithIt(one) && !listed.has(keyOfObject(one)))
  const found = await lookUpReadable(kube, dropped.map(refOf))
  return [...found.values()].map((live) => ({ live, holdsData: true }))
}
