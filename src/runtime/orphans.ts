import { execFileSync } from 'node:child_process'
import type { Clock } from './clock.ts'
import { readEachProcess, signalAll } from './process-group.ts'

const POLL = 50
// A process that is stuck in the kernel does not die, but it does no more harm either.
const MOST_POLLS = 100

function commandLines(): [number, string][] {
  if (process.platform !== 'linux') {
    const rows = execFileSync('ps', ['-axww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n')
    return rows.map((row) => [parseInt(row), row])
  }
  return readEachProcess('cmdline')
}

/**
 * Ends every other process whose command line holds one of a run's own random marks. A process id
 * alone can be reused.
 */
export async function killOrphans(marks: string[], clock: Clock): Promise<void> {
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const orphans = commandLines().filter(
      ([pid, line]) => pid !== process.pid && marks.some((mark) => line.includes(mark)),
    )
    if (orphans.length === 0) return
    for (const [pid] of orphans) {
      // Helm and a script lead process groups, which hold what they have started.
      signalAll(pid, 'SIGKILL')
      try {
        process.kill(pid, 'SIGKILL')
      } catch {
        // It has just ended.
      }
    }
    await clock.sleep(POLL)
  }
}
