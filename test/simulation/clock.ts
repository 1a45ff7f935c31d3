import { setImmediate } from 'node:timers/promises'

const EPOCH = Date.parse('2026-01-01T00:00:00Z')

/** Time that passes only when everything is waiting for it. */
export class FakeClock {
  #now = 0
  #timers = []
  #realWork = new Set()

  now = () => this.#now
  date = () => EPOCH + this.#now
  /** As the API server writes it, in whole seconds. */
  timestamp = () => new Date(this.date()).toISOString().replace(/\.\d+Z/, 'Z')

  /** Gives a function that cancels it. */
  after(ms, action) {
    const timer = { at: this.#now + ms, action }
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer)
    return () => (this.#timers = this.#timers.filter((other) => other !== timer))
  }

  /** It never ends if the process that sleeps has exited by then. */
  sleep = (ms, signal?, isRunning = () => true) =>
    new Promise((done, fail) => {
      if (signal?.aborted) return fail(signal.reason)
      const stop = () => (cancel(), fail(signal.reason))
      const cancel = this.after(ms, () => {
        signal?.removeEventListener('abort', stop)
        if (isRunning()) done()
      })
      signal?.addEventListener('abort', stop)
    })

  /** No time passes while this real I/O is under way, or a slow machine would change the story. */
  stopFor(promise) {
    this.#realWork.add(promise)
    return promise.finally(() => this.#realWork.delete(promise))
  }

  /** Lets time pass until the promise settles. */
  async until(promise, limit = 3_600_000) {
    let isSettled = false
    const settle = () => (isSettled = true)
    promise.then(settle, settle)
    const deadline = this.#now + limit
    for (await setImmediate(); !isSettled; await setImmediate()) {
      if (this.#realWork.size > 0) {
        await Promise.allSettled(this.#realWork)
        continue
      }
      if (this.#timers.length === 0 || this.#now > deadline) throw new Error('It never ends')
      this.#now = this.#timers[0].at
      while (this.#timers[0]?.at === this.#now) this.#timers.shift().action()
    }
    return promise
  }
}
