import type { Images } from '../kube/images.ts'
import type { Outcome } from '../release/outcome.ts'
import type { Secrets } from '../runtime/log.ts'
import { oneLine, shortened } from '../runtime/text.ts'
import { leavesOf } from '../runtime/yaml.ts'
import { cleaned } from './text.ts'

const LONGEST = { reason: 2000, logLine: 500, logLines: 30 }
// Words of our own, which scripts compare. A Secret that happens to hold one must not change them.
const FIXED = ['status', 'action', 'state', 'change', 'result', 'kind', 'stage', 'time', 'planId']
// These come from the workflow, git or Chart.yaml, though values often repeat them.
const PUBLIC = ['commit', 'liveCommit', 'commitUrl', 'runUrl', 'appVersion', 'actor', 'cluster']

function tailOf(log: string): string {
  const lines = log.split('\n').slice(-LONGEST.logLines)
  return lines.map((line) => shortened(line, LONGEST.logLine)).join('\n')
}

/** A command must work when it is pasted. Only the comments among them quote anything. */
function asShown(
  reason: string,
  commands: string[] | undefined,
  secrets: Secrets,
): Pick<Outcome, 'commands' | 'reason'> {
  return {
    commands: commands?.map((line) => (line.startsWith('#') ? cleaned(secrets, line) : line)),
    reason: shortened(oneLine(reason), LONGEST.reason),
  }
}

/** The outcome with every text redacted, and only then cut to size. */
export function publishable(outcome: Outcome, secrets: Secrets): Outcome {
  const shown = [...leavesOf(outcome)].filter(
    ([path, value]) => value && PUBLIC.includes(path.at(-1) ?? ''),
  )
  secrets.show(shown.map(([, value]) => String(value)))
  const text = JSON.stringify(outcome, (key, value: unknown) => {
    if (typeof value === 'string') return FIXED.includes(key) ? value : cleaned(secrets, value)
    if (key !== 'imagesByObject') return value
    const entries = Object.entries(value as Images['imagesByObject'])
    return Object.fromEntries(entries.map(([object, images]) => [cleaned(secrets, object), images]))
  })
  const safe = JSON.parse(text) as Outcome
  for (const { evidence = [], hooksRun = [] } of [safe, ...(safe.releases ?? [])]) {
    for (const printed of evidence.flatMap(({ log, output }) => log ?? output ?? [])) {
      printed.text = tailOf(printed.text)
    }
    for (const run of hooksRun) run.log &&= tailOf(run.log)
  }
  const releases = safe.releases?.map((one, index) => {
    const { name, release, namespace, commands } = outcome.releases?.[index] ?? one
    return { ...one, name, release, namespace, ...asShown(one.reason, commands, secrets) }
  })
  const problems = safe.reason.split('\n').filter(Boolean)
  return {
    ...safe,
    ...asShown(safe.reason, outcome.commands, secrets),
    ...(releases && { releases, failedRelease: outcome.failedRelease }),
    ...(problems.length > 1 && { problems }),
  }
}
