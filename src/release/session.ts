import type { Gateway } from '../gateway/gateway.ts'
import type { ExtraFlag } from '../helm/arguments.ts'
import type { Helm } from '../helm/process.ts'
import { Records } from '../helm/records.ts'
import type { Storage } from '../helm/storage.ts'
import type { Kube } from '../kube/client.ts'
import { Fence } from '../kube/fence.ts'
import { ClusterCache } from '../readiness/watch/cluster-cache.ts'
import type { Clock } from '../runtime/clock.ts'
import type { Log, Secrets } from '../runtime/log.ts'
import type { Timeline } from '../runtime/timeline.ts'
import type { Workspace } from '../runtime/workspace.ts'
import type { ReleaseSettings, RunIdentity } from './settings.ts'

/** What a run has, whichever release it works on. */
export interface Tools {
  kube: Kube
  /** For what needs no cluster. Everything else goes through the gateway. */
  helm: Helm
  gateway: Gateway
  storage: Storage
  extra: ExtraFlag[]
  workspace: Workspace
  clock: Clock
  log: Log
  secrets: Secrets
  timeline: Timeline
  signal: AbortSignal
  run: RunIdentity
  /** The job's environment, without the inputs. */
  env: NodeJS.ProcessEnv
  /**
   * For a user's script: the run's own cluster and login, with no gateway between. Gives the path.
   */
  writeKubeconfig(namespace: string): string
  /** Names this run in locks. */
  holder: string
  /** Told before a lock is asked for, so that the post step can find it. */
  onLock(release: string, namespace: string): void
  /** Told before each Helm that may change the cluster. */
  onHelmStart(): void
  /** Told of what the run has changed in finishing an earlier one, as a clause. */
  onTakeover(what: string): void
}

/** The tools, for one release. */
export interface Session extends Tools {
  settings: ReleaseSettings
  records: Records
  cache: ClusterCache
  /** Every write of `kube` must pass it. The lock keeps it open. */
  fence: Fence
  /** Ends everything that is under way, with this error. */
  abort(error: Error): void
}

export async function withSession<T>(
  tools: Tools,
  settings: ReleaseSettings,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const end = new AbortController()
  const signal = AbortSignal.any([tools.signal, end.signal])
  const fence = new Fence(tools.clock)
  const kube = tools.kube.with({ signal, fence })
  const cache = new ClusterCache(kube, tools.log)
  const records = new Records(kube, tools.storage, settings)
  const abort = (error: Error): void => end.abort(error)
  try {
    return await work({ ...tools, settings, signal, kube, cache, records, fence, abort })
  } finally {
    end.abort()
    cache.close()
  }
}

/** The same session, for work that `stop` may end too. */
export function stoppedBy(stop: AbortSignal, session: Session): Session {
  const signal = AbortSignal.any([session.signal, stop])
  const kube = session.kube.with({ signal })
  return { ...session, signal, kube, records: session.records.through(kube) }
}
