// A GET of one pod through the kubelet. No security group, network policy or mesh stands in that
// way, but it ends on the pod's loopback.
import type { Duplex } from 'node:stream'
import { connect } from 'node:tls'
import { MOST_REDIRECTS, redirectOf, sendGet } from '../kube/network/web.ts'
import { ForwardFailed, forwardPort } from '../kube/port-forward.ts'
import { formatDuration, within } from '../runtime/clock.ts'
import { messageOf } from '../runtime/errors.ts'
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
import type { Endpoint } from './endpoints.ts'
import type { ServiceTarget } from './target.ts'

const LONGEST_OPENING = 15_000

/** A Service may redirect only to itself. */
function isWithinService(
  url: URL,
  from: URL,
  { service }: ServiceTarget,
  { pod, port, servicePort }: Endpoint,
): boolean {
  const { namespace } = pod.metadata
  const isItsName =
    [from.hostname, service, `${service}.${namespace}`].includes(url.hostname) ||
    `${url.hostname}.`.startsWith(`${service}.${namespace}.svc.`)
  return (
    isItsName &&
    url.protocol === from.protocol &&
    [from.port, `${port}`, `${servicePort}`, ''].includes(url.port)
  )
}

/** The tunnel's own error, if it has one, tells whose fault it is that no reply came. */
function failureOf(error: unknown, tunnel: Duplex): Answer {
  const cause = tunnel.errored
  const isFromPod = cause instanceof ForwardFailed
  if (isFromPod && cause.message.includes('connection refused')) {
    return { ...badAnswer('the pod refused the connection'), isRefused: true }
  }
  if (isFromPod && /reset by peer|broken pipe/.test(cause.message)) {
    return badAnswer('the pod closed the connection')
  }
  if (isFromPod || cause instanceof Retryable) throw new NoRoute(cause.message)
  return badAnswer(messageOf(error))
}

/** One request on a connection of its own. `next` is where it redirects to. */
async function get(
  url: URL,
  { pod, port }: Endpoint,
  tools: RequestTools,
  limit: number,
): Promise<Answer & { next?: URL }> {
  const { kube, headers } = tools
  const end = new AbortController()
  try {
    const opening = forwardPort(kube, pod, port, AbortSignal.any([tools.signal, end.signal]))
    const tunnel = await within(kube.policy.clock, LONGEST_OPENING, opening)
    if (!tunnel) throw new NoRoute(`it did not open within ${formatDuration(LONGEST_OPENING)}`)
    // Like the API server's proxy, this cannot know who should have signed a pod's certificate.
    const tls = { socket: tunnel, servername: url.hostname, rejectUnauthorized: false }
    const createConnection = (): Duplex => (url.protocol === 'https:' ? connect(tls) : tunnel)
    const answer = await withinLimit(tools, limit, async (signal) => {
      const options = { createConnection, headers: { host: url.host, ...headers }, signal }
      try {
        const reply = await sendGet(url, options)
        return { ...(await answerOf(reply)), next: redirectOf(reply, url) }
      } catch (error) {
        return failureOf(error, tunnel)
      }
    })
    tools.signal.throwIfAborted()
    if (answer) return answer
    // The silence is the application's only if the API server itself answers.
    await kube.tryOnce({ path: '/version' })
    return silentFor(limit)
  } finally {
    end.abort()
  }
}

/** Follows redirects. Throws if the pod could not be reached. */
export async function askByPortForward(
  target: ServiceTarget,
  endpoint: Endpoint,
  tools: RequestTools,
  limit: number,
): Promise<Answer> {
  const { host = target.service } = tools.headers
  const first = new URL(`${target.isTls ? 'https' : 'http'}://${host}${target.path}`)
  for (let url = first, redirects = 0; ; redirects++) {
    const { next, ...answer } = await get(url, endpoint, tools, limit)
    const isWithin = next && isWithinService(next, first, target, endpoint)
    if (!isWithin || redirects === MOST_REDIRECTS) return answer
    url = next
  }
}
