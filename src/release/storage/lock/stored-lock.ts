// The lock as an object in the cluster. Every version queues on it, so none of this may change.
import { labelsIn } from '../../../helm/arguments.ts'
import type { Storage } from '../../../helm/storage.ts'
import type { KubeObject, Ref } from '../../../kube/object.ts'
import { refTo } from '../../../kube/resource.ts'
import type { Session } from '../../session.ts'

export const LOCK_LABEL = 'steady-helm/lock'
const HOLDER = 'steady-helm/holder'
const TITLE = 'steady-helm/run'
const HEARTBEAT = 'steady-helm/heartbeat'

type LockOwner = Pick<Session, 'records' | 'settings' | 'run'>

export function lockRef({ records, settings }: Pick<Session, 'records' | 'settings'>): Ref {
  return refTo(records.storage.resource, settings.namespace, `steady-helm.lock.${settings.release}`)
}

/** Undefined once the holder has left the lock to whoever comes next. */
export function holderOf(lock: KubeObject): string | undefined {
  return lock.metadata.annotations?.[HOLDER] || undefined
}

export function titleOf(lock: KubeObject): string {
  return lock.metadata.annotations?.[TITLE] ?? 'another run'
}

export function journalTextIn(storage: Storage, lock: KubeObject): string | undefined {
  return storage.read(lock, 'journal') || undefined
}

/** The lock as this run would write it, over the `stored` version if there is one. */
export function lockObject(
  owner: LockOwner,
  { holder, journal, stored }: { holder: string; journal?: string; stored?: KubeObject },
): KubeObject {
  const { apiVersion, kind, name, namespace } = lockRef(owner)
  const { resourceVersion, uid, annotations: earlier } = stored?.metadata ?? {}
  const heartbeat = String(Number(earlier?.[HEARTBEAT] ?? 0) + 1)
  const annotations = { [HOLDER]: holder, [TITLE]: owner.run.title, [HEARTBEAT]: heartbeat }
  // A policy may demand those that Helm's records get.
  const labels = {
    ...stored?.metadata.labels,
    ...labelsIn(owner.settings.extra),
    [LOCK_LABEL]: owner.settings.release,
  }
  return {
    apiVersion,
    kind,
    metadata: { name, namespace, resourceVersion, uid, annotations, labels },
    ...(kind === 'Secret' && { type: 'steady-helm/lock' }),
    data: journal ? { journal: owner.records.storage.encode(journal) } : {},
  }
}
