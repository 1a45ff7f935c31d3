// `rollback-on-job-failure`. Between the two steps the lock is vacant, and its journal says that
// the revision is ready, but awaits its job. The post step has a copy to go on from.
import type { HistoryEntry } from '../helm/records.ts'
import { Refusal } from '../runtime/errors.ts'
import { isMadeBy } from './storage/history/origin.ts'
import { foreignChangeIn, ownUpgrades } from './storage/history/ownership.ts'
import { rollbackTargetIn } from './storage/history/read.ts'
import { withHealth } from './live.ts'
import { Queue } from './storage/lock/acquire.ts'
import type { Journal } from './storage/journal/format.ts'
import { holding } from './storage/lock/lock.ts'
import { journalIn, lockRef } from './storage/lock/stored-lock.ts'
import type { Result } from './outcome.ts'
import { finishRun } from './steps/driver.ts'
import { readObjectsBefore } from './storage/objects-before.ts'
import { causeOfJobFailure, type Memory } from './steps/findings.ts'
import { finishEarlierRun } from './takeover.ts'
import type { Session } from './session.ts'

/** Its name in the run's private folder. */
export const AWAITED_RUN = 'awaited-run.json'

export interface AwaitedRun {
  journal: Journal
  /** Redacted already, since the post step does not know which Secrets a hook has read. */
  hookLogs: [string, string][]
  /** What the account has been allowed, by which to tell a restarting API server's 403. */
  rights: string[]
}

export function readAwaitedRun({ workspace }: Pick<Session, 'workspace'>): AwaitedRun | undefined {
  const text = workspace.read(AWAITED_RUN)
  return text ? (JSON.parse(text) as AwaitedRun) : undefined
}

export function saveForPostStep(
  { kube, workspace, secrets }: Session,
  journal: Journal,
  memory: Memory,
): void {
  const run: AwaitedRun = {
    journal,
    hookLogs: [...(memory.hookLogs ?? [])].map(([hook, text]) => [hook, secrets.redact(text)]),
    rights: kube.rights.allowed,
  }
  workspace.write(AWAITED_RUN, JSON.stringify(run))
}

function leftToOthers(change: string): Result {
  const reason = `${change} since the deploy, so the release was left to them`
  return { status: 'failed', reason, changed: true, isLeftToOthers: true }
}

/**
 * The newest revision that falls with the job's own. That is so of what the same workflow run has
 * deployed since, and of a failed `helm upgrade --atomic` that was rolled back to it.
 */
async function lastRevisionOfJob(
  { run, records }: Session,
  { revision }: Journal,
): Promise<number> {
  const later = (await records.list()).filter(({ number }) => number > revision)
  const newest = later.at(-1)
  if (!newest) return revision
  const target = rollbackTargetIn((await records.read(newest.number))?.info.description)
  // The job has gone back by itself.
  if (target !== undefined && target < revision) return revision
  const isOwn = (entry: HistoryEntry): boolean =>
    isMadeBy(run, entry) ||
    (target === revision && entry.status === (entry === newest ? 'deployed' : 'failed'))
  return later.every(isOwn) ? newest.number : revision
}

/** Keeps or undoes the revision, by how the job has gone. */
export async function finishAwaitedRun(
  session: Session,
  { journal, rights, ...saved }: AwaitedRun,
): Promise<Result> {
  const { kube, records, holder, settings } = session
  kube.rights.inherit(rights)
  const [stored, history] = await Promise.all([kube.get(lockRef(session)), records.list()])
  const change = foreignChangeIn(history, journal)
  const [hasJobFailed, own] = [settings.jobStatus !== 'success', ownUpgrades(history, journal)[0]]
  const author = stored && journalIn(session, stored)?.author
  // Setting a failed record right is no reason to disturb another job that is awaited.
  const isRecordWrong =
    own && (hasJobFailed ? own.status !== 'failed' : own.status === 'failed' && !author)
  // A lock of its own is taken all the same, if only to remove it.
  if (change && !isRecordWrong && author !== holder) return leftToOthers(change)

  const noNamespace = new Refusal(`Namespace ${settings.namespace} is being deleted`)
  const lock = await new Queue(session).takeLock(() => Promise.reject(noNamespace))
  const result = await holding(lock, async () => {
    if (lock.hasJournal && lock.journal.author !== holder) {
      const earlier = await finishEarlierRun(session, lock)
      if (lock.hasJournal) return earlier
    }
    const revision =
      hasJobFailed && own ? await lastRevisionOfJob(session, journal) : journal.revision
    await lock.write({ ...journal, revision })
    const memory = { ...readObjectsBefore(session), hookLogs: new Map(saved.hookLogs) }
    return finishRun(session, lock, 'post-step', memory)
  })
  return session.settings.jobStatus === 'success' ? result : withHealth(session, result)
}

/** The post step's result, from that of `finishAwaitedRun` or of the error that ended it. */
export function resultOfPostStep(
  { settings, log }: Pick<Session, 'log'> & { settings: Pick<Session['settings'], 'jobStatus'> },
  { journal }: AwaitedRun,
  result: Result,
): Result {
  if (settings.jobStatus !== 'success') {
    const cause = causeOfJobFailure(settings)
    const reason = result.reason.startsWith(cause) ? result.reason : `${cause}. ${result.reason}`
    // Only the driver's results name a previous revision, or leave the release to others.
    const hasBegun = 'previousRevision' in result || result.isLeftToOthers
    if (hasBegun) return { ...result, reason }
    const way = journal.target
      ? `"action: rollback" with "revision: ${journal.target}"`
      : '"action: uninstall"'
    return {
      status: 'failed',
      reason: `${reason.replace(/\.$/, '')}. Revision ${journal.revision} may still be live`,
      changed: true,
      commands: [`# To undo it, run ${way}.`],
    }
  }
  if (result.status === 'deployed') return { ...result, notes: undefined }
  // Failing now would fail the job, and so roll back only the releases before this one.
  if (!result.isLeftToOthers) log.warn(`What the revision dropped was not pruned. ${result.reason}`)
  const { revision, previous } = journal
  return {
    status: 'deployed',
    reason: result.isLeftToOthers ? result.reason : '',
    changed: true,
    revision,
    previousRevision: previous,
    isLeftToOthers: result.isLeftToOthers,
  }
}
