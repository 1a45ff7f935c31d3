// The objects that a revision takes over, and from whom.
import { readObjects } from '../../kube/look-up.ts'
import { keyOfObject, type KubeObject, refOf } from '../../kube/object.ts'
import { withLiveValues } from '../drift/changes-by-hand.ts'
import { asStored } from '../drift/content.ts'
import { belongsToAnother, isOwnedBy } from '../prune/marks.ts'
import type { Session } from '../session.ts'
import type { Owner } from '../settings.ts'
import type { Difference } from './diff.ts'
import type { Comparison } from './state-before.ts'

function ownerOf({ metadata }: KubeObject): string {
  const { annotations = {}, labels = {}, managedFields = [] } = metadata
  const release = annotations['meta.helm.sh/release-name']
  if (release) {
    return `the release ${release} in namespace ${annotations['meta.helm.sh/release-namespace']}`
  }
  const managers = managedFields.flatMap((one) => (one.subresource ? [] : (one.manager ?? [])))
  return (
    labels['app.kubernetes.io/managed-by'] ?? ([...new Set(managers)].join(' and ') || 'nobody')
  )
}

/** Whose each of them is now, by key. */
export function findAdopted(
  owner: Owner,
  { revisions, next, existing }: Comparison,
): Map<string, string> {
  const listed = new Set(revisions.good?.objects.map(keyOfObject))
  const isOthers = (live: KubeObject): boolean =>
    listed.has(keyOfObject(live)) ? belongsToAnother(live, owner) : !isOwnedBy(live, owner)
  const found = next.objects.flatMap((object) => existing.get(keyOfObject(object)) ?? [])
  return new Map(found.filter(isOthers).map((live) => [keyOfObject(live), ownerOf(live)]))
}

/** An adopted object is new to the release, but its diff must start from what the cluster has. */
export async function withAdoptedAsLive(
  { kube, secrets }: Pick<Session, 'kube' | 'secrets'>,
  differences: Difference[],
): Promise<Difference[]> {
  const adopted = differences.flatMap(({ change, after }) =>
    change.adoptedFrom && after ? [refOf(after)] : [],
  )
  const found = await readObjects(kube, adopted)
  secrets.addObjects([...found.values()])
  return differences.map((difference) => {
    const live = difference.after && found.get(keyOfObject(difference.after))
    if (!difference.after || !live) return difference
    const stated = asStored(difference.after)
    return { ...difference, before: withLiveValues(stated, live), after: stated, stated }
  })
}
