// `action: history`. It reads nothing but Helm's records.
import type { HistoryEntry } from '../helm/records.ts'
import { Refusal } from '../runtime/errors.ts'
import type { PastVersion, Result } from './outcome.ts'
import type { Session } from './session.ts'
import { causeOfFailure } from './storage/history/read.ts'
import { readEach } from './storage/history/revision.ts'
import { versionOf } from './storage/history/version.ts'

// As in `helm history`.
const MOST_REVISIONS = 256

/** The newest first. */
export async function readHistory(
  session: Session,
  history: HistoryEntry[],
): Promise<PastVersion[]> {
  const revisions = await readEach(session, history)
  session.secrets.addUnknownValues(revisions.map(({ release }) => release.config))
  return revisions.toReversed().map((revision) => {
    const { version, info } = revision.release
    const entry = history.find(({ number }) => number === version) as HistoryEntry
    return {
      ...versionOf(session.run, entry, revision),
      status: entry.status,
      time: entry.created,
      cause: causeOfFailure(entry.status, info.description),
    }
  })
}

/** In a stack, a release may well not be installed yet. */
export async function history(
  session: Session,
  { isInStack }: { isInStack: boolean },
): Promise<Result> {
  const { release, namespace } = session.settings
  const entries = await session.records.list()
  if (entries.length === 0 && !isInStack) {
    throw new Refusal(`There is no release ${release} in namespace ${namespace}.`)
  }
  const versions = await readHistory(session, entries.slice(-MOST_REVISIONS))
  return { status: 'reported', reason: '', changed: false, history: versions }
}
