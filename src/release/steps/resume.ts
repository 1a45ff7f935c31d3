// Verdicts on a revision whose Helm is gone: what the gate would have done, had the run lived.
import { type HistoryEntry, isPending } from '../../helm/records.ts'
import { keyOfObject } from '../../kube/object.ts'
import { type Failure, Wait } from '../../readiness/wait.ts'
import { runTests } from './test.ts'
import { HookRuns } from '../hooks/hook-runs.ts'
import { runPostHooks } from '../hooks/post-hooks.ts'
import { restartAfterRollback, restartAsPlanned, type RestartStage } from './restart.ts'
import { failIfEdited } from '../drift/find-edits.ts'
import { Mender } from '../drift/correct.ts'
import type { PriorState } from '../drift/subjects.ts'
import { ownRollback, ownUpgrades } from '../storage/history/ownership.ts'
import { repairHistory, storable } from '../storage/history/repair.ts'
import {
  hooksOn,
  type Operation,
  readRevision,
  type Revision,
} from '../storage/history/revision.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import { onceTested } from '../storage/journal/format.ts'
import {
  lookAtTarget,
  priorStateOfRollback,
  priorStateOfUpgrade,
  upgradeAsApplied,
} from './prior-state.ts'
import { afterRollbackApplied, judgeStartedHooks, noteRollbackVerdict } from './roll-back.ts'
import { causeOfJobFailure, interruptionOf, type Scene } from './findings.ts'

// However old the revision is, a pod that happens to be starting gets this long.
const SHORTEST_WAIT = 30_000

interface Subject {
  record: HistoryEntry
  revision: Revision
  operation: Operation
  prior: PriorState
  wait: Wait
  restart(stage: RestartStage): Promise<Failure | undefined>
}

/** What the revision has not used up of its run's timeout. */
function timeLeft({ lock }: Scene, record: HistoryEntry): number {
  const { timeout } = lock.journal.recovery
  const age = Date.parse(lock.serverTime) - Date.parse(record.created)
  return Math.min(timeout, Math.max(SHORTEST_WAIT, timeout - age))
}

async function verdictOn(scene: Scene, subject: Subject): Promise<Failure | undefined> {
  const { session, lock } = scene
  const { record, revision, operation, prior, wait } = subject
  const applied = { revision, storedAt: record.created, prior, isVerdict: false }
  // Before the comparison, which would write over some of their changes.
  const edited = await failIfEdited(session, lock, applied)
  if (edited) return edited
  const hooks = new HookRuns(session, { wait, operation, lock })
  const mender = new Mender(session, applied)
  const [differing] = await Promise.all([mender.mendAll(), wait.addObjects(revision.objects)])
  // A rollback that differs is still seen through, since that brings the service back.
  if (differing && operation !== 'rollback') return differing
  const mismatch = (await subject.restart('early')) ?? differing
  if (mismatch && operation === 'rollback') await wait.verdict(timeLeft(scene, record))
  if (mismatch) return mismatch
  const hasPostHooks =
    isPending(record) && hooksOn(session, revision, `post-${operation}`).length > 0
  const waitsFirst = hasPostHooks && session.settings.postHooks === 'after-ready'
  return (
    (await judgeStartedHooks(scene, hooks)) ??
    (waitsFirst ? await wait.verdict(timeLeft(scene, record)) : undefined) ??
    (hasPostHooks
      ? await runPostHooks(session, lock, { revision, operation, hooks })
      : undefined) ??
    (await subject.restart('late')) ??
    // Whatever hooks that have only just run set going gets a whole timeout.
    (await wait.verdict(hasPostHooks ? undefined : timeLeft(scene, record))) ??
    failIfEdited(session, lock, { ...applied, isVerdict: true })
  )
}

async function testResultOf(scene: Scene, subject: Subject): Promise<Failure | undefined> {
  const { session, lock } = scene
  await lock.amend({ phase: 'testing', applied: true })
  const history = await ownHistory(session, lock)
  await repairHistory(session, { history, journal: lock.journal }, subject.record.number)
  return (
    (await runTests(session, lock, subject.revision, subject.wait)) ?? failIfUpgradeEdited(scene)
  )
}

