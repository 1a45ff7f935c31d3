import { kindOfError } from '../../helm/failure.ts'
import type { HistoryEntry } from '../../helm/records.ts'
import { keyOf } from '../../kube/object.ts'
import { type Failure, Wait, type WaitTools } from '../../readiness/wait.ts'
import type { Session } from '../session.ts'
import { ownRollback, ownUpgrades } from '../storage/history/ownership.ts'
import { markRecordFailed, removeRecords, repairHistory } from '../storage/history/repair.ts'
import type { Revision } from '../storage/history/revision.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import { failureIn, isApplied, rollbackFailureIn, rollbackIn } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { type Findings, interruptionOf, upgradeCause } from './findings.ts'
import type { Observed } from './observe.ts'

/** For a revision that was cut short. The evidence has to be read before anything is undone. */
async function explainInterruption(
  tools: WaitTools,
  journal: Journal,
  revision: Revision | undefined,
  findings: Findings,
): Promise<Failure> {
  const wait = new Wait(tools, { watching: 'look' })
  try {
    await wait.addObjects(revision?.objects ?? [])
    const { cause, evidence = [] } = (await wait.look()) ?? {}
    findings.objects = wait.report()
    const unready = cause ? `, with this ${cause}` : ''
    return { cause: interruptionOf(journal, findings) + unready, evidence }
  } finally {
    wait.close()
  }
}

async function recordUpgradeFailure(
  session: Session,
  journal: Journal,
  { history, created }: Observed,
  findings: Findings,
): Promise<void> {
  const { target, objects } = journal.plan
  const record = ownUpgrades(history, journal).at(-1)
  const wasApplied = isApplied(journal) || record?.status === 'deployed'
  if (wasApplied && !failureIn(journal)) {
    findings.failure ??= await explainInterruption(session, journal, created.at(-1), findings)
  }
  const cause = upgradeCause(journal, findings)
  session.log.info(`Failed: ${cause}`)
  // After a cancel or a lost runner, the journal does not say so yet.
  await journal.markFailed({ cause }, { wasApplied })
  const own = await ownHistory(session.records, journal)
  const others = own.filter(({ number }) => number !== record?.number)
  // The good one comes first, so that there is never none.
  await repairHistory(session, { history: others, journal }, target)
  const adopted = objects.adopted.map(keyOf)
  if (record) await markRecordFailed(session, record, { cause, isApplied: wasApplied, adopted })
}

async function recordRollbackFailure(
  session: Pick<Session, 'kube' | 'records' | 'secrets'>,
  journal: Journal,
  { record, history }: { record: HistoryEntry; history: HistoryEntry[] },
): Promise<void> {
  const { action, target, previous, objects } = journal.plan
  if (!rollbackFailureIn(journal)) {
    const cause = (await session.records.read(record.number))?.info.description || 'Helm failed'
    await journal.markRollbackFailed({ cause, kind: kindOfError(cause) })
  }
  const others = history.filter((entry) => entry !== record)
  await repairHistory(session, { history: others, journal }, previous)
  const stage = rollbackIn(journal)?.stage
  // If nothing was applied, the record would tell Helm that the target's objects are live, and the
  // next rollback would change nothing.
  if (stage === 'stored' && record.status !== 'failed') return removeRecords(session, [record])
  await markRecordFailed(session, record, {
    cause: `rollback to ${target}: ${rollbackFailureIn(journal)?.cause}`,
    isApplied: stage === 'applied',
    adopted: action === 'rollback' ? objects.adopted.map(keyOf) : [],
  })
}

/**
 * Marks the run's newest revision `failed`, so that no rollback picks it, and the good one
 * `deployed`.
 */
export function recordFailure(
  session: Session,
  journal: Journal,
  observed: Observed,
  findings: Findings,
): Promise<void> {
  const { history } = observed
  const record = ownRollback(history, journal.plan)
  return record
    ? recordRollbackFailure(session, journal, { record, history })
    : recordUpgradeFailure(session, journal, observed, findings)
}
