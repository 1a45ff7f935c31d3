import { isBuiltIn } from '../../kube/built-in.ts'
import { type KubeObject, typeOf } from '../../kube/object.ts'
import type { Facts, Verdict } from '../verdict.ts'
import {
  checkApiService,
  checkDefinition,
  checkJob,
  checkPod,
  checkPvc,
  checkService,
  endOfJob,
} from './built-in.ts'
import { checkCustom } from './custom.ts'
import { familyRule } from './families.ts'
import { ageOf, readyBy, unobserved } from './generation.ts'
import { isInert } from './kinds.ts'
import { conditionsOf, describe, list, noted, spellStatus, text, waiting } from './status.ts'
import { checkDaemonSet, checkDeployment, checkReplicaSet, checkStatefulSet } from './workloads.ts'

/** Names a condition, as `Type` or `Type=Status`, that replaces the rule for the object's kind. */
export const READY_CONDITION = 'steady-helm/ready-condition'

const BUILT_IN_RULES = new Map<string, (object: KubeObject, facts: Facts) => Verdict>([
  ['Deployment.apps', checkDeployment],
  ['StatefulSet.apps', checkStatefulSet],
  ['DaemonSet.apps', checkDaemonSet],
  ['ReplicaSet.apps', checkReplicaSet],
  ['ReplicationController', checkReplicaSet],
  ['Pod', checkPod],
  ['Job.batch', checkJob],
  ['Service', checkService],
  ['PersistentVolumeClaim', checkPvc],
  ['CustomResourceDefinition.apiextensions.k8s.io', checkDefinition],
  ['APIService.apiregistration.k8s.io', checkApiService],
])

/** What the object says about itself. It reads no clock, and accepts a status of any shape. */
export function readinessOf(object: KubeObject, facts: Facts = {}): Verdict {
  const verdict = byDeletion(object) ?? byAnnotation(object, byKind(object, facts))
  // Not shortened here: a controller may quote a secret, and half of one could no longer be
  // redacted.
  return { ...verdict, message: verdict.message.replace(/[\r\n]+/g, ' ').trim() }
}

/**
 * False for a kind that there is no point in watching, unless an object of it carries
 * `READY_CONDITION`.
 */
export function hasReadiness(type: { apiVersion: string; kind: string }): boolean {
  return isBuiltIn(type) ? BUILT_IN_RULES.has(typeOf(type)) : !isInert(type)
}

/** Whether nothing but its kind's printer columns may tell more than the conventions do. */
export function mayNeedColumns(object: KubeObject): boolean {
  const isKnown = isBuiltIn(object) || familyRule(object) !== undefined
  return !isKnown && hasReadiness(object) && !conditionsOf(object.status).has('Ready')
}

function byKind(object: KubeObject, facts: Facts): Verdict {
  if (facts.rule) return facts.rule(object)
  if (!hasReadiness(object)) return noted('nothing to wait for')
  const rule = BUILT_IN_RULES.get(typeOf(object)) ?? familyRule(object) ?? checkCustom
  return rule(object, facts)
}

function byDeletion(object: KubeObject): Verdict | undefined {
  if (!text(object.metadata, 'deletionTimestamp')) return undefined
  // A Job that its TTL is removing still ended the way it did.
  if (typeOf(object) === 'Job.batch' && endOfJob(object)) return undefined
  const finalizers = list(object.metadata, 'finalizers').map((name) => text(name))
  return waiting(
    finalizers.length > 0 ? `being deleted, held by ${finalizers.join(', ')}` : 'being deleted',
  )
}

function byAnnotation(object: KubeObject, usual: Verdict): Verdict {
  const [type, status] = text(object.metadata, 'annotations', READY_CONDITION)
    .split('=')
    .map((part) => part.trim())
  if (!type) return usual
  const wanted = spellStatus(status || 'True')
  const condition = conditionsOf(object.status).get(type)
  if (condition?.status === wanted) return readyBy(object, [condition])
  // A controller that has given up will not set the condition either.
  if (usual.state === 'failed') return usual
  if (!condition) return waiting(`needs ${type}=${wanted}, and has no such condition yet`)
  return ageOf(object, condition) === 'stale'
    ? unobserved(object)
    : waiting(`needs ${type}=${wanted}, and has ${describe(condition)}`)
}
