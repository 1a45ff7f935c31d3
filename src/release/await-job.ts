// `rollback-on-job-failure`. Between the two steps the lock is vacant, and its journal says that
// the revision is ready, but awaits its job. The post step has a copy to go on from.
import type { HistoryEntry } from '../helm/records.ts'
import { Refusal } from '../runtime/errors.ts'
import type { Workspace } from '../runtime/workspace.ts'
import type { Result } from './outcome.ts'
import type { Session } from './session.ts'
import type { Findings } from './steps/findings.ts'
import { leftToOthers } from './steps/leave.ts'
import { isMadeBy, rollbackTargetOf } from './storage/history/origin.ts'
import { foreignChangeIn, ownUpgrades } from './storage/history/ownership.ts'
import { FORMAT, type JournalPlan, type StoredJournal } from './storage/journal/format.ts'
import { Journal } from './storage/journal/journal.ts'
import { openJournal } from './storage/journal/open.ts'
import { journalIn } from './storage/journal/parse.ts'
import { Queue } from './storage/lock/acquire.ts'
import type { Lock } from './storage/lock/lock.ts'
import { lockRef } from './storage/lock/stored-lock.ts'
import { finishEarlierRun } from './takeover.ts'

/** Its name in the release's workspace. */
export const AWAITED_RUN = 'awaited-run.json'

export interface AwaitedRun {
  journal: StoredJournal
  /** Redacted already, since the post step does not know which Secrets a hook has read. */
  hookLogs: [string, string][]
  /** What the account has been allowed, by which to tell a restarting API server's 403. */
  rights: string[]
}

export function readAwaitedRun(workspace: Workspace): AwaitedRun | undefined {
  const text = workspace.read(AWAITED_RUN)
  return text ? (JSON.parse(text) as AwaitedRun) : undefined
}

export function saveForPostStep(
  { kube, workspace, secrets }: Pick<Session, 'kube' | 'secrets' | 'workspace'>,
  journal: Journal,
  { hookLogs = new Map<string, string>() }: Findings,
): void {
  const run: AwaitedRun = {
    journal: journal.toJSON(),
    hookLogs: [...hookLogs].map(([hook, text]) => [hook, secrets.redact(text)]),
    rights: kube.rights.allowed,
  }
  workspace.write(AWAITED_RUN, JSON.stringify(run))
}

/**
 * The newest revision that falls with the job's own. That is so of what the same workflow run has
 * deployed since, and of a failed `helm upgrade --atomic` that was rolled back to it.
 */
async function lastRevisionOfJob(
  { run, records }: Pick<Session, 'records' | 'run'>,
  { base }: JournalPlan,
): Promise<number> {
  const revision = base.number + 1
  const later = (await records.list()).filter(({ number }) => number > revision)
  const newest = later.at(-1)
  if (!newest) return revision
  const release = await records.read(newest.number)
  const target = release && rollbackTargetOf(release)
  // The job has gone back by itself.
  if (target !== undefined && target < revision) return revision
  const isOwn = (entry: HistoryEntry): boolean =>
    isMadeBy(run, entry) ||
    (target === revision && entry.status === (entry === newest ? 'deployed' : 'failed'))
  return later.every(isOwn) ? newest.number : revision
}

function causeOfJobFailure(jobStatus: string | undefined): string {
  return jobStatus === 'failure' ? 'Another step of the job failed' : 'The job was cancelled'
}

/** A revision that awaited its job falls with that. */
export async function followJob(session: Session, journal: Journal): Promise<void> {
  const { jobStatus } = session.settings
  const { plan, progress } = journal
  if (!plan.awaitedJob || progress.phase !== 'passed' || jobStatus === 'success') return
  const lastRevision = await lastRevisionOfJob(session, plan)
  await journal.markFailed({ cause: causeOfJobFailure(jobStatus), lastRevision })
}

/**
 * Takes the lock again, and adds it to `locks`. Gives the journal, or else the result that keeps the
 * post step from the release.
 */
export async function reopenAwaitedRun(
  session: Session,
  { journal, rights }: AwaitedRun,
  locks: Lock[],
): Promise<{ lock: Lock; journal: Journal } | Result> {
  const { kube, records, run, settings, secrets } = session
  kube.rights.inherit(rights)
  const [stored, history] = await Promise.all([kube.get(lockRef(session)), records.list()])
  const change = foreignChangeIn(history, journal)
  const [hasJobFailed, own] = [settings.jobStatus !== 'success', ownUpgrades(history, journal)[0]]
  const found = stored && journalIn(records, stored)
  const isOwnLock = found?.format === FORMAT && found.plan.author === run.holder
  // Setting a failed record right is no reason to disturb another job that is awaited.
  const isRecordWrong =
    own && (hasJobFailed ? own.status !== 'failed' : own.status === 'failed' && !found)
  // A lock of its own is taken all the same, if only to remove it.
  if (change && !isRecordWrong && !isOwnLock) return leftToOthers(`${change} since the deploy`)

  const noNamespace = new Refusal(`Namespace ${settings.namespace} is being deleted`)
  const lock = await new Queue(session).takeLock(() => Promise.reject(noNamespace))
  locks.push(lock)
  const other = await openJournal(session, lock)
  if (other?.actor === 'later-run') {
    const earlier = await finishEarlierRun(session, lock, other)
    if (lock.hasJournal) return earlier
  }
  const reopened = new Journal(lock, secrets, journal, 'post-step')
  await reopened.store()
  return { lock, journal: reopened }
}

/** The post step's result, from that of the journal or of the error that ended it. */
export function resultOfPostStep(
  { settings, log }: Pick<Session, 'log'> & { settings: Pick<Session['settings'], 'jobStatus'> },
  { journal }: AwaitedRun,
  result: Result,
): Result {
  const { base, previous, target } = journal.plan
  const revision = base.number + 1
  if (settings.jobStatus !== 'success') {
    const cause = causeOfJobFailure(settings.jobStatus)
    const reason = result.reason.startsWith(cause) ? result.reason : `${cause}. ${result.reason}`
    // Only the driver's results name a previous revision, or leave the release to others.
    const hasBegun = 'previousRevision' in result || result.isLeftToOthers
    if (hasBegun) return { ...result, reason }
    const way = target ? `"action: rollback" with "revision: ${target}"` : '"action: uninstall"'
    return {
      status: 'failed',
      reason: `${reason.replace(/\.$/, '')}. Revision ${revision} may still be live`,
      changed: true,
      commands: [`# To undo it, run ${way}.`],
    }
  }
  if (result.status === 'deployed') return { ...result, notes: undefined }
  // Failing now would fail the job, and so roll back only the releases before this one.
  if (!result.isLeftToOthers) log.warn(`What the revision dropped was not pruned. ${result.reason}`)
  return {
    status: 'deployed',
    reason: result.isLeftToOthers ? result.reason : '',
    changed: true,
    revision,
    previousRevision: previous,
    isLeftToOthers: result.isLeftToOthers,
  }
}
