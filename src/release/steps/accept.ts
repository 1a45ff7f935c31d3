import { isSet } from '../../helm/arguments.ts'
import type { HistoryEntry } from '../../helm/records.ts'
import { lookUp } from '../../kube/look-up.ts'
import { byKey, keyOf, keyOfObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { withContents } from '../prune/contents.ts'
import { removeBy } from '../prune/delete.ts'
import {
  type Candidate,
  decidePrune,
  type Decision,
  holdsData,
  mayHoldData,
} from '../prune/policy.ts'
import { shedPvcs } from '../prune/scale-down.ts'
import { describeRevision } from '../storage/history/description.ts'
import { pruneHistory, repairHistory } from '../storage/history/repair.ts'
import { objectsOf, readRevision, type Revision } from '../storage/history/revision.ts'
import { versionOf } from '../storage/history/version.ts'
import type { Journal } from '../storage/journal/format.ts'
import type { Result } from '../outcome.ts'
import type { Session } from '../session.ts'
import type { Scene, Undone } from './findings.ts'

/** Deletes what the release no longer lists: what was deferred, and what Helm did not know of. */
async function prune({ session, lock, actor }: Scene, revision: Revision): Promise<Undone> {
  const { action, dropped, guarded, touched, absent, pinned } = lock.journal
  const wanted = byKey([...revision.objects, ...objectsOf(revision.hooks)])
  // What a first try made under a random name is surplus too.
  const surplus = touched ? absent.filter((ref) => !holdsData(ref)) : []
  const refs = [...dropped, ...surplus].filter((ref) => !wanted.has(keyOf(ref)))
  const deferred = new Set(guarded.map(keyOf))
  const found = [...(await lookUp(session.kube, refs)).values()].map((live) => ({
    live,
    holdsData: deferred.has(keyOfObject(live)) && (mayHoldData(live) || isA(CORE.Secret, live)),
  }))
  // A StatefulSet's own policy asks for the PVCs that it sheds to be deleted.
  const shed = await shedPvcs(session, pinned)
  const isOwnDeploy = actor !== 'later-run' && action === 'deploy'
  const decide = (candidate: Candidate): Decision => {
    const isAskedFor = session.settings.deleteData || shed.includes(candidate)
    return decidePrune(candidate, { ...session.settings, sparesData: !(isOwnDeploy && isAskedFor) })
  }
  const candidates = [...(await withContents(session, found)), ...shed]
  const { removed, left } = await removeBy(session, candidates, decide, { waits: false })
  return { removed, left }
}

export function deployed(
  { extra, run }: Pick<Session, 'extra' | 'run'>,
  { action, previous, target }: Journal,
  revision: Revision,
  record: Pick<HistoryEntry, 'number' | 'labels'>,
): Result {
  const live = versionOf(run, record, revision)
  // A rollback has no inputs by which to recognise the secrets that notes may quote.
  const hidesNotes = action === 'rollback' || isSet(extra, '--hide-notes')
  return {
    status: 'deployed',
    reason: '',
    changed: true,
    revision: revision.release.version,
    previousRevision: previous,
    live,
    liveCommit: live.commit,
    ...(action === 'rollback' && { rolledBackTo: target }),
    ...describeRevision(revision),
    ...(hidesNotes && { notes: undefined }),
  }
}

async function recordSuccess({ session, lock, memory, history }: Scene): Promise<Revision> {
  const newest = history.at(-1)
  const revision = memory.accepted ?? (await readRevision(session, newest?.number))
  if (!revision) throw new Error(`revision ${newest?.number} is no longer in the history`)
  await repairHistory(session, { history, journal: lock.journal }, newest?.number)
  memory.accepted = revision
  return revision
}

/** Ends as deployed, but keeps all that a rollback needs. */
export async function awaitJob(scene: Scene): Promise<Result> {
  const { session, lock, history } = scene
  const revision = await recordSuccess(scene)
  const record = history.at(-1) as HistoryEntry
  return { ...deployed(session, lock.journal, revision, record), awaitsJob: true }
}

/** After a good verdict: sets the records straight, and prunes. */
export async function accept(scene: Scene): Promise<Result> {
  const { session, lock, actor, history } = scene
  const { journal } = lock
  const revision = await recordSuccess(scene)
  // The post step may yet come, and need its target.
  const limit = actor === 'later-run' && journal.awaitsJob ? 0 : session.settings.historyMax
  const [pruned] = await Promise.all([
    prune(scene, revision),
    pruneHistory(session, history, limit),
  ])
  return {
    ...deployed(session, journal, revision, history.at(-1) as HistoryEntry),
    ...pruned,
  }
}
