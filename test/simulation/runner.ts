// One job on one runner: the real `Run` for each of its steps, and then their post steps.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Run } from '../../src/run/run.ts'
import { Cancelled } from '../../src/runtime/errors.ts'
import { NAMESPACE } from './cluster.ts'
import { Machine } from './machine.ts'

export const RELEASE = 'shop'

// Nothing connects to it. With https://, each step would spend 100 ms on the system's authorities.
const KUBECONFIG = JSON.stringify({
  'current-context': 'test',
  clusters: [{ name: 'test', cluster: { server: 'http://cluster.test' } }],
  users: [{ name: 'test', user: {} }],
  contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
})
const INPUTS = {
  release: RELEASE,
  namespace: NAMESPACE,
  kubeconfig: KUBECONFIG,
  // Only its Chart.yaml is read. What it renders is given to the step.
  chart: join(import.meta.dirname, '../../examples/shop'),
}
const KILLED_AFTER_CANCEL = 10_000
const POST_STEP_LIMIT = 255_000

export const TEMP_FOLDER = mkdtempSync(join(tmpdir(), 'simulation-'))
process.on('exit', () => rmSync(TEMP_FOLDER, { recursive: true, force: true }))

export const passes = ({ status }) =>
  ['deployed', 'planned', 'reported', 'uninstalled', 'skipped'].includes(status)

/** A preview's release is named after the step's, which may be cut short to make room. */
const isNamedBy = (step, name, release) =>
  step.inputs.preview ? release?.startsWith(name.slice(0, 30)) : name === release

const chartsOf = ({ stack, release, chart }) =>
  stack ? Object.entries(stack).map(([name, one]) => [name, one.chart]) : [[release, chart]]

export const isReleaseOf = (step, release) =>
  chartsOf(step).some(([name]) => isNamedBy(step, name, release))

function inputsOf({ stack, inputs }) {
  const releases = Object.entries(stack ?? {}).map(([name, keys]) => [
    name,
    { ...keys, chart: undefined, given: undefined },
  ])
  const ofStack = stack && {
    release: undefined,
    stack: JSON.stringify({ name: RELEASE, releases: Object.fromEntries(releases) }),
  }
  const given = Object.entries({ ...INPUTS, ...ofStack, ...inputs }).filter(
    ([, value]) => value !== undefined,
  )
  return Object.fromEntries(given.map(([name, value]) => [name, `${value}`]))
}

export class Runner {
  /**
   * Called before each request. It may give a reply, 'reset', 'lose-reply' or `{ heldUntil }`,
   * or a promise of one, which holds the request back.
   */
  rule = () => undefined
  /** As `{ at, level, text }`. */
  log = []
  /** Each gains its `outcomes`: that of the main step, and that of the post step if there is one. */
  steps
  /** The step whose main or post step runs, or ran last. */
  step
  isCancelled = false
  isLost = false
  #lost = Promise.withResolvers()
  #killed = Promise.withResolvers()
  #cancel = new AbortController()
  #machines = []
  #world
  #env
  #restOfJob
  #tempFolder

  /**
   * A job has `steps`, or is one step itself. A step has `inputs`, and a `chart`: a list of objects,
   * or the text of a template's error. `restOfJob` runs after the main steps, if they have passed,
   * and gives the job's status. A step's `postInputs` replace its inputs in its post step. In place
   * of a chart, a step may have a `stack`: the keys of each release, with its `chart`, by name.
   */
  constructor(world, number, { steps, env, restOfJob, tempFolder = TEMP_FOLDER, ...only }) {
    this.name = `run${number}`
    this.#world = world
    this.#restOfJob = restOfJob
    this.#tempFolder = tempFolder
    // Each is a workflow of its own, so that none is out of date because of another.
    this.#env = { GITHUB_WORKFLOW: this.name, GITHUB_RUN_ID: `${7000 + number}`, ...env }
    this.steps = (steps ?? [only]).map((step) => {
      const inputs = inputsOf(step)
      return { ...step, inputs, release: inputs.release, outcomes: [] }
    })
    this.step = this.steps[0]
  }

  chartOf(release) {
    const [, chart] =
      chartsOf(this.step).find(([name]) => isNamedBy(this.step, name, release)) ?? []
    return chart ?? 'no such chart'
  }

  /** The runner is gone: nothing more happens on it, and no post step runs. */
  lose() {
    this.isLost = true
    for (const machine of this.#machines) machine.exit()
    this.#lost.resolve()
  }

  cancel() {
    this.isCancelled = true
    this.#cancel.abort(new Cancelled('The run was stopped by SIGINT'))
    this.#world.clock.after(KILLED_AFTER_CANCEL, () => this.#killed.resolve())
  }

  /**
   * Resolves with the last outcome of the first step, or with nothing if the runner is lost.
   * `onOutcome` is told of each step's last outcome at the moment that it is given.
   */
  run(onOutcome = () => {}) {
    return Promise.race([this.#runJob(onOutcome), this.#lost.promise])
  }

  /** For a new process of a step. */
  hostFor(step) {
    const machine = new Machine(this.#world, this)
    this.#machines.push(machine)
    return {
      ...{ machine, tempFolder: this.#tempFolder, env: this.#env, mask() {} },
      print: (level, text) => this.log.push({ at: machine.clock.now(), level, text }),
      remember: (state) => (step.state = JSON.stringify(state)),
    }
  }

  async #runJob(onOutcome) {
    const unfinished = []
    let status = 'success'
    for (const step of this.steps) {
      if (status !== 'success' || this.isCancelled) break
      const outcome = await this.#inProcess(step, 'success', (host, inputs) =>
        Promise.race([new Run(host, inputs).run(this.#cancel.signal), this.#killed.promise]),
      )
      if (!outcome || outcome.awaitsJob) unfinished.unshift(step)
      else onOutcome(outcome)
      if (!outcome || !passes(outcome)) status = 'failure'
    }
    if (status === 'success') status = (await this.#restOfJob?.(this.step.outcomes[0])) ?? status
    if (this.isCancelled) status = 'cancelled'
    for (const step of unfinished) {
      if (this.isLost) return undefined
      const outcome = await this.#postStep(step, status)
      onOutcome(outcome)
      if (!passes(outcome) && status === 'success') status = 'failure'
    }
    return this.steps[0].outcomes.at(-1)
  }

  #postStep(step, jobStatus) {
    const limit = new AbortController()
    if (jobStatus === 'cancelled') {
      const stop = () => limit.abort(new Cancelled('The step ran out of time'))
      this.#world.clock.after(POST_STEP_LIMIT, stop)
    }
    return this.#inProcess(step, jobStatus, (host, inputs) =>
      new Run(
        host,
        { ...(step.postInputs ?? inputs), 'job-status': jobStatus },
        JSON.parse(step.state),
      ).recover(limit.signal),
    )
  }

  async #inProcess(step, jobStatus, work) {
    this.step = step
    const host = this.hostFor(step)
    const outcome = await work(host, { 'job-status': jobStatus, ...step.inputs })
    host.machine.exit()
    if (outcome) step.outcomes.push(outcome)
    return outcome
  }
}
