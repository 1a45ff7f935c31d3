// Helm reaches the cluster only through here. docs/internals/gateway.md says why.
import type { Helm, HelmResult, RunOptions } from '../helm/process.ts'
import type { Kube } from '../kube/client.ts'
import type { Request } from '../kube/transport.ts'
import { formatDuration } from '../runtime/clock.ts'
import { retry, Retryable } from '../runtime/retry.ts'
import type { Workspace } from '../runtime/workspace.ts'
import { DiscoveryReplies } from './discovery.ts'
import { type HoldPoint, Holds } from './holds.ts'
import type { Listener } from './listener.ts'
import type { AnyReply } from './replies.ts'
import { type Answering, Traffic } from './traffic.ts'

export interface GatewayParts {
  helm: Helm
  listener: Listener
  workspace: Workspace
  /** The API server's URL. */
  server: string
}

export interface Command extends Answering {
  args: string[]
  namespace: string
  /** Its signal stops Helm, and its retry policy and fence apply to Helm's requests. */
  kube: Kube
  /** Told of each request of Helm's, and of its answer. */
  onReply?: (request: Request, reply: AnyReply) => void
  onStderr?: RunOptions['onStderr']
  env?: RunOptions['env']
}

/** A command whose caller awaits its progress. */
export interface StartedCommand {
  /**
   * Lets Helm go on. Resolves with nothing once it is held at that point, or else as `run` does.
   */
  runTo(point: HoldPoint | 'exit'): Promise<HelmResult | void>
  /** As `run` gives it. */
  exited: Promise<HelmResult>
  /** Resolves once Helm is gone. With a `reason`, `runTo` rejects with that. */
  stop(reason?: unknown): Promise<void>
}

/** Begins the name of each kubeconfig that is given to Helm. */
export const HELM_KUBECONFIG = 'gateway-kubeconfig'
// Helm has no limit of its own on a plugin or a post-renderer.
const LEAST_IDLE_LIMIT = 120_000

// Before 4.1.1, Helm 4 goes on waiting for a hook that has failed.
const IDLE_LIMIT_AFTER_FAILURE = 5000

/** Helm was stopped, since it had nothing to wait for and did not go on. */
export class HelmIdle extends Error {}

async function stopWhenIdle(traffic: Traffic, { policy }: Kube): Promise<void> {
  const limit = (): number =>
    traffic.isFailing ? IDLE_LIMIT_AFTER_FAILURE : Math.max(policy.retryFor, LEAST_IDLE_LIMIT)
  while (traffic.idleFor < limit()) {
    await policy.clock.sleep(IDLE_LIMIT_AFTER_FAILURE / 2, traffic.stopped)
  }
  const advice = traffic.isFailing
    ? 'It had failed, and did not exit'
    : 'A plugin or post-renderer may be waiting for input'
  traffic.stop(new HelmIdle(`Helm made no progress for ${formatDuration(limit())}. ${advice}`))
}

export class Gateway {
  #commands = 0
  readonly #discovery = new DiscoveryReplies()
  readonly #parts: GatewayParts

  constructor(parts: GatewayParts) {
    this.#parts = parts
  }

  /**
   * Runs Helm to its end. It rejects if the API stayed out of reach, or the policy threw. Either
   * way Helm is gone by then, and no request of its own is under way.
   */
  run(command: Command, holds?: Holds): Promise<HelmResult> {
    return retry(command.kube.policy, async () => {
      const traffic = new Traffic(command.kube, this.#discovery, command, holds)
      const result = await this.#runOnce(command, traffic).finally(() => traffic.stop(undefined))
      // The one case in which Helm is started again: it has changed nothing.
      if (!result.ok && traffic.hasGivenUp && !traffic.hasWritten) {
        throw new Retryable('Helm gave up waiting for the API server')
      }
      return result
    })
  }

  /** Starts Helm, which gets past each hold point only when the caller lets it. */
  start({ kube, ...command }: Command): StartedCommand {
    const holds = new Holds()
    const stop = new AbortController()
    const { signal: outer } = kube.policy
    const signal = outer ? AbortSignal.any([outer, stop.signal]) : stop.signal
    const exited = this.run({ ...command, kube: kube.with({ signal }) }, holds)
    // An error counts when the caller next awaits Helm.
    const gone = exited.catch(() => undefined)
    return {
      exited,
      runTo: (point) => Promise.race([exited, holds.allow(point)]),
      async stop(reason) {
        stop.abort(reason)
        await gone
      },
    }
  }

  async #runOnce(
    { args, namespace, kube, policy, onReply, onStderr, env }: Command,
    traffic: Traffic,
  ): Promise<HelmResult> {
    const { helm, listener, workspace, server } = this.#parts
    await traffic.prepare()
    const access = await listener.admit(async (request, hungUp) => {
      const reply = await traffic.answer(request, hungUp)
      onReply?.(request, reply)
      return reply
    }, namespace)
    traffic.stopped.addEventListener('abort', () => access.revoke())
    const kubeconfig = workspace.write(`${HELM_KUBECONFIG}-${++this.#commands}`, access.kubeconfig)
    stopWhenIdle(traffic, kube).catch(() => undefined)
    const result = await helm
      .run([...args, '--kubeconfig', kubeconfig, '--namespace', namespace], {
        signal: traffic.stopped,
        env: { ...env, KUBECACHEDIR: workspace.path('discovery-cache') },
        discardsOutput: policy !== undefined,
        onStderr,
      })
      .finally(() => {
        access.revoke()
        return traffic.settled()
      })
    traffic.stopped.throwIfAborted()
    const { origin, host } = new URL(server)
    const stderr = result.stderr.replaceAll(access.url, origin)
    return { ...result, stderr: stderr.replaceAll(new URL(access.url).host, host) }
  }
}
