// What a deploy would do, where it cannot be planned for good: in a dry run, or while the cluster
// lacks what the chart or an earlier release of its stack is yet to bring.
import { type HistoryEntry, isPending } from '../../helm/records.ts'
import { isRefusal } from '../../runtime/errors.ts'
import type { Session } from '../session.ts'
import type { Revisions } from '../storage/history/read.ts'
import type { Ahead } from './ahead.ts'
import { crdBeforeUpdate } from './crds.ts'
import { type Difference, differenceOf } from './diff.ts'
import { type Effects, effectsOf } from './effects.ts'
import { ExistingObjects } from './existing-objects.ts'
import { refuseIfUninstalling } from './plan.ts'
import type { PreparedChart } from './prepared-chart.ts'
import { type RenderedChart, renderForForecast } from './rendered-chart.ts'
import { planTrials } from './review-trials.ts'
import { review, type Review } from './review.ts'
import type { PlannedTrial } from './trials.ts'

export interface Forecast extends RenderedChart, Review {
  /** With the changes to the CRDs of crds/. */
  effects: Effects
  trials: PlannedTrial[]
}

export interface ForecastRequest {
  chart: PreparedChart
  history: HistoryEntry[]
  revisions: Revisions
  ahead: Ahead
  isReadOnly?: boolean
}

export function differencesOfCrds({ crds, crdUpdates }: RenderedChart): Difference[] {
  const updated = crds.differing.filter(({ wanted }) => crdUpdates.includes(wanted))
  return [
    ...crds.missing.map((crd) => differenceOf(undefined, crd)),
    ...updated.map(({ wanted, live }) => differenceOf(crdBeforeUpdate(wanted, live), wanted)),
  ]
}

/** Nothing for a chart that cannot be rendered before what is `ahead`. */
export async function forecast(
  session: Session,
  { chart, history, revisions, ahead, isReadOnly }: ForecastRequest,
): Promise<Forecast | undefined> {
  refuseIfUninstalling(session.settings.release, history)
  const isBusy = history.slice(-1).some(isPending)
  const rendered = await renderForForecast(session, chart, revisions.current, { isBusy, ahead })
  if (!rendered) return undefined
  const existingObjects = new ExistingObjects(session.kube)
  const reviewed = await review(session, rendered, revisions, existingObjects, {
    isReadOnly,
    ahead,
  })
  const { existing, removedKeys, leaving } = reviewed
  const comparison = { revisions, next: rendered.next, existing, removedKeys }
  const effects = await effectsOf(session, comparison, leaving)
  const differences = [...differencesOfCrds(rendered), ...effects.differences]
  const foreseen = { ...rendered, ...reviewed, effects: { ...effects, differences }, trials: [] }
  if (reviewed.reasonToRefuse) return foreseen
  try {
    const { planned } = await planTrials(session, comparison, effects, { isReadOnly })
    return { ...foreseen, trials: planned }
  } catch (error) {
    if (!isRefusal(error)) throw error
    return { ...foreseen, reasonToRefuse: error.message }
  }
}
