// The two endings of a rollback that has a verdict.
import type { HistoryEntry } from '../../helm/records.ts'
import type { Kube } from '../../kube/client.ts'
import { keyOf, nameOfObject } from '../../kube/object.ts'
import { runsPods } from '../../readiness/workload.ts'
import { commandsFor } from '../commands.ts'
import type { Result } from '../outcome.ts'
import { lookUpReadable } from '../plan/existing-objects.ts'
import type { Session } from '../session.ts'
import { describeRevision } from '../storage/history/description.ts'
import { originOf } from '../storage/history/origin.ts'
import { ownRollback } from '../storage/history/ownership.ts'
import { pruneHistory, repairHistory } from '../storage/history/repair.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import { type JournalPlan, rollbackIn } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { cleanUp } from './clean-up.ts'
import { type Findings, rollbackCause, upgradeCause } from './findings.ts'
import type { Observed } from './observe.ts'

// The good revision, the failed one and the rollback: what a person needs to see what happened.
const LEAST_HISTORY = 3

/** A rollback re-creates a dropped object from its manifest alone. */
async function lossesOf(kube: Kube, { objects, since }: JournalPlan): Promise<string[]> {
  // Times are in whole seconds, so a tie counts as older.
  const isNew = (created = ''): boolean => Date.parse(created) > Date.parse(since)
  const existed = new Set(objects.existed)
  const dropped = objects.dropped.filter((ref) => existed.has(keyOf(ref)))
  return [...(await lookUpReadable(kube, dropped)).values()]
    .filter(({ metadata }) => isNew(metadata.creationTimestamp))
    .map(
      (object) =>
        `${nameOfObject(object)} was deleted and re-created. What the cluster or others had added to it is lost.`,
    )
}

/** The old revision is ready again, so what the run created is deleted, and the history pruned. */
export async function finishRollback(
  session: Session,
  journal: Journal,
  observed: Observed,
  findings: Findings,
): Promise<Result> {
  const { history, target } = observed
  const { historyMax } = session.settings
  const revision = rollbackIn(journal)?.revision
  await repairHistory(session, { history, journal }, revision)
  await cleanUp(session, journal, { ...observed, live: target }, findings)
  const limit = historyMax && Math.max(historyMax, LEAST_HISTORY)
  await pruneHistory(session, await ownHistory(session.records, journal), limit)
  return {
    status: 'rolled-back',
    reason: upgradeCause(journal, findings),
    changed: false,
    revision,
    rolledBackTo: journal.plan.target,
    liveCommit: originOf(history.at(-1) as HistoryEntry).commit,
    url: target && describeRevision(target).url,
    notUndone: await lossesOf(session.kube, journal.plan),
  }
}

/** The rollback has failed too. What no live workload needs is deleted, and a person takes over. */
export async function giveUpRollback(
  session: Session,
  journal: Journal,
  observed: Observed,
  findings: Findings,
): Promise<Result> {
  const { plan } = journal
  // The workloads that a requested rollback has brought back may by now be the only ones.
  const wasApplied = ['applied', 'ready'].includes(rollbackIn(journal)?.stage ?? '')
  const hasReplaced =
    plan.action === 'rollback' && wasApplied && plan.objects.dropped.some(runsPods)
  if (!hasReplaced) await cleanUp(session, journal, observed, findings)
  const cause = rollbackCause(journal, findings)
  const rollback = `The rollback to revision ${plan.target} failed`
  const hasRecord = ownRollback(observed.history, plan) !== undefined
  return {
    status: 'rollback-failed',
    reason:
      plan.action === 'rollback'
        ? `${rollback}: ${cause}`
        : `${upgradeCause(journal, findings)}. ${rollback} too: ${cause}`,
    changed: true,
    commands: commandsFor(session, journal, { hasRecord }),
  }
}
