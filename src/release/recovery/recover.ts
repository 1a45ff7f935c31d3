import type { HistoryEntry } from '../../helm/records.ts'
import type { KubeObject } from '../../kube/object.ts'
import type { Failure } from '../../readiness/wait.ts'
import { messageOf } from '../../runtime/errors.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { restoreAdopted } from './restore-adopted.ts'
import { isInterruption } from '../attempt.ts'
import { removeWhatIsNew } from './remove-new-objects.ts'
import { commandsFor } from './commands.ts'
import { byKey, type Revision, keyOfObject, readRevision, readEach } from '../history/revision.ts'
import { describeRevision } from '../history/description.ts'
import { unguard } from '../apply/guard.ts'
import {
  isOwnUpgrade,
  markFailed,
  ownHistory,
  pruneHistory,
  repairHistory,
  storable,
} from '../history/repair.ts'
import { clearHooks, waitForHooks } from '../apply/hooks.ts'
import { effectsOf, lossesOf } from './not-undone.ts'
import { commitOf } from '../history/labels.ts'
import type { Lock } from '../lock/lock.ts'
import { obstaclesIn } from './delete-before-rollback.ts'
import type { Result } from '../outcome.ts'
import { rollBack } from '../apply/helm-rollback.ts'
import type { Session } from '../session.ts'

export interface Memory {
  /** The adopted objects as they were. */
  snapshots: KubeObject[]
  /** Set when finishing the work of a lost runner. */
  sparesData?: boolean
}

interface Scene extends Memory {
  session: Session
  lock: Lock
  cause: string
  /** This run's upgrade records, and their contents. */
  own: HistoryEntry[]
  made: Revision[]
}

// The good revision, the failed one and the rollback: what a person needs to see what happened.
const LEAST_HISTORY = 3

type Undone = Pick<Result, 'removed' | 'restored' | 'left'>

async function undo(
  scene: Scene,
  live: Revision | undefined,
): Promise<{ undone: Undone; isStuck: boolean }> {
  const { session, lock, made, sparesData = false } = scene
  if (!session.settings.cleanupOnFail) {
    session.log.note(
      'What the failed revision created was left in place, since "cleanup-on-fail" is false.',
    )
    return { undone: {}, isStuck: false }
  }
  const { removed, left, isStuck } = await removeWhatIsNew(session, {
    journal: lock.journal,
    made,
    live,
    sparesData,
  })
  return { undone: { removed, left }, isStuck }
}

function merged(...parts: (Undone | undefined)[]): Undone {
  const all = parts.filter((part) => part !== undefined)
  return {
    removed: all.flatMap(({ removed = [] }) => removed),
    restored: all.flatMap(({ restored = [] }) => restored),
    left: all.flatMap(({ left = [] }) => left),
  }
}

async function removeInstall(scene: Scene): Promise<Result> {
  const { session, lock, cause, own } = scene
  const adopted = await restoreAdopted(session, lock.journal, scene.snapshots)
  const { undone: cleanup, isStuck } = await undo(scene, undefined)
  const undone = merged(adopted, cleanup)
  const { base, baseStatus } = lock.journal
  for (const revision of own) await session.records.remove(revision)
  if (baseStatus) await session.records.correct(base, { status: baseStatus })
  if (!isStuck) return { status: 'removed', reason: cause, changed: false, ...undone }
  const reason = `${cause}. Removing the first install did not finish: some of its objects are still there`
  return {
    status: 'rollback-failed',
    reason,
    changed: true,
    ...undone,
    commands: [`kubectl get all,pvc --namespace ${session.settings.namespace}`],
  }
}

async function returnTo(scene: Scene, target: Revision): Promise<Result> {
  const { session, lock, cause, made } = scene
  const to = target.release.version
  const newest = made.at(-1) as Revision
  const early: Undone[] = [await restoreAdopted(session, lock.journal, scene.snapshots)]
  const removeEarly = async (obstacles: KubeObject[]): Promise<void> => {
    if (obstacles.length === 0 || !session.settings.cleanupOnFail) return
    const keys = byKey(obstacles)
    const only = (object: KubeObject): boolean => keys.has(keyOfObject(object))
    const { removed } = await removeWhatIsNew(session, {
      journal: lock.journal,
      made,
      live: undefined,
      sparesData: true,
      only,
    })
    early.push({ removed })
  }
  const { beforeHelm, beforeWait } = obstaclesIn(newest, target, lock.journal)
  await removeEarly(beforeHelm)
  const { failure, objects } = await rollBack(session, lock, newest, target, () =>
    removeEarly(beforeWait),
  )
  // A rollback hook that is still running may use what the cleanup would remove.
  const running = failure && (await waitForHooks(session, target.hooks))
  const cleanup = running ? undefined : await undo(scene, failure ? undefined : target)
  const common = { objectsAfter: objects, ...merged(...early, cleanup?.undone) }
  if (failure) {
    const reason = `${cause}. The rollback to revision ${to} failed too: ${failure.cause}`
    return {
      status: 'rollback-failed',
      reason,
      changed: true,
      evidence: failure.evidence,
      commands: commandsFor(session, to, failure.cause),
      ...common,
    }
  }
  const history = await ownHistory(session, lock)
  const { historyMax } = session.settings
  await pruneHistory(session, history, historyMax && Math.max(historyMax, LEAST_HISTORY))
  const live = {
    revision: lock.journal.rollbackRevision,
    rolledBackTo: to,
    liveCommit: commitOf(history.at(-1)),
    url: describeRevision(target).url,
  }
  const notUndone = await lossesOf(session, lock.journal)
  return { status: 'rolled-back', reason: cause, changed: false, notUndone, ...live, ...common }
}

