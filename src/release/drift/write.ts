// The writes with which steady-helm stands in for Helm. Each leaves the fields as Helm's own, or a
// later server-side apply would find them another manager's, and stop.
import type { Kube } from '../../kube/client.ts'
import { ignoring, isConflict } from '../../kube/faults.ts'
import { type KubeObject, nameOf, type Ref } from '../../kube/object.ts'
import { retry, Retryable } from '../../runtime/retry.ts'
import type { Tree } from '../../runtime/yaml.ts'
import type { Intent } from './compare.ts'
import { contentOf, patchBetween } from './content.ts'
import { HELM, STEADY_HELM } from './managed-fields.ts'

export interface Writer {
  kube: Kube
  /** How Helm applies the revision. */
  isServerSide: boolean
}

/** Reads and patches, again if someone else wrote in between. Gives nothing if it is gone. */
export function patchLive(
  kube: Kube,
  { ref, fieldManager }: { ref: Ref; fieldManager: string },
  patchFor: (live: KubeObject) => Tree,
): Promise<KubeObject | undefined> {
  return retry({ ...kube.policy, onFault: undefined }, async () => {
    const live = await kube.get(ref)
    if (!live) return undefined
    const patch = patchFor(live)
    const { resourceVersion } = live.metadata
    const metadata = { ...(patch.metadata as Tree | undefined), resourceVersion }
    return kube.patch(ref, { ...patch, metadata }, { fieldManager }).catch((error: unknown) => {
      if (!isConflict(error)) throw error
      throw new Retryable(`${nameOf(ref)} keeps being changed by someone else`)
    })
  })
}

function withoutOwnEntry({ metadata }: KubeObject): Tree {
  const managedFields = metadata.managedFields?.filter(
    ({ manager, operation }) => manager !== STEADY_HELM || operation !== 'Update',
  )
  return { metadata: { managedFields } }
}

export async function writeIntent(
  { kube, isServerSide }: Writer,
  ref: Ref,
  intent: Intent,
): Promise<KubeObject | undefined> {
  // An update is a manager apart from an apply, even under one name. So that one must not stay.
  const target = { ref, fieldManager: isServerSide ? STEADY_HELM : HELM }
  const written = await patchLive(kube, target, (live) =>
    patchBetween(contentOf(live), intent(live)),
  )
  return written && isServerSide ? patchLive(kube, target, withoutOwnEntry) : written
}

export async function createAsHelm(
  { kube, isServerSide }: Writer,
  object: KubeObject,
): Promise<void> {
  const query = { fieldManager: HELM }
  if (isServerSide) await kube.apply(object, query)
  else await kube.create(object, query).catch(ignoring(isConflict))
}
