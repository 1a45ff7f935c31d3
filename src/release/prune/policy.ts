// The pure decision of what may be deleted. Every deletion of a release's object goes through it.
import { isBuiltIn } from '../../kube/built-in.ts'
import { keyOf, type KubeObject, nameOf, refOf, typeOf } from '../../kube/object.ts'
import type { Pvc } from '../../readiness/pvcs.ts'
import { hasReadiness } from '../../readiness/rules/readiness.ts'
import type { Owner } from '../settings.ts'
import { holdsData, isPvc, takesDataWithIt } from './data.ts'
import { belongsToAnother, isCreatedSince, isKept, isOwnedBy } from './marks.ts'

export interface Candidate {
  live: KubeObject
  manifest?: KubeObject
  /**
   * Set for what belongs to the release without bearing its mark: a hook, or a PVC that its
   * StatefulSet made.
   */
  isUnmarked?: boolean
  /** Set where more than its kind shows that deleting it loses data. */
  holdsData?: boolean
  /** For a PVC: whether the volume that it names may be older than the run. */
  hasOlderVolume?: boolean
  /** Set for a workload whose pods are to outlive it. */
  orphansPods?: boolean
  /** Why what stays cannot do without it, if that is so. */
  need?: string
}

export interface UndoFacts extends Owner {
  /** The keys of what existed before the run. */
  existed: Set<string>
  /** When the run began, by the API server's clock. */
  since: string
  isInstall: boolean
  /** The keys of the objects of the revision that is live again. */
  wanted: Set<string>
  /** `namespace/Kind/name` of what live workloads still need. */
  inUse: Set<string>
  /** Set for a run that finishes another's work: users may have written data since. */
  sparesData: boolean
}

/** Delete it; leave it and say why; or pass over what is none of this run's business. */
export type Decision =
  | 'delete'
  | 'ignore'
  /** `mayBeDeleted` is set if nothing needs the object, so that a person may delete it. */
  | { leave: string; mayBeDeleted?: boolean }

export const MAY_BE_PASSWORD = 'it may hold the password for data that is kept'

const NEVER_UNDONE: Record<string, string> = {
  'CustomResourceDefinition.apiextensions.k8s.io':
    'deleting a CRD deletes every object of its kind',
  Namespace: 'deleting a Namespace deletes everything in it',
  PersistentVolume: 'a volume may hold data',
}
function isOurs({ live, isUnmarked }: Candidate, owner: Owner): boolean {
  return isUnmarked ? !belongsToAnother(live, owner) : isOwnedBy(live, owner)
}

const KEPT = { leave: 'it is marked keep' }

/**
 * For an object that may have been made by a failed run. "New" means absent before the run, and
 * this release's now.
 */
export function decideUndo(candidate: Candidate, facts: UndoFacts): Decision {
  const { live, manifest, hasOlderVolume } = candidate
  const ref = refOf(live)
  if (
    facts.existed.has(keyOf(ref)) ||
    facts.wanted.has(keyOf(ref)) ||
    !isCreatedSince(live, facts.since) ||
    !isOurs(candidate, facts)
  ) {
    return 'ignore'
  }
  if (isKept(live, manifest)) return KEPT
  const never = NEVER_UNDONE[typeOf(live)]
  if (never) return { leave: never }
  if (facts.inUse.has(`${ref.namespace}/${nameOf(ref)}`)) {
    return { leave: 'a live workload still uses it' }
  }
  if (candidate.need) return { leave: candidate.need }
  if (hasOlderVolume) return { leave: 'it is bound to a volume that is older than this run' }
  // With a first install they go, since a database's volume would outlive its generated password.
  if (isPvc(live) && candidate.isUnmarked && !facts.isInstall) {
    return { leave: 'a StatefulSet made it, and it may hold data' }
  }
  if (facts.sparesData && isPvc(live) && (live as Pvc).spec?.volumeName) {
    return { leave: 'it is bound, and may hold data by now' }
  }
  // No spec tells for certain what an operator has made of its object since.
  const mayBeStore = !isBuiltIn(live) && (hasReadiness(live) || takesDataWithIt(manifest ?? live))
  if (facts.sparesData && mayBeStore) return { leave: 'it may hold data by now' }
  return 'delete'
}

/**
 * For an object that the release no longer lists. Without `sparesData`, its data goes too.
 */
export function decidePrune(
  candidate: Candidate,
  owner: Owner & { sparesData: boolean },
): Decision {
  const { live, manifest } = candidate
  if (!isOurs(candidate, owner)) return 'ignore'
  if (isKept(live, manifest)) return KEPT
  if (candidate.need) return { leave: candidate.need }
  if (typeOf(live) === 'Namespace' && live.metadata.name === owner.namespace) {
    return { leave: "it holds the release's own records" }
  }
  if (!owner.sparesData || !(candidate.holdsData || holdsData(live))) return 'delete'
  const finalizers = isBuiltIn(live) ? undefined : live.metadata.finalizers?.join(', ')
  const what = typeOf(live) === 'Secret' ? 'a password or key that is nowhere else' : 'data'
  const operator = finalizers
    ? `. It can go only while its operator is there to clear ${finalizers}`
    : ''
  return { leave: `it may hold ${what}${operator}`, mayBeDeleted: true }
}
