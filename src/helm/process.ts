import type { Clock } from '../runtime/clock.ts'
import { Refusal } from '../runtime/errors.ts'
import type { Log } from '../runtime/log.ts'
import { type ProcessOptions, runProcess } from '../runtime/process.ts'

export interface HelmResult {
  ok: boolean
  stdout: string
  stderr: string
}

export type RunOptions = Partial<
  Pick<ProcessOptions, 'signal' | 'env' | 'discardsOutput' | 'onStderr'>
>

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

const INSTALL =
  'Install Helm 3.14 or later, or 4. The GitHub Action can do that: set "helm-version".'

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
  readonly #helps = new Map<string, Promise<string>>()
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

  help(command: string): Promise<string> {
    const help =
      this.#helps.get(command) ??
      this.run([...command.split(' '), '--help']).then(({ stdout }) => stdout)
    this.#helps.set(command, help)
    return help
  }

  async run(args: string[], given: RunOptions = {}): Promise<HelmResult> {
    given.signal?.throwIfAborted()
    const { clock, log } = this.#options
    // A value may end up in a Secret, which the redactor learns of only from the render.
    const shown = args.map((arg) => arg.replace(/^(--set[\w-]*=[^=]*=).*/s, '$1…'))
    log.debug(`helm ${shown.join(' ')}`)
    const options = { ...given, env: { ...this.#env, ...given.env }, clock }
    const end = await runProcess('helm', args, options)
    if (end.how === 'not started') {
      throw new Refusal(`Cannot run helm from the PATH (${end.reason}). ${INSTALL}`)
    }
    return { ok: end.how === 'exited' && end.code === 0, stdout: end.stdout, stderr: end.stderr }
  }
}
