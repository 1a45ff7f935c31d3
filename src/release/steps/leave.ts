// The endings that roll nothing back.
import { isPending } from '../../helm/records.ts'
import { keyOf } from '../../kube/object.ts'
import { commandsFor, helmCommand } from '../commands.ts'
import type { Result } from '../outcome.ts'
import type { Session } from '../session.ts'
import { ownRollback, ownUpgrades } from '../storage/history/ownership.ts'
import { markRecordFailed, markRecordPassed, restoreBase } from '../storage/history/repair.ts'
import { failureIn, reachedIn } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { cleanUp, clearSpentHooks } from './clean-up.ts'
import { type Findings, rollbackCause, upgradeCause } from './findings.ts'
import type { NamedState } from './next-step.ts'
import type { Observed } from './observe.ts'

/** Touches only the run's own records: none stays pending, and each is good if it has passed. */
export async function leaveToOthers(
  session: Pick<Session, 'kube' | 'records' | 'secrets'>,
  journal: Journal,
  { history, reason: change }: Observed & NamedState,
): Promise<Result> {
  const { plan, actor } = journal
  const hasPassed = journal.progress.phase === 'passed'
  const upgrades = ownUpgrades(history, journal)
  const unfinished = [...upgrades, ownRollback(history, plan) ?? []].flat().filter(isPending)
  // While it is still `deployed`, their operation may be under way, and has yet to write it.
  const unproven = hasPassed ? [] : upgrades.filter(({ status }) => status === 'superseded')
  for (const record of [...unfinished, ...unproven]) {
    const cause = isPending(record)
      ? change
      : (failureIn(journal)?.cause ?? `It never passed. ${change}`)
    await markRecordFailed(session, record, { cause, adopted: plan.objects.adopted.map(keyOf) })
  }
  if (hasPassed && actor === 'post-step') {
    for (const record of upgrades.filter(({ status }) => status === 'failed')) {
      await markRecordPassed(session, record)
    }
  }
  const wasAwaited = plan.awaitedJob && actor !== 'same-run' && reachedIn(journal) === 'passed'
  return leftToOthers(`${change} ${wasAwaited ? 'since the deploy' : 'during this run'}`)
}

export function leftToOthers(change: string): Result {
  const reason = `${change}, so the release was left to them`
  return { status: 'failed', reason, changed: true, isLeftToOthers: true }
}

/** Helm has stored no revision. */
export async function leaveUntouched(
  session: Pick<Session, 'kube' | 'records'>,
  journal: Journal,
  { history }: Observed,
  findings: Findings,
): Promise<Result> {
  const { base, previous } = journal.plan
  await restoreBase(session, history, base)
  const reason = upgradeCause(journal, findings)
  return { status: 'refused', reason, changed: false, revision: previous }
}

/** No rollback was asked for, or there is nothing to go back to. */
export async function leaveFailed(
  session: Session,
  journal: Journal,
  observed: Observed,
  findings: Findings,
): Promise<Result> {
  const { rollbackOnFailure, cleanupOnFail } = session.settings
  let why = 'it has no good revision to return to'
  if (!rollbackOnFailure) why = '"rollback-on-failure" is false'
  else if (journal.plan.isInstall) why = '"cleanup-on-fail" is false'
  session.log.note(`The release was left as it is, since ${why}.`)
  await clearSpentHooks(session, journal, observed.created)
  if (cleanupOnFail && !rollbackOnFailure) await cleanUp(session, journal, observed, findings)
  const commands = observed.target && commandsFor(session, journal)
  return { status: 'failed', reason: upgradeCause(journal, findings), changed: true, commands }
}

/** What runs is not this run's to undo. `edits` says why, unless the cause of the failure does. */
export async function leaveAsItRuns(
  session: Session,
  journal: Journal,
  { created, target, edits }: Observed & { edits?: string },
  findings: Findings,
): Promise<Result> {
  await clearSpentHooks(session, journal, created)
  const ofRollback = rollbackCause(journal, findings)
  const causes = [
    journal.plan.action === 'deploy' && upgradeCause(journal, findings),
    ofRollback && `The rollback failed: ${ofRollback}`,
    edits,
  ]
  const back = `"action: rollback" with "revision: ${target?.release.version}"`
  const isTheirs = !findings.failure?.isUnchecked
  const also = isTheirs ? ' in full, which also undoes their change' : ''
  return {
    status: 'failed',
    reason: causes.filter(Boolean).join('. '),
    changed: true,
    // A later run goes on to do its own work.
    isLeftToOthers: (isTheirs && journal.actor !== 'later-run') || undefined,
    commands: target && [
      helmCommand(session, 'history'),
      `# Nothing was undone. To go back${also}, run ${back}.`,
    ],
  }
}
