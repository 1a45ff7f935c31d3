// One run of the real release code, gateway included, over the in-memory cluster and Helm.
import { join } from 'node:path'
import { Gateway } from '../../src/gateway/gateway.ts'
import { parseManifest } from '../../src/helm/manifest.ts'
import { storageFor } from '../../src/helm/storage.ts'
import { Kube } from '../../src/kube/client.ts'
import { isWrite } from '../../src/kube/transport.ts'
import { finishAwaitedRun, readAwaitedRun, resultOfPostStep } from '../../src/release/await-job.ts'
import { deploy } from '../../src/release/deploy.ts'
import { withHealth } from '../../src/release/live.ts'
import { finishCancelledRun } from '../../src/release/post-step.ts'
import { rollback } from '../../src/release/rollback.ts'
import { withSession } from '../../src/release/session.ts'
import { uninstall } from '../../src/release/uninstall.ts'
import { resultOfError } from '../../src/run/errors.ts'
import { untilAborted } from '../../src/runtime/clock.ts'
import { Cancelled, Refusal } from '../../src/runtime/errors.ts'
import { Retryable } from '../../src/runtime/retry.ts'
import { Timeline } from '../../src/runtime/timeline.ts'
import { NAMESPACE } from './cluster.ts'
import { Helm, RELEASE } from './helm.ts'

export const SETTINGS = {
  ...{ release: RELEASE, namespace: NAMESPACE, values: [], set: [], setString: [], helmArgs: [] },
  ...{ secretSet: [], restart: 'config-changed', restartExclude: [], deleteData: true },
  // Only its Chart.yaml is read. What it renders is given to the run.
  chart: join(import.meta.dirname, '../../examples/shop'),
  ...{ timeout: 12_000, queueTimeout: 900_000, abandonedAfter: 60_000, historyMax: 10 },
  ...{ rollbackOnFailure: true, cleanupOnFail: true, postHooks: 'after-ready', test: false },
  ...{ waitExclude: [], waitForJobs: true, failFast: true, validate: 'strict', crds: 'create' },
  verify: { stableFor: 0, urls: [], timeout: 6000 },
}
const LATENCY = 20
const NEVER = () => new Promise(() => {})
const ACTIONS = {
  deploy: (session) => deploy(session, {}, {}),
  rollback,
  uninstall: (session) => uninstall(session, { removesPvcs: false }),
}

export const objectsIn = (manifest) => parseManifest(manifest).flatMap(({ objects }) => objects)

export class Runner {
  /** Called before each request. It may give a reply, 'reset', 'lose-reply' or `{ heldUntil }`. */
  rule = () => undefined
  log = []
  takeover
  result

  endedAt
  #lost = Promise.withResolvers()
  #isLost = false
  #cancel = new AbortController()
  #hasStartedHelm = false
  #files = new Map()
  #world

  /**
   * `chart` is a list of objects, or the text of a template's error. `restOfJob` runs between the
   * main and the post step, and gives the job's status.
   */
  constructor(world, name, { action = 'deploy', chart, settings, restOfJob }) {
    this.#world = world
    Object.assign(this, { name, action, chart, restOfJob, settings: { ...SETTINGS, ...settings } })
  }

  /** The runner is gone: nothing more happens in it, and no post step runs. */
  lose() {
    this.#isLost = true
    this.#lost.resolve()
  }

  cancel() {
    this.isCancelled = true
    this.#cancel.abort(new Cancelled('The run was cancelled'))
  }

