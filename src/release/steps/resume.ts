import type { HistoryEntry } from '../../helm/records.ts'
import { Failed, Unchecked } from '../errors.ts'
import type { Session } from '../session.ts'
import { ownUpgrades } from '../storage/history/ownership.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { type Findings, interruptionOf, noteFailure } from './findings.ts'
import { LostHelm } from './helm/lost-helm.ts'
import type { Observed } from './observe.ts'
import { upgradeAsApplied } from './prior-state.ts'
import { runSequence } from './sequence.ts'
import { verify } from './verify.ts'
import { withWait } from './wait.ts'

/**
 * For an upgrade that is applied, and whose Helm is gone. It goes through the sequence, in which
 * nothing that acts runs twice, or straight to the checks if only those are left.
 */
export async function resume(
  session: Session,
  journal: Journal,
  observed: Observed,
  findings: Findings,
): Promise<void> {
  const record = ownUpgrades(observed.history, journal).at(-1) as HistoryEntry
  const applied = await upgradeAsApplied(session, journal, observed, findings.before)
  const operation = journal.plan.isInstall ? 'install' : 'upgrade'
  try {
    if (journal.progress.phase === 'verifying') {
      return await verify(session, journal, applied, findings)
    }
    session.log.info(`Checking revision ${record.number}, which was applied but not yet checked`)
    await withWait(session, { watching: 'resumed' }, findings, (wait) => {
      const helm = new LostHelm(session, journal, { operation, record, applied, wait })
      return runSequence(session, journal, { helm, wait }, findings)
    })
  } catch (error) {
    if (!(error instanceof Failed)) throw error
    const saysWhy = journal.actor === 'same-run' || error instanceof Unchecked
    const cause = saysWhy ? error.message : `${interruptionOf(journal, findings)}. ${error.message}`
    await noteFailure(journal, { ...error.failure, cause }, findings)
  }
}

/** Nothing shows whether another run's job is still testing, or has lost its runner. */
export function giveUpOnJob(journal: Journal): Promise<void> {
  const cause = 'Its job had not ended when another run came, so it has not passed'
  return journal.markFailed({ cause, mustNotUndo: true })
}
