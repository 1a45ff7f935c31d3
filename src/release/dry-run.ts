import { type HistoryEntry, isChanging, isPending } from '../helm/records.ts'
import { describeImages } from '../kube/images.ts'
import { keyOfObject } from '../kube/object.ts'
import type { Log } from '../runtime/log.ts'
import { refuseIfOutOfReach, refuseWithoutRights } from '../verify/reach.ts'
import { tryNamespace } from './namespace.ts'
import type { Action, Result } from './outcome.ts'
import { tryCrds } from './plan/crds.ts'
import { type Compared, type Difference, differenceOf } from './plan/diff.ts'
import { type Effects, effectsOf, reportEffects } from './plan/effects.ts'
import { ExistingObjects } from './plan/existing-objects.ts'
import { reviewRollback } from './plan/plan-rollback.ts'
import { refuseIfUninstalling } from './plan/plan.ts'
import { prepareChart, renderForDryRun } from './plan/rendered-chart.ts'
import { review } from './plan/review.ts'
import type { Comparison } from './plan/state-before.ts'
import { hasOpaqueValues } from './plan/values.ts'
import type { Session } from './session.ts'
import { describeRevision } from './storage/history/description.ts'
import { lastApplied, readRevisions, type Revisions } from './storage/history/read.ts'
import { versionIn } from './storage/history/version.ts'
import { tryLock } from './storage/lock/acquire.ts'

type Planned = Partial<Result> & { differences: Difference[]; existing?: Comparison['existing'] }

function listEffects(log: Log, effects: Effects): Planned {
  return { differences: effects.differences, drift: effects.drift, ...reportEffects(log, effects) }
}

async function dryRunDeploy(
  session: Session,
  history: HistoryEntry[],
  revisions: Revisions,
): Promise<Planned> {
  const { kube, settings } = session
  refuseIfUninstalling(settings.release, history)
  const [chart, access] = await Promise.all([
    prepareChart(session),
    tryLock(session, (access) => tryNamespace(session, access)),
    refuseIfOutOfReach(session, settings.verify),
  ])
  const isBusy = history.slice(-1).some(isPending)
  const rendered = await renderForDryRun(session, chart, revisions.current, { isBusy })
  const { validation, reasonToRefuse, leaving, existing, removedKeys } = await review(
    session,
    rendered,
    revisions,
    new ExistingObjects(session.kube),
    access,
  )
  await tryCrds(kube, { missing: rendered.crds.missing, updates: rendered.crdUpdates }, access)
  const updated = rendered.crds.differing.filter(({ wanted }) =>
    rendered.crdUpdates.includes(wanted),
  )
  const crds = [
    ...rendered.crds.missing.map((crd) => differenceOf(undefined, crd)),
    ...updated.map(({ wanted, live }) => differenceOf({ ...wanted, spec: live.spec }, wanted)),
  ]
  const { chart: name, url } = describeRevision(rendered.next)
  const comparison = { revisions, next: rendered.next, existing, removedKeys }
  const effects = listEffects(session.log, await effectsOf(session, comparison, leaving))
  return {
    ...(reasonToRefuse && { status: 'refused', reason: reasonToRefuse }),
    validation,
    existing,
    chart: name,
    url,
    ...effects,
    differences: [...crds, ...effects.differences],
  }
}

async function dryRunRollback(session: Session, history: HistoryEntry[]): Promise<Planned> {
  const { settings, secrets } = session
  const [access] = await Promise.all([
    tryLock(session, () => Promise.resolve()),
    refuseWithoutRights(session, settings.verify),
  ])
  const { target, existing, validation, effects, reasonToRefuse } = await reviewRollback(
    session,
    history,
    access,
  )
  secrets.addUnknownValues([target.release.config])
  return {
    ...(reasonToRefuse && { status: 'refused', reason: reasonToRefuse }),
    validation,
    target: versionIn(session.run, history, target),
    existing,
    ...listEffects(session.log, effects),
  }
}

async function planOf(
  session: Session,
  action: Action,
  history: HistoryEntry[],
  revisions: Revisions,
): Promise<Planned> {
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
  const { differences, existing, ...planned } = await planOf(session, action, history, revisions)
  const applied = lastApplied(revisions)
  const version = versionIn(session.run, history, applied)
  const running = applied?.objects.map((one) => existing?.get(keyOfObject(one)) ?? one) ?? []
  const result: Result = {
    status: 'planned',
    reason: '',
    revision,
    previousRevision: revision,
    live: version && { ...version, ...describeImages(running) },
    ...planned,
    // What another operation has changed so far would pass for drift.
    ...(isChanging(history.at(-1)) && { drift: undefined }),
    changed: planned.changed || differences.length > 0,
  }
  return { result, differences, isOpaque: action === 'deploy' && hasOpaqueValues(session.settings) }
}
