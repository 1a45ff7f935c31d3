// The leftovers of the first release, which had no gateway: it rewrote a stored manifest for the
// length of a Helm command, marked objects keep until the verdict, and did not label its rollback.
import { inParallel } from '../../../kube/client.ts'
import { type Ref, refOf } from '../../../kube/object.ts'
import { runsToEnd } from '../../../readiness/workload.ts'
import { markIfRollbackTo } from '../../steps/helm/rollback.ts'
import { KEEP, TEMPORARY_KEEP } from '../../prune/policy.ts'
import { restoreManifests } from '../history/repair.ts'
import { hooksFor, readRevision } from '../history/revision.ts'
import type { StartedHook } from '../journal/format.ts'
import type { Lock } from '../lock/lock.ts'
import type { Session } from '../../session.ts'

/** The hooks whose last run in the rollback's record is not the one copied from the target. */
async function hooksStartedBy(
  session: Session,
  number: number,
  to: number,
): Promise<StartedHook[]> {
  const [made, target] = await Promise.all([
    readRevision(session, number),
    readRevision(session, to),
  ])
  if (!made || !target) return []
  const copied = new Set(target.hooks.map(({ hook }) => JSON.stringify(hook)))
  return hooksFor(session, made, 'rollback')
    .filter(
      ({ hook, object }) =>
        runsToEnd(object) && object.metadata.name && !copied.has(JSON.stringify(hook)),
    )
    .map(({ hook, object, events }) => ({
      ref: refOf(object),
      event: events.includes('pre-rollback') ? 'pre-rollback' : 'post-rollback',
      succeeded: hook.last_run?.phase === 'Succeeded' || undefined,
    }))
}

/** Brings the records and the journal to what this version would have left at the same point. */
export async function upgradeFormat1(session: Session, lock: Lock): Promise<void> {
  const { disguised, rollbackRevision: number, target: to } = lock.journal
  if (!disguised) return
  if (number && to) await markIfRollbackTo(session, lock, { number, to })
  await session.records.read(disguised)
  await restoreManifests(session)
  const startedHooks = number && to ? await hooksStartedBy(session, number, to) : []
  await lock.amend({
    disguised: undefined,
    rollbackPhase: number ? 'applying' : undefined,
    startedHooks,
  })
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
