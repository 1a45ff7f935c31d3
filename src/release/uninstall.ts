import { isSet } from '../helm/arguments.ts'
import type { HistoryEntry } from '../helm/records.ts'
import { type KubeObject, nameOfObject } from '../kube/object.ts'
import { ChangedBySomeoneElse } from '../runtime/errors.ts'
import { helmCommand } from './commands.ts'
import { causeOf, Failed, isInterruption } from './errors.ts'
import { blocksNextRun, clearHooks } from './hooks/clear-hooks.ts'
import { mayBeRunning, waitForHooks } from './hooks/running-hooks.ts'
import type { Locked } from './locked.ts'
import type { Result } from './outcome.ts'
import { ExistingObjects } from './plan/existing-objects.ts'
import { withContents } from './prune/contents.ts'
import { removeBy } from './prune/delete.ts'
import { withNeeds } from './prune/dependents.ts'
import { type Candidate, decidePrune, type Decision } from './prune/policy.ts'
import {
  besideCandidates,
  dataLeftEarlier,
  everListed,
  findCandidates,
  pvcsMadeBy,
} from './prune/release-objects.ts'
import type { Session } from './session.ts'
import { helmUninstall } from './steps/helm/uninstall.ts'
import { adoptedBy } from './storage/history/labels.ts'
import { readRevisions, type Revisions } from './storage/history/read.ts'
import type { Records } from './storage/history/records.ts'
import { removeRecords, supersede } from './storage/history/repair.ts'
import { hooksFor, hooksOn, type Revision } from './storage/history/revision.ts'

export interface UninstallOptions {
  /** Whether its StatefulSets' PVCs, and the data that earlier revisions left, go too. */
  removesPvcs: boolean
  /** Whether the data that it lists stays, as for a rollback to before it was installed. */
  sparesData?: boolean
}

export const NOTHING_THERE: Result = {
  status: 'uninstalled',
  reason: 'There was no such release',
  changed: false,
}

/** The history as it was before an uninstall began, so that what that one left is found. */
function beforeUninstall(history: HistoryEntry[]): HistoryEntry[] {
  const [earlier, newest] = [history.slice(0, -1), history.at(-1) as HistoryEntry]
  if (!newest.status.startsWith('uninstall')) return history
  const hadFailed = adoptedBy(newest) || earlier.some(({ status }) => status === 'deployed')
  return [...earlier, { ...newest, status: hadFailed ? 'failed' : 'deployed' }]
}

/** Helm calls a release uninstalled even if a post-delete hook has failed, and never goes back. */
function warnOfUnfinishedHooks(session: Pick<Session, 'log' | 'settings'>, newest: Revision): void {
  for (const { object, hook } of hooksOn(session.settings, newest, 'post-delete')) {
    if (hook.last_run?.phase === 'Succeeded') continue
    session.log.warn(
      `The post-delete hook ${nameOfObject(object)} did not succeed in an earlier uninstall, and Helm does not run it again.`,
    )
  }
}

/** The history, provided that it still ends in the revision that was uninstalled. */
async function historyEndingIn(records: Records, entry: HistoryEntry): Promise<HistoryEntry[]> {
  const history = await records.list()
  const newest = history.at(-1)
  if (!newest || newest.object.metadata.uid === entry.object.metadata.uid) return history
  throw new ChangedBySomeoneElse(
    `Someone else made a newer revision (${newest.number}) of the release`,
  )
}

/** What of a release is in the cluster, and what becomes of each of its objects. */
interface Inventory {
  existing: Map<string, KubeObject>
  candidates: Candidate[]
  alsoOwn: KubeObject[]
  /** Those that Helm's uninstall is to delete. */
  findGoing: () => Promise<KubeObject[]>
}

export async function takeInventory(
  session: Session,
  revisions: Revisions,
  { removesPvcs, sparesData = false }: UninstallOptions,
): Promise<Inventory> {
  const existing = await new ExistingObjects(session.kube).take(revisions)
  const candidates = findCandidates(session, { revisions, existing }, { removesPvcs })
  const alsoOwn = besideCandidates(candidates, existing)
  const decide = (one: Candidate): Decision => decidePrune(one, { ...session.settings, sparesData })
  const findGoing = async (): Promise<KubeObject[]> => {
    const all = await withContents(session, candidates, alsoOwn)
    return withNeeds(all, decide)
      .filter((one) => decide(one) === 'delete')
      .map(({ live }) => live)
  }
  return { existing, candidates, alsoOwn, findGoing }
}

async function remove(
  session: Session,
  { lock, history }: Locked,
  options: UninstallOptions,
): Promise<Result> {
  const { settings, log } = session
  const { removesPvcs, sparesData = false } = options
  const entry = history.at(-1) as HistoryEntry
  const revisions = await readRevisions(session, beforeUninstall(history))
  const newest = revisions.recent.at(-1) as Revision
  const failed = {
    status: 'failed',
    changed: true,
    previousRevision: revisions.good?.release.version,
  } as const
  const running = await waitForHooks(session, mayBeRunning(newest.hooks))
  if (running) return { ...failed, reason: running, changed: false }
  const { existing, candidates, alsoOwn, findGoing } = await takeInventory(
    session,
    revisions,
    options,
  )

  log.info(`Uninstalling ${settings.release} from ${settings.namespace}`)
  if (entry.status === 'uninstalled') warnOfUnfinishedHooks(session, newest)
  else {
    const going = await findGoing()
    await clearHooks(
      session,
      hooksFor(session.settings, newest, 'delete').filter(blocksNextRun),
      lock.serverTime,
    )
    try {
      await helmUninstall(session, { entry, newest, going })
    } catch (error) {
      if (!(error instanceof Failed)) throw error
      const commands = [helmCommand(session, 'uninstall', '--no-hooks')]
      return {
        ...failed,
        reason: `The uninstall failed: ${error.message}`,
        evidence: error.failure.evidence,
        commands,
      }
    }
  }

  await historyEndingIn(session.records, entry)
  const objects = await everListed(session, history)
  const pvcs = removesPvcs ? await pvcsMadeBy(session.kube, objects, { history, existing }) : []
  const leftEarlier = await dataLeftEarlier(session.kube, objects, candidates)
  // The delete hooks may have emptied a Namespace or CRD, or someone may have filled it.
  const last = await withContents(session, [...candidates, ...pvcs, ...leftEarlier], alsoOwn)
  const decideLast = (one: Candidate): Decision =>
    decidePrune(one, {
      ...settings,
      sparesData: sparesData || (Boolean(one.holdsData) && !removesPvcs),
    })
  const { removed, left, stuck } = await removeBy(session, withNeeds(last, decideLast), decideLast)
  if (stuck[0]) {
    return {
      ...failed,
      reason: `${stuck[0].object} should be gone, but ${stuck[0].reason}`,
      removed,
      left,
    }
  }
  const records = await historyEndingIn(session.records, entry)
  await (isSet(settings.extra, '--keep-history')
    ? supersede(session, records)
    : removeRecords(session, records))
  return { ...failed, status: 'uninstalled', reason: '', removed, left }
}

/** It can be repeated, also after an interruption. */
export async function uninstall(
  session: Session,
  locked: Locked,
  options: UninstallOptions,
): Promise<Result> {
  if (locked.history.length === 0) return NOTHING_THERE
  try {
    return await remove(session, locked, options)
  } catch (error) {
    if (isInterruption(error)) throw error
    const reason = `The uninstall was interrupted, and can be run again: ${causeOf(error)}`
    return { status: 'failed', reason, changed: true }
  }
}
