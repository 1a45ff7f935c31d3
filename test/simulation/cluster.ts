// An API server in memory, with controllers for the few kinds that the stories use.
import { PassThrough } from 'node:stream'
import { isDeepStrictEqual } from 'node:util'
import { parsePath } from '../../src/kube/request-path.ts'
import { isWatch } from '../../src/kube/transport.ts'

export const NAMESPACE = 'prod'
const CUSTOM = {
  resources: [
    { name: 'databases', kind: 'Database', namespaced: true },
    { name: 'workflows', kind: 'Workflow', namespaced: true },
  ],
}

/** All that the client uses of a stream that it reads whole, at a fraction of the cost. */
const wholeBody = (bytes) => ({
  toArray: async () => [bytes],
  setEncoding: () => [`${bytes}`],
  destroy() {},
})

export const reply = (code, body) => ({
  code,
  headers: { 'audit-id': '1' },
  body: wholeBody(Buffer.from(JSON.stringify(body))),
})
export const refusal = (code, message) => reply(code, { kind: 'Status', code, message })

export function pathOf({ apiVersion, kind }, name?) {
  const root = apiVersion === 'v1' ? '/api' : '/apis'
  return `${root}/${apiVersion}/namespaces/${NAMESPACE}/${kind.toLowerCase()}s${name ? `/${name}` : ''}`
}

function merged(target, patch) {
  if (typeof patch !== 'object' || Array.isArray(patch)) return patch
  const result = { ...target }
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key]
    else result[key] = merged(result[key], value)
  }
  return result
}

function selects({ labelSelector = '', fieldSelector = '' } = {}, { metadata }) {
  const labels = [...labelSelector.matchAll(/([\w./-]+)=([\w.-]+)/g)]
  const name = /^metadata\.name=(.*)/.exec(fieldSelector)?.[1] ?? metadata.name
  return (
    name === metadata.name && labels.every(([, key, value]) => metadata.labels?.[key] === value)
  )
}

export const imageOf = (workload) => workload.spec.template.spec.containers[0].image
export const hasEnded = (job) => job.status?.conditions !== undefined
export const isReady = ({ metadata, status }) =>
  status?.observedGeneration === metadata.generation && status.availableReplicas === 1

export class Cluster {
  /** Every write that changed something, as `{ at, by, verb, before, after }`. */
  writes = []
  /** The images whose pods never become ready. */
  broken = new Set(['app:broken'])
  /** Watches from before this version have expired. */
  oldestVersion = 0
  #objects = new Map()
  #events = []
  #watches = new Set()
  #clock

  constructor(clock) {
    this.#clock = clock
  }

