import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import type { Duplex } from 'node:stream'
import type { TlsOptions } from '../login/identity.ts'
import { isPlainHttp } from '../login/plain-http.ts'
import { proxyTrust } from '../login/trust.ts'

/** Node's own limit of 16 KiB is less than some sites' content security policy. */
export const LARGEST_HEADERS = 1024 * 1024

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

/** Makes the connections to `server`. `tls` counts only for the way to an `https://` proxy. */
export async function agentFor(
  server: string,
  { proxy, tls = {}, keepAlive }: { proxy?: string; tls?: TlsOptions; keepAlive: boolean },
): Promise<http.Agent> {
  if (!proxy) return new (isPlainHttp(server) ? http.Agent : ResettableAgent)({ keepAlive })
  if (proxy.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent')
    return new SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), { keepAlive })
  }
  const options = { keepAlive, ...(!isPlainHttp(proxy) && proxyTrust(tls)) }
  return isPlainHttp(server)
    ? new (await import('http-proxy-agent')).HttpProxyAgent(proxy, options)
    : new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, options)
}

/** After a plain close the kernel would still deliver what it holds, however much later. */
export function reset(request: http.ClientRequest): void {
  const socket = request.socket && tcpSockets.get(request.socket)
  if (socket && !socket.destroyed && !socket.connecting) socket.resetAndDestroy()
  request.destroy(new Error('the request was stopped'))
}
