// The write that takes the lock, and what to do if admission rejects it. Plain Helm writes no lock,
// and must not be the only one that can deploy or repair such a release.
import { type HistoryEntry, isPending } from '../../../helm/records.ts'
import { admissionNamesIn } from '../../../kube/admission.ts'
import { type KubeObject, refOf } from '../../../kube/object.ts'
import type { Request } from '../../../kube/transport.ts'
import { retry } from '../../../runtime/retry.ts'
import { usersLabelsOn } from '../history/labels.ts'
import { type Reader, readRevision } from '../history/revision.ts'
import type { LockTools } from './lock.ts'
import { mayBeHeld } from './notes-on-record.ts'
import { journalTextIn, lockObject } from './stored-lock.ts'
import { tryWrite } from './try-write.ts'

type Tools = LockTools & Reader

async function isFromOwnWebhook(
  tools: Tools,
  { message }: Error,
  { number }: HistoryEntry,
): Promise<boolean> {
  const names = admissionNamesIn((await readRevision(tools, number))?.objects ?? [])
  const quoted = message.split(/[^\w.-]+/)
  return names.some((name) => quoted.includes(name))
}

/**
 * Writes the lock over `stored`, or creates it. Gives nothing if another run was quicker. If the
 * release's own webhook rejects a lock that is free, it is given unstored: no other run can have it.
 */
export function writeFirst(
  tools: Tools,
  stored: KubeObject | undefined,
  query?: Request['query'],
): Promise<KubeObject | undefined> {
  const { kube, records, run, clock, settings } = tools
  const journal = stored && journalTextIn(records.storage, stored)
  const wanted = lockObject(tools, { holder: run.holder, journal, stored })
  return retry(kube.policy, async () => {
    const first = await tryWrite(kube, wanted, { query })
    if (!first.rejection) return first.written
    // Admission comes before the server would tell that there is a lock.
    if (!stored && (await kube.get(refOf(wanted)))) return undefined
    const newest = (await records.list()).at(-1)
    if (!newest) throw first.rejection

    const labels = { ...usersLabelsOn(newest), ...wanted.metadata.labels }
    const metadata = { ...wanted.metadata, labels }
    const { written, rejection } = await tryWrite(kube, { ...wanted, metadata }, { query })
    if (!rejection) return written
    // A run that has begun may be unable to say so in the lock.
    const isRecent = clock.date() - Date.parse(newest.created) < settings.abandonedAfter
    const mayBeInUse = stored ? await mayBeHeld(tools, stored) : isPending(newest) && isRecent
    if (mayBeInUse || !(await isFromOwnWebhook(tools, rejection, newest))) throw rejection
    return { ...wanted, metadata: { ...metadata, creationTimestamp: await kube.serverTime() } }
  })
}
