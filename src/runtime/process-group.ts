// For a child that was spawned `detached`, and so leads a session that holds all that it starts.
import { readdirSync, readFileSync } from 'node:fs'

/** One of the files under /proc, for each process. Linux only. */
export function readEachProcess(file: 'cmdline' | 'stat'): [number, string][] {
  return readdirSync('/proc').flatMap((name): [number, string][] => {
    try {
      return /^\d+$/.test(name)
        ? [[Number(name), readFileSync(`/proc/${name}/${file}`, 'utf8')]]
        : []
    } catch {
      // It has just ended.
      return []
    }
  })
}

/** A program such as `timeout` starts a process group of its own, but stays in the session. */
function groupsOf(leader: number): Set<number> {
  const stats = process.platform === 'linux' ? readEachProcess('stat') : []
  const groups = stats.flatMap(([, stat]) => {
    const [, , group, session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    return Number(session) === leader ? [Number(group)] : []
  })
  return new Set([leader, ...groups])
}

/** Does nothing to a process that leads no group. */
export function signalAll(leader: number, signal: NodeJS.Signals): void {
  for (const group of groupsOf(leader)) {
    try {
      process.kill(-group, signal)
    } catch {
      // All of it has ended, or it leads no group.
    }
  }
}
