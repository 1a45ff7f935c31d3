// The built-in controllers that keep a number of pods running.
import type { KubeObject } from '../../kube/object.ts'
import type { Verdict } from '../verdict.ts'
import { unobserved } from './generation.ts'
import {
  conditionsOf,
  count,
  describe,
  failed,
  field,
  holds,
  noted,
  ready,
  text,
  waiting,
} from './status.ts'

export interface Replicas {
  desired: number
  total: number
  updated: number
  available: number
}

const ZERO_REPLICAS = 'scaled to zero replicas'

export function checkDeployment(object: KubeObject): Verdict {
  const replicas = replicasOf(object)
  if (field(object.spec, 'paused') === true) return noted('paused, so nothing rolls out')
  if (replicas.desired === 0) return noted(ZERO_REPLICAS)
  if (!isObserved(object)) return unobserved(object)
  const verdict = checkReplicas(replicas)
  if (verdict.state === 'ready') return verdict
  return pastDeadline(object, verdict.message) ?? withRefusal(object, verdict)
}

export function checkStatefulSet(object: KubeObject): Verdict {
  const { spec, status } = object
  const counted = replicasOf(object)
  if (counted.desired === 0) return noted(ZERO_REPLICAS)
  if (!isObserved(object)) return unobserved(object)

  const oneRevision = text(status, 'currentRevision') === text(status, 'updateRevision')
  const updated =
    count(status, 'updatedReplicas') ?? (oneRevision ? (count(status, 'currentReplicas') ?? 0) : 0)
  // Older clusters have no `availableReplicas` here. Newer ones write it even when it is zero.
  const available = count(status, 'availableReplicas') ?? count(status, 'readyReplicas') ?? 0
  const replicas = { ...counted, updated, available }
  // With no outdated pod, as on a first install, the strategy holds nothing back.
  if (updated >= replicas.total) return checkReplicas(replicas)
  if (text(spec, 'updateStrategy', 'type') === 'OnDelete') {
    return onDelete(updated, replicas.desired)
  }

  const partition = count(spec, 'updateStrategy', 'rollingUpdate', 'partition') ?? 0
  if (partition <= 0) return checkReplicas(replicas)
  const rolling = Math.max(0, replicas.desired - partition)
  const message = `${updated} of ${replicas.desired} replicas updated; partition ${partition} holds back the rest`
  if (rolling === 0) return noted(message)
  if (updated < rolling) {
    return waiting(`${updated} of ${rolling} replicas above partition ${partition} updated`)
  }
  const rest = checkReplicas({ ...replicas, updated: replicas.desired })
  return rest.state === 'ready' ? noted(message) : rest
}

export function checkDaemonSet(object: KubeObject): Verdict {
  const { spec, status } = object
  const desired = count(status, 'desiredNumberScheduled')
  if (!isObserved(object) || desired === undefined) return unobserved(object)
  if (desired === 0) return noted('no node matches it')
  const total = count(status, 'currentNumberScheduled') ?? 0
  const updated = count(status, 'updatedNumberScheduled') ?? 0
  if (updated < total && text(spec, 'updateStrategy', 'type') === 'OnDelete') {
    return onDelete(updated, desired)
  }
  const available = Math.min(
    count(status, 'numberAvailable') ?? 0,
    count(status, 'numberReady') ?? Infinity,
  )
  return checkReplicas({ desired, total, updated, available }, 'pods')
}

/** A ReplicationController too. Neither replaces its pods when the template changes. */
export function checkReplicaSet(object: KubeObject): Verdict {
  const replicas = replicasOf(object)
  if (replicas.desired === 0) return noted(ZERO_REPLICAS)
  if (!isObserved(object)) return unobserved(object)
  return withRefusal(object, checkReplicas({ ...replicas, updated: replicas.desired }))
}

export function replicasOf({ spec, status }: KubeObject): Replicas {
  return {
    desired: count(spec, 'replicas') ?? 1,
    total: count(status, 'replicas') ?? 0,
    updated: count(status, 'updatedReplicas') ?? 0,
    available: Math.min(
      count(status, 'availableReplicas') ?? 0,
      count(status, 'readyReplicas') ?? Infinity,
    ),
  }
}

/** Of any revision. */
export function hasReadyPods(workload: KubeObject | undefined): boolean {
  return ['readyReplicas', 'availableReplicas', 'numberReady'].some((name) =>
    count(workload?.status, name),
  )
}

/**
 * The available count includes old pods, so it speaks for the new ones only once the old ones are
 * gone.
 */
export function checkReplicas(
  { desired, total, updated, available }: Replicas,
  unit = 'replicas',
): Verdict {
  if (updated < desired) {
    return waiting(`${updated} of ${desired} ${unit} updated, ${available} available`)
  }
  if (total > desired) {
    const surplus =
      total > updated
        ? `${total - updated} old still in place`
        : `${total - desired} more still to be removed`
    return waiting(
      `${desired} of ${desired} ${unit} updated, ${surplus}, ${available} of all ${total} available`,
    )
  }
  const message = `${available} of ${desired} ${unit} available`
  return total === desired && updated === desired && available === desired
    ? ready(message)
    : waiting(message)
}

/**
 * The condition survives a change that starts no new rollout, hence the stamp. Its message names
 * the ReplicaSet.
 */
export function pastDeadline(object: KubeObject, progress: string): Verdict | undefined {
  const condition = conditionsOf(object.status).get('Progressing')
  if (condition?.reason !== 'ProgressDeadlineExceeded') return undefined
  return failed(
    `progress deadline exceeded (ProgressDeadlineExceeded): ${progress}`,
    `${condition.time} ${condition.message}`,
  )
}

/**
 * These controllers always write `observedGeneration`, so its absence means that they have not
 * looked yet.
 */
export function isObserved({ metadata, status }: KubeObject): boolean {
  return (count(status, 'observedGeneration') ?? 0) >= (count(metadata, 'generation') ?? 1)
}

function onDelete(updated: number, desired: number): Verdict {
  return noted(
    `${updated} of ${desired} pods updated; with the OnDelete strategy the rest change only when deleted`,
  )
}

function withRefusal(object: KubeObject, verdict: Verdict): Verdict {
  const rejection = holds(object.status, 'ReplicaFailure')
  return rejection && verdict.state === 'waiting'
    ? waiting(`${verdict.message}; ${describe(rejection)}`)
    : verdict
}
