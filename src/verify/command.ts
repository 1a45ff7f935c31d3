import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { type Clock, formatDuration, untilAborted, within } from '../runtime/clock.ts'
import { messageOf } from '../runtime/errors.ts'
import type { Log } from '../runtime/log.ts'
import { stopAll } from '../runtime/process-group.ts'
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
  text: string
  timeout: number
  variables: Record<string, string>
}

/**
 * The script's name in the run's folder. It is on bash's command line, for the post step to find.
 */
export const VERIFY_SCRIPT = 'verify-command.sh'
const LAST_LINES = 30
// The runner gives these to an action, and not to a `run:` step.
const ACTION_ONLY = /^(STATE_|GITHUB_STATE$|ACTIONS_(RUNTIME|CACHE|RESULTS)_)/

/** Resolves if the script exits with 0. However it ends, nothing that it has started is left. */
export async function runScript(
  { text, timeout, variables }: Script,
  tools: CommandTools,
): Promise<void> {
  const { workspace, clock, log, signal, env } = tools
  signal.throwIfAborted()
  const inherited = Object.entries(env).filter(([name]) => !ACTION_ONLY.test(name))
  const file = workspace.write(VERIFY_SCRIPT, `${text}\n`)
  const child = spawn('bash', ['--noprofile', '--norc', '-eo', 'pipefail', file], {
    env: { ...Object.fromEntries(inherited), ...variables },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  })
  const lines: string[] = []
  // By whole lines, since part of a secret could not be redacted.
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input, crlfDelay: Infinity }).on('line', (line) => {
      log.info(`  | ${line}`)
      if (lines.push(line) > LAST_LINES) lines.shift()
    })
  }
  const closed = new Promise((done) => child.on('close', done))
  const exited = once(child, 'exit').then(
    ([code, killedBy]) => {
      if (code === 0) return 'passed'
      return killedBy ? `was killed by ${killedBy}` : `exited with code ${code}`
    },
    (error: unknown) => `could not be started (${messageOf(error)})`,
  )
  const end = await untilAborted(within(clock, timeout, exited), signal).finally(() =>
    stopAll(child, closed, clock),
  )
  if (end === 'passed') return
  const output = { title: 'Its last lines', text: lines.join('\n') }
  const object = 'verify-command'
  throw new CheckFailed({
    cause: `${object} ${end ?? `did not end within ${formatDuration(timeout)}`}`,
    evidence: output.text.trim() ? [{ object, pods: [], containers: [], events: [], output }] : [],
  })
}
