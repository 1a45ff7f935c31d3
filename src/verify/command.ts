import { type Clock, formatDuration } from '../runtime/clock.ts'
import type { Log } from '../runtime/log.ts'
import { type Ending, runProcess } from '../runtime/process.ts'
import type { Workspace } from '../runtime/workspace.ts'
import { CheckFailed } from './checks.ts'

export interface CommandTools {
  workspace: Workspace
  clock: Clock
  log: Log
  signal: AbortSignal
  env: NodeJS.ProcessEnv
}

export interface Script {
  /** Its input. */
  name: 'verify-command' | 'trial-command'
  text: string
  timeout: number
  variables: Record<string, string>
  folder?: string
}

/**
 * The script's name in the run's folder. It is on bash's command line, for the post step to find.
 */
export const VERIFY_SCRIPT = 'verify-command.sh'
const LAST_LINES = 30
// The runner gives these to an action, and not to a `run:` step.
const ACTION_ONLY = /^(STATE_|GITHUB_STATE$|ACTIONS_(RUNTIME|CACHE|RESULTS)_)/

function failureOf(end: Ending, timeout: number): string {
  if (end.how === 'timed out') return `did not end within ${formatDuration(timeout)}`
  if (end.how === 'not started') return `could not be started (${end.reason})`
  return end.killedBy ? `was killed by ${end.killedBy}` : `exited with code ${end.code}`
}

/** Resolves if the script exits with 0. However it ends, nothing that it has started is left. */
export async function runScript(
  { name: object, text, timeout, variables, folder }: Script,
  tools: CommandTools,
): Promise<void> {
  const { workspace, clock, log, signal, env } = tools
  signal.throwIfAborted()
  const inherited = Object.entries(env).filter(([name]) => !ACTION_ONLY.test(name))
  const file = workspace.write(VERIFY_SCRIPT, `${text}\n`)
  const lines: string[] = []
  const end = await runProcess('bash', ['--noprofile', '--norc', '-eo', 'pipefail', file], {
    env: { ...Object.fromEntries(inherited), ...variables },
    cwd: folder,
    clock,
    signal,
    timeout,
    stopsLeftovers: true,
    // By whole lines, since part of a secret could not be redacted.
    onLine(line) {
      log.info(`  | ${line}`)
      if (lines.push(line) > LAST_LINES) lines.shift()
    },
  })
  if (end.how === 'exited' && end.code === 0) return
  const output = { title: 'Its last lines', text: lines.join('\n') }
  throw new CheckFailed({
    cause: `${object} ${failureOf(end, timeout)}`,
    evidence: output.text.trim() ? [{ object, pods: [], containers: [], events: [], output }] : [],
  })
}
