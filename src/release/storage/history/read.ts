import type { HistoryEntry } from '../../../helm/records.ts'
import { inParallel } from '../../../runtime/parallel.ts'
import { type Reader, readRevision, type Revision } from './revision.ts'

/** Begins the description of a failed revision whose objects were all applied. */
export const APPLIED_BUT_FAILED = 'Applied, but failed: '
/** What Helm writes over an uninstalled record when the name is installed again. */
export const REINSTALLED = 'superseded by new release'
const TELLS_OF_FAILURE = /^((Upgrade|Release|Rollback) ".*?" failed|(Applied, but f|F)ailed: )/
// Older failures than these are rare, and each costs a read of a whole record.
const MOST_FAILURES = 10

export interface FailedRevision extends Revision {
  entry: HistoryEntry
}

/** What the history says may be in the cluster. */
export interface Revisions {
  /** The last good revision. */
  good: Revision | undefined
  /** The failed ones since then, oldest first. */
  failed: FailedRevision[]
  /** The failed ones before it, of which a rollback may have left something. */
  earlierFailed: FailedRevision[]
  /** The good one, and then the failed ones since. */
  recent: Revision[]
  /** What a new revision is compared with. */
  current: Revision | undefined
  /** What the next revision will be. */
  operation: 'install' | 'upgrade'
}

export function isInstalled(history: HistoryEntry[]): boolean {
  return history.length > 0 && history.at(-1)?.status !== 'uninstalled'
}

export function sinceUninstall<T extends { status: string }>(history: T[]): T[] {
  return history.slice(history.findLastIndex(({ status }) => status === 'uninstalled') + 1)
}

/**
 * Helm also calls a failed revision `superseded`, when it upgrades from it or fails to roll back.
 */
export function tellsOfFailure(description: string): boolean {
  return TELLS_OF_FAILURE.test(description)
}

/** A failed revision's description, without the words that only say so. Nothing for any other. */
export function causeOfFailure(status: string, description = ''): string | undefined {
  if (status !== 'failed' && !tellsOfFailure(description)) return undefined
  return description.replace(TELLS_OF_FAILURE, '').replace(/^: /, '')
}

export function isAppliedButFailed({ release }: Revision): boolean {
  return release.info.description?.startsWith(APPLIED_BUT_FAILED) ?? false
}

/** The revision whose objects the cluster has: the good one, unless a failed one was left there. */
export function lastApplied({ good, failed }: Revisions): Revision | undefined {
  return failed.findLast(isAppliedButFailed) ?? good
}

export function tellsOfUninstall(description: string): boolean {
  return description.startsWith(REINSTALLED) || description.startsWith('Uninstallation complete')
}

/** The newest revision that was deployed and never found wanting, since the last uninstall. */
async function lastGood({ records }: Reader, history: HistoryEntry[]): Promise<number | undefined> {
  const deployed = history.findLast(({ status }) => status === 'deployed')
  if (deployed) return deployed.number
  for (const { number } of history.filter(({ status }) => status === 'superseded').reverse()) {
    const description = (await records.read(number))?.info.description ?? ''
    if (tellsOfUninstall(description)) return undefined
    if (!tellsOfFailure(description)) return number
  }
  return undefined
}

export async function readRevisions(reader: Reader, history: HistoryEntry[]): Promise<Revisions> {
  const entries = sinceUninstall(history)
  const number = (await lastGood(reader, entries)) ?? 0
  const failures = entries.filter((entry) => entry.number > number || entry.status === 'failed')
  const [good, read] = await Promise.all([
    readRevision(reader, number),
    inParallel(failures.slice(-MOST_FAILURES), async (entry) => {
      const revision = await readRevision(reader, entry.number)
      return revision ? [{ ...revision, entry }] : []
    }),
  ])
  const failed = read.flat().filter(({ entry }) => entry.number > number)
  return {
    good,
    failed,
    earlierFailed: read.flat().filter(({ entry }) => entry.number < number),
    recent: good ? [good, ...failed] : failed,
    current: good ?? failed.at(-1),
    operation: isInstalled(history) ? 'upgrade' : 'install',
  }
}
