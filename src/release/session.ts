import type { ExtraFlag } from '../helm/arguments.ts'
import type { Helm } from '../helm/process.ts'
import { Records } from '../helm/records.ts'
import type { Storage } from '../helm/storage.ts'
import type { Kube } from '../kube/client.ts'
import { ClusterCache } from '../readiness/watch/cluster-cache.ts'
import type { Clock } from '../runtime/clock.ts'
import { LockLost } from '../runtime/errors.ts'
import type { Log, Secrets } from '../runtime/log.ts'
import type { Workspace } from '../runtime/workspace.ts'
import { isOwnedBy } from './deletion/policy.ts'
import type { ReleaseSettings, RunIdentity } from './settings.ts'

/** What a run has, whichever release it works on. */
export interface Tools {
  kube: Kube
  helm: Helm
  storage: Storage
  extra: ExtraFlag[]
  /** Whether a rejected credential can be replaced by a new one. */
  renewable: boolean
  workspace: Workspace
  clock: Clock
  log: Log
  secrets: Secrets
  signal: AbortSignal
  run: RunIdentity
  /** Names this run in locks. */
  holder: string
  /** Told before a lock is asked for, so that a later step can find it. */
  onLock(release: string, namespace: string): void
}

/** The tools, aimed at one release. */
export interface Session extends Tools {
  settings: ReleaseSettings
  records: Records
  cache: ClusterCache
  /** Stops everything under way: someone else is in charge of the release. */
  displace(reason: string): void
}

export async function withSession<T>(
  tools: Tools,
  settings: ReleaseSettings,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const end = new AbortController()
  const signal = AbortSignal.any([tools.signal, end.signal])
  const kube = tools.kube.with({ signal })
  const cache = new ClusterCache(kube, tools.log, (object) => isOwnedBy(object, settings))
  const records = new Records(kube, tools.storage, settings.namespace, settings.release)
  try {
    return await work({
      ...tools,
      settings,
      signal,
      kube,
      cache,
      records,
      displace: (reason) => end.abort(new LockLost(reason)),
    })
  } finally {
    end.abort()
    cache.close()
  }
}
