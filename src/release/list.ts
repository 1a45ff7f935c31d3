// The releases that a cluster has: for `action: list`, and to tell what a misspelt name may mean.
import { type HistoryEntry, newestOfEach } from '../helm/records.ts'
import type { Storage } from '../helm/storage.ts'
import type { Kube } from '../kube/client.ts'
import { ignoring, isForbidden } from '../kube/faults.ts'
import { isRefusal } from '../runtime/errors.ts'
import { nearest } from '../runtime/nearest.ts'
import { inParallel } from '../runtime/parallel.ts'
import { firstOf } from '../runtime/text.ts'
import { readHistory } from './history.ts'
import type { Listed, Result } from './outcome.ts'
import { type Session, type Tools, withSession } from './session.ts'
import type { Owner, ReleaseSettings } from './settings.ts'

export const ALL_NAMESPACES = '*'
const MOST_NAMED = 5

function ownerOf({ labels, object }: HistoryEntry): Owner {
  return { release: labels.name ?? '', namespace: object.metadata.namespace ?? '' }
}

async function findReleases(
  kube: Kube,
  storage: Storage,
  { namespace, release }: Partial<Owner>,
): Promise<HistoryEntry[]> {
  const labelSelector = release ? `owner=helm,name=${release}` : 'owner=helm'
  const { items } = await kube.list(storage.resource, namespace, {
    labelSelector,
    metadataOnly: true,
  })
  return newestOfEach(items)
}

export async function list(tools: Tools, settings: ReleaseSettings): Promise<Result> {
  const namespace = settings.namespace === ALL_NAMESPACES ? undefined : settings.namespace
  const describe = async (entry: HistoryEntry): Promise<Listed[]> => {
    const owner = ownerOf(entry)
    tools.secrets.show([owner.release, owner.namespace])
    const versions = await withSession(tools, { ...settings, ...owner }, (session) =>
      readHistory(session, [entry]),
    ).catch((error: unknown) => {
      // One damaged record must not hide the other releases.
      if (!isRefusal(error)) throw error
      const { number: revision, status, created: time } = entry
      return [{ revision, status, time, cause: error.message, images: [], imagesByObject: {} }]
    })
    return versions.map((version) => ({ ...owner, ...version }))
  }
  const found = await inParallel(
    await findReleases(tools.kube, tools.storage, { namespace }),
    describe,
  )
  const listed = found
    .flat()
    .sort((a, b) => a.namespace.localeCompare(b.namespace) || a.release.localeCompare(b.release))
  return { status: 'reported', reason: '', changed: false, listed }
}

/** Notes which release may be meant, if there is none of this name. */
export async function suggestRelease({ kube, records, settings, log }: Session): Promise<void> {
  if ((await records.list()).length > 0) return
  const { release, namespace } = settings
  const [beside, elsewhere = []] = await Promise.all([
    findReleases(kube, records.storage, { namespace }),
    findReleases(kube, records.storage, { release }).catch(ignoring(isForbidden)),
  ])
  const names = beside.map((entry) => ownerOf(entry).release)
  const meant = nearest(release, names)
  const namespaces = elsewhere.map((entry) => ownerOf(entry).namespace)
  const missing = `There is no release ${release} in namespace ${namespace}`
  if (meant) log.note(`${missing}. Did you mean ${meant}?`)
  else if (namespaces.length > 0) {
    log.note(`${missing}, but there is one in ${firstOf(namespaces, MOST_NAMED)}.`)
  } else if (names.length > 0) log.note(`${missing}. It has ${firstOf(names, MOST_NAMED)}.`)
}
