import type { HistoryEntry } from '../../helm/records.ts'
import { byKey, keyOfObject } from '../../kube/object.ts'
import type { Wait } from '../../readiness/wait.ts'
import type { Watching } from '../../readiness/watch/object-tracker.ts'
import { ChangedBySomeoneElse } from '../../runtime/errors.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { restoreAdopted } from '../drift/restore-adopted.ts'
import { othersValuesBefore, restoreOthersValues } from '../drift/restore-others-values.ts'
import type { PriorState } from '../drift/subjects.ts'
import { readTargetObjects, type TargetObjects } from '../drift/target-objects.ts'
import { failureOf, isInterruption, isUnreadable } from '../errors.ts'
import { follow } from '../follow.ts'
import { blocksNextRun, clearHooks } from '../hooks/clear-hooks.ts'
import { HookRuns } from '../hooks/hook-runs.ts'
import { restoreHooks } from '../hooks/restore-hooks.ts'
import { pvcsOf } from '../plan/existing-objects.ts'
import { deletesOnScaleDown, pin, pvcsToPin } from '../prune/scale-down.ts'
import type { Session } from '../session.ts'
import { ownRollback } from '../storage/history/ownership.ts'
import { makeRoomInHistory, removeRecords } from '../storage/history/repair.ts'
import { hooksFor, readRevision, type Revision, without } from '../storage/history/revision.ts'
import { isRollbackApplied } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { clearTheWay } from './clear-the-way.ts'
import { addUndone, type Findings } from './findings.ts'
import { LostHelm } from './helm/lost-helm.ts'
import { helmRollback } from './helm/rollback.ts'
import { newestOf, type Observed } from './observe.ts'
import { priorStateOfRollback } from './prior-state.ts'
import { runSequence } from './sequence.ts'
import { withWait } from './wait.ts'

/** What a rollback goes from and to. */
interface FromAndTo {
  /** The revisions that the run's upgrade has stored. */
  created: Revision[]
  target: Revision
  prior: PriorState
}

/** Scaling a StatefulSet back down must not cost a PVC that was there before the run. */
async function pinOlderPvcs(
  session: Pick<Session, 'kube' | 'log'>,
  journal: Journal,
  newest: Revision,
  target: Revision,
): Promise<void> {
  const { existed } = journal.plan.objects
  const pvcs = await pvcsOf(session.kube, target.objects.filter(deletesOnScaleDown))
  const older = byKey(pvcs.filter((pvc) => existed.includes(keyOfObject(pvc))))
  const pins = await pvcsToPin(session.kube, newest, target, older)
  if (pins.length === 0) return
  await journal.addPins(pins)
  await pin(session, pins)
}

/** Puts back what Helm will not, and deletes what would be in its way. */
async function beforeHelm(
  session: Session,
  journal: Journal,
  { newest, created, target, prior }: FromAndTo & { newest: Revision },
  findings: Findings,
): Promise<void> {
  const { action, since, objects } = journal.plan
  if (action === 'rollback') await pin(session, journal.pins)
  else {
    await pinOlderPvcs(session, journal, newest, target)
    await clearHooks(session, newest.hooks, since)
    addUndone(findings, await restoreAdopted(session, objects.adopted, findings.before.snapshots))
    addUndone(findings, await clearTheWay(session, journal, { created, target }, 'beforeApply'))
  }
  const blocking = hooksFor(session.settings, target, 'rollback').filter(blocksNextRun)
  await clearHooks(session, blocking, since)
  const later = prior.earlier.filter((revision) => revision !== target)
  const existed = new Set(objects.existed)
  addUndone(findings, await restoreHooks(session, { ...prior, target, later, existed }))
}

/** Puts back what Helm has written over, and deletes the new workloads, which may hold a port. */
async function afterApply(
  session: Session,
  journal: Journal,
  { created, target, prior, found }: FromAndTo & { found: TargetObjects },
  findings: Findings,
): Promise<void> {
  const sources = [...found.editedInRun, ...othersValuesBefore(prior)]
  const own = without(found.leftAlone, target).objects
  addUndone(findings, await restoreOthersValues(session.kube, own, sources))
  addUndone(findings, await clearTheWay(session, journal, { created, target }, 'beforeWait'))
}

