import type { HistoryEntry } from '../helm/records.ts'
import { Cancelled, LockLost } from '../runtime/errors.ts'
import { readRevision } from './history/revision.ts'
import { markFailed } from './history/repair.ts'
import { waitForHooks } from './apply/hooks.ts'
import type { Lock } from './lock/lock.ts'
import { passes, type Result } from './outcome.ts'
import { Queue } from './lock/acquire.ts'
import { resume } from './recovery/resume.ts'
import type { Session } from './session.ts'

export interface Locked {
  lock: Lock
  /** With nothing pending at its end. */
  history: HistoryEntry[]
  /** Whether another run had the release since this one began. */
  queued: boolean
  /** How a run ended that this one had to finish first. */
  earlier?: Result
}

/** What a verb decides about getting the lock. */
export interface Entry {
  /** Makes a missing namespace, or throws. */
  provideNamespace(): Promise<void>
  /** Called with the lock held, before anything is changed. Throws to turn the run away. */
  admit?(): Promise<void>
}

const UNFINISHED: Result = {
  status: 'refused',
  reason: 'An API fault kept an earlier run from being finished. Run again.',
  changed: false,
}

/** Gives up the lock after `work`. A cancelled run with an open journal keeps it, for its own post step. */
export async function holding<T>(lock: Lock, work: () => Promise<T>): Promise<T> {
  let keeps = false
  try {
    return await work()
  } catch (error) {
    if (error instanceof LockLost) lock.closeJournal()
    keeps = error instanceof Cancelled && lock.hasJournal
    throw error
  } finally {
    if (keeps) lock.abandon()
    else await lock.release()
  }
}

async function settleAbandoned(
  session: Session,
  history: HistoryEntry[],
  pending: HistoryEntry,
): Promise<Result | undefined> {
  const running = await waitForHooks(
    session,
    (await readRevision(session, pending.number))?.hooks ?? [],
  )
  if (running) return { status: 'failed', reason: running, changed: false }
  // With the record of a first install in place, the next try would be an upgrade, and skip the install hooks.
  if (pending.status === 'pending-install' && history.length === 1) {
    await session.records.remove(pending)
  } else await markFailed(session, pending.number, `abandoned as ${pending.status}`)
  session.log.note(
    `Settled revision ${pending.number}, which plain Helm had abandoned as ${pending.status}.`,
  )
  return undefined
}

async function finishEarlierRun(session: Session, lock: Lock): Promise<Result | undefined> {
  const { log } = session
  const result = await resume(session, lock)
  if (result) {
    log.note(
      `An earlier run was unfinished, and has now ended as ${result.status}. ${result.reason}`.trim(),
    )
  }
  for (const { object, reason } of result?.left ?? []) {
    log.note(`That run's ${object} was left: ${reason}.`)
  }
  if (!lock.hasJournal) await lock.write(undefined)
  return result
}

/** Runs `work` with the release to itself, once whatever earlier runs left unfinished has been dealt with. */
export async function withLock(
  session: Session,
  entry: Entry,
  work: (locked: Locked) => Promise<Result>,
): Promise<Result> {
  await session.helm.version()
  const queue = new Queue(session)
  const lock = await queue.takeLock(() => entry.provideNamespace())
  return holding(lock, async () => {
    await entry.admit?.()
    const earlier = lock.hasJournal ? await finishEarlierRun(session, lock) : undefined
    if (earlier && lock.hasJournal) return passes(earlier.status) ? UNFINISHED : earlier
    const history = await queue.waitForPlainHelm()
    const newest = history.at(-1)
    if (!newest?.status.startsWith('pending-')) {
      return work({ lock, history, earlier, queued: queue.hasWaited })
    }
    return (
      (await settleAbandoned(session, history, newest)) ??
      work({ lock, history: await session.records.list(), queued: true })
    )
  })
}
