// One scenario's world: a namespace, a scratch folder, a fault proxy, and ways to deploy and to
// look at the cluster.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ActionRun } from './action-run.ts'
import { apiPath } from './api-paths.ts'
import { adminKubeconfig, pathWithHelm, request } from './cluster.ts'
import { ADMIN_TOKEN, FaultProxy, certificate } from './fault-proxy.ts'
import { claim, configMap, job, namespace, object, role, roleBinding, secret } from './manifests.ts'
import { Process, output } from './process.ts'
import { Watch } from './watch.ts'

export const RELEASE = 'shop'

/** Only ends a wait that would never end; far above what a busy machine needs. */
const PATIENCE_SECONDS = 180

const MARKER = 'watch-marker-'
const MARKERS = {
  configmaps: (name) => configMap(name),
  secrets: (name) => secret(name, {}),
  pvc: (name) => claim(name),
  jobs: (name) => job(name, { spec: { suspend: true } }),
}

const unique = () => randomBytes(4).toString('hex')

export class Sandbox {
  namespace = `sandbox-${unique()}`
  /** An API group for this sandbox's CRD. */
  group = `${this.namespace}.example.test`
  proxy = new FaultProxy()
  dir = mkdtempSync(join(tmpdir(), 'sandbox-'))
  /**
   * What the action and plain Helm start from. Nothing of the caller's environment is passed on.
   */
  env
  helmMajor
  /** The output of everything deployed so far, shown when the scenario fails. */
  log = ''
  #ended = new AbortController()
  #cleanups = []

  constructor(helmVersion) {
    this.helmMajor = parseInt(helmVersion)
    this.env = { PATH: pathWithHelm(helmVersion), HOME: this.dir }
  }

  async begin() {
    await this.proxy.listen()
    await this.create(namespace(this.namespace), object('v1', 'ServiceAccount', 'default')).catch(
      (error) => {
        // Pods need the account, and its controller may have been quicker.
        if (!error.message.includes('AlreadyExists')) throw error
      },
    )
    this.defer(() => this.delete(`crd/widgets.${this.group}`))
  }

