import { type HistoryEntry, isChanging } from '../helm/records.ts'
import { describeImages } from '../kube/images.ts'
import { keyOfObject, type KubeObject, nameOfObject } from '../kube/object.ts'
import type { Log } from '../runtime/log.ts'
import type { Trial } from '../verify/checks.ts'
import { refuseIfOutOfReach, refuseWithoutRights } from '../verify/reach.ts'
import { tryNamespace } from './namespace.ts'
import type { Result } from './outcome.ts'
import type { Ahead, Prospect } from './plan/ahead.ts'
import { tryCrds } from './plan/crds.ts'
import { type Compared, type Difference, differenceOf } from './plan/diff.ts'
import { type Effects, reportEffects } from './plan/effects.ts'
import { forecast, type ForecastRequest } from './plan/forecast.ts'
import { reviewRollback } from './plan/plan-rollback.ts'
import type { PreparedChart } from './plan/prepared-chart.ts'
import type { Comparison } from './plan/state-before.ts'
import { hasOpaqueValues } from './plan/values.ts'
import { holdsData } from './prune/data.ts'
import type { Session } from './session.ts'
import { describeRevision } from './storage/history/description.ts'
import { lastApplied, readRevisions, type Revisions } from './storage/history/read.ts'
import { versionIn } from './storage/history/version.ts'
import { tryLock } from './storage/lock/acquire.ts'

type Planned = Partial<Result & Pick<Comparison, 'existing' | 'next'>> & {
  differences: Difference[]
}

export type DryRunRequest =
  | { action: 'deploy'; chart: PreparedChart; ahead: Ahead }
  | { action: 'rollback' }
  | { action: 'uninstall'; sparesData?: boolean }

function listEffects(log: Log, effects: Effects): Planned {
  return { differences: effects.differences, drift: effects.drift, ...reportEffects(log, effects) }
}

async function dryRunDeploy(
  session: Session,
  request: Omit<ForecastRequest, 'isReadOnly'>,
): Promise<Planned> {
  const { kube, settings, log } = session
  const [access] = await Promise.all([
    tryLock(session, async (access) => {
      if (!request.ahead.bringsNamespace(settings.namespace)) await tryNamespace(session, access)
    }),
    refuseIfOutOfReach(session, settings.verify),
  ])
  const foreseen = await forecast(session, { ...request, ...access })
  if (!foreseen) return { differences: [], changed: true }
  const { next, crds, crdUpdates, reasonToRefuse, validation, existing, effects } = foreseen
  await tryCrds(kube, { missing: crds.missing, updates: crdUpdates }, access)
  const { chart, url } = describeRevision(next)
  const trials = foreseen.trials.map(({ deployment }): Trial => ({
    deployment: nameOfObject(deployment),
    result: 'planned',
    checks: [],
  }))
  return {
    ...(reasonToRefuse && { status: 'refused', reason: reasonToRefuse }),
    ...{ validation, existing, next, chart, url },
    ...(settings.trial && { trials }),
    ...listEffects(log, effects),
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
  request: DryRunRequest,
  history: HistoryEntry[],
  revisions: Revisions,
): Promise<Planned> {
  if (request.action === 'deploy') return dryRunDeploy(session, { ...request, history, revisions })
  session.secrets.addUnknownValues(revisions.recent.map(({ release }) => release.config))
  if (request.action === 'rollback') return dryRunRollback(session, history)
  await tryLock(session, () => Promise.resolve())
  const objects = revisions.current?.objects ?? []
  const removing = (object: KubeObject): Difference =>
    differenceOf(object, undefined, { isNeeded: request.sparesData && holdsData(object) })
  return { differences: objects.map(removing) }
}

/** What an action would change. It takes no lock, and writes nothing. */
export async function dryRun(
  session: Session,
  request: DryRunRequest,
): Promise<Compared & Prospect> {
  const history = await session.records.list()
  const revisions = await readRevisions(session, history)
  const revision = revisions.good?.release.version
  const { differences, existing, next, ...planned } = await planOf(
    session,
    request,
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
    ...planned,
    // What another operation has changed so far would pass for drift.
    ...(isChanging(history.at(-1)) && { drift: undefined }),
    changed: planned.changed || differences.length > 0,
  }
  const isOpaque = request.action === 'deploy' && hasOpaqueValues(session.settings)
  return { result, differences, isOpaque, next, isChanging: result.changed }
}
