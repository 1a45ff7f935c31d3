import type { HistoryEntry } from '../../../helm/records.ts'
import type { RunIdentity } from '../../settings.ts'
import type { JournalPlan } from '../journal/format.ts'
import { isMadeBy } from './origin.ts'

/** The oldest records beyond `limit`, but none that an undo may yet need. Pure. */
export function surplusOf(
  history: HistoryEntry[],
  { base, previous, target, awaitedJob }: JournalPlan,
  run: RunIdentity,
  limit: number,
): HistoryEntry[] {
  // A job that fails goes back to before the first of its deploys.
  const ofJob = awaitedJob ? history.filter((entry) => isMadeBy(run, entry)) : []
  const beforeJob = history.findLast(
    ({ number, status }) => number < (ofJob[0]?.number ?? 0) && status === 'superseded',
  )
  const needed = new Set([previous, target, ...[...ofJob, beforeJob].map((one) => one?.number)])
  return history
    .filter(({ number }) => number < base.number && !needed.has(number))
    .slice(0, Math.max(0, history.length - limit))
}
