import type { Revision } from '../helm/records.ts'
import { type KubeObject, nameOf, refOf } from '../kube/object.ts'
import { runsToEnd } from '../readiness/workload.ts'
import type { Failure } from '../readiness/wait.ts'
import { Unreachable } from '../runtime/retry.ts'
import { restoreAdopted } from './adopted.ts'
import { causeOf, isInterruption } from './attempt.ts'
import { removeWhatIsNew } from './cleanup.ts'
import { commandsFor } from './commands.ts'
import { type Content, readContent, readContents } from './content.ts'
import { describeContent } from './description.ts'
import { unguard } from './guard.ts'
import { isOwnUpgrade, markFailed, ownHistory, pruneHistory, settleHistory, storable } from './history.ts'
import { clearHooks, outwaitHooks } from './hooks.ts'
import { commitOf } from './labels.ts'
import type { Lock } from './lock.ts'
import type { Result } from './outcome.ts'
import { rollBack } from './rollback.ts'
import type { Session } from './session.ts'

export interface Memory {
  /** The adopted objects as they were. */
  snapshots: KubeObject[]
  /** Set when finishing the work of a lost runner. */
  sparesBoundClaims?: boolean
}

interface Scene extends Memory {
  session: Session
  lock: Lock
  cause: string
  /** This run's upgrade records, and their contents. */
  own: Revision[]
  made: Content[]
}

// The good revision, the failed one and the rollback: what a person needs to see what happened.
const LEAST_HISTORY = 3

async function undo(
  { session, lock, made, snapshots, sparesBoundClaims = false }: Scene,
  live: Content | undefined,
): Promise<Pick<Result, 'removed' | 'restored' | 'left'> & { isStuck: boolean }> {
  const { journal } = lock
  const { restored, left } = await restoreAdopted(session, journal, snapshots)
  if (!session.settings.cleanupOnFail) {
    session.log.note('What the failed revision created was left in place, since "cleanup-on-fail" is false.')
    return { restored, left, isStuck: false }
  }
  const cleanup = await removeWhatIsNew(session, { journal, made, live, sparesBoundClaims })
  return { ...cleanup, restored, left: [...left, ...cleanup.left] }
}

async function removeInstall(scene: Scene): Promise<Result> {
  const { session, lock, cause, own } = scene
  const { isStuck, ...undone } = await undo(scene, undefined)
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

async function returnTo(scene: Scene, target: Content): Promise<Result> {
  const { session, lock, cause, made } = scene
  const to = target.release.version
  const { failure, objects } = await rollBack(session, lock, made.at(-1) as Content, target)
  // A rollback hook that is still running may use what the cleanup would remove.
  const running = failure && (await outwaitHooks(session, target.hooks))
  const { removed, restored, left } = running ? ({} as Result) : await undo(scene, failure ? undefined : target)
  const common = { objectsAfter: objects, removed, restored, left }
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
    url: describeContent(target).url,
  }
  return { status: 'rolled-back', reason: cause, changed: false, ...live, ...common }
}

async function leaveAsItIs(scene: Scene): Promise<Result> {
  const { session, lock, cause } = scene
  const { rollbackOnFailure, cleanupOnFail } = session.settings
  const { target } = lock.journal
  session.log.note(
    `The release was left as it is, since ${rollbackOnFailure ? 'it has no good revision to return to' : '"rollback-on-failure" is false'}.`,
  )
  const { removed, left } =
    cleanupOnFail && !rollbackOnFailure ? await undo({ ...scene, snapshots: [] }, undefined) : ({} as Result)
  return {
    status: 'failed',
    reason: cause,
    changed: true,
    removed,
    left,
    commands: target ? commandsFor(session, target, '') : undefined,
  }
}

async function steps(session: Session, lock: Lock, cause: string, memory: Memory): Promise<Result> {
  await lock.amend({ phase: 'recovering', cause: storable(session, cause) })
  const { journal } = lock
  const history = await ownHistory(session, lock)
  const own = history.filter((revision) => isOwnUpgrade(revision, journal))
  const [made, target] = await Promise.all([readContents(session, own), readContent(session, journal.target)])
  const failedRevision = own.at(-1)?.number
  // The good one is made `deployed` first, so that there is never none.
  const isRolledBack = history.some(({ number, status }) => number === journal.rollbackRevision && status === 'deployed')
  if (target && !isRolledBack) await session.records.correct(target.release.version, { status: 'deployed' })
  if (failedRevision) await markFailed(session, failedRevision, cause, journal.applied)
  if (!isRolledBack) await settleHistory(session, await ownHistory(session, lock), journal, journal.target)

  const hooks = [...made, ...(target ? [target] : [])].flatMap((content) => content.hooks)
  const running = await outwaitHooks(session, hooks)
  const ran = made
    .flatMap((content) => content.hooks)
    .filter(({ hasRun, object, events }) => hasRun && runsToEnd(object) && !events.includes('test'))
  const notUndone = [...new Set(ran.map(({ object }) => `Whatever the hook ${nameOf(refOf(object))} did`))]
  const common = { failedRevision, notUndone, chart: made[0] && describeContent(made[0]).chart }
  if (running) return { status: 'failed', reason: `${cause}. ${running}`, changed: true, ...common }
  await clearHooks(
    session,
    made.flatMap((content) => content.hooks),
    journal.since,
  )

  const scene = { session, lock, cause, own, made, ...memory }
  let result: Result
  if (own.length === 0 && !journal.touched)
    result = { status: 'refused', reason: cause, changed: false, revision: journal.previous }
  else if (session.settings.rollbackOnFailure && journal.isInstall) result = await removeInstall(scene)
  else result = await (session.settings.rollbackOnFailure && target ? returnTo(scene, target) : leaveAsItIs(scene))
  await unguard(session, journal.guarded)
  lock.closeJournal()
  return { ...common, ...result }
}

/** For a recovery that itself broke off. The journal stays open if the API is to blame, so that the next run tries again. */
export function brokenOff(session: Session, lock: Lock, cause: string, error: unknown): Result {
  if (isInterruption(error)) throw error
  const { target } = lock.journal
  if (!(error instanceof Unreachable)) lock.closeJournal()
  const why = causeOf(error)
  const reason = `${cause}. The state of the release is unknown, since ${cause.startsWith(why.slice(0, 30)) ? 'the API did not come back' : `recovery broke off: ${why}`}`
  return { status: 'rollback-failed', reason, changed: true, commands: commandsFor(session, target, '') }
}

/** Undoes a failed upgrade: corrects the records, lets hooks end, rolls back, waits for that, and removes what is new. */
export async function recover(session: Session, lock: Lock, failure: Failure, memory: Memory): Promise<Result> {
  const { previous } = lock.journal
  const cause = failure.cause.replace(/\.$/, '')
  session.log.info(`Failed: ${cause}`)
  const result = await steps(session, lock, cause, memory).catch((error: unknown) => brokenOff(session, lock, cause, error))
  return { ...result, previousRevision: previous, evidence: [...failure.evidence, ...(result.evidence ?? [])] }
}
