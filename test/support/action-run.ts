// Starts the built action as a runner does: action.yml's defaults, INPUT_* variables, the main
// step, then the post step.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { load } from 'js-yaml'
import { ROOT } from './cluster.ts'
import { GITHUB_TOKEN } from './github-server.ts'
import { Process } from './process.ts'

let runNumber = 0

function githubContext() {
  runNumber++
  return {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION: 'deploy',
    GITHUB_API_URL: 'http://127.0.0.1:9',
    GITHUB_SERVER_URL: 'https://github.example.test',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_EVENT_NAME: 'push',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_SHA: 'a'.repeat(40),
    GITHUB_WORKFLOW: 'Deploy',
    GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/deploy.yml@refs/heads/main',
    GITHUB_JOB: 'deploy',
    GITHUB_RUN_ID: `${7000 + runNumber}`,
    GITHUB_RUN_NUMBER: `${runNumber}`,
    GITHUB_RUN_ATTEMPT: '1',
  }
}

function inputVariables(declared, given, jobStatus) {
  const unknown = Object.keys(given).filter((name) => !(name in declared))
  if (unknown.length > 0) throw new Error(`action.yml does not declare ${unknown.join(', ')}`)
  const evaluate = (text) =>
    `${text ?? ''}`
      .replace('${{ github.token }}', GITHUB_TOKEN)
      .replace('${{ job.status }}', jobStatus)
      .replace(/\$\{\{.*?\}\}/g, '')
  const variable = ([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    `${given[name] ?? evaluate(input.default)}`,
  ]
  return Object.fromEntries(Object.entries(declared).map(variable))
}

/** Reads a file of GITHUB_OUTPUT's format. */
function commandFile(path) {
  const entries = readFileSync(path, 'utf8').matchAll(/^(.+?)<<(\S+)\n([^]*?)\n\2$/gm)
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]))
}

export class ActionRun {
  /** The log of both steps, as far as it has come. */
  log = ''
  running = true
  /** The step's environment. An `undefined` given for a variable leaves it out. */
  env
  /**
   * Resolves with `{ ok, log, postLog, outputs, summary, report, state, temp, seconds, ended }`:
   * `report` is the parsed file of that output, `temp` is RUNNER_TEMP, and `ended` is when the main
   * step ended.
   */
  finished
  #step
  #lost = false
  #isCancelled = false
  #launch
  #givenUp = Promise.withResolvers()

  /**
   * `dir` is a scratch folder, and the workspace unless `cwd` is given. `nodeArgs` go to the main
   * step's node. `root` holds the action.yml and dist/ to run. `restOfJob` gets the outputs of a
   * main step that has passed, and gives the job's status.
   */
  constructor({ inputs, env, dir, cwd = dir, nodeArgs = [], root = ROOT, onOutput, restOfJob }) {
    const { inputs: declared, runs } = load(readFileSync(join(root, 'action.yml'), 'utf8'))
    const folder = mkdtempSync(join(dir, 'step-'))
    const files = ['OUTPUT', 'STATE', 'STEP_SUMMARY', 'ENV', 'PATH'].map((name) => [
      `GITHUB_${name}`,
      join(folder, name),
    ])
    for (const [, path] of files) writeFileSync(path, '')
    mkdirSync(join(folder, 'temp'))
    const runner = {
      ...Object.fromEntries(files),
      GITHUB_WORKSPACE: cwd,
      RUNNER_TEMP: join(folder, 'temp'),
    }
    this.env = {
      ...githubContext(),
      ...runner,
      ...env,
      ...inputVariables(declared, inputs, 'success'),
    }
    const collect = (text) => {
      this.log += text
      onOutput?.(text)
    }
    this.#launch = (args, more) => {
      this.#step = new Process(process.execPath, args, {
        env: { ...this.env, ...more },
        cwd,
        onOutput: collect,
      })
      return this.#step.finished
    }
    const inputsAfter = async ({ ok }) => {
      const outputs = commandFile(this.env.GITHUB_OUTPUT)
      const status = ok ? ((await restOfJob?.(outputs)) ?? 'success') : 'failure'
      return inputVariables(declared, inputs, this.#isCancelled ? 'cancelled' : status)
    }
    const [main, post] = [[...nodeArgs, join(root, runs.main)], [join(root, runs.post)]]
    this.finished = this.#run(main, post, inputsAfter).finally(() => (this.running = false))
  }

  /** Signals the running step's node alone, as a runner does. */
  signal(name) {
    this.#step.signal(name)
  }

  /** Signals the running step and all that it started. */
  signalGroup(name) {
    this.#step.signalGroup(name)
  }

  /**
   * Cancels the step with a runner's signals and pauses. Resolves with the last signal that was
   * needed.
   */
  async cancel() {
    this.#isCancelled = true
    const step = this.#step
    for (const [signal, grace] of Object.entries({
      SIGINT: 7500,
      SIGTERM: 2500,
      SIGKILL: 60_000,
    })) {
      step.signal(signal)
      await Promise.race([step.finished, sleep(grace, undefined, { ref: false })])
      if (!step.running) return signal
    }
  }

  /**
   * Goes on to the post step with no signal, as a runner may in a container job. Resolves when the
   * main step's node ends.
   */
  giveUp() {
    this.#givenUp.resolve({ ok: false })
    return this.#step.finished
  }

  /** Loses the runner: the step and its children die at once, and no post step runs. */
  lose() {
    this.#lost = true
    this.signalGroup('SIGKILL')
    return this.finished
  }

  async #run(mainArgs, postArgs, inputsAfter) {
    const started = performance.now()
    const main = await Promise.race([this.#launch(mainArgs), this.#givenUp.promise])
    const state = commandFile(this.env.GITHUB_STATE)
    const saved = Object.fromEntries(
      Object.entries(state).map(([name, value]) => [`STATE_${name}`, value]),
    )
    // A runner evaluates the inputs again for the post step.
    const inputs = await inputsAfter(main)
    const post = this.#lost
      ? { ok: false, log: '' }
      : await this.#launch(postArgs, { ...inputs, ...saved })
    const outputs = commandFile(this.env.GITHUB_OUTPUT)
    return {
      ok: main.ok && post.ok,
      log: this.log,
      postLog: post.log,
      outputs,
      summary: readFileSync(this.env.GITHUB_STEP_SUMMARY, 'utf8'),
      report: existsSync(outputs.report ?? '')
        ? JSON.parse(readFileSync(outputs.report, 'utf8'))
        : undefined,
      state,
      temp: this.env.RUNNER_TEMP,
      seconds: (performance.now() - started) / 1000,
      ended: main.ended,
    }
  }
}
