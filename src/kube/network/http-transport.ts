import http from 'node:http'
import https from 'node:https'
import { pipeline, type Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import type { ClusterEntry } from '../config.ts'
import { faultOfSocket, NoAnswer } from '../faults.ts'
import type { Identity, IdentitySource } from '../login/identity.ts'
import { explainRefusal, isPlainHttp } from '../login/plain-http.ts'
import { isStream, type Reply, type Request, type Transport } from '../transport.ts'
import { agentFor, LARGEST_HEADERS, reset } from './agent.ts'

function bytesOf(body: unknown): Buffer | undefined {
  return body === undefined || Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body))
}

function replyOf(incoming: http.IncomingMessage): Reply<Readable> {
  const { statusCode: code = 0, headers } = incoming
  const isPacked = headers['content-encoding'] === 'gzip'
  // An error reaches the reader through the last stream.
  const body = isPacked ? pipeline(incoming, createGunzip(), () => undefined) : incoming
  return { code, headers, body }
}

/** Sends requests over kept-alive connections, and renews a credential that is rejected. */
export class HttpTransport implements Transport {
  #agent: Promise<http.Agent> | undefined
  readonly #cluster: ClusterEntry
  readonly #credentials: IdentitySource

  constructor(cluster: ClusterEntry, credentials: IdentitySource) {
    this.#cluster = cluster
    this.#credentials = credentials
  }

  async send(request: Request, silence: number, signal?: AbortSignal): Promise<Reply<Readable>> {
    const identity = await this.#credentials.get()
    const reply = await this.#sendAs(identity, request, silence, signal)
    if (isPlainHttp(this.#cluster.server)) return explainRefusal(reply)
    if (reply.code !== 401 || !this.#credentials.renewable) return reply
    reply.body.resume()
    this.#credentials.reject?.(identity)
    return this.#sendAs(await this.#credentials.get(), request, silence, signal)
  }

  /** Ends the connections that are kept alive. */
  async close(): Promise<void> {
    const agent = await this.#agent?.catch(() => undefined)
    agent?.destroy()
  }

  async #sendAs(
    identity: Identity,
    request: Request,
    silence: number,
    signal?: AbortSignal,
  ): Promise<Reply<Readable>> {
    const url = new URL(this.#cluster.server.replace(/\/+$/, '') + request.path)
    // Node would send a login in the URL as basic auth.
    if (url.protocol === 'http:') Object.assign(url, { username: '', password: '' })
    for (const [name, value] of Object.entries(request.query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, String(value))
    }
    const body = bytesOf(request.body)
    const headers = {
      ...identity.headers,
      accept: request.accept ?? 'application/json, */*',
      'user-agent': request.userAgent ?? 'steady-helm',
      // A proxy that packs a stream may hold its lines back.
      ...(!isStream(request) && { 'accept-encoding': 'gzip' }),
      ...request.headers,
      ...(body && {
        'content-type': request.contentType ?? 'application/json',
        'content-length': body.length,
      }),
    }
    const { method = 'GET' } = request
    const { server, 'proxy-url': proxy } = this.#cluster
    this.#agent ??= agentFor(server, { proxy, tls: identity.tls, keepAlive: true })
    const agent = await this.#agent
    const options = { ...identity.tls, method, headers, agent, maxHeaderSize: LARGEST_HEADERS }
    if (request.webSocketProtocol) {
      const { openWebSocket } = await import('./websocket.ts')
      signal?.throwIfAborted()
      return openWebSocket(url, request.webSocketProtocol, options, signal)
    }
    signal?.throwIfAborted()
    return new Promise((resolve, reject) => {
      const client = url.protocol === 'https:' ? https : http
      const outgoing = client.request(url, { ...options, timeout: silence }, (incoming) =>
        resolve(replyOf(incoming)),
      )
      const stop = (): void => reset(outgoing)
      signal?.addEventListener('abort', stop)
      outgoing
        .on('close', () => signal?.removeEventListener('abort', stop))
        .on('timeout', () => {
          reject(new NoAnswer(`no answer within ${silence / 1000}s`))
          stop()
        })
        .on('error', (error) => reject(faultOfSocket(error)))
        .end(body)
    })
  }
}
