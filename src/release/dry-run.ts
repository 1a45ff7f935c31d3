import type { Revision } from '../helm/records.ts'
import { Census } from './plan/existing-objects.ts'
import { type Difference, differenceOf, differences } from './plan/diff.ts'
import { describeContent } from './history/description.ts'
import { makeDraft, prepareChart } from './plan/rendered-chart.ts'
import { chooseTarget } from './rollback.ts'
import { isNamespaceMissing } from './namespace.ts'
import type { Action, Result } from './outcome.ts'
import { type Past, readPast } from './history/read.ts'
import { review } from './plan/review.ts'
import type { Session } from './session.ts'
import { hasOpaqueValues } from './plan/values.ts'

/** A result that still lacks its diffs, and what to make them from. */
export interface Forecast {
  result: Result
  differences: Difference[]
  /** Whether any field may hold a secret that the redactor cannot know. */
  isOpaque: boolean
}

async function forecastDeploy(
  session: Session,
  history: Revision[],
  past: Past,
): Promise<Partial<Result> & Pick<Forecast, 'differences'>> {
  const { settings, log } = session
  const chart = await prepareChart(session)
  if (history.length === 0 && !settings.createNamespace && (await isNamespaceMissing(session))) {
    log.warn(
      `Namespace ${settings.namespace} does not exist, so a deploy would be refused. Create it, or set "create-namespace: true".`,
    )
  }
  const isBusy = history.at(-1)?.status.startsWith('pending-')
  if (isBusy) {
    log.note(
      'Another operation is in progress, so the chart was rendered without the cluster: "lookup" found nothing.',
    )
  }
  const draft = await makeDraft(session, chart, past.current, isBusy ? 'offline' : 'dry-run')
  const { validation, objection, needed } = await review(session, draft, past, new Census(session))
  const updated = draft.crds.differing.filter(({ wanted }) => draft.crdUpdates.includes(wanted))
  const crds = [
    ...draft.crds.missing.map((crd) => differenceOf(undefined, crd)),
    ...updated.map(({ wanted, live }) => differenceOf({ ...wanted, spec: live.spec }, wanted)),
  ]
  const { chart: name, url } = describeContent(draft.next)
  return {
    ...(objection && { status: 'refused', reason: objection }),
    validation,
    chart: name,
    url,
    differences: [...crds, ...differences(past.current, draft.next, needed)],
  }
}

/** What an action would change. It takes no lock, and writes nothing. */
export async function dryRun(session: Session, action: Action): Promise<Forecast> {
  const history = await session.records.list()
  const past = await readPast(session, history)
  const revision = past.good?.release.version
  let found: Partial<Result> & Pick<Forecast, 'differences'>
  if (action === 'deploy') found = await forecastDeploy(session, history, past)
  else if (action === 'rollback') {
    found = { differences: differences(past.current, await chooseTarget(session, history)) }
  } else {
    found = {
      differences: (past.current?.objects ?? []).map((object) => differenceOf(object, undefined)),
    }
  }
  const { differences: all, ...details } = found
  const result: Result = {
    status: 'planned',
    reason: '',
    changed: all.length > 0,
    revision,
    previousRevision: revision,
    ...details,
  }
  // Without a chart there are no inputs to tell which stored values are secret.
  return { result, differences: all, isOpaque: action !== 'deploy' || hasOpaqueValues(session) }
}
