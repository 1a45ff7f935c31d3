import type { Kube } from '../../../kube/client.ts'
import { ignoring, isConflict, isFromAdmission, isNotFound } from '../../../kube/faults.ts'
import type { KubeObject } from '../../../kube/object.ts'
import type { Request } from '../../../kube/transport.ts'
import { lastFaultOf } from '../../../runtime/retry.ts'

/** It has neither if the lock is not as it was last seen. */
export interface Attempt {
  written?: KubeObject
  /** Admission's. */
  rejection?: Error
}

/** One try at writing the lock, or at creating it if it has no UID. The caller retries. */
export async function tryWrite(
  kube: Kube,
  lock: KubeObject,
  options: Pick<Request, 'query' | 'silence'> = {},
): Promise<Attempt> {
  const once = kube.with({ retryFor: 0, onFault: undefined, isUrgent: true })
  try {
    const write = lock.metadata.uid
      ? once.replace(lock, options).catch(ignoring(isNotFound))
      : once.create(lock, options.query)
    return { written: await write.catch(ignoring(isConflict)) }
  } catch (error) {
    const cause = lastFaultOf(error)
    if (isFromAdmission(cause)) return { rejection: cause }
    throw cause
  }
}
