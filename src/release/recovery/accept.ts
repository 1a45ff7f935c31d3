import { isSet } from '../../helm/arguments.ts'
import type { HistoryEntry } from '../../helm/records.ts'
import { keyOf } from '../../kube/object.ts'
import { messageOf } from '../../runtime/errors.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { isInterruption } from '../attempt.ts'
import { byKey, type Revision, keyOfObject } from '../history/revision.ts'
import { describeRevision } from '../history/description.ts'
import { decidePrune, holdsData } from '../deletion/policy.ts'
import { unguard } from '../apply/guard.ts'
import { ownHistory, pruneHistory, repairHistory } from '../history/repair.ts'
import { commitOf } from '../history/labels.ts'
import type { Lock } from '../lock/lock.ts'
import type { Result } from '../outcome.ts'
import { removeBy } from '../deletion/delete.ts'
import { shedPvcs } from '../deletion/scale-down.ts'
import type { Session } from '../session.ts'
import { withNamespaceContents } from '../deletion/namespace-contents.ts'

/** Deletes what the release no longer lists: what was guarded until the verdict, and what Helm silently failed to prune. */
async function prune(
  session: Session,
  { journal }: Lock,
  content: Revision,
  sparesData: boolean,
): Promise<Pick<Result, 'removed' | 'left'>> {
  const wanted = byKey([...content.objects, ...content.hooks.map(({ object }) => object)])
  // What a first try made under a random name is surplus too.
  const refs = [
    ...journal.dropped,
    ...(journal.touched ? journal.absent.filter((ref) => !holdsData(ref)) : []),
  ].filter((ref) => !wanted.has(keyOf(ref)))
  const guarded = new Set(journal.guarded.map(keyOf))
  const candidates = [...(await session.kube.lookUp(refs)).values()].map((live) => ({
    live,
    holdsData: guarded.has(keyOfObject(live)),
  }))
  const { removed, left } = await removeBy(
    session,
    [
      ...(await withNamespaceContents(session, candidates)),
      ...(await shedPvcs(session, journal.pinned)),
    ],
    (candidate) => decidePrune(candidate, session.settings, sparesData),
    false,
  )
  await unguard(session, journal)
  return { removed, left }
}

/** After a good verdict: sets the records straight, and prunes. Trouble here leaves the verdict as it is. */
export async function finish(
  session: Session,
  lock: Lock,
  content: Revision,
  sparesData: boolean,
): Promise<Result> {
  const { revision, previous } = lock.journal
  let history: HistoryEntry[] = []
  let pruned: Pick<Result, 'removed' | 'left'> = {}
  try {
    ;[history] = await Promise.all([ownHistory(session, lock), lock.amend({ phase: 'finishing' })])
    await repairHistory(session, history, lock.journal, revision)
    ;[pruned] = await Promise.all([
      prune(session, lock, content, sparesData),
      pruneHistory(session, history, session.settings.historyMax),
    ])
    lock.closeJournal()
  } catch (error) {
    if (isInterruption(error)) throw error
    const isDeferred = error instanceof Unreachable
    session.log.warn(
      `The release is ready, but tidying up after it failed: ${messageOf(error)}.${isDeferred ? ' The next run finishes that.' : ''}`,
    )
    if (!isDeferred) lock.closeJournal()
  }
  const liveCommit = commitOf(history.find(({ number }) => number === revision))
  return {
    status: 'deployed',
    reason: '',
    changed: true,
    revision,
    previousRevision: previous,
    liveCommit,
    ...describeRevision(content),
    ...(isSet(session.extra, '--hide-notes') && { notes: undefined }),
    ...pruned,
  }
}
