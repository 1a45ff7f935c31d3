// What a run puts on its Helm records. Helm hands labels on to later revisions, so each run sets
// them all.
import type { HistoryEntry } from '../../../helm/records.ts'
import { shortHash } from '../../../runtime/hash.ts'
import type { RunIdentity } from '../../settings.ts'

/** These tell a run's own upgrade and rollback from records that merely inherited its labels. */
export const MARK = 'steady-helm/mark'
export const ROLLBACK_MARK = 'steady-helm/rollback-mark'
/** An annotation on a failed record: the keys of what was there before that revision listed it. */
export const ADOPTED = 'steady-helm/adopted'
/** A hash of the names of all releases that the stack had when it made the revision. */
export const RELEASES = 'steady-helm/releases'
export const WORKFLOW = 'steady-helm/workflow'
export const RUN_NUMBER = 'steady-helm/run-number'
export const RUN_ID = 'steady-helm/run-id'
/** An annotation: the workflow, number and id of the last run that found nothing to change. */
const UNCHANGED_BY = 'steady-helm/unchanged-by'

/** A run as a record names it, with that record's status. */
type RecordedRun = Pick<HistoryEntry, 'status'> &
  Partial<Record<'workflow' | 'number' | 'id', string>>

export function hashOfNames(names: string[]): string {
  return shortHash(names.toSorted().join(), 16)
}

export function markOf(author: string, revision: number): string {
  return `${author}-${revision}`
}

/** Undefined unless steady-helm has recorded this revision's failure. */
export function adoptedBy({ object }: HistoryEntry): string[] | undefined {
  return object.metadata.annotations?.[ADOPTED]?.split('\n').filter(Boolean)
}

export function annotationsOfUnchanged({
  workflow,
  number,
  id,
}: RunIdentity): Record<string, string> | undefined {
  return workflow ? { [UNCHANGED_BY]: [workflow, number, id].join(' ') } : undefined
}

/** The run that made the record, and the last one that left it as it was. */
function runsBehind({ labels, status, object }: HistoryEntry): RecordedRun[] {
  const [workflow, number, id] = object.metadata.annotations?.[UNCHANGED_BY]?.split(' ') ?? []
  return [
    { workflow: labels[WORKFLOW], number: labels[RUN_NUMBER], id: labels[RUN_ID], status },
    { workflow, number, id, status },
  ]
}

function overtakes(other: RecordedRun, run: RunIdentity, queued: boolean): boolean {
  if (!run.workflow || other.workflow !== run.workflow) return false
  const number = Number(other.number)
  // Run numbers start again when a workflow is re-created, but ids never do.
  const hasLaterId = Number(other.id) > (run.id ?? Infinity)
  const isLater = number && run.number ? number > run.number : hasLaterId
  if (queued) return isLater && (other.status === 'deployed' || hasLaterId)
  // Running an old workflow again is how people go back on purpose.
  return isLater && hasLaterId && run.attempt === 1
}

/**
 * The later run of the same workflow that has deployed, if this run must yield to it. That holds
 * even if it has been rolled back since: an older commit must never win.
 */
export function overtakerOf(
  run: RunIdentity,
  { history, queued }: { history: HistoryEntry[]; queued: boolean },
): string | undefined {
  const later = history
    .slice(history.findLastIndex(({ status }) => status === 'uninstalled') + 1)
    .filter(({ status }) => status === 'deployed' || status === 'superseded')
    .flatMap(runsBehind)
    .findLast((other) => overtakes(other, run, queued))
  return later && `run ${later.number ? `#${later.number}` : later.id}`
}

/** Those that a user has given the record, and that Helm hands on to the next. */
export function usersLabelsOn({ labels }: HistoryEntry): Record<string, string> {
  const isOwn = /^(name|owner|status|version|createdAt|modifiedAt|steady-helm\/.*)$/
  return Object.fromEntries(Object.entries(labels).filter(([name]) => !isOwn.test(name)))
}
