// What only failed revisions have listed is the release's to delete if they created it. Pure.
import { byKey, keyOfObject, type KubeObject, nameOfObject } from '../../kube/object.ts'
import type { Left } from '../outcome.ts'
import type { Owner } from '../settings.ts'
import { adoptedBy } from '../storage/history/labels.ts'
import type { FailedRevision, Revisions } from '../storage/history/read.ts'
import { mayBePassword, mayNeedPassword, takesDataWithIt } from './data.ts'
import { isKept, isOwnedBy } from './marks.ts'
import { MAY_BE_PASSWORD } from './policy.ts'

export interface Leftover {
  manifest: KubeObject
  live: KubeObject
  /** The first failed revision to list it. */
  revision: number
  /** Whether it was there before that revision. */
  isAdopted: boolean
}

function wasThereBefore({ entry }: FailedRevision, live: KubeObject): boolean {
  const { creationTimestamp = '', managedFields = [] } = live.metadata
  const [created, listed] = [Date.parse(creationTimestamp), Date.parse(entry.created)]
  if (!(created >= listed)) return true
  // Times are in whole seconds. In a tie, another's hand on the object has to tell.
  const hasOtherManager = managedFields.some(
    ({ manager, subresource }) => manager !== 'helm' && !subresource,
  )
  return created === listed && hasOtherManager && !adoptedBy(entry)
}

/** The objects in the cluster that failed revisions list, and that the good one does not. */
export function leftoversOf(
  { good, failed, earlierFailed }: Revisions,
  existing: Map<string, KubeObject>,
  owner: Owner,
): Leftover[] {
  const found = new Map<string, Leftover>()
  const wanted = byKey(good?.objects ?? [])
  const recent = byKey(failed.flatMap(({ objects }) => objects))
  for (const failure of [...earlierFailed, ...failed]) {
    const recorded = new Set(adoptedBy(failure.entry))
    for (const [key, manifest] of byKey(failure.objects)) {
      const live = existing.get(key)
      if (!live || wanted.has(key) || !isOwnedBy(live, owner)) continue
      const first = found.get(key)
      const isAdopted = (first?.isAdopted ?? wasThereBefore(failure, live)) || recorded.has(key)
      found.set(key, {
        manifest,
        live,
        revision: first?.revision ?? failure.entry.number,
        isAdopted,
      })
    }
  }
  // An older object may have left the release since, by a good revision that spared it.
  return [...found]
    .filter(([key, { isAdopted }]) => recent.has(key) || !isAdopted)
    .map(([, one]) => one)
}

/** Those that a later run must leave in place, by key. */
export function reasonsToSpare(leftovers: Leftover[]): Map<string, Left> {
  const unmarked = leftovers.filter(({ live, manifest }) => !isKept(live, manifest))
  const staysWithData = leftovers.some(({ manifest }) => mayNeedPassword(manifest))
  const reasonOf = ({ manifest, revision, isAdopted }: Leftover): string | undefined => {
    if (isAdopted) return `it was there before the failed revision ${revision} adopted it`
    if (takesDataWithIt(manifest)) {
      return `the failed revision ${revision} created it, and it may hold data, so delete it by hand once you are sure`
    }
    return staysWithData && mayBePassword(manifest) ? MAY_BE_PASSWORD : undefined
  }
  return new Map(
    unmarked.flatMap((leftover) => {
      const [object, reason] = [nameOfObject(leftover.live), reasonOf(leftover)]
      return reason ? [[keyOfObject(leftover.live), { object, reason }]] : []
    }),
  )
}