/** Puts a bad verdict on the run's upgrade in the journal. */
export function noteFailure(scene: Scene, failure: Failure): Promise<void> {
  const { session, lock, actor, memory } = scene
  const cause = actor === 'later-run' ? `${interruptionOf(scene)}. ${failure.cause}` : failure.cause
  memory.failure = { ...failure, cause }
  return lock.amend({ phase: 'recovering', applied: true, cause: storable(session, cause) })
}

/** For the end of the tests and the checks. */
export async function failIfUpgradeEdited(scene: Scene): Promise<Failure | undefined> {
  return failIfEdited(scene.session, scene.lock, {
    ...(await upgradeAsApplied(scene)),
    isVerdict: true,
  })
}

/**
 * Marks a revision failed whose checks cannot be made any more, so that it never counts as good.
 * It may have been serving, and nothing is known to be wrong with it, so it is not rolled back.
 */
export function noteUnchecked({ session, lock }: Scene, cause: string): Promise<void> {
  const stored = storable(session, cause)
  return lock.amend({ phase: 'recovering', applied: true, cause: stored, staysBecause: stored })
}

export function giveUpOnJob(scene: Scene): Promise<void> {
  return noteUnchecked(scene, 'Its job had not ended when another run came, so it has not passed')
}

/** Rejects a revision that has passed, since the rest of its job has not. */
export function reject(scene: Scene): Promise<void> {
  return noteFailure(scene, { cause: causeOfJobFailure(scene.session.settings), evidence: [] })
}

/** Judges the run's upgrade, with its post hooks and tests, and puts the verdict in the journal. */
export async function judge(scene: Scene): Promise<void> {
  const { session, lock, memory, history, made } = scene
  const record = ownUpgrades(history, lock.journal).at(-1) as HistoryEntry
  const revision = made.at(-1) as Revision
  session.log.info(`Checking revision ${record.number}, which was applied but not yet checked`)
  const wait = new Wait(session, { watching: 'resumed' })
  const subject: Subject = {
    record,
    revision,
    operation: lock.journal.isInstall ? 'install' : 'upgrade',
    prior: await priorStateOfUpgrade(scene),
    wait,
    restart: (stage) => restartAsPlanned(session, lock.journal, stage),
  }
  try {
    const failure =
      (await verdictOn(scene, subject)) ??
      (session.settings.test ? await testResultOf(scene, subject) : undefined)
    memory.objects = wait.report()
    memory.hookLogs ??= wait.hookLogs
    await (failure ? noteFailure(scene, failure) : lock.amend(onceTested(lock.journal)))
  } finally {
    wait.close()
  }
}

/** The same for the run's rollback. */
export async function judgeRollback(scene: Scene): Promise<void> {
  const { session, lock, history } = scene
  const record = ownRollback(history, lock.journal) as HistoryEntry
  const revision = await readRevision(session, record.number)
  if (!revision) return
  const excused = lock.journal.unhealthy
  const wait = new Wait(session, { watching: 'resumed', isRollback: true, excused })
  try {
    await lock.amend({ rollbackPhase: 'applied' })
    const [prior, found] = await Promise.all([
      priorStateOfRollback(scene, revision),
      lookAtTarget(scene, revision),
    ])
    await afterRollbackApplied(scene, { target: revision, prior, found })
    const objects = revision.objects.filter((object) => !found.leftAlone.has(keyOfObject(object)))
    const target = { ...revision, objects }
    const failure = await verdictOn(scene, {
      record,
      revision: target,
      operation: 'rollback',
      prior,
      wait,
      restart: (stage) => restartAfterRollback(session, { journal: lock.journal, target }, stage),
    })
    await noteRollbackVerdict(scene, failure, wait)
  } finally {
    wait.close()
  }
}
