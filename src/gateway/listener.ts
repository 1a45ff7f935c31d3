import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { pipeline } from 'node:stream'
import { toKubeconfig } from '../kube/config.ts'
import type { Request } from '../kube/transport.ts'
import { type AnyReply, rejection } from './replies.ts'

/** `hungUp` aborts when Helm no longer listens. A rejection drops the connection. */
export type Handler = (request: Request, hungUp: AbortSignal) => Promise<AnyReply>

/** One command's way in. */
export interface Access {
  url: string
  /** The text of a kubeconfig, whose only credential is a token for this command. */
  kubeconfig: string
  revoke(): void
}

const LOOPBACK = '127.0.0.1'
const PASSED_BACK = ['content-type', 'warning', 'location']
// With no reason given, Node would build an exception for each request.
const HUNG_UP = new Error('Helm hung up')
const UNAUTHORIZED = rejection(401, 'Unauthorized', "This needs the token of steady-helm's run.")

/** Tokens are looked up by their hash, so that the time taken tells nothing about them. */
const hashOf = (authorization = ''): string =>
  createHash('sha256').update(authorization).digest('hex')

async function makeCertificate(): Promise<{ cert: string; key: string }> {
  const { generate } = await import('selfsigned')
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'steady-helm' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // In case the clock is set back during the run.
    notBeforeDate: new Date(Date.now() - 86_400_000),
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: LOOPBACK }] }],
  })
  return { cert, key }
}

/** Only these parts go on. In particular, no credential and no impersonation does. */
async function requestOf(incoming: IncomingMessage): Promise<Request> {
  const { pathname, searchParams } = new URL(incoming.url ?? '/', `https://${LOOPBACK}`)
  const { accept, 'content-type': contentType, 'user-agent': userAgent } = incoming.headers
  const body = Buffer.concat((await incoming.toArray()) as Buffer[])
  return {
    method: incoming.method,
    path: pathname,
    query: Object.fromEntries(searchParams),
    body: body.length > 0 ? body : undefined,
    ...{ accept, contentType, userAgent },
  }
}

function send({ code, headers, body }: AnyReply, response: ServerResponse): void {
  const passed = Object.entries(headers).filter(([name]) => PASSED_BACK.includes(name))
  response.writeHead(code, Object.fromEntries(passed))
  if (Buffer.isBuffer(body)) return void response.end(body)
  response.flushHeaders()
  pipeline(body, response, () => undefined)
}

/** The gateway's port on loopback. It speaks HTTP/1.1, since a pause of Node breaks HTTP/2. */
export class Listener {
  #started: Promise<{ url: string; cert: string }> | undefined
  readonly #handlers = new Map<string, Handler>()

  async admit(handler: Handler, namespace: string): Promise<Access> {
    const { url, cert } = await this.start()
    const token = randomBytes(32).toString('hex')
    const key = hashOf(`Bearer ${token}`)
    this.#handlers.set(key, handler)
    const cluster = { server: url, 'certificate-authority-data': btoa(cert) }
    const kubeconfig = toKubeconfig({ cluster, user: { token }, namespace })
    return { url, kubeconfig, revoke: () => this.#handlers.delete(key) }
  }

  start(): Promise<{ url: string; cert: string }> {
    this.#started ??= this.#listen()
    return this.#started
  }

  async #listen(): Promise<{ url: string; cert: string }> {
    const certificate = await makeCertificate()
    // Closing an idle connection would race with Helm's next request on it.
    const options = { ...certificate, keepAliveTimeout: 0, requestTimeout: 0 }
    const server = createServer(options, (incoming, response) => {
      this.#serve(incoming, response).catch(() => response.destroy())
    })
    server.on('connection', (socket: { unref(): void }) => socket.unref())
    await once(server.listen(0, LOOPBACK).unref(), 'listening')
    const { port } = server.address() as AddressInfo
    return { url: `https://${LOOPBACK}:${port}`, cert: certificate.cert }
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const handler = this.#handlers.get(hashOf(incoming.headers.authorization))
    if (!handler) return send(UNAUTHORIZED, response)
    const connection = new AbortController()
    response.on('close', () => connection.abort(HUNG_UP))
    send(await handler(await requestOf(incoming), connection.signal), response)
  }
}
