// The clock, network and Helm of one process of the action.
import { readFileSync } from 'node:fs'
import { isWrite } from '../../src/kube/transport.ts'
import { untilAborted } from '../../src/runtime/clock.ts'
import { Retryable } from '../../src/runtime/retry.ts'
import { VERSIONS } from './helm-client.ts'
import { Helm, HELP } from './helm.ts'

export const LATENCY = 20
const HELM_STARTS_AFTER = 300
const NEVER = () => new Promise(() => {})
const reset = () => Promise.reject(new Retryable('connection reset'))

export class Machine {
  clock
  #hasExited = false
  /** What answers each Helm, by the text of its kubeconfig. */
  #handlers = new Map()
  #world
  #runner

  constructor(world, runner) {
    this.#world = world
    this.#runner = runner
    const { now, date, timestamp } = world.clock
    const sleep = (ms, signal) => world.clock.sleep(ms, signal, () => !this.#hasExited)
    this.clock = { now, date, timestamp, sleep }
  }

  /** From now on no timer fires, and no request arrives. */
  exit() {
    this.#hasExited = true
  }

  transportTo = () => ({ send: (...sent) => this.#send(...sent) })

  /** A Helm here ends with the process that started it. */
  killOrphans = async () => {}

  listener = () => ({
    start: async () => {},
    admit: async (handler) => {
      const kubeconfig = `${this.#handlers.size}`
      this.#handlers.set(kubeconfig, handler)
      const revoke = () => this.#handlers.set(kubeconfig, NEVER)
      return { url: 'https://gateway.test', kubeconfig, revoke }
    },
  })

  helm = () => {
    const text = VERSIONS[this.#world.helm]
    const [major, minor] = text.split('.').map(Number)
    return {
      version: async () => ({ major, minor, text }),
      help: async () => HELP,
      run: async (args, { signal } = {}) => untilAborted(this.#runHelm(args), signal),
    }
  }

  async #runHelm(args) {
    const kubeconfig = readFileSync(args[args.indexOf('--kubeconfig') + 1], 'utf8')
    const { signal: staysOn } = new AbortController()
    const send = (request, hungUp = staysOn) =>
      this.#handlers.get(kubeconfig)(request, hungUp).catch(NEVER)
    const { clock } = this
    const chartOf = (release) => this.#runner.chartOf(release)
    await clock.sleep(HELM_STARTS_AFTER)
    const { helm: major, cluster } = this.#world
    return new Helm({ send, clock, chartOf, major, namespace: cluster.namespace }, args).run().then(
      (stdout = '') => ({ ok: true, stdout, stderr: '' }),
      (error) => ({ ok: false, stdout: '', stderr: `Error: ${error.message}` }),
    )
  }

  async #send(request, silence, signal) {
    if (this.#hasExited) return NEVER()
    const { clock } = this
    signal?.throwIfAborted()
    let fault = this.#runner.rule(request, isWrite(request))
    if (fault instanceof Promise) fault = await fault
    if (fault?.heldUntil) {
      // A link that is cut delivers what it holds once it is back, unless the sender has reset it.
      const held = fault.heldUntil - clock.now()
      await clock.sleep(Math.min(held, silence || Infinity), signal).catch(reset)
      if (clock.now() < fault.heldUntil) return reset()
    }
    await clock.sleep(LATENCY, signal).catch(reset)
    if (fault === 'reset') return reset()
    const { cluster } = this.#world
    const reply = fault?.code ? fault : cluster.answer(request, this.#runner.name, signal)
    return fault === 'lose-reply' ? reset() : reply
  }
}
