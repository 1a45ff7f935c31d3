import { type Outcome, passes } from '../release/outcome.ts'

export const EXIT = { passed: 0, failed: 1, refused: 2, differs: 3 }

/** A change, drift, or a release that is unhealthy or missing. Unknown health is none of these. */
function differs(outcome: Outcome): boolean {
  const { status, changed, drift = [], healthy, releases = [outcome] } = outcome
  const isMissing = status === 'reported' && releases.some(({ live }) => !live)
  return changed || drift.length > 0 || healthy === false || isMissing
}

export function exitCodeOf(
  outcome: Outcome,
  { signalsChanges }: { signalsChanges: boolean },
): number {
  if (!passes(outcome.status)) return outcome.status === 'refused' ? EXIT.refused : EXIT.failed
  return signalsChanges && differs(outcome) ? EXIT.differs : EXIT.passed
}