  all = (kind) => [...this.#objects.values()].filter((object) => object.kind === kind)
  find = (kind, name) => this.all(kind).find(({ metadata }) => metadata.name === name)

  /** `by` names the client. */
  answer(request, by, signal?) {
    const { method = 'GET', path, query = {} } = request
    if (path === '/apis/example.test/v1') return reply(200, CUSTOM)
    if (path.endsWith('/selfsubjectaccessreviews')) return reply(201, { status: { allowed: true } })
    if (path.includes('/proxy/')) return this.#answerAsWeb()
    const subject = parsePath(path)
    if (!subject) return refusal(404, 'not found')
    if (method === 'GET' && !subject.name) return this.#readAll(subject.plural, request, signal)
    const body =
      request.body &&
      JSON.parse(Buffer.isBuffer(request.body) ? request.body : JSON.stringify(request.body))
    const key = `${subject.plural}/${subject.name ?? body.metadata.name}`
    const live = this.#objects.get(key)
    const isApply = request.contentType?.includes('apply-patch')
    if (method === 'POST' && live) return refusal(409, `${key} already exists`)
    if (method !== 'POST' && !isApply && !live) return refusal(404, `${key} not found`)
    if (method === 'GET') return reply(200, live)
    const { uid, resourceVersion } = body?.preconditions ?? body?.metadata ?? {}
    const isStale = resourceVersion && resourceVersion !== live?.metadata.resourceVersion
    if (isStale || (uid && uid !== live?.metadata.uid)) {
      return refusal(409, `Operation cannot be fulfilled on ${key}: the object has been modified`)
    }
    if (query.dryRun) return reply(200, method === 'PATCH' ? merged(live, body) : body)
    if (method === 'DELETE') return reply(200, this.#store(key, undefined, by) ?? live)
    return reply(
      live ? 200 : 201,
      this.#store(key, method === 'PATCH' ? merged(live, body) : body, by),
    )
  }

  endWatches() {
    for (const { body } of this.#watches) body.end()
    this.#watches.clear()
  }

  /** Takes an image's pods down, now and for good. */
  breakImage(image) {
    this.broken.add(image)
    for (const { metadata } of this.all('Deployment')) this.#rollOut(`deployments/${metadata.name}`)
  }

  /** The image `app:erroring` becomes ready, and does not work. */
  #answerAsWeb() {
    const web = this.find('Deployment', 'web')
    const isWorking = web && isReady(web) && imageOf(web) !== 'app:erroring'
    return reply(isWorking ? 200 : 500, {})
  }

  #readAll(plural, request, signal) {
    const { query = {} } = request
    const matches = (key, object) => key.startsWith(`${plural}/`) && selects(query, object)
    if (!isWatch(request)) {
      const items = [...this.#objects]
        .filter((entry) => matches(...entry))
        .map(([, object]) => object)
      return reply(200, { metadata: { resourceVersion: `${this.#events.length}` }, items })
    }
    if (Number(query.resourceVersion) < this.oldestVersion) return refusal(410, 'too old')
    const body = new PassThrough()
    const tell = ({ key, ...event }) =>
      matches(key, event.object) && body.write(`${JSON.stringify(event)}\n`)
    const watch = { body, tell }
    const end = () => this.#watches.delete(watch) && body.end()
    this.#events.slice(Number(query.resourceVersion)).forEach(tell)
    this.#watches.add(watch)
    signal?.addEventListener('abort', end)
    if (query.timeoutSeconds) this.#clock.after(query.timeoutSeconds * 1000, end)
    return { code: 200, headers: {}, body }
  }

  #store(key, object, by) {
    const before = this.#objects.get(key)
    const version = `${this.#events.length + 1}`
    const time = this.#clock.timestamp()
    const {
      uid = `uid-${version}`,
      creationTimestamp = time,
      generation = 0,
    } = before?.metadata ?? {}
    const isNewSpec = !before || !isDeepStrictEqual(before.spec, object?.spec)
    const own = { uid, creationTimestamp, namespace: NAMESPACE, resourceVersion: version }
    const written = {
      generation: generation + Number(isNewSpec),
      managedFields: [{ manager: 'helm', time }],
    }
    const last = object ?? before
    const stored = { ...last, metadata: { ...last.metadata, ...own, ...written } }
    if (object) this.#objects.set(key, stored)
    else this.#objects.delete(key)
    const event = { key, type: !object ? 'DELETED' : before ? 'MODIFIED' : 'ADDED', object: stored }
    this.#events.push(event)
    for (const { tell } of this.#watches) tell(event)
    const verb = { DELETED: 'delete', MODIFIED: 'update', ADDED: 'create' }[event.type]
    if (by) this.writes.push({ at: this.#clock.now(), by, verb, before, object: stored })
    if (by && object && isNewSpec) this.#reconcile(key, stored)
    return object && stored
  }

  #change(key, changes) {
    const live = this.#objects.get(key)
    if (live) this.#store(key, merged(live, changes))
  }

  #rollOut(key) {
    const live = this.#objects.get(key)
    if (!live) return
    const availableReplicas = Number(!this.broken.has(imageOf(live)))
    const counts = { replicas: 1, updatedReplicas: 1, availableReplicas }
    this.#change(key, { status: { observedGeneration: live.metadata.generation, ...counts } })
  }

  #reconcile(key, { kind, metadata, spec }) {
    const later = (ms, action) =>
      this.#clock.after(ms, () => this.#objects.get(key)?.metadata.uid === metadata.uid && action())
    if (kind === 'Deployment') later(1500, () => this.#rollOut(key))
    if (kind === 'Database') {
      later(100, () =>
        this.#change(key, { status: { conditions: [{ type: 'Ready', status: 'True' }] } }),
      )
    }
    if (kind === 'PersistentVolumeClaim') {
      const bound = { spec: { volumeName: `pvc-${metadata.uid}` }, status: { phase: 'Bound' } }
      later(100, () => this.#change(key, bound))
    }
    if (kind !== 'Job') return
    const { seconds, result } = metadata.annotations
    later(seconds * 1000, () => {
      this.#change(key, { status: { conditions: [{ type: result, status: 'True' }] } })
      if (spec.ttlSecondsAfterFinished === 0) this.#store(key, undefined)
    })
  }
}
