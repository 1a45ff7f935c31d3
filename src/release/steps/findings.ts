import type { Failure } from '../../readiness/wait.ts'
import type { Check, Trial } from '../../verify/checks.ts'
import type { Cleared, Result } from '../outcome.ts'
import type { Revision } from '../storage/history/revision.ts'
import { failureIn, rollbackFailureIn } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import type { ObjectsBefore } from '../storage/objects-before.ts'

/** Evidence for the result, and the objects as they were. The journal does not hold these. */
export interface Findings {
  before: ObjectsBefore
  /** The failure of the upgrade, and that of the rollback, with their evidence. */
  failure?: Failure
  rollbackFailure?: Failure
  /** What cut this very run short. */
  interruption?: string
  /** How each object stood at the upgrade's verdict, and at the rollback's. */
  objects?: Result['objects']
  objectsAfter?: Result['objects']
  trials?: Trial[]
  hasStartedTests?: boolean
  /** Set as soon as the checks begin. */
  checks?: Check[]
  /** The last lines of the upgrade's hooks that succeeded, by name. */
  hookLogs?: Map<string, string>
  /** What has been undone so far. */
  undone?: Cleared
  /** Set once the good verdict is in the journal and the record: no error can change it then. */
  deployed?: Revision
}

export function addUndone(
  findings: Findings,
  { removed = [], restored = [], left = [] }: Cleared,
): void {
  const { undone = {} } = findings
  const allLeft = [...(undone.left ?? []), ...left]
  findings.undone = {
    removed: [...(undone.removed ?? []), ...removed],
    restored: [...(undone.restored ?? []), ...restored],
    left: [...new Map(allLeft.map((one) => [one.object + one.reason, one])).values()],
  }
}

/** Puts a bad verdict on the run's upgrade in the journal, and keeps its evidence. */
export function noteFailure(journal: Journal, failure: Failure, findings: Findings): Promise<void> {
  // Left running, it would split a stack whose other releases are undone.
  const fallsWithStack = journal.plan.stack && failure.isUnchecked
  findings.failure = fallsWithStack ? { ...failure, mustNotUndo: undefined } : failure
  return journal.markFailed(findings.failure)
}

/** Why a revision has no verdict, when it is not for a failure of its own. */
export function interruptionOf({ actor, plan }: Journal, { interruption }: Findings): string {
  const what = actor === 'later-run' ? 'The run was lost' : 'The run was interrupted'
  return `${interruption ? `${interruption},` : what} before ${plan.stack ? "its stack's" : 'its'} verdict`
}

/** Why the upgrade is being undone, as a sentence without its full stop. */
export function upgradeCause(journal: Journal, findings: Findings): string {
  const failure = findings.failure ?? failureIn(journal)
  return (failure?.cause ?? interruptionOf(journal, findings)).replace(/\.$/, '')
}

export function rollbackCause(journal: Journal, findings: Findings): string | undefined {
  return (findings.rollbackFailure ?? rollbackFailureIn(journal))?.cause
}
