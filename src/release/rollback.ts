import { Availability } from '../readiness/diagnostics/availability.ts'
import { Refusal } from '../runtime/errors.ts'
import { refuseWithoutRights } from '../verify/reach.ts'
import { follow } from './follow.ts'
import { withHealth } from './live.ts'
import type { Result } from './outcome.ts'
import { describeEffects, reportEffects } from './plan/effects.ts'
import { planRollback } from './plan/plan-rollback.ts'
import type { Session } from './session.ts'
import { finishRun } from './steps/driver.ts'
import { rollbackIn } from './storage/journal/format.ts'
import { Journal } from './storage/journal/journal.ts'
import { saveObjectsBefore } from './storage/objects-before.ts'
import { withLock } from './with-lock.ts'

/**
 * The rollback of a failed deploy excuses what was unhealthy before. One that is asked for does
 * not.
 */
async function asOwnResult(session: Session, earlier: Result): Promise<Result> {
  const { revision, rolledBackTo, liveCommit, url } = earlier
  const live = { changed: true, revision, rolledBackTo, liveCommit, url }
  const result = await withHealth(session, { ...live, status: 'deployed', reason: '' })
  if (result.healthy !== false) return result
  const reason = `Revision ${rolledBackTo} is live again, but this is ${result.unhealthyReason}. Run again to go further back`
  return { ...result, status: 'failed', reason }
}

/** `action: rollback`: lock, plan, and then the same steps as the rollback of a failed deploy. */
export async function rollback(session: Session): Promise<Result> {
  const { settings, timeline, log } = session
  const { namespace, verify } = settings
  // The way to the pods is not tried, since no trouble with that may hold a rollback up.
  await refuseWithoutRights(session, verify)
  const missing = `There is no namespace ${namespace}, and so nothing to roll back. Check "namespace".`
  const provideNamespace = (): Promise<never> => Promise.reject(new Refusal(missing))

  return withLock(session, { provideNamespace }, async (locked) => {
    const { lock, earlier } = locked
    // Finishing an interrupted run has done what was asked. Another step would be one too many.
    if (earlier?.rolledBackTo && !(settings.revision ?? settings.revisionCommit)) {
      return asOwnResult(session, earlier)
    }

    const plan = await timeline.measure({ stage: 'prepare', name: 'plan' }, () =>
      planRollback(session, locked),
    )
    await follow(session, plan.target, 'rollback')
    const availability = new Availability(session)
    const objectsBefore = { existing: plan.existing }
    saveObjectsBefore(session.workspace, objectsBefore)
    const journal = new Journal(lock, session.secrets, plan.journal, 'same-run')
    await journal.store()
    const ended = await finishRun(session, journal, { before: objectsBefore })
    // A rollback that has not begun is no work for a later run.
    if (!rollbackIn(journal)) journal.close()
    const { effects, before, validation } = plan
    const result = {
      ...ended,
      ...describeEffects(effects),
      validation,
      impact: availability.report(),
    }
    return ended.status === 'deployed'
      ? { ...result, ...reportEffects(log, effects), before, healthy: true }
      : result
  })
}
