// The write that takes the lock, and what to do if admission rejects it. Plain Helm writes no lock,
// and must not be the only one that can deploy or repair such a release.
import { type HistoryEntry, isPending } from '../../../helm/records.ts'
import { admissionNamesIn } from '../../../kube/admission.ts'
import type { Kube } from '../../../kube/client.ts'
import { ignoring, isConflict, isFromAdmission, isNotFound } from '../../../kube/faults.ts'
import { type KubeObject, refOf } from '../../../kube/object.ts'
import type { Request } from '../../../kube/transport.ts'
import { lastFaultOf, retry } from '../../../runtime/retry.ts'
import { usersLabelsOn } from '../history/labels.ts'
import { type Reader, readRevision } from '../history/revision.ts'
import type { LockTools } from './lock.ts'
import { mayBeHeld } from './notes-on-record.ts'
import { journalTextIn, lockObject } from './stored-lock.ts'

type Tools = LockTools & Reader

/** One try. Gives admission's rejection, or nothing if another run was quicker. */
async function tryWrite(
  kube: Kube,
  lock: KubeObject,
  query: Request['query'],
): Promise<KubeObject | Error | undefined> {
  const once = kube.with({ retryFor: 0, onFault: undefined, isUrgent: true })
  try {
    const write = lock.metadata.uid
      ? once.replace(lock, { query }).catch(ignoring(isNotFound))
      : once.create(lock, query)
    return await write.catch(ignoring(isConflict))
  } catch (error) {
    if (isFromAdmission(lastFaultOf(error))) return lastFaultOf(error) as Error
    throw lastFaultOf(error)
  }
}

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
    const first = await tryWrite(kube, wanted, query)
    if (!(first instanceof Error)) return first
    // Admission comes before the server would tell that there is a lock.
    if (!stored && (await kube.get(refOf(wanted)))) return undefined
    const newest = (await records.list()).at(-1)
    if (!newest) throw first

    const labels = { ...usersLabelsOn(newest), ...wanted.metadata.labels }
    const metadata = { ...wanted.metadata, labels }
    const second = await tryWrite(kube, { ...wanted, metadata }, query)
    if (!(second instanceof Error)) return second
    // A run that has begun may be unable to say so in the lock.
    const isRecent = clock.date() - Date.parse(newest.created) < settings.abandonedAfter
    const mayBeInUse = stored ? await mayBeHeld(tools, stored) : isPending(newest) && isRecent
    if (mayBeInUse || !(await isFromOwnWebhook(tools, second, newest))) throw second
    return { ...wanted, metadata: { ...metadata, creationTimestamp: await kube.serverTime() } }
  })
}
