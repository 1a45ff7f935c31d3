import { historyEntryOf } from '../helm/records.ts'
import { ignoring, isForbidden } from '../kube/faults.ts'
import { CORE } from '../kube/resource.ts'
import type { Result } from '../release/outcome.ts'
import { type Tools, withSession } from '../release/session.ts'
import type { ReleaseSettings } from '../release/settings.ts'
import { formatDuration } from '../runtime/clock.ts'
import { messageOf, Refusal, Skip } from '../runtime/errors.ts'
import { type GitHub, pullStateOf } from '../github/client.ts'
import { PULL_REQUEST_LABEL, REPOSITORY_LABEL, repositoryLabel } from './names.ts'
import { teardown } from './teardown.ts'

export interface Preview {
  /** Absent for a namespace that a preview made and that holds none now. */
  release?: string
  namespace: string
  number: number
  revision?: number
  deployedAt: number
}

export interface SweepRequest {
  github: GitHub
  repository: string
  /** Without it, the whole cluster. */
  namespace?: string
  ttl?: number
  dryRun: boolean
  onRemoved(preview: Preview, why: string): Promise<void>
}

// Stands in for the release of an empty namespace, since a teardown needs a name to lock.
const NO_RELEASE = 'steady-helm-sweep'

const titleOf = ({ release, namespace }: Preview): string =>
  release ? `${namespace}/${release}` : `Namespace/${namespace}`

async function findPreviews(
  { kube, storage }: Tools,
  { repository, namespace: scope }: SweepRequest,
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
  const revisions = lists
    .flatMap(({ items }) => items.map(historyEntryOf))
    .sort((a, b) => a.number - b.number)
  const newest = new Map(
    revisions.map((revision) => [
      `${revision.object.metadata.namespace}/${revision.labels.name}`,
      revision,
    ]),
  )
  const releases = [...newest.values()].map(({ object, labels, number, created }) => ({
    release: labels.name,
    namespace: object.metadata.namespace ?? '',
    number: Number(labels[PULL_REQUEST_LABEL]),
    revision: number,
    deployedAt: Date.parse(created),
  }))
  const empty = homes
    .filter(({ metadata }) => !releases.some(({ namespace }) => namespace === metadata.name))
    .map(({ metadata }) => ({
      namespace: metadata.name,
      number: Number(metadata.labels?.[PULL_REQUEST_LABEL]),
      deployedAt: Date.parse(metadata.creationTimestamp ?? ''),
    }))
  return [...releases, ...empty]
}

/** Every pull request is asked about before anything is removed. */
async function findDue(
  tools: Tools,
  request: SweepRequest,
): Promise<{ preview: Preview; why: string; isClosed: boolean }[]> {
  const previews = await findPreviews(tools, request)
  const closed = new Set<number>()
  for (const number of new Set(previews.map((preview) => preview.number))) {
    const state = await pullStateOf(request.github, number)
    if (!state) {
      throw new Skip(
        'GitHub could not be asked which pull requests are open, so nothing was removed',
      )
    }
    if (!state.isOpen) closed.add(number)
  }
  return previews.flatMap((preview) => {
    const age = Date.now() - preview.deployedAt
    const isClosed = closed.has(preview.number)
    const why = isClosed
      ? `pull request ${preview.number} is closed`
      : `it was last deployed ${formatDuration(age)} ago`
    return isClosed || age > (request.ttl ?? Infinity) ? [{ preview, why, isClosed }] : []
  })
}

/** `action: sweep`. One preview that cannot be removed does not stop the others. */
export async function sweep(
  tools: Tools,
  settings: ReleaseSettings,
  request: SweepRequest,
): Promise<Result> {
  const due = await findDue(tools, request)
  if (request.dryRun) {
    for (const { preview, why } of due) tools.log.note(`Would remove ${titleOf(preview)}: ${why}.`)
    return { status: 'planned', reason: '', changed: due.length > 0 }
  }
  const total: Result & Required<Pick<Result, 'removed' | 'left'>> = {
    status: 'uninstalled',
    reason: '',
    changed: false,
    removed: [],
    left: [],
  }
  for (const { preview, why, isClosed } of due) {
    const result = await withSession(
      tools,
      { ...settings, release: preview.release ?? NO_RELEASE, namespace: preview.namespace },
      (session) =>
        teardown(session, repositoryLabel(request.repository), async () => {
          if ((await session.records.list()).at(-1)?.number !== preview.revision) {
            throw new Skip('it was deployed again meanwhile')
          }
          if (isClosed && (await pullStateOf(request.github, preview.number))?.isOpen !== false) {
            throw new Skip('its pull request may be open again')
          }
        }),
    ).catch((error: unknown): Result => {
      tools.signal.throwIfAborted()
      return {
        status: error instanceof Skip ? 'skipped' : 'failed',
        reason: messageOf(error),
        changed: false,
      }
    })
    total.left.push(...(result.left ?? []))
    total.changed ||= result.changed
    if (result.status !== 'uninstalled') {
      total.left.push({ object: titleOf(preview), reason: result.reason })
    } else if (result.changed) {
      total.removed.push(`${titleOf(preview)} (${why})`)
      await request.onRemoved(preview, why)
    }
    if (result.status === 'failed') {
      Object.assign(total, {
        status: 'failed',
        reason: `${titleOf(preview)} was not removed: ${result.reason}`,
      })
    }
  }
  return total
}
