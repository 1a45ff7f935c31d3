// Helm 3 in memory. It makes the requests that the real one makes, in their order, and stops at the
// first that fails.
import { gunzipSync, gzipSync } from 'node:zlib'
import { NAMESPACE, pathOf } from './cluster.ts'

export const RELEASE = 'shop'
const RECORD = { apiVersion: 'v1', kind: 'Secret' }
const OWNER = { 'meta.helm.sh/release-name': RELEASE, 'meta.helm.sh/release-namespace': NAMESPACE }

const nameOf = (version) => `sh.helm.release.v1.${RELEASE}.v${version}`
const isSame = (a, b) => a.kind === b.kind && a.metadata.name === b.metadata.name
const eventsOf = (object) => object.metadata.annotations?.['helm.sh/hook']?.split(',')

export function releaseIn({ data, metadata }) {
  const packed = Buffer.from(atob(data.release), 'base64')
  const labels = Object.entries(metadata.labels).filter(([name]) => name.includes('/'))
  return { ...JSON.parse(gunzipSync(packed)), labels: Object.fromEntries(labels) }
}

function recordOf({ labels, ...release }) {
  const own = {
    owner: 'helm',
    name: RELEASE,
    version: `${release.version}`,
    status: release.info.status,
  }
  const data = { release: btoa(gzipSync(JSON.stringify(release), { level: 1 }).toString('base64')) }
  return {
    ...RECORD,
    metadata: { name: nameOf(release.version), labels: { ...labels, ...own } },
    data,
  }
}

function render(chart) {
  const hooks = chart.filter(eventsOf).map((object) => ({
    name: object.metadata.name,
    kind: object.kind,
    path: 'shop/templates/hook.yaml',
    manifest: JSON.stringify(object),
    events: eventsOf(object),
    delete_policies: object.metadata.annotations['helm.sh/hook-delete-policy']?.split(','),
  }))
  const documents = chart
    .filter((object) => !eventsOf(object))
    .map((object) => `---\n${JSON.stringify(object)}\n`)
  return { manifest: documents.join(''), hooks }
}

export class Helm {
  #send
  #parse
  #sleep

  /** `send` makes one request. `parse` reads the objects of a manifest. */
  constructor({ send, parse, sleep }) {
    this.#send = send
    this.#parse = parse
    this.#sleep = sleep
  }

  /** Gives what it prints, or throws. */
  async run([command, ...args], chart?) {
    const history = await this.#history()
    if (history.length === 0 && command !== 'upgrade') throw new Error('release: not found')
    if (command === 'upgrade') return this.#upgrade(history, chart, args)
    if (command === 'rollback') return this.#rollback(history.at(-1), args[1])
    if (command === 'uninstall') return this.#uninstall(history, args)
    await this.#hooks(history.at(-1), 'test').finally(() => this.#record(history.at(-1)))
  }

