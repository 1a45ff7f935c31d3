import type { HistoryEntry } from '../helm/records.ts'
import { refuseWithoutProxyRight } from '../verify/urls.ts'
import { ExistingObjects } from './plan/existing-objects.ts'
import { type Difference, differenceOf, differences } from './plan/diff.ts'
import { describeRevision } from './history/description.ts'
import { renderChart, prepareChart } from './plan/rendered-chart.ts'
import { chooseTarget } from './history/rollback-target.ts'
import { isNamespaceMissing } from './namespace.ts'
import type { Action, Result } from './outcome.ts'
import { type Revisions, readRevisions } from './history/read.ts'
import { review } from './plan/review.ts'
import type { Session } from './session.ts'
import { hasOpaqueValues } from './plan/values.ts'

/** A result that still lacks its diffs, and what to make them from. */
export interface DryRun {
  result: Result
  differences: Difference[]
  /** Whether any field may hold a secret that the redactor cannot know. */
  isOpaque: boolean
}

async function dryRunDeploy(
  session: Session,
  history: HistoryEntry[],
  revisions: Revisions,
): Promise<Partial<Result> & Pick<DryRun, 'differences'>> {
  const { kube, settings, log } = session
  const [chart] = await Promise.all([
    prepareChart(session),
    refuseWithoutProxyRight(kube, settings.namespace, settings.verify.urls),
  ])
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
  const rendered = await renderChart(
    session,
    chart,
    revisions.current,
    isBusy ? 'offline' : 'dry-run',
  )
  const { validation, objection, leaving } = await review(
    session,
    rendered,
    revisions,
    new ExistingObjects(session),
  )
  const updated = rendered.crds.differing.filter(({ wanted }) =>
    rendered.crdUpdates.includes(wanted),
  )
  const crds = [
    ...rendered.crds.missing.map((crd) => differenceOf(undefined, crd)),
    ...updated.map(({ wanted, live }) => differenceOf({ ...wanted, spec: live.spec }, wanted)),
  ]
  const { chart: name, url } = describeRevision(rendered.next)
  return {
    ...(objection && { status: 'refused', reason: objection }),
    validation,
    chart: name,
    url,
    differences: [...crds, ...differences(revisions.current, rendered.next, leaving.spared)],
  }
}

/** What an action would change. It takes no lock, and writes nothing. */
export async function dryRun(session: Session, action: Action): Promise<DryRun> {
  const history = await session.records.list()
  const revisions = await readRevisions(session, history)
  const revision = revisions.good?.release.version
  let found: Partial<Result> & Pick<DryRun, 'differences'>
  if (action === 'deploy') found = await dryRunDeploy(session, history, revisions)
  else if (action === 'rollback') {
    found = { differences: differences(revisions.current, await chooseTarget(session, history)) }
  } else {
    found = {
      differences: (revisions.current?.objects ?? []).map((object) =>
        differenceOf(object, undefined),
      ),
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
