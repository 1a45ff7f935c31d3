import type { Gateway } from '../gateway/gateway.ts'
import type { Helm } from '../helm/process.ts'
import type { Storage } from '../helm/storage.ts'
import type { Kube } from '../kube/client.ts'
import { Fence } from '../kube/fence.ts'
import { ClusterCache } from '../readiness/watch/cluster-cache.ts'
import type { Clock } from '../runtime/clock.ts'
import type { Log, Secrets } from '../runtime/log.ts'
import type { Timeline } from '../runtime/timeline.ts'
import type { Workspace } from '../runtime/workspace.ts'
import type { Result } from './outcome.ts'
import type { Owner, ReleaseSettings, RunIdentity } from './settings.ts'
import { Records } from './storage/history/records.ts'

/** What a run has done to one release, for its outcome and its post step. */
export interface ReleaseState extends Owner {
  hasAskedForLock?: boolean
  /** Whether a Helm was started to change the cluster. */
  hasStartedHelm?: boolean
  /** What the run has changed in finishing an earlier one, as a clause. News of it add up. */
  takeover?: string
  /** How it has ended, if it is one of a stack. The post step reports on all of them. */
  ended?: Pick<Result, 'status' | 'changed' | 'revision' | 'rolledBackTo' | 'isUnchanged'>
}

/** What a run has, whichever release it works on. */
export interface Tools {
  kube: Kube
  /** For what needs no cluster. Everything else goes through the gateway. */
  helm: Helm
  gateway: Gateway
  storage: Storage
  workspace: Workspace
  clock: Clock
  log: Log
  secrets: Secrets
  timeline: Timeline
  signal: AbortSignal
  run: RunIdentity
  /** The job's environment, without the inputs. */
  env: NodeJS.ProcessEnv
  /** For a user's script: the run's own cluster and login, with no gateway between. */
  kubeconfigFor(namespace: string): string
  remember(news: ReleaseState): void
  recall(owner: Owner): ReleaseState
}

/** The tools for one release, whose workspace and state are its own. */
export interface Session extends Omit<Tools, 'storage' | 'remember' | 'recall'> {
  settings: ReleaseSettings
  records: Records
  cache: ClusterCache
  /** Every write of `kube` must pass it. The lock keeps it open. */
  fence: Fence
  remember(news: Omit<ReleaseState, keyof Owner>): void
  recall(): ReleaseState
}

export function workspaceOf(ofRun: Workspace, { namespace, release }: Owner): Workspace {
  // A kubeconfig may give any text as the namespace, and the folder must stay within the run's.
  return ofRun.within(encodeURIComponent(`${namespace}_${release}`))
}

export async function withSession<T>(
  { storage, ...tools }: Tools,
  settings: ReleaseSettings,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const { release, namespace } = settings
  const end = new AbortController()
  const fence = new Fence(tools.clock)
  const signal = AbortSignal.any([tools.signal, fence.shut, end.signal])
  const kube = tools.kube.with({ signal, fence })
  const cache = new ClusterCache(kube, tools.log)
  try {
    return await work({
      ...tools,
      ...{ settings, signal, kube, cache, fence },
      records: new Records(kube, storage, settings),
      workspace: workspaceOf(tools.workspace, settings),
      remember: (news) => tools.remember({ release, namespace, ...news }),
      recall: () => tools.recall(settings),
    })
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
