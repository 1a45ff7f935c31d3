// The new objects that cannot wait for the cleanup, since they could spoil the rollback. Pure.
import { isDeepStrictEqual } from 'node:util'
import { isForPolicyEngine } from '../../kube/admission.ts'
import { isBuiltIn } from '../../kube/built-in.ts'
import { byKey, groupOf, keyOf, keyOfObject, type KubeObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { isJob, isRestartable, runsPods } from '../../readiness/workload.ts'
import { leavesOf, valueAt } from '../../runtime/yaml.ts'
import type { Revision } from '../storage/history/revision.ts'
import { type JournalState, rollbackIn } from '../storage/journal/format.ts'

const ADMITS = /^(ResourceQuota|LimitRange)$|WebhookConfiguration$|AdmissionPolicy/
const ACTS_ON_PODS = /NetworkPolicy$|^(AuthorizationPolicy|PeerAuthentication|CronJob)$/
const IMMUTABLE = ['selector', 'serviceName', 'podManagementPolicy', 'volumeClaimTemplates']
const ALLOCATED = /^(nodePort|healthCheckNodePort|clusterIP)$/
const POINTS_AT_TARGET = /target(Refs?)?(Name)?$|^workloadRef$/i

/** Whether a controller changes `object` on the orders of `order`, as for an autoscaler. */
function controls(order: KubeObject, object: KubeObject): boolean {
  const { name, namespace } = object.metadata
  const isOrder = !isBuiltIn(order) || groupOf(order) === 'autoscaling'
  if (!isOrder || (order.metadata.namespace ?? namespace) !== namespace) return false
  const isSecret = isA(CORE.Secret, object)
  // A SealedSecret or an ExternalSecret writes the Secret of its own name.
  if (isSecret && order.kind.endsWith('Secret') && order.metadata.name === name) return true
  return leavesOf(order.spec).some(([path, value]) => {
    if (value !== name) return false
    const kind = valueAt(order.spec, [...path.slice(0, -1), 'kind']) ?? object.kind
    const isTarget = path.some((key) => POINTS_AT_TARGET.test(key)) && kind === object.kind
    return isTarget || (isSecret && order.kind === 'Certificate' && path.at(-1) === 'secretName')
  })
}

/** Whether they differ in a field that no update can change. */
function cannotBecome(object: KubeObject, wanted: KubeObject): boolean {
  if (isJob(object)) return !isDeepStrictEqual(object.spec, wanted.spec)
  const differs = (key: string): boolean =>
    !isDeepStrictEqual(valueAt(object.spec, [key]), valueAt(wanted.spec, [key]))
  return isRestartable(object) && IMMUTABLE.some(differs)
}

function addedBy(newest: Revision, target: Revision): KubeObject[] {
  const wanted = byKey(target.objects)
  return newest.objects.filter((object) => !wanted.has(keyOfObject(object)))
}

/** Each of the newest revision's own objects that controls some of the target's, with those. */
export function newControllers(newest: Revision, target: Revision): Map<KubeObject, KubeObject[]> {
  const found = addedBy(newest, target).map((order): [KubeObject, KubeObject[]] => [
    order,
    target.objects.filter((object) => controls(order, object)),
  ])
  return new Map(found.filter(([, controlled]) => controlled.length > 0))
}

/** The node ports and cluster address that a Service's manifest fixes. */
function allocationsOf(object: KubeObject): unknown[] {
  if (!isA(CORE.Service, object)) return []
  return [...leavesOf(object.spec)]
    .filter(([path, value]) => ALLOCATED.test(path.at(-1) ?? '') && value && value !== 'None')
    .map(([, value]) => value)
}

export type InTheWay = Record<'beforeApply' | 'beforeWait', KubeObject[]>

/** Whether it could have Helm's writes of `target` rejected, as a rule or by holding a port. */
function blocksApplyOf(target: Revision): (object: KubeObject) => boolean {
  const allocations = new Set(target.objects.flatMap(allocationsOf))
  return (object) =>
    ADMITS.test(object.kind) ||
    isForPolicyEngine(object) ||
    allocationsOf(object).some((one) => allocations.has(one))
}

/** A rule may keep the old pods from working, and an autoscaler would go on changing them. */
function actsOn(target: Revision, object: KubeObject): boolean {
  return ACTS_ON_PODS.test(object.kind) || target.objects.some((other) => controls(object, other))
}

/**
 * For a requested rollback. As with Helm, the live revision keeps what it can until the old one is
 * applied. A renamed workload may hold a port or a volume that the old one needs.
 */
export function inTheWayOf(target: Revision, dropped: KubeObject[]): InTheWay {
  return {
    beforeApply: dropped.filter(blocksApplyOf(target)),
    beforeWait: dropped.filter((object) => runsPods(object) || actsOn(target, object)),
  }
}

/**
 * For a failed upgrade, of which only the workloads stay that long, since they may be serving. A
 * Job or workload that was gone, and that it made again, may not let itself be patched back.
 */
export function toDeleteBeforeRollback(
  newest: Revision,
  target: Revision,
  journal: JournalState,
): InTheWay {
  const wanted = byKey(target.objects)
  const absent = new Set(journal.plan.objects.absent.map(keyOf))
  const isRemade = (object: KubeObject): boolean => {
    const earlier = wanted.get(keyOfObject(object))
    return earlier !== undefined && absent.has(keyOfObject(object)) && cannotBecome(object, earlier)
  }
  // Once a rollback has begun, such an object may be the rollback's own.
  const remade = rollbackIn(journal) ? [] : newest.objects.filter(isRemade)
  const added = addedBy(newest, target)
  const blocksApply = blocksApplyOf(target)
  const acting = added.filter((object) => blocksApply(object) || actsOn(target, object))
  return { beforeApply: [...acting, ...remade], beforeWait: added.filter(runsPods) }
}
