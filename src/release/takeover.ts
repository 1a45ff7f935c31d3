import { isPending } from '../helm/records.ts'
import type { Result } from './outcome.ts'
import type { Session } from './session.ts'
import { finishRun } from './steps/driver.ts'
import type { Journal } from './storage/journal/journal.ts'
import type { Lock } from './storage/lock/lock.ts'

/** What finishing an earlier run did to the release, as a clause. Nothing if it changed nothing. */
function changeBy({ status, revision, rolledBackTo, isLeftToOthers }: Result): string | undefined {
  if (isLeftToOthers) return undefined
  switch (status) {
    case 'deployed':
      return `an interrupted run was finished, and its revision ${revision} deployed`
    case 'rolled-back':
      return `an interrupted run was rolled back to revision ${rolledBackTo}`
    case 'removed':
      return "an interrupted run's first install was removed"
    case 'failed':
      return "an interrupted run's revision was marked failed"
    case 'rollback-failed':
      return 'the rollback of an interrupted run failed'
    default:
      return undefined
  }
}

/** Finishes the journal that another run left in the lock, and says what that did. */
export async function finishEarlierRun(
  session: Session,
  lock: Lock,
  journal: Journal,
): Promise<Result> {
  const { log, records } = session
  const awaitedJob =
    journal.plan.awaitedJob &&
    journal.progress.phase === 'passed' &&
    !(await records.list()).some(isPending)
  const result = await finishRun(session, journal, { before: {} })
  const isTakenAsGood = awaitedJob && result.status === 'deployed'
  const change = isTakenAsGood ? undefined : changeBy(result)
  // With the journal still open, that result becomes this run's own.
  if (change && !(lock.hasJournal && result.status !== 'deployed')) {
    session.remember({ takeover: change })
  }
  if (isTakenAsGood) {
    log.note(
      `Revision ${result.revision} is waiting for its job to end, and can still be undone then.`,
    )
  } else if (change) {
    log.note(
      `An earlier run was unfinished, and has now ended as ${result.status}. ${result.reason}`.trim(),
    )
  } else {
    log.note(`An earlier run was unfinished, and left nothing for this one to do. ${result.reason}`)
  }
  for (const object of result.removed ?? []) log.note(`Finishing that run removed ${object}.`)
  for (const { object, reason, command } of result.left ?? []) {
    log.note(
      `That run's ${object} was left: ${reason}.${command ? ` To delete it: ${command}` : ''}`,
    )
  }
  for (const effect of result.notUndone ?? []) log.note(`In that run: ${effect}`)
  if (!lock.hasJournal) await lock.write(undefined)
  return result
}
