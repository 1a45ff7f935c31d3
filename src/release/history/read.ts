import type { HistoryEntry } from '../../helm/records.ts'
import { type Revision, readRevision, readEach } from './revision.ts'
import { lastGood } from './repair.ts'
import type { Session } from '../session.ts'

/** What the history says is in the cluster. */
export interface Revisions {
  /** The last good revision. */
  good: Revision | undefined
  /** The failed ones since then, oldest first. */
  failed: Revision[]
  /** Both, the good one first. */
  contents: Revision[]
  /** What the next revision will be. */
  operation: 'install' | 'upgrade'
  /** What a new revision is compared with. */
  current: Revision | undefined
}

// Older failures than these are rare, and each costs a read of a whole record.
const MOST_FAILURES = 10

export function isInstalled(history: HistoryEntry[]): boolean {
  return history.length > 0 && history.at(-1)?.status !== 'uninstalled'
}

export async function readRevisions(session: Session, history: HistoryEntry[]): Promise<Revisions> {
  const number = await lastGood(session, history)
  const since = number ?? history.findLast(({ status }) => status === 'uninstalled')?.number ?? 0
  const later = history.filter((revision) => revision.number > since).slice(-MOST_FAILURES)
  const [good, failed] = await Promise.all([
    readRevision(session, number),
    readEach(session, later),
  ])
  const operation = isInstalled(history) ? 'upgrade' : 'install'
  return {
    good,
    failed,
    contents: good ? [good, ...failed] : failed,
    operation,
    current: good ?? failed.at(-1),
  }
}
