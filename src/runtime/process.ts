import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { type Clock, untilAborted, within } from './clock.ts'
import { messageOf } from './errors.ts'
import { signalAll } from './process-group.ts'

// For it to remove what it has decrypted or made. It must fit well within the runner's 7.5 s.
const GRACE = 3000

export interface ProcessOptions {
  env: NodeJS.ProcessEnv
  cwd?: string
  clock: Clock
  /** Stops the process. The call then rejects with the signal's reason. */
  signal?: AbortSignal
  timeout?: number
  /** Keeps it in our process group, where Ctrl-C reaches it. To stop it then kills it alone. */
  sharesTerminal?: boolean
  /** Stops what it has started even if it exits by itself. */
  stopsLeftovers?: boolean
  /** Its standard output is not read. */
  discardsOutput?: boolean
  /** Gets both streams, which are then not kept. */
  onLine?: (line: string) => void
  /** Gets the standard error as it comes. It is kept too. */
  onStderr?: (text: string) => void
}

type Output = Record<'stdout' | 'stderr', string>

export type Ending =
  | { how: 'exited'; code: number | null; killedBy: NodeJS.Signals | null }
  | { how: 'not started'; reason: string }
  | { how: 'timed out' }

function capture(child: ChildProcess, onLine: ProcessOptions['onLine']): Output {
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    const input = child[name]?.setEncoding('utf8')
    if (input && onLine) createInterface({ input, crlfDelay: Infinity }).on('line', onLine)
    else input?.on('data', (text: string) => (output[name] += text))
  }
  return output
}

/**
 * What outlives a process keeps its pipes open. On the standard output, that may be a filter that
 * has yet to pass on the result. On the standard error alone, it is a daemon.
 */
async function restOfOutput(
  child: ChildProcess,
  closed: Promise<unknown>,
  clock: Clock,
): Promise<void> {
  const { stdout, exitCode } = child
  if (exitCode === 0 && stdout && !stdout.closed) {
    await within(clock, 30_000, new Promise((done) => stdout.on('close', done)))
  }
  await within(clock, exitCode === 0 ? 250 : 1000, closed)
}

/** Asks them to end, and then kills what is left. `gone` resolves once there is no need to wait. */
async function stopAll({ pid }: ChildProcess, gone: Promise<unknown>, clock: Clock): Promise<void> {
  if (!pid) return
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    signalAll(pid, signal)
    await within(clock, GRACE, gone)
  }
}

/** Runs a program with no input, by default in a process group that is stopped as a whole. */
export async function runProcess(
  command: string,
  args: string[],
  options: ProcessOptions,
): Promise<Ending & Output> {
  const { env, clock, signal, timeout, sharesTerminal, stopsLeftovers } = options
  signal?.throwIfAborted()
  const child = spawn(command, args, {
    env,
    cwd: options.cwd,
    stdio: ['ignore', options.discardsOutput ? 'ignore' : 'pipe', 'pipe'],
    detached: !sharesTerminal,
  })
  const output = capture(child, options.onLine)
  if (options.onStderr) child.stderr?.on('data', options.onStderr)
  const closed = new Promise((done) => child.on('close', done))
  const ended = once(child, 'exit').then(
    async (): Promise<Ending> => {
      if (!stopsLeftovers) await restOfOutput(child, closed, clock)
      return { how: 'exited', code: child.exitCode, killedBy: child.signalCode }
    },
    (error: unknown): Ending => ({ how: 'not started', reason: messageOf(error) }),
  )
  const limited = timeout === undefined ? ended : within(clock, timeout, ended)
  let ending: Ending | undefined
  try {
    ending = await (signal ? untilAborted(limited, signal) : limited)
  } finally {
    if (sharesTerminal && !ending) child.kill('SIGKILL')
    else if (stopsLeftovers) await stopAll(child, closed, clock)
    else if (!ending) await stopAll(child, ended, clock)
  }
  return { ...(ending ?? { how: 'timed out' }), ...output }
}
