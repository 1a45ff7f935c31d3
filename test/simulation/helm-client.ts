// The requests with which Helm 3 and Helm 4 write objects and wait for hooks, in their order.
import { pathOf } from './cluster.ts'
import { merged, threeWayPatch } from './merge-patch.ts'

export const VERSIONS = { 3: '3.19.0', 4: '4.2.0' }

const OWNER = 'meta.helm.sh/release-name'
const isSame = (a, b) => a.kind === b.kind && a.metadata.name === b.metadata.name
export const isKept = ({ metadata }) => metadata.annotations?.['helm.sh/resource-policy'] === 'keep'
export const isAmong = (objects, object) => objects.some((other) => isSame(other, object))

/** Undefined while it runs. */
function hasSucceeded({ kind, status }) {
  if (kind === 'Pod') return { Succeeded: true, Failed: false }[status?.phase]
  return kind === 'Job' ? { Complete: true, Failed: false }[status?.conditions?.[0].type] : true
}

export class HelmClient {
  #send
  #major
  #release
  #namespace

  /** `send` makes one request, and hangs up when the signal that it is given aborts. */
  constructor({ send, major, namespace }, release) {
    this.#send = send
    this.#major = major
    this.#release = release
    this.#namespace = namespace
  }

  pathOf = (type, name?) => pathOf(type, name, this.#namespace)
  #pathTo = (object) => this.pathOf(object, object.metadata.name)

  /** Throws for any error but a `harmless` code, which gives nothing. */
  async ask(method, path, { body, harmless, query = {}, contentType } = {}) {
    const sent = body && Buffer.from(JSON.stringify(body))
    const reply = await this.#request({ method, path, query, contentType, body: sent })
    const chunks = Buffer.isBuffer(reply.body) ? [reply.body] : await reply.body.toArray()
    const answer = JSON.parse(Buffer.concat(chunks))
    if (reply.code < 300) return answer
    if (reply.code !== harmless) throw new Error(answer.message)
  }

  get = (object) => this.ask('GET', this.#pathTo(object), { harmless: 404 })
  delete = (object) => this.ask('DELETE', this.#pathTo(object), { harmless: 404 })

  /** The real Helm 4 can create an object with no name only with `--server-side=false`. */
  create(object) {
    return this.#major === 4 && object.metadata.name
      ? this.#apply(object)
      : this.ask('POST', this.pathOf(object), { body: object })
  }

  /** Those of these new objects that exist. Throws for one that Helm may not adopt. */
  async findAdopted(objects, { takesOwnership }) {
    const adopted = []
    for (const object of objects) {
      const live = await this.get(object)
      if (live && !takesOwnership && live.metadata.annotations?.[OWNER] !== this.#release) {
        throw new Error(
          `${object.kind} "${object.metadata.name}" exists and cannot be imported into the current release: invalid ownership metadata`,
        )
      }
      if (live) adopted.push(object)
    }
    return adopted
  }

  async install(target) {
    for (const alike of Map.groupBy(target, ({ kind }) => kind).values()) {
      await Promise.all(alike.map((object) => this.create(this.#owned(object))))
    }
  }

  async update(original, target) {
    for (const object of target) {
      const owned = this.#owned(object)
      const earlier = original.find((other) => isSame(other, object))
      if (!(await this.get(object))) await this.create(owned)
      else if (this.#major === 4) await this.#apply(owned)
      else if (earlier) await this.#patch(earlier, owned)
      else throw new Error(`no ${object.kind} with the name "${object.metadata.name}" found`)
    }
    for (const object of original.filter((one) => !isAmong(target, one))) {
      const live = await this.get(object)
      if (live && !isKept(live)) await this.delete(object)
    }
  }

  async deleteHook(hook) {
    if (!hook.metadata.name) return
    await this.delete(hook)
    // Nothing here has finalizers, so the first answer is a 404.
    if (this.#major === 3) await this.get(hook)
  }

  /** Resolves with whether the hook has succeeded. */
  async waitForHook(hook) {
    const { kind, metadata } = hook
    if (this.#major === 3 && kind !== 'Job' && kind !== 'Pod') return true
    const path = this.pathOf(hook)
    const query = this.#major === 3 ? { fieldSelector: `metadata.name=${metadata.name}` } : {}
    const done = new AbortController()
    const watch = (more) =>
      this.#request(
        { method: 'GET', path, query: { ...query, watch: 'true', ...more } },
        done.signal,
      )
    // Helm 3 takes a deleted hook for one that has succeeded.
    const whenGone = this.#major === 3
    try {
      if (this.#major === 4) await watch({ sendInitialEvents: 'true' })
      for (;;) {
        const list = await this.ask('GET', path, { query })
        const { body } = await watch({ resourceVersion: list.metadata.resourceVersion })
        const listed = list.items.find((item) => item.metadata.name === metadata.name)
        if (!listed) return whenGone
        if (hasSucceeded(listed) !== undefined) return hasSucceeded(listed)
        for await (const chunk of body) {
          for (const { type, object } of `${chunk}`.trim().split('\n').map(JSON.parse)) {
            if (object.metadata.name !== metadata.name) continue
            if (hasSucceeded(object) !== undefined) return hasSucceeded(object)
            if (type === 'DELETED') return whenGone
          }
        }
      }
    } finally {
      done.abort('done')
    }
  }

  #request(request, hungUp?) {
    return this.#send({ ...request, userAgent: `Helm/${VERSIONS[this.#major]}` }, hungUp)
  }

  #owned(object) {
    const labels = { 'app.kubernetes.io/managed-by': 'Helm' }
    const annotations = {
      [OWNER]: this.#release,
      'meta.helm.sh/release-namespace': this.#namespace,
    }
    return merged(object, { metadata: { labels, annotations } })
  }

  #apply(body) {
    const contentType = 'application/apply-patch+yaml'
    return this.ask('PATCH', this.#pathTo(body), {
      body,
      contentType,
      query: { fieldManager: 'helm' },
    })
  }

  async #patch(earlier, wanted) {
    const body = threeWayPatch(earlier, wanted, await this.get(wanted))
    const contentType = 'application/strategic-merge-patch+json'
    await (body ? this.ask('PATCH', this.#pathTo(wanted), { body, contentType }) : this.get(wanted))
  }
}
