// From what the steps have found to the result of the run.
import { isSet } from '../../helm/arguments.ts'
import type { HistoryEntry } from '../../helm/records.ts'
import { nameOf } from '../../kube/object.ts'
import { messageOf } from '../../runtime/errors.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { commandsFor } from '../commands.ts'
import { describeHookRun, hooksRunAmong, startedAmong } from '../hooks/hooks-run.ts'
import type { Result } from '../outcome.ts'
import type { Session } from '../session.ts'
import type { RunIdentity } from '../settings.ts'
import { describeRevision } from '../storage/history/description.ts'
import { labelsOfUpgrade } from '../storage/history/origin.ts'
import type { Revision } from '../storage/history/revision.ts'
import { versionIn, versionOf } from '../storage/history/version.ts'
import {
  failureIn,
  isApplied,
  isHeldForTrial,
  isRollbackApplied,
  type JournalPlan,
} from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { lockRef } from '../storage/lock/stored-lock.ts'
import { type Findings, upgradeCause } from './findings.ts'
import type { Observed } from './observe.ts'

export function deployed(
  { settings, run }: Pick<Session, 'run' | 'settings'>,
  { action, previous, target }: JournalPlan,
  revision: Revision,
  record: Pick<HistoryEntry, 'number' | 'labels'>,
): Result {
  const live = versionOf(run, record, revision)
  // A rollback has no inputs by which to recognise the secrets that notes may quote.
  const hidesNotes = action === 'rollback' || isSet(settings.extra, '--hide-notes')
  return {
    status: 'deployed',
    reason: '',
    changed: true,
    revision: revision.release.version,
    previousRevision: previous,
    live,
    liveCommit: live.commit,
    ...(action === 'rollback' && { rolledBackTo: target }),
    ...describeRevision(revision),
    ...(hidesNotes && { notes: undefined }),
  }
}

/** The last step's result, with all that was found on the way to it. */
export function withFindings(
  result: Result,
  {
    run,
    journal,
    observed,
    findings,
  }: { run: RunIdentity; journal: Journal; observed: Observed; findings: Findings },
): Result {
  const { failure, rollbackFailure, objects, objectsAfter, checks, trials, undone } = findings
  const { action, previous } = journal.plan
  const waits =
    action === 'rollback' ? { objects: objectsAfter } : { objects, objectsAfter, checks, trials }
  if (result.status === 'deployed') {
    const left = [...(undone?.left ?? []), ...(result.left ?? [])]
    const removed = result.removed && [...(undone?.removed ?? []), ...result.removed]
    return { ...result, ...waits, removed, restored: undone?.restored, left }
  }
  const failed = observed.created.at(-1)
  // The journal knows nothing of the later revisions that a failed job takes with it.
  const later = observed.created.slice(1).flatMap(({ hooks }) => startedAmong(hooks, 'upgrade'))
  const hooksRun = hooksRunAmong([...journal.hooks, ...later]).map((one) => ({
    ...one,
    log: findings.hookLogs?.get(one.hook),
  }))
  return {
    ...undone,
    ...result,
    ...waits,
    previousRevision: previous,
    failedRevision: failed?.release.version,
    failed: versionIn(run, observed.history, failed),
    hooksRun,
    ...(isHeldForTrial(journal) && { gotNoTraffic: true }),
    chart: failed && describeRevision(failed).chart,
    evidence: [...(failure?.evidence ?? []), ...(rollbackFailure?.evidence ?? [])],
    notUndone: [...hooksRun.map(describeHookRun), ...(result.notUndone ?? [])],
  }
}

/** For an error after the good verdict, which stands. */
function deployedDespite(
  session: Pick<Session, 'log' | 'run' | 'settings'>,
  journal: Journal,
  { error, revision }: { error: unknown; revision: Revision },
): Result {
  const { plan, actor } = journal
  const awaitsJob = actor === 'same-run' && plan.awaitedJob !== undefined
  const isApiDown = error instanceof Unreachable
  if (!isApiDown && !awaitsJob) journal.close()
  const next = isApiDown ? ' The next run finishes that.' : ''
  session.log.warn(
    `The release is ready, but tidying up after it failed: ${messageOf(error)}.${next}`,
  )
  const number = revision.release.version
  const isOwn = actor !== 'later-run' && plan.action === 'deploy'
  const labels = isOwn ? labelsOfUpgrade(session.run, plan.author, number) : {}
  return {
    ...deployed(session, plan, revision, { number, labels }),
    ...(awaitsJob && { awaitsJob }),
  }
}

/** For an error that ended the steps. The journal stays open if the next run can do better. */
export function resultAfterError(
  session: Pick<Session, 'log' | 'records' | 'run' | 'settings'>,
  journal: Journal,
  error: unknown,
  findings: Findings,
): Result {
  const { objects, checks, failure, deployed: revision } = findings
  if (revision && !failureIn(journal)) {
    return { ...deployedDespite(session, journal, { error, revision }), objects, checks }
  }
  const { plan } = journal
  // A revision without a verdict is still to be checked, whatever kept this run from doing so.
  const isUnchecked =
    isRollbackApplied(journal) || (isApplied(journal) && !failureIn(journal) && !failure)
  let why = `recovery stopped with an error: ${messageOf(error)}`
  if (error instanceof Unreachable) why = `the API did not come back (${error.message})`
  else if (isUnchecked) {
    why += `. The next run tries again. To skip that, delete ${nameOf(lockRef(session))}`
  } else journal.close()
  const cause =
    plan.action === 'rollback' ? 'The rollback did not finish' : upgradeCause(journal, findings)
  return {
    status: 'rollback-failed',
    reason: `${cause}. The state of the release is unknown, since ${why}`,
    changed: true,
    isUnknown: true,
    previousRevision: plan.previous,
    objects,
    checks,
    evidence: failure?.evidence,
    commands: commandsFor(session, journal),
  }
}
