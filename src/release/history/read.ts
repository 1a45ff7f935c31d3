import type { Revision } from '../../helm/records.ts'
import { type Content, readContent, readContents } from './revision.ts'
import { lastGood } from './repair.ts'
import type { Session } from '../session.ts'

/** What the history says is in the cluster. */
export interface Past {
  /** The last good revision. */
  good: Content | undefined
  /** The failed ones since then, oldest first. */
  failed: Content[]
  /** Both, the good one first. */
  contents: Content[]
  /** What the next revision will be. */
  operation: 'install' | 'upgrade'
  /** What a new revision is compared with. */
  current: Content | undefined
}

// Older failures than these are rare, and each costs a read of a whole record.
const MOST_FAILURES = 10

export function isInstalled(history: Revision[]): boolean {
  return history.length > 0 && history.at(-1)?.status !== 'uninstalled'
}

export async function readPast(session: Session, history: Revision[]): Promise<Past> {
  const number = await lastGood(session, history)
  const since = number ?? history.findLast(({ status }) => status === 'uninstalled')?.number ?? 0
  const later = history.filter((revision) => revision.number > since).slice(-MOST_FAILURES)
  const [good, failed] = await Promise.all([
    readContent(session, number),
    readContents(session, later),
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
