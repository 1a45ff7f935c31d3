import { ApiError } from '../kube/faults.ts'
import { readNamespace, waitForTermination } from '../release/namespace.ts'
import type { Result } from '../release/outcome.ts'
import { reasonToKeepPreviewNamespace } from '../release/prune/contents.ts'
import { isKept } from '../release/prune/marks.ts'
import type { Session } from '../release/session.ts'
import { uninstall } from '../release/uninstall.ts'
import { Unreachable } from '../runtime/retry.ts'
import { REPOSITORY_LABEL } from './names.ts'

/**
 * Removes a preview, and its namespace if a preview of this repository made it and nothing else
 * needs it. The namespace is looked at after the lock is given up, so that of several releases
 * closing together the last one finds it empty.
 */
export async function teardown(
  session: Session,
  repositoryLabel: string,
  admit: () => Promise<void>,
): Promise<Result> {
  const result = await uninstall(session, { removesPvcs: true, admit })
  if (result.status !== 'uninstalled') return result
  const object = `Namespace/${session.settings.namespace}`
  const leave = (reason: string): Result => ({
    ...result,
    left: [...(result.left ?? []), { object, reason }],
  })
  try {
    const namespace = await readNamespace(session)
    if (!namespace) return result
    if (namespace.metadata.labels?.[REPOSITORY_LABEL] !== repositoryLabel) {
      return leave('no preview of this repository created it')
    }
    if (isKept(namespace)) return leave('it is marked keep')
    const reason = namespace.metadata.deletionTimestamp
      ? undefined
      : await reasonToKeepPreviewNamespace(session.kube, namespace.metadata.name)
    if (reason) return leave(reason)
    if (!namespace.metadata.deletionTimestamp) await session.kube.remove(namespace)
    const stuck = await waitForTermination(session)
    return stuck
      ? { ...result, status: 'failed', reason: stuck, isUninstalled: true }
      : { ...result, changed: true, removed: [...(result.removed ?? []), object] }
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof Unreachable)) throw error
    session.log.warn(`${object} was not deleted: ${error.message}`)
    return leave(error.message)
  }
}
