// The new objects that cannot wait for the cleanup, since they could spoil the rollback. Pure.
import { isDeepStrictEqual } from 'node:util'
import { byKey, groupOf, keyOf, keyOfObject, type KubeObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { isBuiltIn } from '../../readiness/rules/kinds.ts'
import { isJob, isRestartable, runsPods } from '../../readiness/workload.ts'
import { leavesOf, valueAt } from '../../runtime/yaml.ts'
import type { Revision } from '../storage/history/revision.ts'
import { type JournalState, rollbackIn } from '../storage/journal/format.ts'

const ACTS_ON_OTHERS =
  /NetworkPolicy$|^(ResourceQuota|LimitRange|AuthorizationPolicy|PeerAuthentication|CronJob)$|WebhookConfiguration$|AdmissionPolicy/
const POLICY_ENGINE = /(^|\.)(kyverno\.io|gatekeeper\.sh)$/
const IMMUTABLE = ['selector', 'serviceName', 'podManagementPolicy', 'volumeClaimTemplates']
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

/**
 * A rule may block Helm or the old pods, and an autoscaler would go on changing them. A Job or
 * workload that was gone, and that the failed revision made again, may not let itself be patched
 * back. A renamed workload may hold a port or a volume that the old one needs, but it may also be
 * serving, so it stays until the old one is applied.
 */
export function toDeleteBeforeRollback(
  newest: Revision,
  target: Revision,
  journal: JournalState,
): Record<'beforeHelm' | 'beforeWait', KubeObject[]> {
  const wanted = byKey(target.objects)
  const absent = new Set(journal.plan.objects.absent.map(keyOf))
  const added = addedBy(newest, target)
  const controllers = newControllers(newest, target)
  const actsOnOthers = (object: KubeObject): boolean =>
    ACTS_ON_OTHERS.test(object.kind) ||
    POLICY_ENGINE.test(groupOf(object)) ||
    controllers.has(object)
  const isRemade = (object: KubeObject): boolean => {
    const earlier = wanted.get(keyOfObject(object))
    return earlier !== undefined && absent.has(keyOfObject(object)) && cannotBecome(object, earlier)
  }
  // Once a rollback has begun, such an object may be the rollback's own.
  const remade = rollbackIn(journal) ? [] : newest.objects.filter(isRemade)
  return {
    beforeHelm: [...added.filter(actsOnOthers), ...remade],
    beforeWait: added.filter(runsPods),
  }
}
