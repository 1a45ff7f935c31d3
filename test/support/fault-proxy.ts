// A TLS proxy on loopback between one sandbox's runs and the real API server. Faults injected here
// reach that sandbox only, so scenarios can share a cluster.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import https from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'
import { connect } from 'node:tls'
import { loopbackCertificate } from './certificate.ts'
import { apiServer, asAdmin } from './cluster.ts'
import { isWatch } from './faults.ts'

export * from './faults.ts'

export const certificate = loopbackCertificate()

/**
 * The proxy swaps this token for the administrator's credentials. Any other is passed on as it is.
 */
export const ADMIN_TOKEN = `admin-${randomBytes(16).toString('hex')}`

/** Options for `https.request` that reach the API server as the sender of this request. */
function identityOf(request) {
  const { authorization, ...headers } = request.headers
  delete headers.host
  const passedOn = {
    ...apiServer,
    headers: { ...headers, ...(authorization && { authorization }) },
  }
  return authorization === `Bearer ${ADMIN_TOKEN}` ? asAdmin(headers) : passedOn
}

export class FaultProxy {
  /**
   * Given a request, returns nothing (pass it on), a Status or `{ code, html }` to answer with,
   * 'reset' or 'lose-reply'. It may return a promise, which holds the request back.
   */
  rule = () => undefined
  /** Milliseconds added to every request, as the distance from a runner to a cluster does. */
  delay = 0
  /** Every request so far, as `{ method, url, headers }`. */
  requests = []
  port = 0
  #down = false
  #watches = new Set()
  #tunnels = new Set()
  #agent = new https.Agent({ keepAlive: true })
  #server = https.createServer({ ...certificate, keepAliveTimeout: 0 }, (request, response) =>
    this.#serve(request, response),
  )

  async listen() {
    this.#server.on('upgrade', (...upgrade) => this.#tunnel(...upgrade))
    this.#server.on('connection', (socket) => this.#down && socket.resetAndDestroy())
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    this.port = this.#server.address().port
  }

  close() {
    this.#server.close()
    this.#server.closeAllConnections()
    this.#agent.destroy()
    for (const socket of this.#tunnels) socket.destroy()
  }

  /**
   * Cuts every connection and resets new ones. The port stays bound, or another sandbox could be
   * given it.
   */
  cut() {
    this.#down = true
    this.#server.closeAllConnections()
  }

  restore() {
    this.#down = false
  }

  async outage(seconds) {
    this.cut()
    await sleep(seconds * 1000)
    this.restore()
  }

  /** Applies `fault` to the next request that matches, once. Resolves with that request. */
  once(matches, fault) {
    const earlier = this.rule
    let spent = false
    return new Promise((done) => {
      this.rule = (request) => {
        if (spent || !matches(request)) return earlier(request)
        spent = true
        done(request)
        return fault(request)
      }
    })
  }

  /** Leaves the open watches open, and never delivers on them again. */
  silenceWatches() {
    for (const { reply, response } of this.#watches) reply.unpipe(response).resume()
  }

  /** Ends the open watches, after these last bytes. */
  endWatches(last = '') {
    for (const { reply, response } of this.#watches) {
      reply.unpipe(response)
      response.end(last)
    }
    this.#watches.clear()
  }

  async #serve(request, response) {
    const { method, url, headers } = request
    this.requests.push({ method, url, headers })
    if (this.delay) await sleep(this.delay)
    const fault = await this.rule(request)
    if (fault === 'reset' || request.socket.destroyed) return request.socket.destroy()
    if (!fault?.code) return this.#forward(request, response, fault === 'lose-reply')
    const retry = fault.code === 429 ? { 'retry-after': '1' } : {}
    response.writeHead(fault.code, {
      'content-type': fault.html ? 'text/html' : 'application/json',
      ...retry,
    })
    response.end(fault.html ?? JSON.stringify(fault))
  }

  /** For a request that upgrades its connection, as a port-forward does. */
  async #tunnel(request, socket, head) {
    const { method, url } = request
    this.requests.push({ method, url, headers: request.headers })
    this.#tunnels.add(socket.on('error', () => socket.destroy()))
    const fault = await this.rule(request)
    if (fault?.code) {
      return socket.end(`HTTP/1.1 ${fault.code} Error\r\n\r\n${JSON.stringify(fault)}`)
    }
    if (fault) return socket.destroy()
    const { headers, ...target } = identityOf(request)
    const lines = Object.entries({ host: target.host, ...headers }).map(
      ([name, value]) => `${name}: ${value}\r\n`,
    )
    const onward = connect(target).on('error', () => socket.destroy())
    onward.write(`${method} ${url} HTTP/1.1\r\n${lines.join('')}\r\n`)
    onward.write(head)
    socket
      .on('close', () => onward.destroy())
      .pipe(onward)
      .pipe(socket)
  }

  #forward(request, response, loseReply) {
    const identity = identityOf(request)
    const onward = https.request(
      { ...identity, method: request.method, path: request.url, agent: this.#agent },
      (reply) => {
        reply.on('error', () => response.destroy())
        if (loseReply) return request.socket.destroy()
        response.writeHead(reply.statusCode, reply.headers).flushHeaders()
        reply.pipe(response)
        if (!isWatch(request)) return
        const watch = { reply, response }
        this.#watches.add(watch)
        response.on('close', () => this.#watches.delete(watch))
      },
    )
    onward.on('error', () => response.destroy())
    response.on('close', () => {
      if (isWatch(request) || !response.writableFinished) onward.destroy()
    })
    request.pipe(onward)
  }
}
