import { keyOf, type KubeObject, refOf } from '../kube/object.ts'
import type { View } from './watch/cluster-cache.ts'
import { containersOf, creationProblems, podProblems } from './fail-fast/problems.ts'
import { currentPodsOf, hasEnded, isJob, type Pod, runsToEnd } from './workload.ts'

function isGettingNowhere(hook: KubeObject, view: View): boolean {
  const warningsOf = ({ metadata }: KubeObject): Parameters<typeof podProblems>[1] =>
    view.warnings.get(metadata.uid ?? '') ?? []
  const pods = currentPodsOf(hook, view.children).filter((pod) => !hasEnded(pod))
  if (pods.length === 0) {
    const isActive = Boolean((hook.status as { active?: number } | undefined)?.active)
    return (
      !isActive && creationProblems(hook, warningsOf(hook)).some(({ kind }) => kind === 'blocked')
    )
  }
  const isStuck = (pod: Pod): boolean =>
    !containersOf(pod).some(({ state }) => state?.running) &&
    // A Job that is within its retries will start again; a bare Pod would do so for ever.
    podProblems(pod, warningsOf(pod)).some((problem) =>
      problem.kind === 'crash' ? !isJob(hook) && problem.failedStarts > 1 : problem.kind !== 'slow',
    )
  return pods.every(isStuck)
}

/**
 * The hook Jobs and Pods that have not ended: those at work or about to be, and those that cannot
 * start.
 */
export function unfinishedHooks(
  hooks: KubeObject[],
  view: View,
): { running: KubeObject[]; stuck: KubeObject[] } {
  const keys = new Set(hooks.filter(runsToEnd).map((hook) => keyOf(refOf(hook))))
  const live = [...keys]
    .flatMap((key) => view.objects.get(key) ?? [])
    .filter((hook) => hook.metadata.annotations?.['helm.sh/hook'] && !hasEnded(hook))
  const stuck = live.filter((hook) => isGettingNowhere(hook, view))
  return { running: live.filter((hook) => !stuck.includes(hook)), stuck }
}
