// Preloaded into the action's process: notes what that process alone used, without Helm.
// It is plain JavaScript because loading the type stripper would add to the memory measured.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'

const STATUS = '/proc/self/status'

process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage()
  // On Linux, maxRSS starts at the parent's size.
  const kibibytes = existsSync(STATUS)
    ? Number(readFileSync(STATUS, 'utf8').match(/VmHWM:\s*(\d+)/)[1])
    : maxRSS
  const usage = {
    megabytes: (kibibytes * 1024) / 1e6,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
  }
  writeFileSync(process.env.USAGE_FILE, JSON.stringify(usage))
})
