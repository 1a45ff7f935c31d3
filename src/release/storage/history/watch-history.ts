// The lock binds only steady-helm. A pending record keeps `helm upgrade` out, but not
// `helm rollback` or `helm uninstall`, so a run keeps looking for them.
import type { HistoryEntry } from '../../../helm/records.ts'
import { ChangedBySomeoneElse } from '../../../runtime/errors.ts'
import { type Session, stoppedBy } from '../../session.ts'
import { type JournalState, rollbackIn } from '../journal/format.ts'
import { foreignChangeIn } from './ownership.ts'
import type { Records } from './records.ts'

const POLL = 2000

/** The history, provided that nobody else has changed it. */
export async function ownHistory(records: Records, journal: JournalState): Promise<HistoryEntry[]> {
  const before = { plan: journal.plan, progress: journal.progress }
  const history = await records.list()
  // The run itself may have moved on during the read, and the list can be from either side of that.
  const change = foreignChangeIn(history, before) && foreignChangeIn(history, journal)
  if (change) throw new ChangedBySomeoneElse(change)
  return history
}

async function watchHistory(
  session: Pick<Session, 'clock' | 'records' | 'signal'>,
  journal: JournalState,
): Promise<ChangedBySomeoneElse> {
  for (;;) {
    await session.clock.sleep(POLL, session.signal)
    // Helm is about to make a record, and the history is checked when it does.
    if (rollbackIn(journal)?.stage === 'starting') continue
    try {
      await ownHistory(session.records, journal)
    } catch (error) {
      // Any other error shows in the work itself.
      if (error instanceof ChangedBySomeoneElse) return error
    }
  }
}

/** Runs `work`, and stops it with `ChangedBySomeoneElse` within seconds of such a change. */
export async function whileUnchanged<T>(
  session: Session,
  journal: JournalState,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const end = new AbortController()
  const watched = stoppedBy(end.signal, session)
  watchHistory(watched, journal).then(
    (change) => end.abort(change),
    () => undefined,
  )
  try {
    return await work(watched)
  } finally {
    end.abort()
  }
}
