import type { HistoryEntry } from '../../helm/records.ts'
import { type KubeObject, nameOfObject } from '../../kube/object.ts'
import { findUnfinished, mayBeRunning } from '../hooks/running-hooks.ts'
import { hideStoredValues } from '../plan/values.ts'
import type { Session } from '../session.ts'
import { ownUpgrades } from '../storage/history/ownership.ts'
import { readEach, type Reader, readRevision, type Revision } from '../storage/history/revision.ts'
import type { JournalPlan } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { type NamedState, stateOf } from './next-step.ts'

/** The release as it was read just before a step. */
export interface Observed {
  history: HistoryEntry[]
  /** The revisions that the run's upgrade has stored. */
  created: Revision[]
  /** The revision to roll back to. */
  target: Revision | undefined
}

/** The revision that a rollback starts from. */
export async function newestOf(
  reader: Reader,
  { action, base }: JournalPlan,
  created: Revision[],
): Promise<Revision | undefined> {
  return action === 'rollback' ? readRevision(reader, base.number) : created.at(-1)
}

/** The hooks that may be running because of this run, or in the way of its rollback. */
export async function hooksOfRun(
  reader: Reader,
  journal: Journal,
  { created, target }: Observed,
): Promise<KubeObject[]> {
  const revisions = [...created, await newestOf(reader, journal.plan, created), target]
  const hooks = revisions.flatMap((revision) => revision?.hooks ?? [])
  return mayBeRunning(hooks, journal.hooks)
}

/** Reads the history and the hooks, and names the state. `last` saves reading revisions again. */
export async function observe(
  session: Session,
  journal: Journal,
  last?: Observed,
): Promise<Observed & NamedState> {
  const history = await session.records.list()
  const beforeHooks = stateOf({ journal, history, runningHooks: [] })
  if (['accepted', 'changed-by-someone-else'].includes(beforeHooks.state)) {
    return { history, created: last?.created ?? [], target: last?.target, ...beforeHooks }
  }
  const { created, target } = last ?? (await readOwnRevisions(session, journal, history))
  const observed = { history, created, target }
  const { running, stuck } = await findUnfinished(
    session,
    await hooksOfRun(session, journal, observed),
  )
  const runningHooks = [...running, ...stuck].map(nameOfObject)
  return { ...observed, ...stateOf({ journal, history, runningHooks }) }
}

async function readOwnRevisions(
  reader: Reader,
  journal: Journal,
  history: HistoryEntry[],
): Promise<Omit<Observed, 'history'>> {
  const [created, target] = await Promise.all([
    readEach(reader, ownUpgrades(history, journal)),
    readRevision(reader, journal.plan.target),
  ])
  if (journal.actor !== 'same-run') hideStoredValues(reader, [...created, target])
  return { created, target }
}
