// One GET of a URL to verify. A fault of the API server, or of the way to a pod, is thrown, and is
// never an answer.
import { randomInt } from 'node:crypto'
import { ApiError, ignoring } from '../kube/faults.ts'
import { getUrl } from '../kube/network/web.ts'
import { CORE, refTo } from '../kube/resource.ts'
import type { Pod } from '../readiness/workload.ts'
import { messageOf } from '../runtime/errors.ts'
import { Retryable, Unreachable } from '../runtime/retry.ts'
import {
  type Answer,
  answerOf,
  badAnswer,
  NoRoute,
  type RequestTools,
  silentFor,
  withinLimit,
} from './answer.ts'
import { askByPortForward } from './by-port-forward.ts'
import { askByProxy, hasReached, relay } from './by-proxy.ts'
import { type Endpoint, endpointsOf, type Service } from './endpoints.ts'
import type { ServiceTarget, Target } from './target.ts'

export const HOW_TO_REACH =
  'Grant the deploying account "get" and "create" on pods/portforward, "list" on pods and "get" on services, or give an http(s):// URL'

// A refusal comes at once.
const LONGEST_REFUSAL = 2000

/** One of the pods behind the URL, or else what is wrong with its Service. */
async function chooseEndpoint(
  { service: name, port }: ServiceTarget,
  { kube, settings: { namespace } }: RequestTools,
): Promise<Endpoint | Answer> {
  const service = (await kube.get(refTo(CORE.Service, namespace, name))) as Service | undefined
  if (!service) return badAnswer(`Service/${name} does not exist`)
  const labels = Object.entries(service.spec?.selector ?? {}).map((label) => label.join('='))
  if (labels.length === 0) throw new NoRoute('the Service has no selector')
  const { items } = await kube.list(CORE.Pod, namespace, { labelSelector: labels.join(',') })
  const endpoints = endpointsOf(service, port, items as Pod[])
  if (!endpoints) return badAnswer(`Service/${name} has no TCP port ${port}`)
  if (endpoints.length === 0) return badAnswer(`Service/${name} has no ready pod with that port`)
  return endpoints[randomInt(endpoints.length)] as Endpoint
}

/**
 * Whether a server that answers on its pod's loopback is out of the Service's reach. Only the proxy
 * shows that, and only where no network policy can be what refuses it.
 */
async function isOnLoopbackOnly(target: ServiceTarget, tools: RequestTools): Promise<boolean> {
  const { kube, settings } = tools
  const look = async (signal: AbortSignal): Promise<boolean> => {
    const { isRefused } = await relay(target, { ...tools, headers: {} }, signal)
    const policies = isRefused ? await kube.list(CORE.NetworkPolicy, settings.namespace) : undefined
    return policies?.items.length === 0
  }
  return (await withinLimit(tools, LONGEST_REFUSAL, look).catch(ignoring(isFault))) ?? false
}

const isFault = (error: unknown): boolean =>
  error instanceof Retryable || error instanceof Unreachable || error instanceof ApiError

/** By port-forward where that works, and else by the proxy. */
async function askService(
  target: ServiceTarget,
  tools: RequestTools,
  limit: number,
): Promise<Answer> {
  let endpoint: Endpoint | undefined
  let forwarded: Answer | undefined
  let problem = "the server listens only on its pod's address"
  try {
    const chosen = tools.endpoint ?? (await chooseEndpoint(target, tools))
    if (!('pod' in chosen)) return chosen
    endpoint = chosen
    forwarded = await askByPortForward(target, endpoint, tools, limit)
  } catch (error) {
    // A read has failed, so it is the API server that is away.
    if (error instanceof Unreachable) throw error.cause
    if (!isFault(error)) throw error
    problem = messageOf(error)
  }
  if (forwarded?.isOk && !endpoint?.isProbed && (await isOnLoopbackOnly(target, tools))) {
    return badAnswer("the server listens only on its pod's loopback, where no Service reaches it")
  }
  if (forwarded && !forwarded.isRefused) return forwarded
  try {
    const relayed = await askByProxy(target, tools, limit)
    // A probe gets through where the control plane is turned down by a network policy.
    if (relayed.isRefused && endpoint?.isProbed && !forwarded) throw new NoRoute(relayed.summary)
    return relayed
  } catch (error) {
    if (!(error instanceof NoRoute)) throw error
    const mayListenElsewhere = endpoint?.isProbed || hasReached(target, tools)
    if (forwarded && !mayListenElsewhere) return forwarded
    throw new NoRoute(`by port-forward, ${problem}; by the API server's proxy, ${error.message}`)
  }
}

async function askUrl(url: URL, tools: RequestTools, limit: number): Promise<Answer> {
  const { env, headers } = tools
  const answer = await withinLimit(tools, limit, (signal) =>
    getUrl(url, { env, headers, signal }).then(answerOf, (error: NodeJS.ErrnoException) =>
      badAnswer(error.message || String(error.code)),
    ),
  )
  tools.signal.throwIfAborted()
  return answer ?? silentFor(limit)
}

/** `limit` is how long the application may stay silent. */
export function ask(target: Target, tools: RequestTools, limit: number): Promise<Answer> {
  // The caller tries again.
  const kube = tools.kube.with({ retryFor: 0, onFault: undefined, signal: tools.signal })
  return target instanceof URL
    ? askUrl(target, tools, limit)
    : askService(target, { ...tools, kube }, limit)
}

/** Whether an error says that the way to a pod stayed shut for as long as it was tried. */
export function isOutOfReach(error: unknown): error is Unreachable {
  return error instanceof Unreachable && error.cause instanceof NoRoute
}
