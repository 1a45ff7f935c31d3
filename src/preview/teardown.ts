import { ApiError } from '../kube/faults.ts'
import { readNamespace, waitForTermination } from '../release/namespace.ts'
import type { Result } from '../release/outcome.ts'
import { reasonToKeepPreviewNamespace } from '../release/prune/contents.ts'
import { isKept } from '../release/prune/marks.ts'
import type { Session } from '../release/session.ts'
import { Unreachable } from '../runtime/retry.ts'
import type { Checks } from '../stack/locks.ts'
import type { Stack } from '../stack/stack.ts'
import { uninstall } from '../stack/uninstall.ts'
import { REPOSITORY_LABEL } from './names.ts'

/** `result` is that of the uninstall. */
async function removeNamespace(
  session: Session,
  repositoryLabel: string,
  result: Result,
): Promise<Result> {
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

/**
 * Removes a preview, and its namespace if a preview of this repository made it and nothing else
 * needs it. The namespace is looked at after the locks are given up, so that of several releases
 * closing together the last one finds it empty.
 */
export async function teardown(
  stack: Stack,
  repositoryLabel: string,
  checks: Checks,
): Promise<void> {
  await uninstall(stack, { ...checks, removesPvcs: true })
  if (stack.hasStopped) return
  const homes = new Map(stack.members.map((one) => [one.session.settings.namespace, one]))
  for (const member of homes.values()) {
    const result = stack.resultOf(member) as Result
    await stack.attempt(member, () => removeNamespace(member.session, repositoryLabel, result))
  }
}
