import { passes, type Result } from '../release/outcome.ts'
import type { Tools } from '../release/session.ts'
import type { ReleaseSettings } from '../release/settings.ts'
import { formatDuration } from '../runtime/clock.ts'
import { Skip } from '../runtime/errors.ts'
import { type GitHub, pullStateOf } from '../github/client.ts'
import { type Member, withStack } from '../stack/stack.ts'
import { findPreviews, type Preview } from './find.ts'
import { repositoryLabel } from './names.ts'
import { teardown } from './teardown.ts'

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

const titleOf = ({ name, namespace }: Preview): string =>
  name ? `${namespace}/${name}` : `Namespace/${namespace}`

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

async function remove(
  tools: Tools,
  settings: ReleaseSettings,
  request: SweepRequest,
  { preview, isClosed }: { preview: Preview; isClosed: boolean },
): Promise<Result> {
  const { namespace, number } = preview
  const releases = preview.name
    ? preview.releases
    : [{ release: NO_RELEASE, rank: 0, revision: undefined }]
  const members = releases.map(({ release, rank }) => ({
    name: release,
    needs: releases.filter((other) => other.rank < rank).map((other) => other.release),
    tools,
    settings: { ...settings, release, namespace },
  }))
  const admit = async ({ name, session }: Member): Promise<void> => {
    const { revision } = releases.find(({ release }) => release === name) ?? {}
    if ((await session.records.list()).at(-1)?.number !== revision) {
      throw new Skip('it was deployed again meanwhile')
    }
    if (isClosed && (await pullStateOf(request.github, number))?.isOpen !== false) {
      throw new Skip('its pull request may be open again')
    }
  }
  return withStack(members, { isDeclared: members.length > 1 }, async (stack) => {
    await teardown(stack, repositoryLabel(request.repository), { admit })
    return stack.result()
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
    const result = await remove(tools, settings, request, { preview, isClosed })
    total.left.push(...(result.releases ?? [result]).flatMap(({ left }) => left ?? []))
    total.changed ||= result.changed
    if (result.status !== 'uninstalled') {
      total.left.push({ object: titleOf(preview), reason: result.reason })
    } else if (result.changed) {
      total.removed.push(`${titleOf(preview)} (${why})`)
      await request.onRemoved(preview, why)
    }
    if (!passes(result.status)) {
      Object.assign(total, {
        status: 'failed',
        reason: `${titleOf(preview)} was not removed: ${result.reason}`,
      })
    }
  }
  return total
}
