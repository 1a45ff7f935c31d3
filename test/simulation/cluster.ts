// An API server in memory. It has one namespace, and validates nothing.
import { PassThrough } from 'node:stream'
import { isDeepStrictEqual } from 'node:util'
import { parsePath } from '../../src/kube/request-path.ts'
import { isWatch } from '../../src/kube/transport.ts'
import { Controllers } from './controllers.ts'
import { managedFieldsOf } from './field-managers.ts'
import { DISCOVERY, isNamespaced, KINDS, pluralOf, rootOf } from './kinds.ts'
import { merged, threeWayPatch } from './merge-patch.ts'

export const NAMESPACE = 'prod'
const VERBS = { ADDED: 'create', MODIFIED: 'update', DELETED: 'delete' }

/** Its body is all that the client uses of a stream that it reads whole, at a fraction of the cost. */
export const textReply = (code, text) => ({
  code,
  headers: { 'audit-id': '1' },
  body: { toArray: async () => [Buffer.from(text)], setEncoding: () => [text], destroy() {} },
})

export const reply = (code, body) => textReply(code, JSON.stringify(body))
export const refusal = (code, message) => reply(code, { kind: 'Status', code, message })

export function pathOf({ apiVersion, kind }, name?, namespace = NAMESPACE) {
  const scope = isNamespaced(kind) ? `/namespaces/${namespace}` : ''
  return `${rootOf(apiVersion)}${scope}/${pluralOf(kind)}${name ? `/${name}` : ''}`
}

function selectorOf({ labelSelector = '', fieldSelector = '' }) {
  const labels = [...labelSelector.matchAll(/([\w./-]+)=([\w.-]+)/g)]
  const name = /^metadata\.name=(.*)/.exec(fieldSelector)?.[1]
  return ({ metadata }) =>
    (!name || name === metadata.name) &&
    labels.every(([, key, value]) => metadata.labels?.[key] === value)
}

/** Nobody asks who owns a field of these, and working that out for each write takes time. */
const isBookkeeping = ({ metadata }) =>
  metadata.ownerReferences || /^(sh\.helm\.release|steady-helm\.lock)\./.test(metadata.name)

function withEncodedData({ stringData, ...object }) {
  const data = Object.entries(stringData ?? {}).map(([key, text]) => [key, btoa(text)])
  return stringData ? merged(object, { data: Object.fromEntries(data) }) : object
}

export class Cluster {
  /** Every write of a client that changed something, as `{ at, by, verb, before, object }`. */
  writes = []
  /** Watches from before this version have expired. */
  oldestVersion = 0
  controllers
  /** By any other name, it is there only while its Namespace object is. */
  namespace = NAMESPACE
  /** By plural: its objects by name, its events, and its open watches. */
  #collections = new Map()
  #version = 0
  /** What each manager has last applied to each object. */
  #applied = new Map()
  #clock

  constructor(clock) {
    this.#clock = clock
    this.controllers = new Controllers(this, clock)
  }

