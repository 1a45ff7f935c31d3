import { inParallel } from '../kube/client.ts'
import { ApiError, ignoring, isForbidden } from '../kube/faults.ts'
import { type KubeObject, nameOfObject, typeOf } from '../kube/object.ts'
import { CORE, isA } from '../kube/resource.ts'
import { isKept } from '../release/deletion.ts'
import { LOCK_LABEL } from '../release/lock.ts'
import { outwaitTermination, readNamespace } from '../release/namespace.ts'
import type { Result } from '../release/outcome.ts'
import type { Session } from '../release/session.ts'
import { uninstall } from '../release/uninstall.ts'
import { Unreachable } from '../runtime/retry.ts'
import { REPOSITORY_LABEL } from './names.ts'

/** Why an object keeps its namespace alive, if it does. */
function claimOn(object: KubeObject): string | undefined {
  const { labels = {} } = object.metadata
  const isStorage = object.kind === CORE.Secret.kind || object.kind === CORE.ConfigMap.kind
  const release = isStorage ? (labels.owner === 'helm' ? labels.name : labels[LOCK_LABEL]) : undefined
  if (release) return `it holds the release ${release}`
  return isKept(object) ? `it holds ${nameOfObject(object)}, which is marked keep` : undefined
}

async function reasonToKeep({ kube, settings }: Session): Promise<string | undefined> {
  const kinds = (await kube.servedKinds()).filter(
    ({ namespaced, listable, kind }) => namespaced && listable && kind !== CORE.Event.kind,
  )
  const preferred = new Map(kinds.reverse().map((resource) => [typeOf(resource), resource]))
  const options = { metadataOnly: true, keep: (object: KubeObject) => claimOn(object) !== undefined }
  const found = await inParallel(preferred.values(), (resource) =>
    kube.list(resource, settings.namespace, options).catch(ignoring(isForbidden)),
  )
  // Another kind that this account may not list, no preview of it has made. But these could hide a release, or data.
  const unseen = [...preferred.values()].find(
    (resource, index) => !found[index] && [CORE.Secret, CORE.ConfigMap, CORE.Claim].some((vital) => isA(vital, resource)),
  )
  if (unseen) return `there is no permission to see whether it holds ${unseen.plural} that must stay`
  return found.flatMap((listed) => listed?.items ?? []).map(claimOn)[0]
}

/**
 * Removes a preview, and its namespace if a preview of this repository made it and nothing else needs it. The namespace is
 * looked at after the lock is given up, so that of several releases closing together the last one finds it empty.
 */
export async function teardown(session: Session, repositoryLabel: string, admit: () => Promise<void>): Promise<Result> {
  const result = await uninstall(session, { removesClaims: true, admit })
  if (result.status !== 'uninstalled') return result
  const object = `Namespace/${session.settings.namespace}`
  const leave = (reason: string): Result => ({ ...result, left: [...(result.left ?? []), { object, reason }] })
  try {
    const namespace = await readNamespace(session)
    if (!namespace) return result
    if (namespace.metadata.labels?.[REPOSITORY_LABEL] !== repositoryLabel) {
      return leave('no preview of this repository created it')
    }
    if (isKept(namespace)) return leave('it is marked keep')
    const reason = namespace.metadata.deletionTimestamp ? undefined : await reasonToKeep(session)
    if (reason) return leave(reason)
    if (!namespace.metadata.deletionTimestamp) await session.kube.remove(namespace)
    const stuck = await outwaitTermination(session)
    return stuck
      ? { ...result, status: 'failed', reason: stuck, isUninstalled: true }
      : { ...result, changed: true, removed: [...(result.removed ?? []), object] }
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof Unreachable)) throw error
    session.log.warn(`${object} was not deleted: ${error.message}`)
    return leave(error.message)
  }
}
