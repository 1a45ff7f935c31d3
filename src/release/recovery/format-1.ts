// The leftovers of the first release, which had no gateway: it rewrote a stored manifest for the
// length of a Helm command, marked objects keep until the verdict, and did not label its rollback.
import { inParallel } from '../../kube/client.ts'
import type { Ref } from '../../kube/object.ts'
import { markIfRollbackTo } from '../apply/helm-rollback.ts'
import { KEEP, TEMPORARY_KEEP } from '../deletion/policy.ts'
import { restoreManifests } from '../history/repair.ts'
import type { Lock } from '../lock/lock.ts'
import type { Session } from '../session.ts'

/** Brings the records and the journal to what this version would have left at the same point. */
export async function upgradeFormat1(
  session: Pick<Session, 'kube' | 'records'>,
  lock: Lock,
): Promise<void> {
  const { disguised, rollbackRevision: number, target: to } = lock.journal
  if (!disguised) return
  if (number && to) await markIfRollbackTo(session, lock, { number, to })
  await session.records.read(disguised)
  await restoreManifests(session)
  await lock.amend({ disguised: undefined, rollbackPhase: number ? 'applying' : undefined })
}

export async function removeTemporaryKeep(
  { kube }: Pick<Session, 'kube'>,
  refs: Ref[],
): Promise<void> {
  await inParallel(refs, async (ref) => {
    const live = await kube.get(ref, { metadataOnly: true })
    const mark = live?.metadata.annotations?.[TEMPORARY_KEEP]
    if (!mark) return
    const annotations = { [KEEP]: mark.slice('was:'.length) || null, [TEMPORARY_KEEP]: null }
    await kube.merge(ref, { metadata: { annotations } })
  })
}
