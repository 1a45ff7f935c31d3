import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import type { Clock } from './clock.ts'

const POLL = 50
// A process that is stuck in the kernel does not die, but it does no more harm either.
const MOST_POLLS = 100

function commandLines(): [number, string][] {
  if (process.platform !== 'linux') {
    const rows = execFileSync('ps', ['-axww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n')
    return rows.map((row) => [parseInt(row), row])
  }
  return readdirSync('/proc').flatMap((name): [number, string][] => {
    try {
      return /^\d+$/.test(name)
        ? [[Number(name), readFileSync(`/proc/${name}/cmdline`, 'utf8')]]
        : []
    } catch {
      // It has just ended.
      return []
    }
  })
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
      // Helm leads a process group, which holds its plugins too.
      for (const target of [-pid, pid]) {
        try {
          process.kill(target, 'SIGKILL')
        } catch {
          // It has just ended, or leads no group.
        }
      }
    }
    await clock.sleep(POLL)
  }
}
