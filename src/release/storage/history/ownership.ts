// Which of Helm's records are a run's own, and whether anyone else has changed the release. Pure.
import type { HistoryEntry } from '../../../helm/records.ts'
import { failureIn, type JournalPlan, type JournalState, reachedIn } from '../journal/format.ts'
import { MARK, markOf, ROLLBACK_MARK } from './labels.ts'

function bears(mark: string, { number, labels }: HistoryEntry, plan: JournalPlan): boolean {
  return number > plan.base.number && labels[mark] === markOf(plan.author, number)
}

/** Usually one. But a post step also undoes what its job has deployed on top of that. */
export function ownUpgrades(history: HistoryEntry[], journal: JournalState): HistoryEntry[] {
  const isMarked = (entry: HistoryEntry): boolean => bears(MARK, entry, journal.plan)
  const first = history.find(isMarked)?.number ?? Infinity
  const last = failureIn(journal)?.lastRevision ?? 0
  return history.filter(
    (entry) => isMarked(entry) || (entry.number > first && entry.number <= last),
  )
}

export function ownRollback(history: HistoryEntry[], plan: JournalPlan): HistoryEntry | undefined {
  return history.find((entry) => bears(ROLLBACK_MARK, entry, plan))
}

const isUninstall = (status = ''): boolean => status.startsWith('uninstall')

/** What someone else has done to the release since the journal was opened, if anything. */
export function foreignChangeIn(
  history: HistoryEntry[],
  journal: JournalState,
): string | undefined {
  const { number: base, status: baseStatus, uid: baseUid } = journal.plan.base
  const upgrades = ownUpgrades(history, journal)
  const own = [...upgrades, ownRollback(history, journal.plan)]
  const foreign = history.findLast(
    (entry) =>
      (entry.number > base && !own.includes(entry)) ||
      (entry.number === base && baseUid && entry.object.metadata.uid !== baseUid),
  )
  if (foreign) return `Someone else made a newer revision (${foreign.number}) of the release`
  // It need not be the newest record: the run's rollback may have been stored a moment later.
  const isUninstalled = history.some(
    ({ number, status }) =>
      isUninstall(status) && (number > base || (number === base && !isUninstall(baseStatus))),
  )
  if ((history.at(-1)?.number ?? 0) < base || isUninstalled) {
    return 'Someone else uninstalled the release'
  }
  const hasRecord = reachedIn(journal) !== 'planned' && journal.progress.phase !== 'removing'
  return hasRecord && upgrades.length === 0
    ? 'Someone else uninstalled the release, or deleted its newest record'
    : undefined
}