  all = (kind) => [...this.#collection(pluralOf(kind)).objects.values()]
  find = (kind, name) => this.#collection(pluralOf(kind)).objects.get(name)

  /** `by` names the client. */
  answer(request, by, signal?) {
    const { method = 'GET', path } = request
    if (DISCOVERY.has(path)) return reply(200, DISCOVERY.get(path))
    if (path.endsWith('/selfsubjectaccessreviews')) return reply(201, { status: { allowed: true } })
    const subject = parsePath(path)
    if (!subject) return refusal(404, 'not found')
    const { plural, name, subresource } = subject
    if (subject.namespace && !this.#hasNamespace(subject.namespace)) {
      const isList = method === 'GET' && !name
      return isList
        ? reply(200, { metadata: { resourceVersion: `${this.#version}` }, items: [] })
        : refusal(404, `namespaces "${subject.namespace}" not found`)
    }
    if (subresource?.startsWith('proxy')) return textReply(...this.controllers.ask(plural, name))
    if (subresource === 'portforward') return refusal(403, 'forbidden: User cannot port-forward')
    if (method !== 'GET') return this.#write(subject, request, by)
    if (!name) return this.#readAll(plural, request, signal)
    const live = this.#collection(plural).objects.get(name)
    if (!live) return refusal(404, `${plural}/${name} not found`)
    if (subresource !== 'log') return reply(200, live)
    const log = this.controllers.logOf(live, request.query)
    return log ? textReply(200, log) : refusal(400, 'previous terminated container not found')
  }

  endWatches() {
    for (const { watches } of this.#collections.values()) for (const { end } of watches) end()
  }

  /** Leaves the open watches open, and never tells them anything again. */
  silenceWatches() {
    for (const { watches } of this.#collections.values()) watches.clear()
  }

  /** Every state that an object of this kind has been in, oldest first. */
  statesOf = (kind) => this.#collection(pluralOf(kind)).events.map(({ object }) => object)

  /** Creates or replaces an object. Without `by`, it is a controller's write. */
  store(object, { by, manager = 'kube-controller-manager', operation = 'Update' } = {}) {
    const before = this.find(object.kind, object.metadata.name)
    const resourceVersion = `${++this.#version}`
    const time = this.#clock.timestamp()
    const {
      uid = `uid-${resourceVersion}`,
      creationTimestamp = time,
      generation = 0,
    } = before?.metadata ?? {}
    const isNewSpec = !before || !isDeepStrictEqual(before.spec, object.spec)
    const metadata = {
      ...object.metadata,
      ...{ uid, creationTimestamp, resourceVersion, generation: generation + Number(isNewSpec) },
      namespace: isNamespaced(object.kind) ? this.namespace : undefined,
      managedFields: isBookkeeping(object)
        ? [{ manager, time }]
        : managedFieldsOf(object, before, { manager, operation, time }),
    }
    const stored = { ...object, metadata }
    this.#collection(pluralOf(object.kind)).objects.set(metadata.name, stored)
    this.#announce(before ? 'MODIFIED' : 'ADDED', { by, before, object: stored })
    if (isNewSpec) this.controllers.onNewSpec(stored)
    return stored
  }

  /** A controller's patch, if that very object is still there. */
  change({ kind, metadata }, patch) {
    const live = this.find(kind, metadata.name)
    if (live?.metadata.uid !== metadata.uid) return undefined
    const changed = merged(live, patch)
    return isDeepStrictEqual(changed, live) ? live : this.store(changed)
  }

  remove({ kind, metadata }, by?) {
    const before = this.find(kind, metadata.name)
    if (before?.metadata.uid !== metadata.uid) return
    const object = merged(before, { metadata: { resourceVersion: `${++this.#version}` } })
    this.#collection(pluralOf(kind)).objects.delete(metadata.name)
    this.#announce('DELETED', { by, before, object })
    this.controllers.onDelete(object)
    if (kind === 'Namespace' && metadata.name === this.namespace) {
      const contents = KINDS.flatMap((one) => (isNamespaced(one.kind) ? this.all(one.kind) : []))
      for (const each of contents) this.remove(each)
    }
  }

  #hasNamespace(name) {
    return name === this.namespace && (name === NAMESPACE || Boolean(this.find('Namespace', name)))
  }

  #collection(plural) {
    if (!this.#collections.has(plural)) {
      this.#collections.set(plural, { objects: new Map(), events: [], watches: new Set() })
    }
    return this.#collections.get(plural)
  }

  #announce(type, write) {
    const { events, watches } = this.#collection(pluralOf(write.object.kind))
    const event = { type, object: write.object }
    events.push(event)
    for (const { tell } of watches) tell(event)
    if (write.by) this.writes.push({ at: this.#clock.now(), verb: VERBS[type], ...write })
  }

  #write({ plural, name }, { method, query = {}, contentType, userAgent, body: sent }, by) {
    const body = sent && JSON.parse(Buffer.isBuffer(sent) ? sent : JSON.stringify(sent))
    if (method === 'POST') body.metadata.name ||= `${body.metadata.generateName}${this.#version}`
    const live = this.#collection(plural).objects.get(name ?? body.metadata.name)
    const title = `${plural}/${name ?? body.metadata.name}`
    const isApply = contentType?.includes('apply-patch')
    if (method === 'POST' && live) return refusal(409, `${title} already exists`)
    if (method !== 'POST' && !isApply && !live) return refusal(404, `${title} not found`)
    const { uid, resourceVersion } = body?.preconditions ?? body?.metadata ?? {}
    const isStale = resourceVersion && resourceVersion !== live?.metadata.resourceVersion
    if (isStale || (uid && uid !== live?.metadata.uid)) {
      return refusal(409, `Operation cannot be fulfilled on ${title}: the object has been modified`)
    }
    if (method === 'DELETE') {
      if (!query.dryRun) this.#delete(live, by)
      return reply(200, live)
    }
    const content = withEncodedData(body)
    const appliedTo = (object) => `${query.fieldManager} ${object.metadata.uid}`
    const patch =
      isApply && live ? threeWayPatch(this.#applied.get(appliedTo(live)), content, live) : content
    const wanted = method === 'PATCH' ? merged(live, patch ?? {}) : content
    if (query.dryRun) return reply(200, wanted)
    const manager = query.fieldManager ?? (userAgent ? 'helm' : 'steady-helm')
    const writer = { by, manager, operation: isApply ? 'Apply' : 'Update' }
    const stored = isDeepStrictEqual(wanted, live) ? live : this.store(wanted, writer)
    if (stored.metadata.deletionTimestamp) this.#delete(stored, by)
    if (isApply) this.#applied.set(appliedTo(stored), content)
    return reply(live ? 200 : 201, stored)
  }

  #delete(live, by) {
    const { finalizers = [], deletionTimestamp } = live.metadata
    if (finalizers.length === 0) this.remove(live, by)
    else if (!deletionTimestamp) {
      this.change(live, { metadata: { deletionTimestamp: this.#clock.timestamp() } })
    }
  }

  #readAll(plural, request, signal) {
    const { query = {} } = request
    const { objects, events, watches } = this.#collection(plural)
    const selects = selectorOf(query)
    if (!isWatch(request)) {
      const items = [...objects.values()].filter(selects)
      return reply(200, { metadata: { resourceVersion: `${this.#version}` }, items })
    }
    if (query.sendInitialEvents) return refusal(422, 'sendInitialEvents is forbidden for watch')
    const from = Number(query.resourceVersion)
    if (from < this.oldestVersion) return refusal(410, 'too old')
    const body = new PassThrough()
    const watch = {
      tell: (event) => selects(event.object) && body.write(`${JSON.stringify(event)}\n`),
      end: () => (watches.delete(watch), body.end()),
    }
    events.filter(({ object }) => object.metadata.resourceVersion > from).forEach(watch.tell)
    watches.add(watch)
    signal?.addEventListener('abort', watch.end)
    if (query.timeoutSeconds) this.#clock.after(query.timeoutSeconds * 1000, watch.end)
    return { code: 200, headers: {}, body }
  }
}
