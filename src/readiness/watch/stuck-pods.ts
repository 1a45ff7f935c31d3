import type { KubeObject } from '../../kube/object.ts'
import type { View } from './cluster-cache.ts'
import { isInTrouble } from '../fail-fast/policy.ts'
import { isObserved } from '../rules/workloads.ts'
import { podProblems } from '../fail-fast/problems.ts'
import {
  childrenOf,
  isPodReady,
  isStatefulSet,
  type Pod,
  revisionHashOf,
  type StatefulSet,
} from '../workload.ts'

/**
 * The pods that hold a StatefulSet's rollout up for ever: its controller never replaces a pod that
 * is not ready, not even with the template that would cure it. They are unready, of an outdated
 * template, and either broken or of a template that never finished rolling out. A pod of the
 * established template that is merely busy is left alone.
 */
export function stuckPodsOf(live: KubeObject, view: View, isRollback: boolean): Pod[] {
  if (!isStatefulSet(live) || !isObserved(live)) return []
  const { spec, status } = live as StatefulSet
  if (spec?.updateStrategy?.type === 'OnDelete' && !isRollback) return []
  const firstToRoll =
    (spec?.ordinals?.start ?? 0) + (spec?.updateStrategy?.rollingUpdate?.partition ?? 0)
  return (childrenOf(live, view.children) as Pod[]).filter((pod) => {
    if (isPodReady(pod) || revisionHashOf(pod) === status?.updateRevision) return false
    const isEstablished = revisionHashOf(pod) === status?.currentRevision
    const rolls = Number(pod.metadata.name.split('-').at(-1)) >= firstToRoll
    if (isRollback) return rolls || !isEstablished
    return (
      rolls &&
      (!isEstablished || pod.status?.phase === 'Pending' || isInTrouble(podProblems(pod, [])))
    )
  })
}
