// The previews of a repository that are in the cluster.
import { type HistoryEntry, newestOfEach } from '../helm/records.ts'
import { ignoring, isForbidden } from '../kube/faults.ts'
import { CORE } from '../kube/resource.ts'
import type { Tools } from '../release/session.ts'
import { Refusal } from '../runtime/errors.ts'
import { PULL_REQUEST_LABEL, REPOSITORY_LABEL, repositoryLabel, STACK_LABEL } from './names.ts'

export interface Preview {
  /** Of its release, or its stack. Absent for a namespace that a preview made, and that is empty. */
  name?: string
  namespace: string
  number: number
  deployedAt: number
  /** One that needs another has a higher `rank`. */
  releases: { release: string; revision: number; rank: number }[]
}

function placeInStack({ labels }: HistoryEntry): { name: string | undefined; rank: number } {
  const [, rank = 0, name = labels.name] = /^(\d+)\.(.+)$/.exec(labels[STACK_LABEL] ?? '') ?? []
  return { name, rank: Number(rank) }
}

/** From the newest record of each release. A stack is as young as its youngest. */
function previewsIn(records: HistoryEntry[]): Preview[] {
  const groups = Map.groupBy(records, (record) =>
    [
      record.object.metadata.namespace,
      record.labels[PULL_REQUEST_LABEL],
      placeInStack(record).name,
    ].join(),
  )
  return [...groups.values()].map((group) => {
    const first = group[0] as HistoryEntry
    return {
      name: placeInStack(first).name,
      namespace: first.object.metadata.namespace ?? '',
      number: Number(first.labels[PULL_REQUEST_LABEL]),
      deployedAt: Math.max(...group.map(({ created }) => Date.parse(created))),
      releases: group.map((record) => ({
        release: record.labels.name ?? '',
        revision: record.number,
        rank: placeInStack(record).rank,
      })),
    }
  })
}

/** Without a `namespace`, in the whole cluster. */
export async function findPreviews(
  { kube, storage }: Tools,
  { repository, namespace: scope }: { repository: string; namespace?: string },
): Promise<Preview[]> {
  const ours = `${REPOSITORY_LABEL}=${repositoryLabel(repository)},${PULL_REQUEST_LABEL}`
  const listed = await kube
    .list(CORE.Namespace, undefined, { labelSelector: ours, metadataOnly: true })
    .catch(ignoring(isForbidden))
  const homes = (listed?.items ?? []).filter(({ metadata }) => !scope || metadata.name === scope)
  const options = { labelSelector: `owner=helm,${ours}`, metadataOnly: true }
  const everywhere = await kube.list(storage.resource, scope, options).catch(ignoring(isForbidden))
  if (!everywhere && (scope || !listed)) {
    throw new Refusal(
      `No permission to list ${storage.resource.plural}. Grant it, or set "namespace" to the one that the previews share.`,
    )
  }
  const lists = everywhere
    ? [everywhere]
    : await Promise.all(
        homes.map(({ metadata }) => kube.list(storage.resource, metadata.name, options)),
      )
  const releases = previewsIn(newestOfEach(lists.flatMap(({ items }) => items)))
  const empty = homes
    .filter(({ metadata }) => !releases.some(({ namespace }) => namespace === metadata.name))
    .map(({ metadata }) => ({
      namespace: metadata.name,
      number: Number(metadata.labels?.[PULL_REQUEST_LABEL]),
      deployedAt: Date.parse(metadata.creationTimestamp ?? ''),
      releases: [],
    }))
  return [...releases, ...empty]
}
