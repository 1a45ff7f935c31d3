import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { text } from 'node:stream/consumers'
import { Retryable } from '../runtime/retry.ts'
import type { ClusterEntry } from './config.ts'
import type { Credentials, Identity } from './credentials.ts'
import { faultOfReply, faultOfSocket } from './faults.ts'

export interface Request {
  method?: string
  path: string
  query?: Record<string, string | number | boolean | undefined>
  body?: unknown
  contentType?: string
  accept?: string
  /** How long the connection may stay quiet, where the default is too long. */
  silence?: number
}

async function agentFor(cluster: ClusterEntry): Promise<http.Agent> {
  const proxy = cluster['proxy-url']
  const options = { keepAlive: true }
  if (proxy?.startsWith('socks')) {
    return new (await import('socks-proxy-agent')).SocksProxyAgent(
      proxy.replace(/^socks5:/, 'socks5h:'),
      options,
    )
  }
  if (proxy) return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, options)
  return cluster.server.startsWith('https') ? new https.Agent(options) : new http.Agent(options)
}

export async function readBody(reply: IncomingMessage): Promise<string> {
  return text(reply).catch((error: NodeJS.ErrnoException) => {
    throw faultOfSocket(error)
  })
}

/** Sends single requests over kept-alive connections, and sorts what goes wrong into transient and final. */
export class Transport {
  readonly #server: string
  readonly #agent: Promise<http.Agent>
  readonly #credentials: Credentials

  constructor(cluster: ClusterEntry, credentials: Credentials) {
    this.#server = cluster.server.replace(/\/+$/, '')
    this.#agent = agentFor(cluster)
    this.#credentials = credentials
  }

  /** Resolves once a successful reply has begun. `silence` is how long the connection may stay quiet; 0 is for ever. */
  async open(request: Request, silence: number, signal?: AbortSignal): Promise<IncomingMessage> {
    const identity = await this.#credentials.get()
    let reply = await this.#send(request, identity, silence, signal)
    if (reply.statusCode === 401 && this.#credentials.renewable) {
      reply.resume()
      this.#credentials.reject(identity)
      reply = await this.#send(request, await this.#credentials.get(), silence, signal)
    }
    const code = reply.statusCode ?? 0
    if (code >= 200 && code < 300) return reply
    throw faultOfReply(code, await readBody(reply), reply.headers['retry-after'])
  }

  async #send(
    request: Request,
    identity: Identity,
    silence: number,
    signal?: AbortSignal,
  ): Promise<IncomingMessage> {
    const url = new URL(this.#server + request.path)
    for (const [name, value] of Object.entries(request.query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, String(value))
    }
    const body = request.body === undefined ? undefined : Buffer.from(JSON.stringify(request.body))
    const headers = {
      ...identity.headers,
      accept: request.accept ?? 'application/json, */*',
      'user-agent': 'steady-helm',
      ...(body && {
        'content-type': request.contentType ?? 'application/json',
        'content-length': body.length,
      }),
    }
    const options = {
      ...identity.tls,
      method: request.method ?? 'GET',
      headers,
      agent: await this.#agent,
      timeout: silence,
    }
    signal?.throwIfAborted()
    return new Promise((resolve, reject) => {
      const outgoing = (url.protocol === 'https:' ? https : http).request(url, options, resolve)
      const drop = (): void => void outgoing.destroy(new Error('the request was stopped'))
      signal?.addEventListener('abort', drop)
      outgoing
        .on('close', () => signal?.removeEventListener('abort', drop))
        .on('timeout', () => {
          reject(new Retryable(`no answer within ${silence / 1000}s`))
          drop()
        })
        .on('error', (error) => reject(faultOfSocket(error)))
        .end(body)
    })
  }
}
