import { Gateway } from '../gateway/gateway.ts'
import { resolveExtraFlags } from '../helm/extra-flags.ts'
import type { Helm } from '../helm/process.ts'
import { storageFor } from '../helm/storage.ts'
import type { Settings } from '../inputs/settings.ts'
import { Kube } from '../kube/client.ts'
import { toKubeconfig } from '../kube/config.ts'
import { Credentials } from '../kube/login/credentials.ts'
import { compile } from '../readiness/rules/user-rules.ts'
import type { Tools } from '../release/session.ts'
import type { Owner, ReleaseSettings } from '../release/settings.ts'
import { untilAborted } from '../runtime/clock.ts'
import { Refusal } from '../runtime/errors.ts'
import { retry, type RetryPolicy } from '../runtime/retry.ts'
import type { MemberParts } from '../stack/stack.ts'
import type { Context } from './context.ts'
import { identifyRun } from './identity.ts'
import type { NamedRelease } from './members.ts'
import type { SavedConnection } from './saved-connection.ts'

async function checkTakeOwnership(helm: Helm): Promise<void> {
  const { major, minor, text } = await helm.version()
  if (major > 3 || minor >= 17) return
  throw new Refusal(
    `"take-ownership" needs Helm 3.17 or later, but the helm on the PATH is ${text}. Install a newer one.`,
  )
}

/** The settings of one release, checked against the Helm that is there. */
export async function settingsOf(
  helm: Helm,
  settings: Settings,
  owner: Owner,
): Promise<ReleaseSettings> {
  if (settings.takeOwnership) await checkTakeOwnership(helm)
  await Promise.all((settings.readyRules ?? []).map(compile))
  const { release, namespace } = owner
  return {
    ...settings,
    release,
    namespace,
    extra: await resolveExtraFlags(helm, settings.helmArgs),
  }
}

/** In a stack, each release has its own view of the log, the timeline and the secrets. */
export async function partsOf(
  context: Context,
  tools: Tools,
  { name, needs, ...owner }: NamedRelease,
): Promise<MemberParts> {
  const own = context.settingsOf(name)
  if (own === context.settings) {
    return { name, needs, tools, settings: await settingsOf(tools.helm, own, owner) }
  }
  const settings = await settingsOf(tools.helm, own, owner).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(error.message.replace(/^/gm, `${name}: `)) : error
  })
  const views = {
    log: context.log.of(name),
    timeline: context.timeline.of(name),
    secrets: context.secrets.of(own),
    kube: tools.kube.with({ retryFor: own.timeout }),
  }
  return { name, needs, settings, tools: { ...tools, ...views } }
}

/** Points the API client and Helm at one cluster. It makes no request to that cluster. */
export async function assembleTools(
  context: Context,
  saved: SavedConnection,
  signal: AbortSignal,
): Promise<Tools> {
  const { workspace, clock, log, secrets, apiErrors, settings, host, timeline } = context
  const { connection } = saved
  if (settings.helm && host.installHelm) await untilAborted(host.installHelm(settings.helm), signal)
  // Children inherit the environment, and the inputs in it hold secrets.
  const env = Object.fromEntries(
    Object.entries(host.env).filter(([name]) => !/^(INPUT|STEADY_HELM)_/.test(name)),
  )
  const storage = storageFor(env.HELM_DRIVER)
  const helm = host.machine.helm({ env, clock, log })
  const listener = host.machine.listener()
  const credentials = new Credentials(connection, env, secrets, saved)
  if (settings.rollbackOnJobFailure) saved.savePluginEnv(env)
  const policy: RetryPolicy = {
    clock,
    signal,
    retryFor: settings.timeout,
    onFault: ({ message }) => apiErrors.record(message),
  }
  await Promise.all([
    retry(policy, () => credentials.get()),
    // These two are needed soon, and one is made while the other is asked for.
    helm.version(),
    listener.start(),
  ])
  return {
    ...{ workspace, clock, log, secrets, signal, helm, storage, env, timeline },
    kubeconfigFor: (namespace) => toKubeconfig({ ...saved.connection, namespace }),
    kube: Kube.over(host.machine.transportTo(connection.cluster, credentials), policy, {
      hasLoggedIn: context.isResumed,
    }),
    gateway: new Gateway({ helm, listener, workspace, server: connection.cluster.server }),
    run: identifyRun(env, context.event, context.state.holder),
    remember: (news) => context.saveReleaseState(news),
    recall: (owner) => context.stateOf(owner),
  }
}
