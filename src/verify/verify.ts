// The verify stage. The URLs come first. Then the command runs while `stable-for` passes, and the
// URLs are repeated. The pods are watched throughout, and the first failure stops all the rest.
import type { KubeObject } from '../kube/object.ts'
import { CORE, isA } from '../kube/resource.ts'
import { type Failure, Wait, type WaitTools } from '../readiness/wait.ts'
import { runsPods, selects } from '../readiness/workload.ts'
import { formatDuration } from '../runtime/clock.ts'
import { type Check, CheckFailed, type VerifySettings } from './checks.ts'
import { type CommandTools, runScript } from './command.ts'
import { Stability } from './stability.ts'
import { type Target, titleOf } from './target.ts'
import { keepAsking, targetsOf, type UrlTools, waitForAnswer } from './urls.ts'

export type VerifyTools = WaitTools & Omit<UrlTools, 'headers'> & CommandTools

export interface Verified {
  objects: KubeObject[]
  /** The cluster as the wait last saw it, if this process made that wait. */
  whenReady?: KubeObject[]
  /** For the command. */
  variables(): Record<string, string>
}

/** The workloads whose logs may explain a bad answer: a Service's own, or else all. */
function workloadsBehind(target: Target, objects: KubeObject[]): KubeObject[] {
  const name = target instanceof URL ? undefined : target.service
  const service = objects.find((one) => isA(CORE.Service, one) && one.metadata.name === name)
  const own = service ? objects.filter((object) => selects(service, object)) : []
  return own.length > 0 ? own : objects.filter(runsPods)
}

export class Verification {
  /** Each has its result as soon as that is known. */
  readonly checks: Check[] = []
  #isOver = false
  #stability: Stability | undefined
  /** The workloads whose logs belong to the failure. */
  #suspects: KubeObject[] = []
  readonly #stop = new AbortController()
  readonly #tasks: Promise<unknown>[] = []
  readonly #outer: VerifyTools
  readonly #tools: VerifyTools & UrlTools
  readonly #settings: VerifySettings
  readonly #subject: Verified

  constructor(tools: VerifyTools, settings: VerifySettings, subject: Verified) {
    this.#outer = tools
    this.#tools = {
      ...tools,
      headers: settings.headers,
      signal: AbortSignal.any([tools.signal, this.#stop.signal]),
    }
    this.#settings = settings
    this.#subject = subject
  }

  /** Nothing if every check has passed, or else the first failure. Nothing of it runs on after. */
  async run(): Promise<Failure | undefined> {
    const { stableFor, urls, command } = this.#settings
    const targets = new Map(targetsOf(urls).map((target) => [target, this.#add(titleOf(target))]))
    const script = command === undefined ? undefined : this.#add('verify-command')
    const stable = stableFor > 0 ? this.#add(`Stable for ${formatDuration(stableFor)}`) : undefined
    try {
      await Promise.all([
        stable && this.#start(stable, () => this.#watch()),
        this.#runInOrder(targets, script),
      ])
      return undefined
    } catch (error) {
      this.#stop.abort(error)
      await Promise.allSettled(this.#tasks)
      if (!(error instanceof CheckFailed)) throw error
      return this.#withLogs(error.failure)
    }
  }

  #add(name: string): Check {
    const check: Check = { name, result: 'stopped', detail: '' }
    this.checks.push(check)
    return check
  }

  /** `work` may give the detail of a pass. */
  #start(
    check: Check,
    work: () => Promise<string | void>,
    suspects: KubeObject[] = [],
  ): Promise<void> {
    const task = work().then(
      (detail) => void Object.assign(check, { result: 'passed', detail: detail ?? check.detail }),
      (error: unknown) => {
        if (error instanceof CheckFailed && !this.#stop.signal.aborted) {
          Object.assign(check, {
            result: 'failed',
            detail: error.message.replace(`${check.name} `, ''),
          })
          this.#suspects = suspects
        }
        throw error
      },
    )
    this.#tasks.push(task)
    return task
  }

  async #runInOrder(targets: Map<Target, Check>, script: Check | undefined): Promise<void> {
    const [tools, { stableFor, timeout, folder, command: text = '' }] = [
      this.#tools,
      this.#settings,
    ]
    const forEachUrl = (work: (target: Target) => Promise<string | void>): Promise<unknown> =>
      Promise.all(
        [...targets].map(([target, check]) =>
          this.#start(check, () => work(target), workloadsBehind(target, this.#subject.objects)),
        ),
      )
    await forEachUrl(async (target) => (await waitForAnswer(target, tools, timeout)).summary)
    if (script) tools.log.info('Running verify-command')
    if (stableFor > 0) tools.log.info(`Watching the release for ${formatDuration(stableFor)}`)
    const ended = Promise.all([
      script &&
        this.#start(script, () =>
          runScript(
            { name: 'verify-command', text, timeout, folder, variables: this.#subject.variables() },
            tools,
          ),
        ),
      tools.clock.sleep(stableFor, tools.signal),
    ])
    await Promise.all([
      ended.then(() => (this.#isOver = true)),
      stableFor > 0 &&
        forEachUrl((target) =>
          keepAsking(target, tools, {
            isOver: () => this.#isOver,
            isExcused: () => this.#stability?.isReplacing ?? false,
          }),
        ),
    ])
  }

  async #watch(): Promise<void> {
    const { cache, settings } = this.#tools
    const wait = new Wait(this.#tools, { watching: 'look' })
    try {
      await wait.addObjects(this.#subject.objects)
      const whenReady = this.#subject.whenReady ?? [...cache.view().objects.values()]
      const stability = new Stability(whenReady, settings.timeout)
      this.#stability = stability
      const failure = await wait.until((trackers, now) => {
        const ending = stability.decide(trackers, now)
        return ending?.cause || this.#isOver ? ending : undefined
      })
      if (failure) {
        throw new CheckFailed({ ...failure, cause: `It did not stay ready: ${failure.cause}` })
      }
    } finally {
      wait.close()
    }
  }

  async #withLogs(failure: Failure): Promise<Failure> {
    if (this.#suspects.length === 0) return failure
    const wait = new Wait(this.#outer, { watching: 'look' })
    try {
      await wait.addObjects(this.#suspects)
      return { ...failure, evidence: [...failure.evidence, ...(await wait.logs())] }
    } finally {
      wait.close()
    }
  }
}
