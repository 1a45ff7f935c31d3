// Which objects hold data, or what else a rollback could not bring back. Pure.
import { isBuiltIn } from '../../kube/built-in.ts'
import { type KubeObject, typeOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { holdsConfig } from '../../readiness/config-reads.ts'
import type { Pvc } from '../../readiness/pvcs.ts'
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

const ASKS_FOR_STORAGE =
  /^(storage|storageClass(Name)?|persistence|(data)?Volume(Claim)?Templates?|forProvider)$/i

const NAMES_A_STORE =
  /Database|Postgres|MySQL|MariaDB|MongoDB|Redis|Elasticsearch|Bucket|(Cluster|Instance|Table|Topic|Queue|Volume|Snapshot|Backup)$/i

const FIXES_ADDRESS = /loadBalancerIP|[/-](e?ips?|ipv[46]|pip|address(es)?)\b/i

const OPENS_NO_DATA = /^kubernetes\.io\/(tls|docker|service-account-token)/

export function isPvc(type: { apiVersion: string; kind: string }): boolean {
  return isA(CORE.Pvc, type)
}

export function holdsData(type: { apiVersion: string; kind: string }): boolean {
  return [CORE.Pvc, CORE.Volume, CORE.Namespace, CORE.Crd].some((kind) => isA(kind, type))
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
