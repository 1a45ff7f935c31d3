import { type HistoryEntry, isChanging } from '../helm/records.ts'
import { describeImages } from '../kube/images.ts'
import { keyOfObject } from '../kube/object.ts'
import { refuseWithoutProxyRight } from '../verify/urls.ts'
import { describeRevision } from './history/description.ts'
import { lastApplied, readRevisions, type Revisions } from './history/read.ts'
import { chooseTarget } from './history/rollback-target.ts'
import { versionIn } from './history/version.ts'
import { isNamespaceMissing } from './namespace.ts'
import type { Action, Result } from './outcome.ts'
import { type Compared, type Difference, differenceOf } from './plan/diff.ts'
import { effectsOf, reportEffects } from './plan/effects.ts'
import { ExistingObjects } from './plan/existing-objects.ts'
import { prepareChart, renderChart } from './plan/rendered-chart.ts'
import { review } from './plan/review.ts'
import { type Comparison, findLeaving } from './plan/state-before.ts'
import { hasOpaqueValues } from './plan/values.ts'
import type { Session } from './session.ts'

type Findings = Partial<Result> & { differences: Difference[]; existing?: Comparison['existing'] }

async function findEffects(
  session: Session,
  comparison: Comparison,
  options: Parameters<typeof effectsOf>[2],
): Promise<Findings> {
  const effects = await effectsOf(session, comparison, options)
  const { differences, drift } = effects
  return {
    differences,
    drift,
    existing: comparison.existing,
    ...reportEffects(session.log, effects),
  }
}

async function dryRunDeploy(
  session: Session,
  history: HistoryEntry[],
  revisions: Revisions,
): Promise<Findings> {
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
  const mode = isBusy ? 'offline' : 'dry-run'
  const rendered = await renderChart(session, chart, revisions.current, mode)
  const { validation, objection, leaving, existing } = await review(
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
  const effects = await findEffects(session, { revisions, next: rendered.next, existing }, leaving)
  return {
    ...(objection && { status: 'refused', reason: objection }),
    validation,
    chart: name,
    url,
    ...effects,
    differences: [...crds, ...effects.differences],
  }
}

async function dryRunRollback(
  session: Session,
  history: HistoryEntry[],
  revisions: Revisions,
): Promise<Findings> {
  const next = await chooseTarget(session, history)
  session.secrets.addUnknownValues([next.release.config])
  const existing = await new ExistingObjects(session).take(revisions, next)
  const comparison = { revisions, next, existing }
  return {
    target: versionIn(session.run, history, next),
    ...(await findEffects(session, comparison, {
      ...findLeaving(session, comparison),
      isRollback: true,
    })),
  }
}

async function findingsOf(
  session: Session,
  action: Action,
  history: HistoryEntry[],
  revisions: Revisions,
): Promise<Findings> {
  if (action === 'deploy') return dryRunDeploy(session, history, revisions)
  session.secrets.addUnknownValues(revisions.recent.map(({ release }) => release.config))
  if (action === 'rollback') return dryRunRollback(session, history, revisions)
  const objects = revisions.current?.objects ?? []
  return { differences: objects.map((object) => differenceOf(object, undefined)) }
}

/** What an action would change. It takes no lock, and writes nothing. */
export async function dryRun(session: Session, action: Action): Promise<Compared> {
  const history = await session.records.list()
  const revisions = await readRevisions(session, history)
  const revision = revisions.good?.release.version
  const { differences, existing, ...findings } = await findingsOf(
    session,
    action,
    history,
    revisions,
  )
  const applied = lastApplied(revisions)
  const version = versionIn(session.run, history, applied)
  const running = applied?.objects.map((one) => existing?.get(keyOfObject(one)) ?? one) ?? []
  const result: Result = {
    status: 'planned',
    reason: '',
    revision,
    previousRevision: revision,
    live: version && { ...version, ...describeImages(running) },
    ...findings,
    // What another operation has changed so far would pass for drift.
    ...(isChanging(history.at(-1)) && { drift: undefined }),
    changed: findings.changed || differences.length > 0,
  }
  return { result, differences, isOpaque: action === 'deploy' && hasOpaqueValues(session) }
}
