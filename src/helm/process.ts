import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { type Clock, within } from '../runtime/clock.ts'
import { Refusal } from '../runtime/errors.ts'
import type { Log } from '../runtime/log.ts'
import type { Workspace } from '../runtime/workspace.ts'

export interface HelmResult {
  ok: boolean
  stdout: string
  stderr: string
}

export interface RunningHelm {
  exited: Promise<HelmResult>
  /** The bytes that it has read and written, where the system tells. */
  traffic(): number | undefined
  /** Resolves once the process is gone. */
  stop(): Promise<void>
}

export interface HelmVersion {
  major: number
  minor: number
  text: string
}

export interface HelmOptions {
  env: NodeJS.ProcessEnv
  workspace: Workspace
  clock: Clock
  log: Log
  /** Told before each Helm that changes the cluster. */
  onStart(): void
}

const INSTALL = 'Install Helm 3.14 or later, or 4, in an earlier step (azure/setup-helm does that).'
// Helm uses it to record the revision as failed. It must fit well within the runner's 7.5 s.
const GRACE = 3000
export const KUBECONFIG_FILE = 'kubeconfig'

/** The one place that spawns Helm. */
export class Helm {
  readonly #options: HelmOptions
  readonly #env: NodeJS.ProcessEnv
  #version: Promise<HelmVersion> | undefined

  constructor(options: HelmOptions) {
    this.#options = options
    // These variables are already part of the resolved kubeconfig, and must not apply twice.
    const inherited = Object.entries(options.env).filter(
      ([name]) => !/^HELM_(KUBE|NAMESPACE$)/.test(name),
    )
    this.#env = { HELM_BURST_LIMIT: '300', HELM_QPS: '100', ...Object.fromEntries(inherited) }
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

  /** The arguments that point Helm at the run's cluster. */
  clusterArgs(namespace: string): string[] {
    return ['--kubeconfig', this.#options.workspace.path(KUBECONFIG_FILE), '--namespace', namespace]
  }

  /** For a command that changes nothing in the cluster. */
  async run(
    args: string[],
    { signal, env }: { signal?: AbortSignal; env?: NodeJS.ProcessEnv } = {},
  ): Promise<HelmResult> {
    signal?.throwIfAborted()
    const helm = this.#spawn(args, env, 'pipe')
    const stop = (): void => void helm.stop()
    signal?.addEventListener('abort', stop)
    const result = await helm.exited.finally(() => signal?.removeEventListener('abort', stop))
    signal?.throwIfAborted()
    return result
  }

  /** For a command that changes the cluster. What it would print is in the stored record. */
  start(args: string[]): RunningHelm {
    this.#options.onStart()
    return this.#spawn(args, undefined, 'ignore')
  }

  #spawn(
    args: string[],
    env: NodeJS.ProcessEnv | undefined,
    stdout: 'pipe' | 'ignore',
  ): RunningHelm {
    const { clock, log } = this.#options
    // A value may end up in a Secret, which the redactor learns of only from the render.
    log.debug(`helm ${args.map((arg) => arg.replace(/^(--set[\w-]*=[^=]*=).*/s, '$1…')).join(' ')}`)
    const child = spawn('helm', args, {
      env: { ...this.#env, ...env },
      stdio: ['ignore', stdout, 'pipe'],
    })
    const output = { stdout: '', stderr: '' }
    child.stdout?.setEncoding('utf8').on('data', (text: string) => (output.stdout += text))
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (output.stderr += text))
    const exited = new Promise<HelmResult>((resolve, reject) => {
      const closed = new Promise((done) => child.on('close', done))
      child.on('error', (error) =>
        reject(new Refusal(`Cannot run helm from the PATH (${error.message}). ${INSTALL}`)),
      )
      // A plugin that outlives Helm keeps its pipes open.
      child.on(
        'exit',
        (code) =>
          void within(clock, code === 0 ? 30_000 : 1000, closed).then(() =>
            resolve({ ok: code === 0, ...output }),
          ),
      )
    })
    const gone = exited.catch(() => undefined).then(() => true)
    const stop = async (): Promise<void> => {
      child.kill('SIGINT')
      if (!(await within(clock, GRACE, gone))) child.kill('SIGKILL')
      await gone
    }
    return { exited, stop, traffic: () => trafficOf(child.pid) }
  }
}

function trafficOf(pid: number | undefined): number | undefined {
  try {
    const [, read, written] =
      /rchar: (\d+)\s+wchar: (\d+)/.exec(readFileSync(`/proc/${pid}/io`, 'utf8')) ?? []
    return Number(read) + Number(written) || undefined
  } catch {
    return undefined
  }
}
