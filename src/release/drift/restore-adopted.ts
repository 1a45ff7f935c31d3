import { ApiError } from '../../kube/faults.ts'
import { keyOf, type KubeObject, nameOf, type Ref } from '../../kube/object.ts'
import { inParallel } from '../../runtime/parallel.ts'
import type { Cleared, Left } from '../outcome.ts'
import { isOwnedBy } from '../prune/marks.ts'
import type { Session } from '../session.ts'

/**
 * Puts adopted objects back as they were. Only the run that adopted them has their snapshots.
 */
export async function restoreAdopted(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  adopted: Ref[],
  snapshots: Map<string, KubeObject> | undefined,
): Promise<Cleared> {
  const report = { restored: [] as string[], left: [] as Left[] }
  await inParallel(adopted, async (ref) => {
    const snapshot = snapshots?.get(keyOf(ref))
    const leave = (reason: string): void => void report.left.push({ object: nameOf(ref), reason })
    let isRestored = false
    try {
      const live = await kube.update(ref, (object) => {
        const { uid, resourceVersion } = object.metadata
        if (
          !snapshot ||
          uid !== snapshot.metadata.uid ||
          resourceVersion === snapshot.metadata.resourceVersion ||
          !isOwnedBy(object, settings)
        ) {
          return undefined
        }
        isRestored = true
        return { ...snapshot, metadata: { ...snapshot.metadata, resourceVersion } }
      })
      if (isRestored && live) report.restored.push(nameOf(ref))
      else if (!snapshot && live && isOwnedBy(live, settings)) {
        leave(
          'it was adopted, and could not be put back as it was: the snapshot was lost with the run',
        )
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      leave(`it was adopted, and could not be put back as it was: ${error.message}`)
    }
  })
  return report
}
