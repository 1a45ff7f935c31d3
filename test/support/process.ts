import { spawn } from 'node:child_process'

// Ctrl-C does not reach other process groups, so they are ended from here.
const alive = new Set()
process.on('exit', () => alive.forEach((child) => child.signalGroup('SIGKILL')))
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130))

/** A program started in a process group of its own, with its output collected. */
export class Process {
  /** Both streams, as far as they have come. */
  log = ''
  stdout = ''
  running = true
  /**
   * Resolves with `{ ok, code, log, stdout, seconds, ended }`; `ended` is on the clock of
   * `performance.now()`.
   */
  finished
  #child

  constructor(command, args, { env, cwd, input, onOutput } = {}) {
    const started = performance.now()
    const child = (this.#child = spawn(command, args, { env, cwd, detached: true }))
    alive.add(this)
    child.stdin.on('error', () => {}).end(input)
    child.stdout.setEncoding('utf8').on('data', (text) => (this.stdout += text))
    for (const stream of [child.stdout, child.stderr.setEncoding('utf8')]) {
      stream.on('data', (text) => {
        this.log += text
        onOutput?.(text)
      })
    }
    this.finished = new Promise((done) => {
      child.on('error', (error) => (this.log += error.message))
      child.on('close', (code) => {
        this.running = false
        alive.delete(this)
        const ended = performance.now()
        done({
          ok: code === 0,
          code,
          log: this.log,
          stdout: this.stdout,
          seconds: (ended - started) / 1000,
          ended,
        })
      })
    })
  }

  /** Signals the program alone. Says whether it was still there. */
  signal(name) {
    return this.#child.kill(name)
  }

  /** Signals the program and all that it started. */
  signalGroup(name) {
    try {
      if (this.running && this.#child.pid) process.kill(-this.#child.pid, name)
    } catch (error) {
      if (error.code !== 'ESRCH') throw error
    }
  }
}

/** Runs a program that must succeed, and gives its standard output. */
export async function output(command, args, options?) {
  const { ok, log, stdout } = await new Process(command, args, options).finished
  if (!ok) throw new Error(`${command} ${args.join(' ')} failed: ${log}`)
  return stdout
}