/** Notes in the journal why the rollback has failed. An error that is no verdict is thrown. */
async function withVerdict(
  session: Session,
  journal: Journal,
  { watching, findings }: { watching: Watching; findings: Findings },
  work: (wait: Wait) => Promise<void>,
): Promise<void> {
  const options = { watching, isRollback: true, excused: journal.plan.objects.unhealthy }
  try {
    await withWait(session, options, findings, work)
  } catch (error) {
    const isNoVerdict = isRollbackApplied(journal)
      ? isUnreadable(error)
      : error instanceof Unreachable
    if (isNoVerdict || error instanceof ChangedBySomeoneElse || isInterruption(error)) throw error
    findings.rollbackFailure = failureOf(error)
    await journal.markRollbackFailed(findings.rollbackFailure)
  }
}

/** Takes the old revision through the sequence, with `helm rollback` and its rollback hooks. */
export async function rollBack(
  session: Session,
  journal: Journal,
  observed: Observed,
  findings: Findings,
): Promise<void> {
  const { history, created, target } = observed
  const newest = await newestOf(session, journal.plan, created)
  if (!newest || !target) {
    throw new Error(`revision ${journal.plan.target} is no longer in the history`)
  }
  session.log.info(`Rolling back to revision ${target.release.version}`)
  const [prior] = await Promise.all([
    priorStateOfRollback(session, journal.plan, { ...observed, target }, findings.before),
    follow(session, target, 'rollback'),
  ])
  const fromAndTo = { newest, created, target, prior }
  await withVerdict(session, journal, { watching: 'rollout', findings }, async (wait) => {
    const hooks = new HookRuns(session, { wait, operation: 'rollback', journal })
    await hooks.awaitStartedBefore()
    await beforeHelm(session, journal, fromAndTo, findings)
    await journal.markRollingBack(newest.release.version + 1)
    // Left in place, an unfinished rollback would be what Helm starts from, and change nothing.
    const unfinished = ownRollback(history, journal.plan)
    if (unfinished) await removeRecords(session, [unfinished])
    await makeRoomInHistory(
      session,
      history.filter((entry) => entry !== unfinished),
      journal.plan,
    )
    const found = await readTargetObjects(session, journal, target)
    addUndone(findings, found)
    // A hook may still turn down a requested rollback, and the live revision must then be whole.
    const afterPreHooks = async (): Promise<void> => {
      if (journal.plan.action !== 'rollback') return
      addUndone(findings, await clearTheWay(session, journal, fromAndTo, 'beforeApply'))
    }
    const request = { ...fromAndTo, hooks, afterPreHooks, leftAlone: found.leftAlone }
    const pending = {
      helm: helmRollback(session, journal, request),
      wait,
      afterApply: () => afterApply(session, journal, { ...fromAndTo, found }, findings),
    }
    await runSequence(session, journal, pending, findings)
  })
}

/** For a rollback that is applied, and whose Helm is gone. */
export async function resumeRollback(
  session: Session,
  journal: Journal,
  observed: Observed,
  findings: Findings,
): Promise<void> {
  const record = ownRollback(observed.history, journal.plan) as HistoryEntry
  const target = await readRevision(session, record.number)
  if (!target) return
  const [prior, found] = await Promise.all([
    priorStateOfRollback(session, journal.plan, { ...observed, target }, findings.before),
    readTargetObjects(session, journal, target),
  ])
  addUndone(findings, found)
  const fromAndTo = { created: observed.created, target, prior, found }
  const applied = { revision: without(found.leftAlone, target), storedAt: record.created, prior }
  await withVerdict(session, journal, { watching: 'resumed', findings }, (wait) => {
    const pending = {
      helm: new LostHelm(session, journal, { operation: 'rollback', record, applied, wait }),
      wait,
      afterApply: () => afterApply(session, journal, fromAndTo, findings),
    }
    return runSequence(session, journal, pending, findings)
  })
}
