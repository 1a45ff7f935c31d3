import type { Outcome } from '../release/outcome.ts'
import { oneLine, shortened } from '../runtime/text.ts'
import type { Secrets } from '../runtime/log.ts'
import { cleaned } from './text.ts'

const LONGEST = { reason: 2000, logLine: 500, logLines: 30 }
// Words of our own, which scripts compare. A Secret that happens to hold one must not change them.
const FIXED = new Set(['status', 'action', 'state', 'change', 'result', 'kind'])

/** The outcome with every text redacted, and only then cut to size. */
export function publishable(outcome: Outcome, secrets: Secrets): Outcome {
  const text = JSON.stringify(outcome, (key, value: unknown) =>
    typeof value === 'string' && !FIXED.has(key) ? cleaned(secrets, value) : value,
  )
  const safe = JSON.parse(text) as Outcome
  for (const printed of (safe.evidence ?? []).flatMap(({ log, output }) => log ?? output ?? [])) {
    const lines = printed.text.split('\n').slice(-LONGEST.logLines)
    printed.text = lines.map((line) => shortened(line, LONGEST.logLine)).join('\n')
  }
  const problems = safe.reason.split('\n').filter(Boolean)
  return {
    ...safe,
    reason: shortened(oneLine(safe.reason), LONGEST.reason),
    ...(problems.length > 1 && { problems }),
  }
}