  async #upgrade(history, chart, args) {
    const last = history.at(-1)
    if (last?.info.status.startsWith('pending-')) {
      throw new Error('another operation is in progress')
    }
    if (typeof chart === 'string') {
      throw new Error(`execution error at (shop/templates/a.yaml): ${chart}`)
    }
    const operation = !last || last.info.status === 'uninstalled' ? 'install' : 'upgrade'
    const current = history.findLast(({ info }) => info.status === 'deployed') ?? last
    const given = args.flatMap((arg) =>
      arg.startsWith('--labels=') ? [arg.slice(9).split('=')] : [],
    )
    const labels = { ...last?.labels, ...Object.fromEntries(given) }
    const release = {
      ...render(chart),
      version: (last?.version ?? 0) + 1,
      labels,
      info: { status: `pending-${operation}` },
    }
    if (args.includes('--dry-run=server')) return JSON.stringify(release)
    const original = operation === 'install' ? [] : this.#parse(current.manifest)
    const target = this.#parse(release.manifest)
    if (last && operation === 'install') {
      await this.#record(last, 'superseded', 'superseded by new release')
    }
    await this.#ask('POST', pathOf(RECORD), recordOf(release))
    try {
      await this.#hooks(release, `pre-${operation}`)
      await this.#apply([...original, ...target], target)
      await this.#hooks(release, `post-${operation}`)
    } catch (error) {
      await this.#record(release, 'failed', `Upgrade "${RELEASE}" failed: ${error.message}`)
      throw error
    }
    if (operation === 'upgrade') await this.#record(current, 'superseded')
    await this.#record(release, 'deployed', 'Upgrade complete')
  }

  async #rollback(current, to) {
    const target = releaseIn(await this.#ask('GET', pathOf(RECORD, nameOf(to))))
    const info = { status: 'pending-rollback', description: `Rollback to ${to}` }
    const release = { ...target, version: current.version + 1, info }
    await this.#ask('POST', pathOf(RECORD), recordOf(release))
    await this.#hooks(release, 'pre-rollback')
    await this.#apply(this.#parse(current.manifest), this.#parse(release.manifest)).catch(
      async (error) => {
        await this.#record(current, 'superseded')
        await this.#record(release, 'failed', `Rollback "${RELEASE}" failed: ${error.message}`)
        throw error
      },
    )
    await this.#hooks(release, 'post-rollback')
    for (const deployed of await this.#history(',status=deployed')) {
      await this.#record(deployed, 'superseded')
    }
    await this.#record(release, 'deployed')
  }

  async #uninstall(history, args) {
    const release = history.at(-1)
    release.info.status = 'uninstalling'
    await this.#hooks(release, 'pre-delete')
    await this.#record(release)
    for (const object of this.#parse(release.manifest)) await this.#delete(object)
    await this.#hooks(release, 'post-delete')
    if (args.includes('--keep-history')) {
      return this.#record(release, 'uninstalled', 'Uninstallation complete')
    }
    for (const each of history) await this.#delete(recordOf(each))
  }

  async #apply(original, target) {
    for (const object of target) {
      const { name, labels, annotations } = object.metadata
      const owned = {
        ...object,
        metadata: {
          ...object.metadata,
          labels: { ...labels, 'app.kubernetes.io/managed-by': 'Helm' },
          annotations: { ...annotations, ...OWNER },
        },
      }
      const live = await this.#ask('GET', pathOf(object, name), undefined, 404)
      const earlier = original.find((other) => isSame(other, object))
      if (live && !earlier) throw new Error(`no ${object.kind} with the name "${name}" found`)
      const removed = Object.keys(earlier?.data ?? {}).map((key) => [key, null])
      const patch = {
        ...owned,
        ...(object.data && { data: { ...Object.fromEntries(removed), ...object.data } }),
      }
      await (live
        ? this.#ask('PATCH', pathOf(object, name), patch)
        : this.#ask('POST', pathOf(object), owned))
    }
    for (const object of original.filter((one) => !target.some((other) => isSame(one, other)))) {
      await this.#delete(object)
    }
  }

  async #hooks(release, event) {
    const hooks = release.hooks.filter(({ events }) => events.includes(event))
    const policiesOf = (hook) => hook.delete_policies ?? ['before-hook-creation']
    for (const hook of hooks) {
      const object = JSON.parse(hook.manifest)
      if (policiesOf(hook).includes('before-hook-creation')) await this.#delete(object)
      hook.last_run = { phase: 'Running' }
      await this.#record(release)
      const created = await this.#ask('POST', pathOf(object), object)
      hook.last_run.phase = object.kind === 'Job' ? await this.#endOf(created) : 'Succeeded'
      if (hook.last_run.phase === 'Succeeded') continue
      if (policiesOf(hook).includes('hook-failed')) await this.#delete(object)
      throw new Error(`${event} hooks failed: job ${created.metadata.name} failed`)
    }
    for (const hook of hooks
      .filter((one) => policiesOf(one).includes('hook-succeeded'))
      .reverse()) {
      await this.#delete(JSON.parse(hook.manifest))
    }
  }

  async #endOf(job) {
    for (;;) {
      const query = { fieldSelector: `metadata.name=${job.metadata.name}` }
      const { items } = await this.#answer({ method: 'GET', path: pathOf(job), query })
      // Helm 3 takes a deleted hook for one that has succeeded.
      const end = items.length === 0 ? 'Complete' : items[0].status?.conditions?.[0].type
      if (end) return end === 'Complete' ? 'Succeeded' : 'Failed'
      await this.#sleep(500)
    }
  }

  async #history(more = '') {
    const query = { labelSelector: `name=${RELEASE},owner=helm${more}` }
    const { items } = await this.#answer({ method: 'GET', path: pathOf(RECORD), query })
    return items.map(releaseIn).sort((a, b) => a.version - b.version)
  }

  /** Helm only logs an update of a record that fails. */
  async #record(release, status = release.info.status, description = release.info.description) {
    release.info = { status, description }
    await this.#ask('PUT', pathOf(RECORD, nameOf(release.version)), recordOf(release), 404)
  }

  async #delete(object) {
    if (object.metadata.name) {
      await this.#ask('DELETE', pathOf(object, object.metadata.name), undefined, 404)
    }
  }

  #ask(method, path, body?, harmless?) {
    return this.#answer(
      { method, path, query: {}, body: body && Buffer.from(JSON.stringify(body)) },
      harmless,
    )
  }

  async #answer(request, harmless?) {
    const { code, body } = await this.#send(request)
    const answer = JSON.parse(Buffer.isBuffer(body) ? body : Buffer.concat(await body.toArray()))
    if (code < 300) return answer
    if (code !== harmless) throw new Error(answer.message)
  }
}
