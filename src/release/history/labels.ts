// The labels that a run puts on its Helm record. Helm hands labels on to later revisions, so each run sets them all.
import type { HistoryEntry } from '../../helm/records.ts'
import { Skip } from '../../runtime/errors.ts'
import type { RunIdentity } from '../settings.ts'

/** Tells a run's own record from one that merely inherited its labels. */
export const MARK = 'steady-helm/mark'
const COMMIT = 'steady-helm/commit'
const WORKFLOW = 'steady-helm/workflow'
const RUN_NUMBER = 'steady-helm/run-number'
const RUN_ID = 'steady-helm/run-id'

export function markOf(author: string, revision: number): string {
  return `${author}-${revision}`
}

export function labelsOf({ commit, workflow, number, id }: RunIdentity): Record<string, string> {
  return {
    [COMMIT]: commit ?? '',
    [WORKFLOW]: workflow ?? '',
    [RUN_NUMBER]: String(number ?? ''),
    [RUN_ID]: String(id ?? ''),
  }
}

export function commitOf(revision: HistoryEntry | undefined): string | undefined {
  return revision?.labels[COMMIT] || undefined
}

/** The later run of the same workflow that deployed this revision, if this run must yield to it. */
export function overtakerOf(
  run: RunIdentity,
  deployed: HistoryEntry | undefined,
  queued: boolean,
): string | undefined {
  if (!run.workflow || deployed?.labels[WORKFLOW] !== run.workflow) return undefined
  const [number, id] = [Number(deployed.labels[RUN_NUMBER]), Number(deployed.labels[RUN_ID])]
  const hasLaterId = id > (run.id ?? Infinity)
  const isLater = number && run.number ? number > run.number : hasLaterId
  // Running an old workflow again is how people go back on purpose. And run numbers start anew when a workflow is recreated.
  const yields = isLater && (queued || (!run.isRerun && hasLaterId))
  return yields ? `run ${number ? `#${number}` : id}` : undefined
}

/** An older commit must never win. */
export function skipIfOvertaken(
  run: RunIdentity,
  { history, queued }: { history: HistoryEntry[]; queued: boolean },
): void {
  const deployed = history.findLast(({ status }) => status === 'deployed')
  const overtaker = overtakerOf(run, deployed, queued)
  if (overtaker) {
    throw new Skip(
      `This run was overtaken: the later ${overtaker} of the same workflow has already deployed`,
    )
  }
}
