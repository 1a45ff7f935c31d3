import { removeWhatIsNew } from './remove-new-objects.ts'
import { commandsFor } from './commands.ts'
import { type Revision, readRevision } from '../history/revision.ts'
import { finish } from './accept.ts'
import { waitForHooks } from '../apply/hooks.ts'
import type { Lock } from '../lock/lock.ts'
import type { Result } from '../outcome.ts'
import { rollBack } from '../apply/helm-rollback.ts'
import { pin, unpin } from '../deletion/scale-down.ts'
import type { Session } from '../session.ts'
import { hideMergedValues } from '../plan/values.ts'

/** Carries out the rollback that the journal describes, from its start or from wherever it was interrupted. */
export async function restore(session: Session, lock: Lock): Promise<Result> {
  const { journal } = lock
  const [newest, target] = (await Promise.all(
    [journal.base, journal.target].map((number) => readRevision(session, number)),
  )) as [Revision, Revision]
  const common = { previousRevision: journal.previous, rolledBackTo: journal.target }
  hideMergedValues(session, [target, newest])
  const isFinishing = journal.phase === 'finishing'
  const running = isFinishing
    ? undefined
    : await waitForHooks(session, [...newest.hooks, ...target.hooks])
  if (running) {
    if (!journal.rollbackRevision) lock.closeJournal()
    return { status: 'failed', reason: running, changed: false, previousRevision: journal.previous }
  }
  if (!isFinishing) await pin(session, journal.pinned)
  const { failure, objects } = isFinishing
    ? { failure: undefined, objects: [] }
    : await rollBack(session, lock, newest, target)
  if (!failure) {
    return {
      ...(await finish(
        session,
        lock,
        (await readRevision(session, journal.revision)) ?? target,
        true,
      )),
      ...common,
      objects,
      // They can quote secret values that this action has no inputs to recognise.
      notes: undefined,
    }
  }
  const mayClean = session.settings.cleanupOnFail && !(await waitForHooks(session, target.hooks))
  const request = {
    journal,
    made: [target],
    live: undefined,
    sparesData: journal.author !== session.holder,
  }
  const { removed, left } = mayClean
    ? await removeWhatIsNew(session, request)
    : { removed: [], left: [] }
  await unpin(session, journal.pinned)
  lock.closeJournal()
  const reason = `The rollback to revision ${journal.target} failed: ${failure.cause}`
  const commands = commandsFor(session, journal.target, failure.cause)
  return {
    status: 'rollback-failed',
    reason,
    changed: true,
    previousRevision: journal.previous,
    objects,
    evidence: failure.evidence,
    removed,
    left,
    commands,
  }
}
