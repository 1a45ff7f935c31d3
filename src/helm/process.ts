import { type ChildProcess, spawn } from 'node:child_process'
import { type Clock, untilAborted, within } from '../runtime/clock.ts'
import { Refusal } from '../runtime/errors.ts'
import type { Log } from '../runtime/log.ts'
import { stopAll } from '../runtime/process-group.ts'

export interface HelmResult {
  ok: boolean
  stdout: string
  stderr: string
}

export interface RunOptions {
  /** Stops Helm and all that it has started. `run` then rejects with the signal's reason. */
  signal?: AbortSignal
  env?: NodeJS.ProcessEnv
  /** For a command whose standard output is in the stored record anyway. */
  discardsOutput?: boolean
}

export interface HelmVersion {
  major: number
  minor: number
  text: string
}

export interface HelmOptions {
  env: NodeJS.ProcessEnv
  clock: Clock
  log: Log
}

const INSTALL = 'Install Helm 3.14 or later, or 4. In a workflow, "helm-version" does that.'

const DEFAULT_VARIABLES = {
  // The gateway answers most requests itself, and paces the rest.
  HELM_BURST_LIMIT: '10000',
  HELM_QPS: '10000',
  // Helm parses its discovery cache again for each object, and so spends a quarter of its CPU on
  // collecting garbage. Near the limit, Go collects as often as it must.
  GOGC: '400',
  GOMEMLIMIT: '512MiB',
}

/** The one place that spawns Helm. */
export class Helm {
  readonly #options: HelmOptions
  readonly #env: NodeJS.ProcessEnv
  #version: Promise<HelmVersion> | undefined

  constructor(options: HelmOptions) {
    this.#options = options
    // These would lead Helm past the gateway, or change how it talks to it.
    const inherited = Object.entries(options.env).filter(
      ([name]) => !/^(HELM_KUBE|HELM_NAMESPACE$|KUBE_FEATURE_)/.test(name),
    )
    this.#env = { ...DEFAULT_VARIABLES, ...Object.fromEntries(inherited) }
  }

  version(): Promise<HelmVersion> {
    return (this.#version ??= this.run(['version', '--template', '{{.Version}}']).then(
      ({ stdout }) => {
        const [text = 'unknown', major, minor] = /v?(\d+)\.(\d+)[\w.-]*/.exec(stdout) ?? []
        const version = { major: Number(major), minor: Number(minor), text }
        if (version.major === 4 || (version.major === 3 && version.minor >= 14)) return version
        throw new Refusal(`The helm on the PATH is version ${text}. ${INSTALL}`)
      },
    ))
  }

  async run(args: string[], { signal, env, discardsOutput }: RunOptions = {}): Promise<HelmResult> {
    signal?.throwIfAborted()
    // A value may end up in a Secret, which the redactor learns of only from the render.
    const shown = args.map((arg) => arg.replace(/^(--set[\w-]*=[^=]*=).*/s, '$1…'))
    this.#options.log.debug(`helm ${shown.join(' ')}`)
    const child = spawn('helm', args, {
      env: { ...this.#env, ...env },
      stdio: ['ignore', discardsOutput ? 'ignore' : 'pipe', 'pipe'],
      // A process group of its own, so that a wrapper script is stopped with all that it runs.
      detached: true,
    })
    const exited = this.#resultOf(child)
    try {
      return await (signal ? untilAborted(exited, signal) : exited)
    } finally {
      if (signal?.aborted) await stopAll(child, exited, this.#options.clock)
    }
  }

  #resultOf(child: ChildProcess): Promise<HelmResult> {
    const output = { stdout: '', stderr: '' }
    child.stdout?.setEncoding('utf8').on('data', (text: string) => (output.stdout += text))
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (output.stderr += text))
    const closed = new Promise((done) => child.on('close', done))
    return new Promise((resolve, reject) => {
      child.on('error', (error) =>
        reject(new Refusal(`Cannot run helm from the PATH (${error.message}). ${INSTALL}`)),
      )
      // A plugin that outlives Helm keeps its pipes open.
      child.on('exit', (code) => {
        const ok = code === 0
        const drained = within(this.#options.clock, ok ? 30_000 : 1000, closed)
        void drained.then(() => resolve({ ok, ...output }))
      })
    })
  }
}
