// Whether users were hit.
import type { WorkloadImpact } from '../readiness/diagnostics/availability.ts'
import type { Outcome } from '../release/outcome.ts'
import { formatDuration } from '../runtime/clock.ts'
import { counted } from './text.ts'

const MOST_NAMED = 3

function describeWorkload(workload: WorkloadImpact): string {
  const { object, availableBefore, fewestAvailable, secondsDown, isStillDown } = workload
  const before = `${availableBefore || 'none'} before the run`
  if (fewestAvailable > 0) {
    return `${object} kept at least ${counted(fewestAvailable, 'replica')} available (${before})`
  }
  const duration = formatDuration(secondsDown * 1000)
  return `${object} had no replica available for ${duration}${isStillDown ? ', and still has none' : ''} (${before})`
}

/** The worst first. Nothing if no workload was there before the run. */
export function describeImpact(outcome: Outcome): string | undefined {
  const { impact, gotNoTraffic, rolledBackTo, failedRevision = 0 } = outcome
  if (gotNoTraffic && rolledBackTo && rolledBackTo < failedRevision - 1) {
    return 'No traffic reached the new revision. The rollback has undone the failed revision before it too.'
  }
  if (gotNoTraffic) {
    return 'No traffic reached the new revision. The live workloads, their configuration and their routes were not changed.'
  }
  if (!impact?.workloads.length) return undefined
  const share = (one: WorkloadImpact): number => one.fewestAvailable / (one.availableBefore || 1)
  const workloads = impact.workloads.toSorted(
    (a, b) => b.secondsDown - a.secondsDown || share(a) - share(b),
  )
  const rest = workloads.slice(MOST_NAMED)
  const hit = rest.filter((one) => share(one) < 1).length
  const sentences = [
    ...workloads.slice(0, MOST_NAMED).map(describeWorkload),
    rest.length > 0 &&
      `Of ${counted(rest.length, 'other workload')}, ${hit || 'none'} lost a replica`,
    impact.isPartial && 'A watch was interrupted, so a short drop may have been missed',
  ]
  return `${sentences.filter(Boolean).join('. ')}.`
}
