// The tests' own watch. On a busy cluster its events come seconds late, so what it has delivered
// proves nothing until it has been seen to be up to date. `Sandbox.record` sees to that.
import https from 'node:https'
import { asAdmin, request } from './cluster.ts'

export class Watch {
  /** Set once events may have been lost, because the server no longer had them. */
  hasGap = false
  #version
  #connection
  #path
  #onObject
  #options

  /** `options` are those of `https.get`, and must have the `signal` that ends the watch. */
  constructor(path, onObject, options) {
    this.#path = path
    this.#onObject = onObject
    this.#options = options
  }

  /** Hands over each object as it is now, and resolves. Every later change follows, in order. */
  async start() {
    const { items, metadata } = await request('GET', this.#path)
    this.#version = metadata.resourceVersion
    for (const item of items) this.#onObject(item)
    this.#open()
  }

  /** Goes on over a new connection, from the last event. */
  reopen() {
    this.#connection.destroy()
  }

  #open() {
    const ignore = () => {}
    const path = `${this.#path}?watch=true&resourceVersion=${this.#version}`
    const onLine = (line) => {
      const { type, object } = JSON.parse(line)
      if (type === 'ERROR' && object.code === 410) {
        this.hasGap = true
        this.#version = ''
      }
      if (type === 'ERROR') return
      this.#version = object.metadata.resourceVersion
      this.#onObject(object)
    }
    let unfinished = ''
    const onText = (chunk) => {
      const lines = (unfinished + chunk).split('\n')
      unfinished = lines.pop()
      for (const line of lines) onLine(line)
    }
    this.#connection = https
      .get({ ...asAdmin(), path, agent: false, ...this.#options }, (reply) => {
        reply.setEncoding('utf8').on('error', ignore)
        reply.on('data', reply.statusCode === 200 ? onText : ignore)
      })
      .on('error', ignore)
      .on('close', () => this.#options.signal.aborted || setTimeout(() => this.#open(), 200))
  }
}
