// A webhook that rejects the lock must let Helm's records through, or no Helm could work. So what
// the lock cannot take meanwhile is left in an annotation of a record.
import { type KubeObject, refOf } from '../../../kube/object.ts'
import { shortHash } from '../../../runtime/hash.ts'
import type { Session } from '../../session.ts'
import { holderOf } from './stored-lock.ts'

/** A hash of the journal in the lock, a space, and the journal that has replaced it. */
const JOURNAL = 'steady-helm/journal'
/** The holder that has ended without being able to give up the lock. */
const RELEASED = 'steady-helm/lock-released'
// An object's annotations may hold 256 KiB in all.
const LONGEST_JOURNAL = 200_000

type Tools = Pick<Session, 'kube' | 'records'>

const prefixFor = (inLock = ''): string => `${shortHash(inLock, 16)} `

async function findNote(
  { records }: Tools,
  name: string,
  isIt: (note: string) => boolean,
): Promise<string | undefined> {
  const notes = (await records.list()).map(({ object }) => object.metadata.annotations?.[name])
  return notes.findLast((note) => note !== undefined && isIt(note))
}

/** Does nothing if that revision has no record. */
export async function noteJournal(
  { kube, records }: Tools,
  revision: number,
  { inLock, journal }: { inLock: string | undefined; journal: string },
): Promise<void> {
  if (journal.length > LONGEST_JOURNAL) {
    throw new Error('The journal is too large to be kept while a webhook rejects the lock')
  }
  const annotations = { [JOURNAL]: prefixFor(inLock) + journal }
  await kube.merge(records.refOf(revision), { metadata: { annotations } })
}

/** The journal as its run last had it. */
export async function latestJournal(tools: Tools, inLock: string): Promise<string> {
  const prefix = prefixFor(inLock)
  const note = await findNote(tools, JOURNAL, (one) => one.startsWith(prefix))
  return note?.slice(prefix.length) ?? inLock
}

export async function noteReleased({ kube, records }: Tools, holder: string): Promise<void> {
  const newest = (await records.list()).at(-1)
  const annotations = { [RELEASED]: holder }
  if (newest) await kube.merge(refOf(newest.object), { metadata: { annotations } })
}

/** For a lock that nobody can write: whether a run may still be working under it. */
export async function mayBeHeld(tools: Tools, lock: KubeObject): Promise<boolean> {
  const holder = holderOf(lock)
  return holder !== undefined && !(await findNote(tools, RELEASED, (one) => one === holder))
}
