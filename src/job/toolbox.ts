import { resolveExtraFlags } from '../helm/extra-flags.ts'
import { Helm, KUBECONFIG_FILE } from '../helm/process.ts'
import { storageFor } from '../helm/storage.ts'
import type { Settings } from '../inputs/settings.ts'
import { Kube } from '../kube/client.ts'
import { type Connection, toKubeconfig } from '../kube/config.ts'
import { Credentials } from '../kube/credentials.ts'
import { Transport } from '../kube/transport.ts'
import type { Tools } from '../release/session.ts'
import type { Blips } from '../runtime/blips.ts'
import { Refusal } from '../runtime/errors.ts'
import { retry } from '../runtime/retry.ts'
import type { Trail } from './host.ts'

export interface Groundwork extends Pick<Tools, 'workspace' | 'clock' | 'log' | 'secrets' | 'signal' | 'run' | 'holder'> {
  env: NodeJS.ProcessEnv
  blips: Blips
  leaveTrail(news: Partial<Trail>): void
}

/** Points the API client and Helm at one cluster, and checks that both can work. It makes no request to that cluster. */
export async function assembleTools(groundwork: Groundwork, connection: Connection, settings: Settings): Promise<Tools> {
  const { workspace, clock, log, secrets, signal, blips } = groundwork
  // Children inherit the environment, and the inputs in it hold secrets.
  const env = Object.fromEntries(Object.entries(groundwork.env).filter(([name]) => !/^(INPUT|STEADY_HELM)_/.test(name)))
  const storage = storageFor(env.HELM_DRIVER)
  workspace.write(KUBECONFIG_FILE, toKubeconfig(connection))
  const helm = new Helm({ env, workspace, clock, log, onSpawn: (helmPid) => groundwork.leaveTrail({ helmPid }) })
  const credentials = new Credentials(connection, env, secrets)
  const kube = new Kube(new Transport(connection.cluster, credentials), {
    clock,
    signal,
    patience: settings.timeout,
    onFault: ({ message }) => blips.record(message),
  })
  // The credential is fetched now, so that its plugin never runs beside Helm's own call of it.
  const [version, extra] = await Promise.all([
    helm.version(),
    resolveExtraFlags(helm, settings.helmArgs),
    retry(kube.policy, () => credentials.get()),
  ])
  if (settings.takeOwnership && version.major === 3 && version.minor < 17) {
    throw new Refusal(
      `"take-ownership" needs Helm 3.17 or later, but the helm on the PATH is ${version.text}. Install a newer one.`,
    )
  }
  const onLock = (release: string, namespace: string): void =>
    groundwork.leaveTrail({ release, namespace, hasAskedForLock: true })
  return { ...groundwork, kube, helm, storage, extra, renewable: credentials.renewable, onLock }
}
