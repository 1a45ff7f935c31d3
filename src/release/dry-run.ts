import { type HistoryEntry, isChanging } from '../helm/records.ts'
import { describeImages } from '../kube/images.ts'
import { byKey, keyOfObject, nameOfObject } from '../kube/object.ts'
import type { Log } from '../runtime/log.ts'
import type { Trial } from '../verify/checks.ts'
import { refuseIfOutOfReach, refuseWithoutRights } from '../verify/reach.ts'
import { describeDrift } from './drift/describe.ts'
import { findDrift } from './drift/find-drift.ts'
import { tryNamespace } from './namespace.ts'
import type { Result } from './outcome.ts'
import { withAdoptedAsLive } from './plan/adoption.ts'
import type { Ahead, Prospect } from './plan/ahead.ts'
import { tryCrds } from './plan/crds.ts'
import { type Compared, differenceOf } from './plan/diff.ts'
import { type Effects, reportEffects } from './plan/effects.ts'
import { forecast, type ForecastRequest } from './plan/forecast.ts'
import { hooksToRun, NO_OVERVIEW, overviewOf, type Subject } from './plan/overview.ts'
import { reviewRollback } from './plan/plan-rollback.ts'
import type { PreparedChart } from './plan/prepared-chart.ts'
import { prepareSecondRender, type StableObjects } from './plan/random-fields.ts'
import type { Comparison } from './plan/state-before.ts'
import { hasOpaqueValues } from './plan/values.ts'
import type { Session } from './session.ts'
import { describeRevision } from './storage/history/description.ts'
import { lastApplied, readRevisions, type Revisions } from './storage/history/read.ts'
import type { Operation } from './storage/history/revision.ts'
import { versionIn } from './storage/history/version.ts'
import { tryLock } from './storage/lock/acquire.ts'
import { takeInventory } from './uninstall.ts'

export interface DryRun extends Compared, Prospect {
  /** The newest record, as it was found. */
  newest?: HistoryEntry
  /** Set for a deploy. It costs a render. */
  findStable?: () => Promise<StableObjects>
}

type Planned = Partial<Result & Pick<Comparison, 'existing' | 'next'>> &
  Pick<DryRun, 'differences' | 'findStable'>

export type DryRunRequest =
  | { action: 'deploy'; chart: PreparedChart; ahead: Ahead }
  | { action: 'rollback' }
  | { action: 'uninstall'; sparesData?: boolean }

async function listEffects(session: Session, found: Effects, subject: Subject): Promise<Planned> {
  const differences = await withAdoptedAsLive(session, found.differences)
  const effects = { ...found, differences }
  const overview = overviewOf(session.settings, effects, subject)
  return { differences, drift: effects.drift, overview, ...reportEffects(session.log, effects) }
}

/** For a dry run that could not ask the API server. */
function warnOfConflicts(log: Log, { conflicts }: Effects): void {
  for (const drift of conflicts) {
    log.warn(`The deploy will meet a conflict: ${describeDrift(drift)}. ${drift.advice}.`)
  }
}

async function dryRunDeploy(
  session: Session,
  request: Omit<ForecastRequest, 'isReadOnly'>,
): Promise<Planned> {
  const { kube, settings } = session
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
  if (access.isReadOnly) warnOfConflicts(session.log, effects)
  const { operation } = request.revisions
  const operations: Operation[] = settings.test ? [operation, 'test'] : [operation]
  return {
    ...(reasonToRefuse && { status: 'refused', reason: reasonToRefuse }),
    ...{ validation, existing, next, chart, url },
    ...(settings.trial && { trials }),
    findStable: prepareSecondRender(session, request, next),
    ...(await listEffects(session, effects, { revision: next, existing, operations })),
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
    ...(await listEffects(session, effects, {
      revision: target,
      existing,
      operations: ['rollback'],
    })),
  }
}

async function dryRunUninstall(
  session: Session,
  revisions: Revisions,
  { sparesData }: { sparesData?: boolean },
): Promise<Planned> {
  await tryLock(session, () => Promise.resolve())
  const newest = revisions.recent.at(-1)
  if (!newest) return { differences: [] }
  const inventory = await takeInventory(session, revisions, { removesPvcs: false, sparesData })
  const going = byKey(await inventory.findGoing())
  const differences = inventory.candidates.map(({ live, manifest = live }) =>
    differenceOf(manifest, undefined, { isNeeded: !going.has(keyOfObject(live)) }),
  )
  const overview = { ...NO_OVERVIEW, hooksToRun: hooksToRun(session.settings, newest, 'delete') }
  const applied = lastApplied(revisions)?.objects ?? []
  const drifted = await findDrift(session.kube, applied, inventory.existing)
  const drift = [...drifted.values()].map((one) => one.drift)
  return { differences, overview, drift, changed: true }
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
  return dryRunUninstall(session, revisions, request)
}

/** What an action would change. It takes no lock, and writes nothing. */
export async function dryRun(session: Session, request: DryRunRequest): Promise<DryRun> {
  const history = await session.records.list()
  const revisions = await readRevisions(session, history)
  const revision = revisions.good?.release.version
  const { differences, existing, next, findStable, ...planned } = await planOf(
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
  return {
    result,
    differences,
    isOpaque,
    next,
    isChanging: result.changed,
    newest: history.at(-1),
    findStable,
  }
}
