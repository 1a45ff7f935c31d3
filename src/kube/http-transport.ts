import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import type { Duplex, Readable } from 'node:stream'
import { Retryable } from '../runtime/retry.ts'
import type { ClusterEntry } from './config.ts'
import { faultOfSocket } from './faults.ts'
import type { Identity, IdentitySource, TlsOptions } from './login/identity.ts'
import { explainRefusal, isPlainHttp } from './login/plain-http.ts'
import { proxyTrust } from './login/trust.ts'
import type { Reply, Request, Transport } from './transport.ts'

/** The TCP socket under each TLS socket, since only that can be reset. */
const tcpSockets = new WeakMap<Duplex, net.Socket>()

class ResettableAgent extends https.Agent {
  override createConnection(options: https.RequestOptions): Duplex | null | undefined {
    const socket = net.connect({ host: options.host ?? undefined, port: Number(options.port) })
    const secure = super.createConnection({ ...options, socket } as https.RequestOptions)
    if (secure) tcpSockets.set(secure, socket.setNoDelay())
    return secure
  }
}

async function agentFor(cluster: ClusterEntry, tls: TlsOptions): Promise<http.Agent> {
  const proxy = cluster['proxy-url']
  const options = { keepAlive: true }
  if (proxy?.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent')
    return new SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), options)
  }
  if (proxy) {
    const { HttpsProxyAgent } = await import('https-proxy-agent')
    // These options are for the way to the proxy. Each request brings those for the server.
    return new HttpsProxyAgent(proxy, { ...options, ...(!isPlainHttp(proxy) && proxyTrust(tls)) })
  }
  return isPlainHttp(cluster.server) ? new http.Agent(options) : new ResettableAgent(options)
}

/** After a plain close the kernel would still deliver what it holds, however much later. */
function reset(request: http.ClientRequest): void {
  const socket = request.socket && tcpSockets.get(request.socket)
  if (socket && !socket.destroyed && !socket.connecting) socket.resetAndDestroy()
  request.destroy(new Error('the request was stopped'))
}

function bytesOf(body: unknown): Buffer | undefined {
  return body === undefined || Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body))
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
      ...(body && {
        'content-type': request.contentType ?? 'application/json',
        'content-length': body.length,
      }),
    }
    const { method = 'GET' } = request
    this.#agent ??= agentFor(this.#cluster, identity.tls)
    const options = { ...identity.tls, method, headers, agent: await this.#agent, timeout: silence }
    signal?.throwIfAborted()
    return new Promise((resolve, reject) => {
      const outgoing = (url.protocol === 'https:' ? https : http).request(url, options, (reply) =>
        resolve({ code: reply.statusCode ?? 0, headers: reply.headers, body: reply }),
      )
      const stop = (): void => reset(outgoing)
      signal?.addEventListener('abort', stop)
      outgoing
        .on('close', () => signal?.removeEventListener('abort', stop))
        .on('timeout', () => {
          reject(new Retryable(`no answer within ${silence / 1000}s`))
          stop()
        })
        .on('error', (error) => reject(faultOfSocket(error)))
        .end(body)
    })
  }
}
