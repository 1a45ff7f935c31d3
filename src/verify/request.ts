// One GET of a URL to verify. A fault of the API server is thrown, and is never an answer.
import http from 'node:http'
import https from 'node:https'
import type { Readable } from 'node:stream'
import type { Kube } from '../kube/client.ts'
import { messageIn } from '../kube/faults.ts'
import { Trust } from '../kube/login/trust.ts'
import { CORE, pathOf } from '../kube/resource.ts'
import type { Reply } from '../kube/transport.ts'
import { formatDuration } from '../runtime/clock.ts'
import { messageOf } from '../runtime/errors.ts'
import { Retryable } from '../runtime/retry.ts'
import type { ServiceTarget, Target } from './target.ts'

export interface Answer {
  isOk: boolean
  /** The status, or why there was none. */
  summary: string
  body?: string
}

export interface RequestTools {
  kube: Kube
  env: NodeJS.ProcessEnv
  signal: AbortSignal
  settings: { namespace: string }
}

const MOST_REDIRECTS = 5
const LONGEST_BODY = 65_536
const ABOUT_THE_SERVICE =
  /no endpoints available|error trying to reach service|no service port|services ".*" not found/
const trust = new Trust()

const failed = (summary: string): Answer => ({ isOk: false, summary })
const isOk = (code: number): boolean => code >= 200 && code < 300

/** Only that of a failure is read. One that is long or breaks off is left out whole. */
async function bodyOf({ code, body }: Reply<Readable>): Promise<string | undefined> {
  let text = ''
  try {
    if (isOk(code)) return undefined
    for await (const chunk of body.setEncoding('utf8')) {
      text += chunk as string
      if (text.length > LONGEST_BODY) return undefined
    }
    return text
  } catch {
    return undefined
  } finally {
    body.destroy()
  }
}

function answerOf(code: number, body: string | undefined): Answer {
  return { isOk: isOk(code), summary: `${code} ${http.STATUS_CODES[code] ?? ''}`.trim(), body }
}

function redirectOf({ code, headers }: Reply<unknown>, from: URL): URL | undefined {
  const isRedirect = code >= 300 && code < 400 && headers.location
  return (isRedirect && URL.parse(headers.location ?? '', from.href)) || undefined
}

function send(url: URL, env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Reply<Readable>> {
  const client = url.protocol === 'https:' ? https : http
  const tls = client === https ? trust.optionsFor({}) : {}
  // A new connection each time, so that each answer may come from another replica.
  const agent = new client.Agent({ ...tls, proxyEnv: env })
  const options = { agent, signal, headers: { 'user-agent': 'steady-helm' } }
  return new Promise((resolve, reject) => {
    client
      .get(url, options, (body) =>
        resolve({ code: body.statusCode ?? 0, headers: body.headers, body }),
      )
      .on('error', reject)
  })
}

async function askUrl(first: URL, { env }: RequestTools, signal: AbortSignal): Promise<Answer> {
  for (let url = first, redirects = 0; ; redirects++) {
    const reply = await send(url, env, signal)
    const [body, next] = [await bodyOf(reply), redirectOf(reply, url)]
    if (!next || redirects === MOST_REDIRECTS) return answerOf(reply.code, body)
    url = next
  }
}

/** Whether the API server stamps the replies that it makes or relays. Throws if it is not well. */
async function isStamping(
  { service }: ServiceTarget,
  { kube, settings, signal }: RequestTools,
): Promise<boolean> {
  const path = pathOf(CORE.Service, settings.namespace, service)
  return (await kube.with({ signal }).tryOnce({ path })).headers['audit-id'] !== undefined
}

/**
 * Throws unless a failure is the application's, or its Service's. Gives the message of the latter.
 */
async function blame(
  { code, headers }: Reply<unknown>,
  body: string,
  isApiStamping: () => Promise<boolean>,
): Promise<string | undefined> {
  const status = /^\s*\{\s*"kind":\s*"Status"/.test(body) ? (messageIn(body) ?? '') : undefined
  if (status && ABOUT_THE_SERVICE.test(status)) return status
  const isStamped = headers['audit-id'] !== undefined
  if (isStamped && status === undefined) return undefined
  const fault = new Retryable(`${code} ${status ?? 'from in front of the API server'}`)
  // An application may pass on a Status too, but these are how the API server turns a client away.
  if (status !== undefined && (!isStamped || [401, 403, 429].includes(code))) throw fault
  if ((await isApiStamping()) && !isStamped) throw fault
  return undefined
}

async function askService(
  target: ServiceTarget,
  tools: RequestTools,
  signal: AbortSignal,
): Promise<Answer> {
  const proxy = `${pathOf(CORE.Service, tools.settings.namespace)}/${target.id}/proxy`
  for (let path = proxy + target.path, redirects = 0; ; redirects++) {
    const reply = await tools.kube.relay({ path, accept: '*/*' }, signal)
    const body = await bodyOf(reply)
    if (isOk(reply.code)) return answerOf(reply.code, undefined)
    const problem = await blame(reply, body ?? '', () => isStamping(target, tools))
    if (problem) return failed(`${reply.code} ${problem}`)
    // The API server puts its own address into such a redirect, so only the path counts.
    const next = redirectOf(reply, new URL(path, 'http://cluster'))
    const isWithin = next?.pathname.startsWith(`${proxy}/`)
    if (!next || !isWithin || redirects === MOST_REDIRECTS) return answerOf(reply.code, body)
    path = next.pathname + next.search
  }
}

/** Follows redirects, those of a Service only within that Service. */
export async function ask(target: Target, tools: RequestTools, limit: number): Promise<Answer> {
  const timer = new AbortController()
  const stop = (): void => timer.abort()
  tools.kube.policy.clock.sleep(limit, timer.signal).then(stop, stop)
  const signal = AbortSignal.any([tools.signal, timer.signal])
  try {
    return await (target instanceof URL
      ? askUrl(target, tools, signal)
      : askService(target, tools, signal))
  } catch (error) {
    tools.signal.throwIfAborted()
    if (!timer.signal.aborted) {
      if (!(target instanceof URL)) throw error
      return failed(messageOf(error) || String((error as NodeJS.ErrnoException).code))
    }
    // The silence is the application's only if the API server itself answers.
    if (!(target instanceof URL)) await isStamping(target, tools)
    return failed(`no answer within ${formatDuration(limit)}`)
  } finally {
    stop()
  }
}
