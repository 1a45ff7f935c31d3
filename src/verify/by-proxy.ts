// A GET of a Service through the API server's proxy, which dials the pod from the control plane.
// The replies of both come by the same way, and are told apart here.
import type { Readable } from 'node:stream'
import { messageIn } from '../kube/faults.ts'
import { MOST_REDIRECTS, redirectOf } from '../kube/network/web.ts'
import { CORE, pathOf } from '../kube/resource.ts'
import type { Reply } from '../kube/transport.ts'
import { Retryable } from '../runtime/retry.ts'
import {
  type Answer,
  answerOf,
  badAnswer,
  NoRoute,
  type RequestTools,
  silentFor,
  withinLimit,
} from './answer.ts'
import type { ServiceTarget } from './target.ts'

const ABOUT_THE_SERVICE = /no endpoints available|no service port|services ".*" not found/
const NOT_RELAYED = /error trying to reach service/
const REFUSED_BY_POD = /dial tcp (?!127\.)\S+ connect: connection refused/
const NEVER_CONNECTED = /\bdial|No agent available|timeout|deadline exceeded|context canceled/i
/** The API server would take these as meant for itself. */
const NOT_PASSED_ON = /^(host|authorization|impersonate-.*)$/
// The API server gives up dialling after 30 s.
const LONGEST_DIAL = 40_000

export function headerBarredFromProxy(headers: Record<string, string>): string | undefined {
  return Object.keys(headers).find((name) => NOT_PASSED_ON.test(name))
}

function proxyOf({ id, isTls }: ServiceTarget, { settings, endpoint }: RequestTools): string {
  if (!endpoint) return `${pathOf(CORE.Service, settings.namespace)}/${id}/proxy`
  const { namespace, name } = endpoint.pod.metadata
  return `${pathOf(CORE.Pod, namespace)}/${isTls ? 'https:' : ''}${name}:${endpoint.port}/proxy`
}

/** Whether the proxy has brought an answer of this Service's pods before. */
export function hasReached(target: ServiceTarget, tools: RequestTools): boolean {
  return tools.kube.rights.of({ path: proxyOf(target, tools) }) === 'allowed'
}

/** Whether the API server stamps the replies that it makes or relays. Throws if it is not well. */
async function isStamping(
  { service }: ServiceTarget,
  { kube, settings, signal }: RequestTools,
): Promise<boolean> {
  const path = pathOf(CORE.Service, settings.namespace, service)
  return (await kube.with({ signal }).tryOnce({ path })).headers['audit-id'] !== undefined
}

/** For the API server's word that it got no reply. A mesh, too, drops a connection that it has. */
function notRelayed(message: string, target: ServiceTarget, tools: RequestTools): Answer {
  if (REFUSED_BY_POD.test(message)) return { ...badAnswer(message), isRefused: true }
  if (NEVER_CONNECTED.test(message) || !hasReached(target, tools)) throw new NoRoute(message)
  return badAnswer(message)
}

/** Throws unless the reply is the application's, or about its Service. */
async function answerIn(
  reply: Reply<Readable>,
  target: ServiceTarget,
  tools: RequestTools,
): Promise<Answer> {
  const { code, headers } = reply
  const answer = await answerOf(reply)
  const { body = '' } = answer
  const status = /^\s*\{\s*"kind":\s*"Status"/.test(body) ? (messageIn(body) ?? '') : undefined
  if (status && ABOUT_THE_SERVICE.test(status)) return badAnswer(`${code} ${status}`)
  if (status && NOT_RELAYED.test(status)) return notRelayed(`${code} ${status}`, target, tools)
  const isStamped = headers['audit-id'] !== undefined
  const fault = `${code} ${status ?? 'from in front of the API server'}`
  // An application may pass on a Status too, but these are how the API server turns a client away.
  if (status !== undefined && code === 403) throw new NoRoute(fault)
  if (status !== undefined && (!isStamped || [401, 429].includes(code))) throw new Retryable(fault)
  const isInDoubt = !answer.isOk && (!isStamped || status !== undefined)
  if (isInDoubt && (await isStamping(target, tools)) && !isStamped) throw new Retryable(fault)
  tools.kube.rights.noteAllowed({ path: proxyOf(target, tools) })
  return answer
}

/** Follows redirects within the Service, for as long as `signal` lets it. */
export async function relay(
  target: ServiceTarget,
  tools: RequestTools,
  signal: AbortSignal,
): Promise<Answer> {
  const proxy = proxyOf(target, tools)
  const { headers } = tools
  for (let path = proxy + target.path, redirects = 0; ; redirects++) {
    const reply = await tools.kube.relay({ path, accept: '*/*', headers }, signal)
    const answer = await answerIn(reply, target, tools)
    // The API server puts its address before such a path, and Rancher a prefix of its own.
    const next = redirectOf(reply, new URL(path, 'http://cluster'))
    const start = next?.pathname.indexOf(`${proxy}/`) ?? -1
    if (!next || start < 0 || redirects === MOST_REDIRECTS) return answer
    path = next.pathname.slice(start) + next.search
  }
}

/** Throws if no pod could be reached. */
export async function askByProxy(
  target: ServiceTarget,
  tools: RequestTools,
  limit: number,
): Promise<Answer> {
  const barred = headerBarredFromProxy(tools.headers)
  if (barred) throw new NoRoute(`it cannot send the header "${barred}"`)
  // Silence may be a firewall's, which only the API server's word at the end of its dial shows.
  const { clock } = tools.kube.policy
  const [start, longest] = [clock.now(), Math.max(limit, LONGEST_DIAL)]
  const answer = await withinLimit(tools, longest, (signal) => relay(target, tools, signal))
  if (answer) return clock.now() - start > limit ? silentFor(limit) : answer
  // Throws if it is the API server that is silent.
  await isStamping(target, tools)
  if (!hasReached(target, tools)) throw new NoRoute(silentFor(longest).summary)
  return silentFor(limit)
}
