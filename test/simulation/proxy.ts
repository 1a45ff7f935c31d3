// The faults of test/support/fault-proxy.ts, between a scenario's runs and the cluster in memory.
import { textReply } from './cluster.ts'

export class Proxy {
  /**
   * Given `{ method, url, headers }`, returns nothing (pass it on), a Status or `{ code, html }` to
   * answer with, 'reset' or 'lose-reply'. It may return a promise, which holds the request back.
   */
  rule = () => undefined
  requests = []
  #isDown = false
  #world

  constructor(world) {
    this.#world = world
  }

  /** The rule for a runner. */
  faultOf = async ({ method = 'GET', path, query = {}, userAgent, accept }) => {
    if (this.#isDown) return 'reset'
    const given = Object.entries(query).filter(([, value]) => value !== undefined)
    const url = given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path
    const request = { method, url, headers: { 'user-agent': userAgent, accept } }
    this.requests.push(request)
    const fault = await this.rule(request)
    return fault?.code ? textReply(fault.code, fault.html ?? JSON.stringify(fault)) : fault
  }

  endWatches = () => this.#world.cluster.endWatches()
  silenceWatches = () => this.#world.cluster.silenceWatches()

  cut() {
    this.#isDown = true
    this.endWatches()
  }

  restore() {
    this.#isDown = false
  }

  async outage(seconds) {
    this.cut()
    await this.#world.clock.sleep(seconds * 1000)
    this.restore()
  }

  /** Applies `fault` to the next request that matches, once. Resolves with that request. */
  once(matches, fault) {
    const earlier = this.rule
    return new Promise((done) => {
      let isSpent = false
      this.rule = (request) => {
        if (isSpent || !matches(request)) return earlier(request)
        isSpent = true
        done(request)
        return fault(request)
      }
    })
  }
}
