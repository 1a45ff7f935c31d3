import type { HistoryEntry } from '../../helm/records.ts'
import { type Failure, Wait } from '../../readiness/wait.ts'
import { type Revision, readRevision, targetsOf } from '../history/revision.ts'
import { finish } from './accept.ts'
import { unguard } from '../apply/guard.ts'
import { foreignRevisionIn, isOwnUpgrade } from '../history/repair.ts'
import type { Journal } from '../lock/journal.ts'
import type { Lock } from '../lock/lock.ts'
import type { Result } from '../outcome.ts'
import { brokenOff, recover } from './recover.ts'
import { restore } from './restore.ts'
import type { Session } from '../session.ts'
import { hideMergedValues } from '../plan/values.ts'

// Long enough for a container without a probe to prove that it stays up.
const LOOK = 8000

async function matches(
  { records }: Session,
  history: HistoryEntry[],
  journal: Journal,
): Promise<boolean> {
  if (foreignRevisionIn(history, journal) || (history.at(-1)?.number ?? 0) < journal.base) {
    return false
  }
  if (!history.some(({ number }) => number === journal.rollbackRevision)) return true
  // A rollback's record bears no mark of ours, so only its content tells it from somebody's upgrade.
  const [rolledBack, target] = await Promise.all(
    [journal.rollbackRevision, journal.target].map((number) => records.read(number ?? 0)),
  )
  return !target || rolledBack?.manifest === target.manifest
}

async function look(
  session: Session,
  content: Revision,
  timeout: number,
): Promise<{ failure?: Failure; objects: Result['objects'] }> {
  const wait = new Wait(session, 'look')
  try {
    await wait.setTargets({ ...targetsOf(session, content, 'upgrade'), hooks: [] })
    return { failure: await wait.untilReady(timeout), objects: wait.report() }
  } finally {
    wait.close()
  }
}

async function conclude(session: Session, lock: Lock, history: HistoryEntry[]): Promise<Result> {
  const { journal } = lock
  // Otherwise this is the run's own post step, or the CLI after Ctrl-C.
  const isTakeover = journal.author !== session.holder
  if (journal.action === 'rollback') return restore(session, lock)
  const record = history.find(
    (revision) => revision.number === journal.revision && isOwnUpgrade(revision, journal),
  )
  const content = await readRevision(session, record?.number)
  hideMergedValues(session, [content])
  if (content && journal.phase === 'finishing') return finish(session, lock, content, isTakeover)
  const isApplied = record?.status === 'deployed' && journal.phase !== 'recovering'
  const { failure, objects } =
    content && isApplied
      ? await look(session, content, isTakeover ? LOOK : 0)
      : { failure: undefined, objects: undefined }
  if (content && isApplied && isTakeover && !failure && !journal.recovery.test) {
    return finish(session, lock, content, true)
  }
  if (isApplied) await lock.amend({ applied: true })
  const interruption = isTakeover
    ? 'The run was lost before its verdict'
    : 'The run was cancelled, or its step timed out, before its verdict'
  const cause =
    journal.cause ??
    (failure
      ? `${interruption}, ${failure.cause.replace(/^Timed out after \S+ /, '')}`
      : interruption)
  return {
    ...(await recover(
      session,
      lock,
      { cause, evidence: failure?.evidence ?? [] },
      { snapshots: [], sparesData: isTakeover },
    )),
    objects,
  }
}

/** Finishes the run whose journal the lock carries, under that run's own settings. Undefined if the release has moved on since. */
export async function resume(current: Session, lock: Lock): Promise<Result | undefined> {
  const { journal } = lock
  // The heir may have been given longer for the very hook that the earlier run could not outwait.
  const timeout = Math.max(current.settings.timeout, journal.recovery.timeout)
  const session = {
    ...current,
    settings: { ...current.settings, ...journal.recovery, timeout },
    extra: journal.rollbackFlags,
  }
  try {
    const history = await session.records.list()
    if (await matches(session, history, journal)) return await conclude(session, lock, history)
    session.log.note(
      'The journal of an unfinished run was dropped, since the release has changed after it.',
    )
    if (journal.disguised) await session.records.correct(journal.disguised, {})
    await unguard(session, journal)
    lock.closeJournal()
    return undefined
  } catch (error) {
    return brokenOff(session, lock, journal.cause ?? 'The run ended before its verdict', error)
  }
}
