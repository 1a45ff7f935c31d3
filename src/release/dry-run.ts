import { type HistoryEntry, isChanging, isPending } from '../helm/records.ts'
import { describeImages } from '../kube/images.ts'
import { keyOfObject } from '../kube/object.ts'
import { refuseWithoutProxyRight } from '../verify/urls.ts'
import { describeRevision } from './storage/history/description.ts'
import { lastApplied, readRevisions, type Revisions } from './storage/history/read.ts'
import { versionIn } from './storage/history/version.ts'
import { tryLock } from './storage/lock/acquire.ts'
import { tryNamespace } from './namespace.ts'
import type { Action, Result } from './outcome.ts'
import { tryCrds } from './plan/crds.ts'
import { type Compared, type Difference, differenceOf } from './plan/diff.ts'
import { keysToRemoveInRollback } from './plan/dropped-keys.ts'
import { effectsOf, reportEffects } from './plan/effects.ts'
import { ExistingObjects } from './plan/existing-objects.ts'
import { reviewRollback } from './plan/plan-rollback.ts'
import { refuseIfUninstalling } from './plan/plan.ts'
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
  refuseIfUninstalling(settings.release, history)
  const [chart, access] = await Promise.all([
    prepareChart(session),
    tryLock(session, (access) => tryNamespace(session, access)),
    refuseWithoutProxyRight(kube, settings.namespace, settings.verify.urls),
  ])
  const isBusy = history.slice(-1).some(isPending)
  if (isBusy) {
    log.note(
      'Another operation is in progress, so the chart was rendered without the cluster: "lookup" found nothing.',
    )
  }
  const mode = isBusy ? 'offline' : 'dry-run'
  const rendered = await renderChart(session, chart, revisions.current, mode)
  const { validation, reasonToRefuse, leaving, existing, removedKeys } = await review(
    session,
    rendered,
    revisions,
    new ExistingObjects(session),
    access,
  )
  await tryCrds(session, { missing: rendered.crds.missing, updates: rendered.crdUpdates }, access)
  const updated = rendered.crds.differing.filter(({ wanted }) =>
    rendered.crdUpdates.includes(wanted),
  )
  const crds = [
    ...rendered.crds.missing.map((crd) => differenceOf(undefined, crd)),
    ...updated.map(({ wanted, live }) => differenceOf({ ...wanted, spec: live.spec }, wanted)),
  ]
  const { chart: name, url } = describeRevision(rendered.next)
  const effects = await findEffects(
    session,
    { revisions, next: rendered.next, existing, removedKeys },
    leaving,
  )
  return {
    ...(reasonToRefuse && { status: 'refused', reason: reasonToRefuse }),
    validation,
    chart: name,
    url,
    ...effects,
    differences: [...crds, ...effects.differences],
  }
}

async function dryRunRollback(session: Session, history: HistoryEntry[]): Promise<Findings> {
  const { kube, settings, secrets } = session
  const [access] = await Promise.all([
    tryLock(session, () => Promise.resolve()),
    refuseWithoutProxyRight(kube, settings.namespace, settings.verify.urls),
  ])
  const { target, revisions, existing, validation, reasonToRefuse } = await reviewRollback(
    session,
    history,
    access,
  )
  secrets.addUnknownValues([target.release.config])
  const comparison = {
    revisions,
    next: target,
    existing,
    removedKeys: keysToRemoveInRollback(target, revisions),
  }
  return {
    ...(reasonToRefuse && { status: 'refused', reason: reasonToRefuse }),
    validation,
    target: versionIn(session.run, history, target),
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
  if (action === 'rollback') return dryRunRollback(session, history)
  await tryLock(session, () => Promise.resolve())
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
