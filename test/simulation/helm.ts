// One Helm command in memory. It makes the requests that the real one makes, in their order, and
// stops at the first that fails.
import { HelmClient, isAmong, isKept } from './helm-client.ts'
import { objectsIn, RECORD, recordName, recordOf, releaseIn, render } from './records.ts'

/** An apply never conflicts here, so the flag changes nothing. */
export const HELP = '      --force-conflicts   force changes against conflicts\n'

export class Helm {
  #options
  #client
  #name
  #args

  /**
   * `send` makes one request, and `chartOf` gives a release's chart. `wait` is for `--wait`: it is
   * given the objects, and throws if they do not become ready.
   */
  constructor(options, [command, ...args]) {
    this.#options = { ...options, command }
    this.#args = args
    this.#name = args.find((arg) => !arg.startsWith('-'))
    this.#client = new HelmClient(options, this.#name)
  }

  /** Gives what it prints, or throws. */
  async run() {
    const { command } = this.#options
    if (command === 'template') return this.#render().manifest
    const history = await this.#history()
    if (command === 'upgrade') return this.#upgrade(history)
    if (history.length === 0) throw new Error('release: not found')
    if (command === 'rollback') return this.#rollback(history.at(-1), this.#args[1])
    if (command === 'uninstall') return this.#uninstall(history)
    await this.#hooks(history.at(-1), 'test').finally(() => this.#record(history.at(-1)))
  }

  #render() {
    return render(this.#name, this.#options.chartOf(this.#name))
  }

  #newRevision(content, version, info) {
    const { major, clock } = this.#options
    const applyMethod = major === 4 ? 'ssa' : undefined
    const stamped = { ...info, last_deployed: clock.timestamp() }
    return { ...content, version, info: stamped, apply_method: applyMethod }
  }

  async #upgrade(history) {
    const last = history.at(-1)
    if (last?.info.status.startsWith('pending-')) {
      throw new Error('another operation (install/upgrade/rollback) is in progress')
    }
    const isInstall = !last || last.info.status === 'uninstalled'
    const operation = isInstall ? 'install' : 'upgrade'
    const current = history.findLast(({ info }) => info.status === 'deployed') ?? last
    const given = this.#args
      .filter((arg) => arg.startsWith('--labels='))
      .map((arg) => arg.split('=').slice(1))
    const labels = { ...(!isInstall && last.labels), ...Object.fromEntries(given) }
    const release = this.#newRevision({ ...this.#render(), labels }, (last?.version ?? 0) + 1, {
      status: `pending-${operation}`,
      description: isInstall ? 'Initial install underway' : 'Preparing upgrade',
    })
    const original = isInstall ? [] : objectsIn(current.manifest)
    const target = objectsIn(release.manifest)
    const adopted = await this.#client.findAdopted(
      target.filter((object) => !isAmong(original, object)),
      { takesOwnership: this.#args.includes('--take-ownership') },
    )
    if (this.#args.includes('--dry-run=server')) return JSON.stringify(release)
    if (last && isInstall) await this.#record(last, 'superseded', 'superseded by new release')
    await this.#client.ask('POST', this.#client.pathOf(RECORD), { body: recordOf(release) })
    try {
      await this.#hooks(release, `pre-${operation}`)
      if (isInstall && adopted.length === 0) await this.#client.install(target)
      else await this.#client.update([...original, ...adopted], target)
      if (this.#args.includes('--wait')) await this.#options.wait(target)
      await this.#hooks(release, `post-${operation}`)
    } catch (error) {
      const what = isInstall ? 'Release' : 'Upgrade'
      await this.#record(release, 'failed', `${what} "${this.#name}" failed: ${error.message}`)
      throw error
    }
    if (!isInstall) await this.#record(current, 'superseded')
    await this.#record(release, 'deployed', `${isInstall ? 'Install' : 'Upgrade'} complete`)
  }

  async #rollback(current, to) {
    const target = releaseIn(
      await this.#client.ask('GET', this.#client.pathOf(RECORD, recordName(this.#name, to))),
    )
    const info = { status: 'pending-rollback', description: `Rollback to ${to}` }
    const release = this.#newRevision(target, current.version + 1, info)
    await this.#client.ask('POST', this.#client.pathOf(RECORD), { body: recordOf(release) })
    await this.#hooks(release, 'pre-rollback')
    try {
      await this.#client.update(objectsIn(current.manifest), objectsIn(release.manifest))
    } catch (error) {
      await this.#record(current, 'superseded')
      await this.#record(release, 'failed', `Rollback "${this.#name}" failed: ${error.message}`)
      throw error
    }
    await this.#hooks(release, 'post-rollback')
    for (const deployed of await this.#history(',status=deployed')) {
      await this.#record(deployed, 'superseded')
    }
    await this.#record(release, 'deployed')
  }

  async #uninstall(history) {
    const release = history.at(-1)
    release.info.status = 'uninstalling'
    await this.#hooks(release, 'pre-delete')
    await this.#record(release)
    for (const object of objectsIn(release.manifest).toReversed()) {
      if (!isKept(object)) await this.#client.delete(object)
    }
    await this.#hooks(release, 'post-delete')
    if (this.#args.includes('--keep-history')) {
      return this.#record(release, 'uninstalled', 'Uninstallation complete')
    }
    for (const each of history) await this.#client.delete(recordOf(each))
  }

  async #hooks(release, event) {
    const hooks = release.hooks.filter(({ events }) => events.includes(event))
    const deleteIf = async (policy, { manifest, delete_policies: policies }) => {
      const isAsked = (policies ?? ['before-hook-creation']).includes(policy)
      if (isAsked) await this.#client.deleteHook(JSON.parse(manifest))
    }
    for (const hook of hooks) {
      await deleteIf('before-hook-creation', hook)
      hook.last_run = { phase: 'Running' }
      await this.#record(release)
      const created = await this.#client.create(JSON.parse(hook.manifest))
      const hasSucceeded = await this.#client.waitForHook(created)
      hook.last_run.phase = hasSucceeded ? 'Succeeded' : 'Failed'
      if (hasSucceeded) continue
      await deleteIf('hook-failed', hook)
      throw new Error(`${event} hooks failed: job ${created.metadata.name} failed`)
    }
    for (const hook of hooks.toReversed()) await deleteIf('hook-succeeded', hook)
  }

  async #history(more = '') {
    const query = { labelSelector: `name=${this.#name},owner=helm${more}` }
    const { items } = await this.#client.ask('GET', this.#client.pathOf(RECORD), { query })
    return items.map(releaseIn).sort((a, b) => a.version - b.version)
  }

  /** Helm only logs an update of a record that fails. */
  async #record(release, status = release.info.status, description = release.info.description) {
    release.info = { ...release.info, status, description }
    const body = recordOf(release)
    await this.#client.ask('PUT', this.#client.pathOf(RECORD, body.metadata.name), {
      body,
      harmless: 404,
    })
  }
}
