// The pure decision of what may be deleted. Every deletion of a release's object goes through it.
import { keyOf, type KubeObject, nameOf, refOf, typeOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { holdsConfig } from '../../readiness/config-reads.ts'
import type { Pvc } from '../../readiness/pvcs.ts'
import { hasReadiness, isBuiltIn } from '../../readiness/rules/readiness.ts'
import {
  hasEnded,
  isStatefulSet,
  podLabelsOf,
  runsOnce,
  runsToEnd,
  type StatefulSet,
} from '../../readiness/workload.ts'
import { leavesOf, valueAt } from '../../runtime/yaml.ts'
import { keysOf } from '../drift/content.ts'
import { CONTROLLERS, ManagedFields } from '../drift/managed-fields.ts'

export const KEEP = 'helm.sh/resource-policy'
export const MISSPELT_KEEP = 'helm.io/resource-policy'
/** Marks a `keep` as a temporary one, which the first release set until the verdict. */
export const TEMPORARY_KEEP = 'steady-helm/temporary-keep'

export interface Owner {
  release: string
  namespace: string
}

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

const PVC = 'PersistentVolumeClaim'
const NEVER_UNDONE: Record<string, string> = {
  'CustomResourceDefinition.apiextensions.k8s.io':
    'deleting a CRD deletes every object of its kind',
  Namespace: 'deleting a Namespace deletes everything in it',
  PersistentVolume: 'a volume may hold data',
}
const ASKS_FOR_STORAGE =
  /^(storage|storageClass(Name)?|persistence|(data)?Volume(Claim)?Templates?|forProvider)$/i

const NAMES_A_STORE =
  /Database|Postgres|MySQL|MariaDB|MongoDB|Redis|Elasticsearch|Bucket|(Cluster|Instance|Table|Topic|Queue|Volume|Snapshot|Backup)$/i

const FIXES_ADDRESS = /loadBalancerIP|[/-](e?ips?|ipv[46]|pip|address(es)?)\b/i

const OPENS_NO_DATA = /^kubernetes\.io\/(tls|docker|service-account-token)/

export function holdsData(type: { apiVersion: string; kind: string }): boolean {
  return typeOf(type) === PVC || typeOf(type) in NEVER_UNDONE
}

/**
 * A StatefulSet can be set to take its PVCs with it. An operator deletes the disks, or the cloud
 * resource, of its object.
 */
export function takesDataWithIt(object: KubeObject): boolean {
  if (!isBuiltIn(object)) {
    const asksForStorage = ([path]: [string[], unknown]): boolean =>
      path.some((key) => ASKS_FOR_STORAGE.test(key))
    return NAMES_A_STORE.test(object.kind) || leavesOf(object.spec).some(asksForStorage)
  }
  return (
    holdsData(object) ||
    (isStatefulSet(object) &&
      (object as StatefulSet).spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted === 'Delete')
  )
}

/** Whether a ConfigMap or Secret has content that is in no manifest. */
export function isFilledByOthers(live: KubeObject): boolean {
  return (
    holdsConfig(live) &&
    ManagedFields.ofOthers(live, { except: CONTROLLERS }).field('data').holdsAny
  )
}

/**
 * Whether a rollback could not make it again from its manifest: a Job would start over, and a load
 * balancer get another address. One whose address is fixed may have to give that to its successor.
 */
export function isIrreplaceable(live: KubeObject): boolean {
  if (runsToEnd(live)) return runsOnce(live) && !hasEnded(live)
  const isLoadBalancer =
    isA(CORE.Service, live) && valueAt(live, ['spec', 'type']) === 'LoadBalancer'
  const names = [...keysOf(live.spec), ...keysOf(live.metadata.annotations)]
  return isLoadBalancer ? !names.some((name) => FIXES_ADDRESS.test(name)) : isFilledByOthers(live)
}

/** Whether an object of this kind can be one that takes data with it. */
export function mayHoldData(type: { apiVersion: string; kind: string }): boolean {
  return holdsData(type) || isStatefulSet(type) || !isBuiltIn(type)
}

/**
 * Whether an object that has the name of a hook must not be deleted for it. One that was made as a
 * hook is meant to be made anew if it is an order to an operator, such as a Backup.
 */
export function isDataUnderHook(
  live: KubeObject,
  { deleteData }: { deleteData: boolean },
): boolean {
  if (!takesDataWithIt(live) || live.metadata.deletionTimestamp) return false
  if (!live.metadata.annotations?.['helm.sh/hook']) return true
  const isEmpty = isPvc(live) && !(live as Pvc).spec?.volumeName
  return isBuiltIn(live) && !isEmpty && !deleteData
}

/** Whether it holds data that a Secret of the release may be the password to. */
export function mayNeedPassword(object: KubeObject): boolean {
  const isDisk = isPvc(object) || typeOf(object) === 'PersistentVolume'
  return isDisk || (takesDataWithIt(object) && !holdsData(object))
}

/** Certificates, registry logins and tokens open no volume. */
export function mayBePassword(object: KubeObject): boolean {
  return typeOf(object) === 'Secret' && !OPENS_NO_DATA.test(String(object.type))
}

export function saysKeep(object: KubeObject | undefined, annotation: string): boolean {
  return String(object?.metadata.annotations?.[annotation]).trim().toLowerCase() === 'keep'
}

export function isKept(...versions: (KubeObject | undefined)[]): boolean {
  return versions.some((object) => {
    // Under a temporary keep, the policy that counts is the one that it replaced.
    const replaced = object?.metadata.annotations?.[TEMPORARY_KEEP]
    return (
      saysKeep(object, MISSPELT_KEEP) ||
      (replaced ? /^was:\s*keep\s*$/i.test(replaced) : saysKeep(object, KEEP))
    )
  })
}

export function isOwnedBy({ metadata: { annotations } }: KubeObject, owner: Owner): boolean {
  return (
    annotations?.['meta.helm.sh/release-name'] === owner.release &&
    annotations['meta.helm.sh/release-namespace'] === owner.namespace
  )
}

export function belongsToAnother(object: KubeObject, owner: Owner): boolean {
  return (
    Boolean(object.metadata.annotations?.['meta.helm.sh/release-name']) && !isOwnedBy(object, owner)
  )
}

export function isPvc(type: { apiVersion: string; kind: string }): boolean {
  return typeOf(type) === PVC
}

export function isCreatedSince({ metadata }: KubeObject, since: string): boolean {
  return Date.parse(metadata.creationTimestamp ?? '') >= Date.parse(since)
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

/** Whether a pod of this StatefulSet would use this PVC, whoever has made it. */
export function isPvcOf(set: KubeObject, { metadata }: KubeObject): boolean {
  const stem = metadata.name.replace(/-\d+$/, '')
  const isNamed = ((set as StatefulSet).spec?.volumeClaimTemplates ?? []).some(
    (template) => stem === `${template.metadata?.name}-${set.metadata.name}`,
  )
  return isNamed && stem !== metadata.name && metadata.namespace === set.metadata.namespace
}

/** Whether one of these StatefulSets would have made this PVC: its controller labels them all. */
export function isMadeByOneOf(sets: KubeObject[], pvc: KubeObject): boolean {
  const isLabelledBy = (set: KubeObject): boolean =>
    Object.entries(podLabelsOf(set)).every(([key, value]) => pvc.metadata.labels?.[key] === value)
  return sets.some((set) => isPvcOf(set, pvc) && isLabelledBy(set))
}
