import { waitForHooks } from '../hooks/running-hooks.ts'
import type { Result } from '../outcome.ts'
import type { Session } from '../session.ts'
import { rollbackFailureIn, rollbackIn } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { type Findings, upgradeCause } from './findings.ts'
import { hooksOfRun, type Observed } from './observe.ts'

/**
 * Neither Helm nor a deletion may come over a running hook. A result means that one outlasted the
 * timeout.
 */
export async function waitForRunningHooks(
  session: Session,
  journal: Journal,
  observed: Observed,
  findings: Findings,
): Promise<Result | void> {
  const running = await waitForHooks(session, await hooksOfRun(session, journal, observed))
  if (!running) return
  const isDeploy = journal.plan.action === 'deploy'
  const rollbackFailure = rollbackFailureIn(journal)
  const causes = [
    isDeploy && upgradeCause(journal, findings),
    rollbackFailure && `The rollback failed: ${rollbackFailure.cause}`,
    running,
  ]
  return {
    status: rollbackFailure ? 'rollback-failed' : 'failed',
    reason: causes.filter(Boolean).join('. '),
    changed: isDeploy || rollbackIn(journal) !== undefined,
  }
}
