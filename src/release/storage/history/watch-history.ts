// The lock binds only steady-helm. A pending record keeps `helm upgrade` out, but not
// `helm rollback` or `helm uninstall`, so a run keeps looking for them.
import type { HistoryEntry } from '../../../helm/records.ts'
import { ChangedBySomeoneElse } from '../../../runtime/errors.ts'
import type { Lock } from '../lock/lock.ts'
import { type Session, stoppedBy } from '../../session.ts'
import { foreignChangeIn } from './ownership.ts'

const POLL = 2000

/** The history, provided that nobody else has changed it. */
export async function ownHistory(
  { records }: Pick<Session, 'records'>,
  lock: Pick<Lock, 'journal'>,
): Promise<HistoryEntry[]> {
  const before = lock.journal
  const history = await records.list()
  // The run itself may have moved on during the read, and the list can be from either side of that.
  const change = foreignChangeIn(history, before) && foreignChangeIn(history, lock.journal)
  if (change) throw new ChangedBySomeoneElse(change)
  return history
}

async function watchHistory(session: Session, lock: Lock): Promise<ChangedBySomeoneElse> {
  for (;;) {
    await session.clock.sleep(POLL, session.signal)
    // Helm is about to make a record, and the history is checked when it does.
    if (lock.journal.rollbackPhase === 'starting') continue
    try {
      await ownHistory(session, lock)
    } catch (error) {
      // Any other error shows in the work itself.
      if (error instanceof ChangedBySomeoneElse) return error
    }
  }
}

/** Runs `work`, and stops it with `ChangedBySomeoneElse` within seconds of such a change. */
export async function whileUnchanged<T>(
  session: Session,
  lock: Lock,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const end = new AbortController()
  const watched = stoppedBy(end.signal, session)
  watchHistory(watched, lock).then(
    (change) => end.abort(change),
    () => undefined,
  )
  try {
    return await work(watched)
  } finally {
    end.abort()
  }
}
