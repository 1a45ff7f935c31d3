import { Refusal } from '../runtime/errors.ts'
import { refuseWithoutProxyRight } from '../verify/urls.ts'
import { withHealth } from './live.ts'
import type { Result } from './outcome.ts'
import { planRollback } from './plan/plan-rollback.ts'
import { finishRun } from './recovery/driver.ts'
import type { Session } from './session.ts'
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
  const { namespace, revision: wanted, verify } = session.settings
  await refuseWithoutProxyRight(session.kube, namespace, verify.urls)
  const missing = `There is no namespace ${namespace}, and so nothing to roll back. Check "namespace".`
  const provideNamespace = (): Promise<never> => Promise.reject(new Refusal(missing))

  return withLock(session, { provideNamespace }, async (locked) => {
    const { lock, earlier } = locked
    // Finishing an interrupted run has done what was asked. Another step would be one too many.
    if (earlier?.rolledBackTo && !wanted) return asOwnResult(session, earlier)

    const { journal, changes, validation } = await planRollback(session, locked)
    await lock.write(journal)
    const result = await finishRun(session, lock, 'same-run')
    // A rollback that has not begun is no work for a later run.
    if (lock.hasJournal && !lock.journal.rollbackRevision) lock.closeJournal()
    const isDeployed = result.status === 'deployed'
    const changed = isDeployed ? changes.length > 0 : result.changed
    return { ...result, changes, validation, changed, ...(isDeployed && { healthy: true }) }
  })
}