  /** Resolves with the result, or with nothing if the runner is lost. */
  async run() {
    const steps = this.#step(this.#cancel.signal, (session) => this.#act(session)).then(
      async (result) => (result.awaitsJob ? this.#postStep(await this.restOfJob()) : result),
      (error) =>
        error instanceof Cancelled ? this.#postStep('cancelled', error) : Promise.reject(error),
    )
    const ended = steps.catch((error) => resultOfError(error, this.#hasStartedHelm))
    this.result = await Promise.race([ended, this.#lost.promise])
    this.endedAt = this.#world.clock.now()
    return this.result
  }

  async #postStep(jobStatus, cancel?) {
    this.settings = { ...this.settings, jobStatus }
    const { signal } = new AbortController()
    const context = { ...this.tools(signal), settings: this.settings }
    const awaited = readAwaitedRun(context)
    if (!awaited) {
      const finish = (session) => finishCancelledRun(session, cancel.message)
      return (await this.#step(signal, finish)) ?? Promise.reject(cancel)
    }
    const result = await this.#step(signal, (session) => finishAwaitedRun(session, awaited)).catch(
      (error) => resultOfError(error, true),
    )
    return resultOfPostStep(context, awaited, result)
  }

  async #act(session) {
    const result = await ACTIONS[this.action](session).catch((error) =>
      error instanceof Refusal ? resultOfError(error) : Promise.reject(error),
    )
    return this.action === 'uninstall' ? result : withHealth(session, result)
  }

  #step(signal, work) {
    return withSession(this.tools(signal), this.settings, work)
  }

  tools(signal) {
    const { now, date, sleep } = this.#world.clock
    const unlessLost = (value) => (this.#isLost ? NEVER() : value)
    const clock = { now, date, sleep: (ms, stop) => sleep(ms, stop).then(unlessLost) }
    const note = (line) => this.log.push(`${now() / 1000}s ${this.name}: ${line}`)
    const transport = { send: (...sent) => this.#send(clock, ...sent) }
    const handlers = new Map()
    const workspace = {
      path: (name) => name,
      write: (name, content) => (this.#files.set(name, content), content),
      read: (name) => this.#files.get(name),
    }
    const listener = {
      admit(handler) {
        const kubeconfig = `${handlers.size}`
        handlers.set(kubeconfig, handler)
        return {
          url: 'https://127.0.0.1:1',
          kubeconfig,
          revoke: () => handlers.set(kubeconfig, NEVER),
        }
      },
    }
    const helm = {
      version: async () => ({ major: 3, minor: 19, text: 'in memory' }),
      run: (args, { signal: stop }) => {
        const hungUp = new AbortController().signal
        const send = (request) => handlers.get(args.at(-3))(request, hungUp).catch(NEVER)
        const exited = clock
          .sleep(300)
          .then(() =>
            new Helm({ send, parse: objectsIn, sleep: clock.sleep }).run(args, this.chart),
          )
        const result = exited.then(
          (stdout) => ({ ok: true, stdout, stderr: '' }),
          (error) => ({ ok: false, stdout: '', stderr: `Error: ${error.message}` }),
        )
        return untilAborted(result, stop)
      },
    }
    return {
      ...{ clock, signal, helm, workspace, extra: [], storage: storageFor(), holder: this.name },
      kube: Kube.over(transport, { clock, signal, retryFor: this.settings.timeout }),
      gateway: new Gateway({ helm, listener, workspace, server: 'https://cluster.test' }),
      log: { debug: note, info: note, warn: note, note },
      secrets: {
        ...{ add() {}, addObjects() {}, addStoredValues() {}, addRecord() {} },
        labelsFor: () => ({}),
        redact: (text) => text,
      },
      timeline: new Timeline(clock),
      run: { title: this.name, attempt: 1 },
      onLock() {},
      onHelmStart: () => (this.#hasStartedHelm = true),
      onTakeover: (what) => (this.takeover = what),
    }
  }

  async #send(clock, request, silence, signal) {
    const reset = () => Promise.reject(new Retryable('connection reset'))
    signal?.throwIfAborted()
    const fault = this.rule(request, isWrite(request))
    if (fault?.heldUntil) {
      // A link that is cut delivers what it holds once it is back, unless the sender has reset it.
      const held = fault.heldUntil - clock.now()
      await clock.sleep(Math.min(held, silence || Infinity), signal).catch(reset)
      if (clock.now() < fault.heldUntil) return reset()
    }
    await clock.sleep(LATENCY, signal).catch(reset)
    if (fault === 'reset') return reset()
    const reply = fault?.code ? fault : this.#world.cluster.answer(request, this.name, signal)
    return fault === 'lose-reply' ? reset() : reply
  }
}
