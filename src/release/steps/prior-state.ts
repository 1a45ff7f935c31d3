// What a step compares the cluster with, rebuilt from the history and the journal.
import type { HistoryEntry } from '../../helm/records.ts'
import { keyOfObject } from '../../kube/object.ts'
import { keysDroppedBy } from '../drift/secret-keys.ts'
import type { Applied, PriorState } from '../drift/subjects.ts'
import { newControllers } from '../prune/delete-before-rollback.ts'
import { ownUpgrades } from '../storage/history/ownership.ts'
import { readEach, type Reader, type Revision } from '../storage/history/revision.ts'
import type { JournalPlan, JournalState } from '../storage/journal/format.ts'
import type { ObjectsBefore } from '../storage/objects-before.ts'
import type { Observed } from './observe.ts'

/** The revisions after the target that were in the cluster, in part or whole, before the run. */
function revisionsSinceTarget(
  reader: Reader,
  { base, previous = base.number + 1, target }: JournalPlan,
  history: HistoryEntry[],
): Promise<Revision[]> {
  const isRecent = (number: number): boolean => number >= previous && number <= base.number
  return readEach(
    reader,
    history.filter(({ number }) => isRecent(number) && number !== target),
  )
}

/** The newest revision that the run's upgrade has stored. */
export async function upgradeAsApplied(
  reader: Reader,
  journal: JournalState,
  { history, created, target }: Observed,
  { existing }: ObjectsBefore,
): Promise<Applied> {
  const record = ownUpgrades(history, journal).at(-1) as HistoryEntry
  const between = await revisionsSinceTarget(reader, journal.plan, history)
  const earlier = target ? [target, ...between] : between
  return {
    revision: created.at(-1) as Revision,
    storedAt: record.created,
    prior: { earlier, existing, removedKeys: journal.plan.secretKeys.removed },
  }
}

export async function priorStateOfRollback(
  reader: Reader,
  plan: JournalPlan,
  { history, created, target }: Observed & { target: Revision },
  { existing, snapshots }: ObjectsBefore,
): Promise<PriorState> {
  const between = await revisionsSinceTarget(reader, plan, history)
  const controlled = created.flatMap((failed) =>
    [...newControllers(failed, target).values()].flat(),
  )
  const { added, removed } = plan.secretKeys
  return {
    earlier: [target, ...between, ...created],
    existing,
    // With a failed revision left in between, the state before the run was not the target's.
    snapshots: between.length === 0 ? snapshots : undefined,
    // A key that someone had added by hand stays, though the failed revision stated it too.
    removedKeys:
      plan.action === 'rollback' ? removed : [...keysDroppedBy(target, between), ...added],
    controlled: new Set(controlled.map(keyOfObject)),
  }
}
