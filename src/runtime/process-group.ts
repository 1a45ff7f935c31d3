// For a child that was spawned `detached`, and so leads a group that holds all that it starts.
import type { ChildProcess } from 'node:child_process'
import { type Clock, within } from './clock.ts'

// For it to remove what it has decrypted or made. It must fit well within the runner's 7.5 s.
const GRACE = 3000

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal)
  } catch {
    // All of it has ended.
  }
}

/** Asks the group to end, and then kills what is left. `ended` settles once it need not be waited for. */
export async function stopGroup(
  child: ChildProcess,
  ended: Promise<unknown>,
  clock: Clock,
): Promise<void> {
  const gone = ended.catch(() => undefined)
  signalGroup(child, 'SIGTERM')
  await within(clock, GRACE, gone)
  signalGroup(child, 'SIGKILL')
  await within(clock, GRACE, gone)
}
