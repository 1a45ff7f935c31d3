import type { HistoryEntry } from '../../helm/records.ts'
import { inParallel } from '../../kube/client.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import { LockLost } from '../../runtime/errors.ts'
import { shortened } from '../../runtime/text.ts'
import type { Journal } from '../lock/journal.ts'
import { markOf, MARK } from './labels.ts'
import type { Session } from '../session.ts'

const LONGEST_DESCRIPTION = 600
/** Begins the description of a failed revision whose objects were all applied. */
export const APPLIED_BUT_FAILED = 'Applied, but failed: '
const TELLS_OF_FAILURE = /^((Upgrade|Release|Rollback) ".*" failed|(Applied, but f|F)ailed: )/
// What Helm writes over an uninstalled record when the name is installed again.
const TELLS_OF_UNINSTALL = /^superseded by new release|^Uninstallation complete/

/** The newest revision that was deployed and never found wanting, among those since the last uninstall. */
export async function lastGood(
  { records }: Session,
  history: HistoryEntry[],
): Promise<number | undefined> {
  const current = history.slice(history.findLastIndex(({ status }) => status === 'uninstalled') + 1)
  const deployed = current.findLast(({ status }) => status === 'deployed')
  if (deployed) return deployed.number
  // Helm also calls a failed revision `superseded`, when it upgrades from it or fails to roll it back.
  for (const { number } of current.filter(({ status }) => status === 'superseded').reverse()) {
    const description = (await records.read(number))?.info.description ?? ''
    if (TELLS_OF_UNINSTALL.test(description)) return undefined
    if (!TELLS_OF_FAILURE.test(description)) return number
  }
  return undefined
}

export function isOwnUpgrade(revision: HistoryEntry, journal: Journal): boolean {
  return (
    revision.number > journal.base &&
    revision.labels[MARK] === markOf(journal.author, revision.number)
  )
}

/** A record that is newer than the run's start, and is not its work. */
export function foreignRevisionIn(
  history: HistoryEntry[],
  journal: Journal,
): HistoryEntry | undefined {
  return history.find(
    (revision) =>
      revision.number > journal.base &&
      revision.number !== journal.rollbackRevision &&
      !isOwnUpgrade(revision, journal),
  )
}

/** The history, provided that nobody else has added to it. The journal is read last, as it may move on meanwhile. */
export async function ownHistory(
  session: Session,
  lock: { journal: Journal },
): Promise<HistoryEntry[]> {
  const history = await session.records.list()
  const foreign = foreignRevisionIn(history, lock.journal)
  if (!foreign) return history
  const reason = `Someone else made a newer revision (${foreign.number}) of the release during this run`
  session.displace(reason)
  throw new LockLost(reason)
}

/** A cause as it may be stored: redacted first, and cut after. */
export function storable({ secrets }: Session, cause: string): string {
  return shortened(secrets.redact(cause), LONGEST_DESCRIPTION)
}

export function markFailed(
  session: Session,
  revision: number,
  cause: string,
  wasApplied = false,
): Promise<void> {
  return session.records.correct(revision, {
    status: 'failed',
    description: (wasApplied ? APPLIED_BUT_FAILED : 'Failed: ') + storable(session, cause),
  })
}

/** Makes `deployed` the only deployed record, and undoes what Helm and this run did to the earlier ones. */
export async function repairHistory(
  { records }: Session,
  history: HistoryEntry[],
  journal: Journal,
  deployed: number | undefined,
): Promise<void> {
  const truthOf = (revision: HistoryEntry): string => {
    const { number, status } = revision
    if (number === deployed) return 'deployed'
    const isRelabelled =
      status === 'superseded' &&
      (number === journal.base ? journal.baseStatus === 'failed' : isOwnUpgrade(revision, journal))
    if (isRelabelled || status.startsWith('pending-')) return 'failed'
    return status === 'deployed' ? 'superseded' : status
  }
  const wrong = history.filter(
    (revision) => truthOf(revision) !== revision.status || revision.number === journal.disguised,
  )
  // The deployed one comes first, so that there is never none.
  for (const revision of wrong.sort(
    (a, b) => Number(b.number === deployed) - Number(a.number === deployed),
  )) {
    await records.correct(revision.number, { status: truthOf(revision) })
  }
}

/** Deletes the oldest records beyond `limit`, of which 0 means none. */
export async function pruneHistory(
  { records, log }: Session,
  history: HistoryEntry[],
  limit: number,
): Promise<void> {
  const surplus = limit > 0 ? history.slice(0, -limit) : []
  const done = await inParallel(surplus, (revision) => records.remove(revision)).catch(
    ignoring(isForbidden),
  )
  if (!done) log.warn('No permission to delete old Helm records, so "history-max" was not applied.')
}
