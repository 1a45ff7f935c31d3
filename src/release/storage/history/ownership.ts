// Which of Helm's records are a run's own, and whether anyone else has changed the release. Pure.
import type { HistoryEntry } from '../../../helm/records.ts'
import type { Journal } from '../journal/format.ts'
import { MARK, markOf, ROLLBACK_MARK } from './labels.ts'

function bears(mark: string, { number, labels }: HistoryEntry, journal: Journal): boolean {
  return number > journal.base && labels[mark] === markOf(journal.author, number)
}

/** Usually one. But a post step also undoes what its job has deployed on top of that. */
export function ownUpgrades(history: HistoryEntry[], journal: Journal): HistoryEntry[] {
  const first = history.find((entry) => bears(MARK, entry, journal))?.number ?? Infinity
  return history.filter(
    (entry) =>
      bears(MARK, entry, journal) || (entry.number > first && entry.number <= journal.revision),
  )
}

export function ownRollback(history: HistoryEntry[], journal: Journal): HistoryEntry | undefined {
  return history.find((entry) => bears(ROLLBACK_MARK, entry, journal))
}

const isUninstall = (status = ''): boolean => status.startsWith('uninstall')

/** What someone else has done to the release since the journal was opened, if anything. */
export function foreignChangeIn(history: HistoryEntry[], journal: Journal): string | undefined {
  const { base, baseStatus, baseUid, stored, touched } = journal
  const upgrades = ownUpgrades(history, journal)
  const own = [...upgrades, ownRollback(history, journal)]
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
  const isRecordGone = stored && !touched && upgrades.length === 0
  return isRecordGone
    ? 'Someone else uninstalled the release, or deleted its newest record'
    : undefined
}
