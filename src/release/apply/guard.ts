// Helm deletes what a revision drops before any wait, and reads `keep` only from the live object. A temporary one stops it.
import { inParallel } from '../../kube/client.ts'
import type { KubeObject } from '../../kube/object.ts'
import {
  belongsToAnother,
  GUARD,
  isKept,
  KEEP,
  type Owner,
  takesDataWithIt,
} from '../deletion/policy.ts'
import type { Journal } from '../lock/journal.ts'
import { pin, unpin } from '../deletion/scale-down.ts'
import type { Session } from '../session.ts'

export function needsGuard(live: KubeObject, manifest: KubeObject, owner: Owner): boolean {
  const { annotations } = live.metadata
  if (annotations?.[KEEP] === 'keep' && !annotations[GUARD]) return false
  return takesDataWithIt(manifest) || isKept(live, manifest) || belongsToAnother(live, owner)
}

export async function guard(session: Session, { guarded, pinned }: Journal): Promise<void> {
  const { kube } = session
  await pin(session, pinned)
  await inParallel(guarded, async (ref) => {
    const { annotations } = (await kube.get(ref, true))?.metadata ?? {}
    // The mark remembers a policy that was there before, such as a `Keep` that Helm would not accept.
    const mark = annotations?.[GUARD] ?? `was:${annotations?.[KEEP] ?? ''}`
    await kube.merge(ref, { metadata: { annotations: { [KEEP]: 'keep', [GUARD]: mark } } })
  })
}

export async function unguard(session: Session, { guarded, pinned }: Journal): Promise<void> {
  const { kube } = session
  await unpin(session, pinned)
  await inParallel(guarded, async (ref) => {
    const mark = (await kube.get(ref, true))?.metadata.annotations?.[GUARD]
    if (mark) {
      await kube.merge(ref, {
        metadata: { annotations: { [KEEP]: mark.slice('was:'.length) || null, [GUARD]: null } },
      })
    }
  })
}
