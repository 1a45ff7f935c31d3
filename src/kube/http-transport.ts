import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import type { Duplex, Readable } from 'node:stream'
import { Retryable } from '../runtime/retry.ts'
import type { ClusterEntry } from './config.ts'
import type { Credentials, Identity } from './login/credentials.ts'
import { faultOfSocket } from './faults.ts'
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

async function agentFor(cluster: ClusterEntry): Promise<http.Agent> {
  const proxy = cluster['proxy-url']
  const options = { keepAlive: true }
  if (proxy?.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent')
    return new SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), options)
  }
  if (proxy) return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, options)
  return cluster.server.startsWith('https') ? new ResettableAgent(options) : new http.Agent(options)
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
  readonly #server: string
  readonly #agent: Promise<http.Agent>
  readonly #credentials: Credentials

  constructor(cluster: ClusterEntry, credentials: Credentials) {
    this.#server = cluster.server.replace(/\/+$/, '')
    this.#agent = agentFor(cluster)
    this.#credentials = credentials
  }

  async send(request: Request, silence: number, signal?: AbortSignal): Promise<Reply<Readable>> {
    const identity = await this.#credentials.get()
    const reply = await this.#sendAs(identity, request, silence, signal)
    if (reply.code !== 401 || !this.#credentials.renewable) return reply
    reply.body.resume()
    this.#credentials.reject(identity)
    return this.#sendAs(await this.#credentials.get(), request, silence, signal)
  }

  async #sendAs(
    identity: Identity,
    request: Request,
    silence: number,
    signal?: AbortSignal,
  ): Promise<Reply<Readable>> {
    const url = new URL(this.#server + request.path)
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
