// A server-side apply shares each field with whoever had set the same value. After an adoption,
// the next change of such a field would be a conflict with a tool that no longer has a say.
import { lookUp } from '../../kube/look-up.ts'
import { PEOPLES_TOOLS } from '../../kube/managers.ts'
import { type KubeObject, refOf } from '../../kube/object.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { isTree } from '../../runtime/yaml.ts'
import { isOwnedBy } from '../prune/marks.ts'
import type { Session } from '../session.ts'
import type { JournalPlan } from '../storage/journal/format.ts'
import { CONTROLLERS, HELM, type ManagerEntry, STEADY_HELM } from './managed-fields.ts'
import { patchLive } from './write.ts'

function overlap(one: unknown, other: unknown): boolean {
  if (!isTree(one) || !isTree(other)) return false
  const keys = Object.keys(one).filter((key) => key !== '.')
  return keys.length === 0 || keys.some((key) => overlap(one[key], other[key]))
}

/** The entries of those who set what Helm now sets, and have not written since. Pure. */
export function formerManagersOf({ metadata }: KubeObject, since: string): ManagerEntry[] {
  const entries = metadata.managedFields ?? []
  const helms = entries.find(({ manager, operation }) => manager === HELM && operation === 'Apply')
  return entries.filter(
    ({ manager = '', subresource, time = '', fieldsV1 }) =>
      helms &&
      manager !== HELM &&
      !subresource &&
      !CONTROLLERS.test(manager) &&
      (time <= since || manager === 'before-first-apply') &&
      (PEOPLES_TOOLS.test(manager) || overlap(helms.fieldsV1, fieldsV1)),
  )
}

/** Their values stay as they are. */
export async function takeOverFields(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  { objects, since }: JournalPlan,
): Promise<void> {
  const found = await lookUp(kube, objects.adopted)
  const shared = [...found.values()].filter(
    (live) => isOwnedBy(live, settings) && formerManagersOf(live, since).length > 0,
  )
  await inParallel(shared.map(refOf), (ref) =>
    patchLive(kube, { ref, fieldManager: STEADY_HELM }, (live) => {
      const former = formerManagersOf(live, since)
      const managedFields = live.metadata.managedFields?.filter((one) => !former.includes(one))
      return { metadata: { managedFields } }
    }),
  )
}
