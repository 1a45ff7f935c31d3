// Between taking a release's lock and working on it.
import { type HistoryEntry, isPending } from '../helm/records.ts'
import { mayBeRunning, waitForHooks } from './hooks/running-hooks.ts'
import { passes, type Result } from './outcome.ts'
import type { Session } from './session.ts'
import { markRecordFailed, removeRecords } from './storage/history/repair.ts'
import { readRevision } from './storage/history/revision.ts'
import { openJournal } from './storage/journal/open.ts'
import type { Queue } from './storage/lock/acquire.ts'
import type { Lock } from './storage/lock/lock.ts'
import { finishEarlierRun } from './takeover.ts'

export interface Locked {
  lock: Lock
  /** With nothing pending at its end. */
  history: HistoryEntry[]
  /** Whether another run had the release since this one began. */
  queued: boolean
  /** How a run ended that this one had to finish first. */
  earlier?: Result
}

const UNFINISHED: Result = {
  status: 'refused',
  reason: 'An API error kept an earlier run from being finished. Run again.',
  changed: false,
}

/** Unlocks a release that plain Helm has left pending. Gives the reason if it cannot yet. */
async function repairStuck(session: Session, history: HistoryEntry[]): Promise<string | undefined> {
  const stuck = history.at(-1) as HistoryEntry
  const hooks = (await readRevision(session, stuck.number))?.hooks ?? []
  const running = await waitForHooks(session, mayBeRunning(hooks))
  if (running) return running
  // With a first install's record in place, the next would be an upgrade, and skip the install
  // hooks.
  if (stuck.status === 'pending-install' && history.length === 1) {
    await removeRecords(session, [stuck])
  } else await markRecordFailed(session, stuck, { cause: `stuck in ${stuck.status}` })
  const what = `revision ${stuck.number}, which plain Helm had left stuck in ${stuck.status}, was unlocked`
  session.remember({ takeover: what })
  return undefined
}

/** Deals with what earlier runs have left unfinished. A result means that this run must end. */
export async function finishWhatWasLeft(
  session: Session,
  queue: Queue,
  lock: Lock,
): Promise<Locked | Result> {
  const journal = await openJournal(session, lock)
  const earlier = journal && (await finishEarlierRun(session, lock, journal))
  if (earlier && lock.hasJournal) return passes(earlier.status) ? UNFINISHED : earlier
  for (;;) {
    const history = await queue.waitForPlainHelm()
    const newest = history.at(-1)
    if (!newest || !isPending(newest)) return { lock, history, earlier, queued: queue.hasWaited }
    const running = await repairStuck(session, history)
    if (running) return { status: 'failed', reason: running, changed: false }
  }
}