  async end() {
    this.#ended.abort()
    for (const cleanup of this.#cleanups.reverse()) await cleanup()
    this.proxy.close()
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 })
  }

  /** Has something done when the sandbox ends, however it ends. */
  defer(cleanup) {
    this.#cleanups.push(cleanup)
  }

  /**
   * Writes a file under the scratch folder, and gives its path. Anything but text is written as
   * JSON.
   */
  file(name, content, mode = 0o600) {
    const path = join(this.dir, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 1), {
      mode,
    })
    return path
  }

  /**
   * Writes a chart of these objects or template texts, and gives its path. A path is passed
   * through.
   */
  chart(templates, { crds = [], files = {} } = {}) {
    if (typeof templates === 'string') return templates
    const folder = `chart-${unique()}`
    templates.forEach((item, index) => this.file(`${folder}/templates/${index}.yaml`, item))
    crds.forEach((item, index) => this.file(`${folder}/crds/${index}.yaml`, item))
    const others = { 'Chart.yaml': `apiVersion: v2\nname: ${RELEASE}\nversion: 1.0.0\n`, ...files }
    for (const [name, content] of Object.entries(others)) this.file(`${folder}/${name}`, content)
    return join(this.dir, folder)
  }

  /** Writes a stack's file and its charts, and gives its path. */
  stack(releases) {
    const entries = Object.entries(releases).map(([name, { chart, crds, ...keys }]) => [
      name,
      { chart: this.chart(chart, { crds }), ...keys },
    ])
    return this.file(`stack-${unique()}.yaml`, {
      name: RELEASE,
      releases: Object.fromEntries(entries),
    })
  }

  /** Writes a kubeconfig that leads through the proxy, and gives its path. */
  kubeconfig({ token = ADMIN_TOKEN, user = { token }, cluster, context, name = 'sandbox' } = {}) {
    const server = {
      server: `https://127.0.0.1:${this.proxy.port}`,
      'certificate-authority-data': btoa(certificate.cert),
    }
    return this.file(`kubeconfig-${unique()}`, {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': name,
      clusters: [{ name, cluster: { ...server, ...cluster } }],
      users: [{ name, user }],
      contexts: [{ name, context: { cluster: name, user: name, ...context } }],
    })
  }

  /** Gives the token of a new service account that has only these rules, in this namespace. */
  async tokenFor(rules) {
    const name = `deployer-${unique()}`
    const subject = { kind: 'ServiceAccount', name, namespace: this.namespace }
    await this.create(
      object('v1', 'ServiceAccount', name),
      role(name, rules),
      roleBinding(name, subject),
    )
    return (await request('POST', `${this.#path(`serviceaccount/${name}`)}/token`, { spec: {} }))
      .status.token
  }

  /**
   * Starts the action through the proxy, and gives its ActionRun. `templates` is what `chart`
   * takes, or undefined for no chart. Options: `inputs`, `env`, `cwd`, `token`, and the chart's
   * `crds` and `files`. In place of a chart, `stack` has the keys of each release, by name.
   */
  start(templates, { inputs, env, token, crds, files, stack, ...more } = {}) {
    const chart = templates && this.chart(templates, { crds, files })
    const subject = stack ? { stack: this.stack(stack) } : { release: RELEASE, chart }
    const run = new ActionRun({
      inputs: { ...subject, namespace: this.namespace, timeout: '120s', ...inputs },
      env: { ...this.env, KUBECONFIG: this.kubeconfig({ token }), ...env },
      dir: this.dir,
      onOutput: (text) => (this.log += text),
      ...more,
    })
    this.defer(() => run.running && run.lose())
    return run
  }

  /** Runs the action to its end, and gives the result. */
  deploy = (templates, options?) => this.start(templates, options).finished

  /** Starts any program, with a kubeconfig that leads through the proxy. Gives its Process. */
  spawn(command, args, { env, cwd = this.dir, input } = {}) {
    const onOutput = (text) => (this.log += text)
    const child = new Process(command, args, {
      env: { ...this.env, KUBECONFIG: this.kubeconfig(), ...env },
      cwd,
      input,
      onOutput,
    })
    this.defer(() => child.signalGroup('SIGKILL'))
    return child
  }

  /** Installs or upgrades with plain Helm, as a team that switches tools would have. */
  given(templates, { flags = [], ...chartOptions } = {}) {
    const wait = this.helmMajor === 4 ? '--wait=legacy' : '--wait'
    return this.helm(
      'upgrade',
      '--install',
      RELEASE,
      this.chart(templates, chartOptions),
      wait,
      '--timeout=150s',
      // That check is over half of Helm's work, and changes nothing that is stored.
      '--disable-openapi-validation',
      ...flags,
    )
  }

  // The rest goes straight to the API server, as its administrator. Objects are named as in
  // `deployment/web`.

  helm = (...args) => this.#client('helm', args)
  kubectl = (...args) => this.#client('kubectl', args)
  get = (what, namespace?) => request('GET', this.#path(what, namespace))
  list = async (kind, namespace?) => (await this.get(kind, namespace)).items
  uid = async (what) => (await this.get(what))?.metadata.uid
  patch = (what, changes) => request('PATCH', this.#path(what), changes)
  delete = (what, namespace?) =>
    request('DELETE', `${this.#path(what, namespace)}?propagationPolicy=Background`)

  /** Creates objects in order. Cluster-wide ones are deleted when the sandbox ends. */
  async create(...items) {
    for (const item of items) {
      const path = this.#path(item.kind, item.metadata.namespace)
      await request('POST', path, item)
      if (!path.includes('/namespaces/')) {
        this.defer(() => this.delete(`${item.kind}/${item.metadata.name}`))
      }
    }
  }

  /** The release's `helm history`, or an empty list. */
  async history(release = RELEASE, namespace = this.namespace) {
    const none = (error) =>
      error.message.includes('release: not found') ? '[]' : Promise.reject(error)
    return JSON.parse(
      await this.helm('history', release, '--namespace', namespace, '--output', 'json').catch(none),
    )
  }

  /**
   * Notes each state of each object of a kind, from now on. The function given back lists them, up
   * to the moment of its call: it creates one more object, and waits until that has been seen.
   */
  async record(kind: keyof typeof MARKERS, connection?) {
    const states = []
    const options = { signal: this.#ended.signal, ...connection }
    const watch = new Watch(this.#path(kind), (state) => states.push(state), options)
    await watch.start()
    return async () => {
      const name = `${MARKER}${unique()}`
      await this.create(MARKERS[kind](name))
      await this.delete(`${kind}/${name}`)
      const isSeen = () => states.some(({ metadata }) => metadata.name === name)
      const reopening = setInterval(() => watch.reopen(), 5000)
      await this.until(isSeen).finally(() => clearInterval(reopening))
      assert(!watch.hasGap, `The watch of ${kind} has missed events`)
      return states.filter(({ metadata }) => !metadata.name.startsWith(MARKER))
    }
  }

  /**
   * Resolves with the first object of a kind that passes the test. Sees states too brief for
   * `until`.
   */
  when(kind, test = () => true) {
    return new Promise((done, fail) => {
      const options = { signal: this.#ended.signal }
      new Watch(this.#path(kind), (item) => test(item) && done(item), options).start().catch(fail)
    })
  }

  /**
   * Polls until the check gives something truthy, and gives that. Given a run, fails as soon as
   * that has ended.
   */
  async until(check, run?) {
    const deadline = performance.now() + PATIENCE_SECONDS * 1000
    for (;;) {
      const over = run?.running === false || performance.now() > deadline
      const found = await check()
      if (found) return found
      if (over) throw new Error(`This never came true: ${check}`)
      await sleep(300, undefined, { signal: this.#ended.signal })
    }
  }

  #path(what, namespace = this.namespace) {
    return apiPath(what, { namespace, group: this.group })
  }

  #client(command, args) {
    return output(command, ['--namespace', this.namespace, ...args], {
      env: { ...this.env, KUBECONFIG: adminKubeconfig },
    })
  }
}