async function leaveAsItIs(scene: Scene): Promise<Result> {
  const { session, lock, cause } = scene
  const { rollbackOnFailure, cleanupOnFail } = session.settings
  const { target } = lock.journal
  const why = rollbackOnFailure
    ? 'it has no good revision to return to'
    : '"rollback-on-failure" is false'
  session.log.note(`The release was left as it is, since ${why}.`)
  const cleanup = cleanupOnFail && !rollbackOnFailure ? await undo(scene, undefined) : undefined
  const commands = target ? commandsFor(session, target, '') : undefined
  return { status: 'failed', reason: cause, changed: true, commands, ...cleanup?.undone }
}

/** Marks the run's revision `failed` and the good one `deployed`, unless an interrupted recovery has already rolled back. */
async function correctRecords(
  { session, lock, cause, own }: Scene,
  history: HistoryEntry[],
): Promise<void> {
  const { journal } = lock
  const failed = own.at(-1)
  const isRolledBack = history.some(
    ({ number, status }) => number === journal.rollbackRevision && status === 'deployed',
  )
  // The good one comes first, so that there is never none.
  if (journal.target && !isRolledBack) {
    await session.records.correct(journal.target, { status: 'deployed' })
  }
  if (failed) await markFailed(session, failed.number, cause, journal.applied)
  if (!isRolledBack) {
    await repairHistory(session, await ownHistory(session, lock), journal, journal.target)
  }
}

async function putBack(scene: Scene, target: Revision | undefined): Promise<Result> {
  const { session, lock, cause, own } = scene
  const { touched, previous, isInstall } = lock.journal
  if (own.length === 0 && !touched) {
    return { status: 'refused', reason: cause, changed: false, revision: previous }
  }
  if (!session.settings.rollbackOnFailure) return leaveAsItIs(scene)
  // Without a cleanup, dropping the records would only hide a release that still runs.
  if (isInstall) return session.settings.cleanupOnFail ? removeInstall(scene) : leaveAsItIs(scene)
  return target ? returnTo(scene, target) : leaveAsItIs(scene)
}

async function steps(session: Session, lock: Lock, cause: string, memory: Memory): Promise<Result> {
  await lock.amend({ phase: 'recovering', cause: storable(session, cause) })
  const { journal } = lock
  const history = await ownHistory(session, lock)
  const own = history.filter((revision) => isOwnUpgrade(revision, journal))
  const [made, target] = await Promise.all([
    readEach(session, own),
    readRevision(session, journal.target),
  ])
  const scene = { session, lock, cause, own, made, ...memory }
  const hooks = made.flatMap((content) => content.hooks)
  const common = {
    failedRevision: own.at(-1)?.number,
    notUndone: effectsOf(hooks),
    chart: made[0] && describeRevision(made[0]).chart,
  }

  await correctRecords(scene, history)
  const running = await waitForHooks(session, [...hooks, ...(target?.hooks ?? [])])
  if (running) return { status: 'failed', reason: `${cause}. ${running}`, changed: true, ...common }
  await clearHooks(session, hooks, journal.since)
  const result = await putBack(scene, target)
  await unguard(session, journal)
  lock.closeJournal()
  return { ...common, ...result, notUndone: [...common.notUndone, ...(result.notUndone ?? [])] }
}

/** For a recovery that itself broke off. The journal stays open if the API is to blame, so that the next run tries again. */
export function brokenOff(session: Session, lock: Lock, cause: string, error: unknown): Result {
  if (isInterruption(error)) throw error
  const { target } = lock.journal
  if (!(error instanceof Unreachable)) lock.closeJournal()
  const why =
    error instanceof Unreachable
      ? `the API did not come back (${error.message})`
      : `recovery broke off: ${messageOf(error)}`
  const reason = `${cause}. The state of the release is unknown, since ${why}`
  return {
    status: 'rollback-failed',
    reason,
    changed: true,
    commands: commandsFor(session, target, ''),
  }
}

/** Undoes a failed upgrade: corrects the records, lets hooks end, rolls back, waits for that, and removes what is new. */
export async function recover(
  session: Session,
  lock: Lock,
  failure: Failure,
  memory: Memory,
): Promise<Result> {
  const { previous } = lock.journal
  const cause = failure.cause.replace(/\.$/, '')
  session.log.info(`Failed: ${cause}`)
  const result = await steps(session, lock, cause, memory).catch((error: unknown) =>
    brokenOff(session, lock, cause, error),
  )
  return {
    ...result,
    previousRevision: previous,
    evidence: [...failure.evidence, ...(result.evidence ?? [])],
  }
}
