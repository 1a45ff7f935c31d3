// OpenKruise's workloads count as Kubernetes' own do, but can each be paused or held at a partition.
import type { KubeObject } from '../../kube/object.ts'
import type { Verdict } from '../verdict.ts'
import { unobserved } from './generation.ts'
import { count, field, noted } from './status.ts'
import { checkDaemonSet, checkReplicas, checkStatefulSet, isObserved } from './workloads.ts'

function checkCloneSet(object: KubeObject): Verdict {
  const { spec, status } = object
  if (!isObserved(object)) return unobserved(object)
  const desired = count(status, 'replicas') ?? 0
  const rolling = count(status, 'expectedUpdatedReplicas') ?? desired
  const available =
    count(status, 'updatedAvailableReplicas') ?? count(status, 'updatedReadyReplicas') ?? 0
  const wanted = Math.max(desired, count(spec, 'replicas') ?? 1)
  if (rolling < desired && available >= rolling) return noted('its partition holds back the rest')
  return checkReplicas({
    desired: wanted,
    total: desired,
    updated: Math.min(available, wanted),
    available,
  })
}

export function checkKruise(object: KubeObject): Verdict {
  const strategy = field(object.spec, 'updateStrategy')
  if ([strategy, field(strategy, 'rollingUpdate')].some((one) => field(one, 'paused') === true)) {
    return noted('its update is paused')
  }
  if (object.kind === 'CloneSet') return checkCloneSet(object)
  if (object.kind === 'StatefulSet') return checkStatefulSet(object)
  const partition = count(strategy, 'rollingUpdate', 'partition') ?? 0
  return partition > 0 && isObserved(object)
    ? noted(`partition ${partition} holds back some of its pods`)
    : checkDaemonSet(object)
}
