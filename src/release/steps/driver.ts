// Takes a journal to its end: observe, name the state, take one step, observe again. A deploy, the
// post step, a takeover and `action: rollback` all come through here. After a failure the steps are:
//
//   record-failure   record-failure.ts   the revision becomes `failed`, and the good one `deployed`
//   wait-for-hooks   wait-for-hooks.ts   only if a hook is still running
//   roll-back        roll-back.ts        the old revision goes through sequence.ts
//   finish-rollback  finish-rollback.ts  what the run created is deleted
//
// A first install is removed instead of the last two. next-step.ts has every other way.
import type { HistoryEntry } from '../../helm/records.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import { ChangedBySomeoneElse } from '../../runtime/errors.ts'
import { findEdits } from '../drift/find-edits.ts'
import { Failed, isInterruption } from '../errors.ts'
import type { Result } from '../outcome.ts'
import { unpin } from '../prune/scale-down.ts'
import type { Session } from '../session.ts'
import type { RunIdentity } from '../settings.ts'
import { overtakerOf } from '../storage/history/labels.ts'
import { isMadeBy } from '../storage/history/origin.ts'
import { ownUpgrades } from '../storage/history/ownership.ts'
import { whileUnchanged } from '../storage/history/watch-history.ts'
import { failureIn, isApplied, rollbackFailureIn } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import type { ObjectsBefore } from '../storage/objects-before.ts'
import { accept, awaitJob } from './accept.ts'
import type { Findings } from './findings.ts'
import { finishRollback, giveUpRollback } from './finish-rollback.ts'
import { leaveAsItRuns, leaveFailed, leaveToOthers, leaveUntouched } from './leave.ts'
import { type NamedState, nextStep, type Step } from './next-step.ts'
import { observe, type Observed } from './observe.ts'
import { upgradeAsApplied } from './prior-state.ts'
import { recordFailure } from './record-failure.ts'
import { removeInstall } from './remove-install.ts'
import { resultAfterError, withFindings } from './result.ts'
import { giveUpOnJob, resume } from './resume.ts'
import { resumeRollback, rollBack } from './roll-back.ts'
import { waitForRunningHooks } from './wait-for-hooks.ts'

// Twice the longest way through the states. More means that something keeps undoing a step.
const MOST_STEPS = 20

/** The steps that the timeline shows, beside the hooks and workloads that they wait for. */
const TIMED: Partial<Record<Step, string>> = {
  'wait-for-hooks': 'wait for running hooks',
  'roll-back': 'rollback',
  'remove-install': 'remove the first install',
}

interface Choice {
  step: Step
  observed: Observed & NamedState
  /** What someone has changed of the failed revision's pods, which an undo would write over. */
  edits?: string
}

/** A step gives a result to end with, or nothing to have the release observed again. */
function take(
  session: Session,
  journal: Journal,
  { step, observed, edits }: Choice,
  findings: Findings,
): Promise<Result | void> {
  switch (step) {
    case 'resume':
      return resume(session, journal, observed, findings)
    case 'await-job':
      return awaitJob(session, journal, observed.history, findings)
    case 'give-up-on-job':
      return giveUpOnJob(journal)
    case 'accept':
      return accept(session, journal, observed.history, findings)
    case 'record-failure':
      return recordFailure(session, journal, observed, findings)
    case 'wait-for-hooks':
      return waitForRunningHooks(session, journal, observed, findings)
    case 'roll-back':
      return rollBack(session, journal, observed, findings)
    case 'resume-rollback':
      return resumeRollback(session, journal, observed, findings)
    case 'finish-rollback':
      return finishRollback(session, journal, observed, findings)
    case 'give-up-rollback':
      return giveUpRollback(session, journal, observed, findings)
    case 'remove-install':
      return removeInstall(session, journal, observed, findings)
    case 'leave-failed':
      return leaveFailed(session, journal, observed, findings)
    case 'leave-as-it-runs':
      return leaveAsItRuns(session, journal, { ...observed, edits }, findings)
    case 'leave-untouched':
      return leaveUntouched(session, journal, observed.history, findings)
    case 'leave-to-others':
      return leaveToOthers(session, journal, observed)
  }
}

/** This run's own job goes on, and a run that is out of date must change nothing. */
function mayJobBeLost(run: RunIdentity, journal: Journal, history: HistoryEntry[]): boolean {
  const record = ownUpgrades(history, journal).at(-1) as HistoryEntry
  if (isMadeBy(run, record)) return run.attempt > (journal.plan.awaitedJob?.attempt ?? Infinity)
  return !overtakerOf(run, { history: [record], queued: false })
}

async function choose(
  session: Session,
  journal: Journal,
  observed: Observed & NamedState,
  before: ObjectsBefore,
): Promise<Choice> {
  const { state, reason, history, target } = observed
  const isToStay = (rollbackFailureIn(journal) ?? failureIn(journal))?.isToStay
  const mayBeEdited =
    state === 'failed' &&
    !isToStay &&
    isApplied(journal) &&
    ownUpgrades(history, journal).length > 0
  const edits = mayBeEdited
    ? await findEdits(
        session,
        journal,
        await upgradeAsApplied(session, journal, observed, before),
      ).catch(ignoring(isForbidden))
    : undefined
  const step = nextStep(state, {
    ...journal.plan.settings,
    actor: journal.actor,
    isInstall: journal.plan.isInstall,
    hasTarget: target !== undefined,
    mayJobBeLost: state === 'awaiting-job' && mayJobBeLost(session.run, journal, history),
    isToStay: isToStay ?? edits !== undefined,
  })
  session.log.debug(`State ${state}, since ${reason}. Next: ${step}`)
  return { step, observed, edits }
}

/** Someone else's change stops the step. The next observation says what that change was. */
async function takeWhileUnchanged(
  session: Session,
  journal: Journal,
  choice: Choice,
  findings: Findings,
): Promise<Result | void> {
  const { step } = choice
  if (step === 'leave-to-others') return take(session, journal, choice, findings)
  const work = (): Promise<Result | void> =>
    whileUnchanged(session, journal, (watched) => take(watched, journal, choice, findings))
  const name = TIMED[step]
  const hasFailed = (): boolean => step === 'roll-back' && findings.rollbackFailure !== undefined
  try {
    return await (name
      ? session.timeline.measure({ stage: 'rollback', name }, work, hasFailed)
      : work())
  } catch (error) {
    if (!(error instanceof ChangedBySomeoneElse)) throw error
  }
}

async function drive(session: Session, journal: Journal, findings: Findings): Promise<Result> {
  let observed: (Observed & NamedState) | undefined
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    observed = await observe(session, journal, observed)
    const choice = await choose(session, journal, observed, findings.before)
    const result = await takeWhileUnchanged(session, journal, choice, findings)
    if (!result) continue
    // These two leave the journal open, for the next run or the post step to go on from.
    if (choice.step !== 'wait-for-hooks' && choice.step !== 'await-job') {
      await unpin(session, journal.pins)
      journal.close()
    }
    return withFindings(result, { run: session.run, journal, observed, findings })
  }
  throw new Error(`the release keeps changing: ${observed?.reason}`)
}

/** Takes the journal to its end, under the settings of the run that began it. */
export async function finishRun(
  current: Session,
  journal: Journal,
  findings: Findings,
): Promise<Result> {
  const asked = journal.plan.settings
  // A later run may have been given longer for the very hook that the earlier one gave up on.
  const timeout = Math.max(current.settings.timeout, asked.timeout)
  const settings = { ...current.settings, ...asked, timeout }
  const session = journal.actor === 'same-run' ? current : { ...current, settings }
  try {
    return await drive(session, journal, findings)
  } catch (error) {
    if (isInterruption(error)) throw error
    return resultAfterError(session, journal, error, findings)
  }
}

/**
 * A second try for a run whose sequence an API error has ended, with that `cause`. Like the sequence,
 * it resolves only if the revision has passed.
 */
export async function checkAgain(
  session: Session,
  journal: Journal,
  { cause }: { cause: string },
  findings: Findings,
): Promise<void> {
  session.log.info(cause)
  const observed = await observe(session, journal)
  if (observed.state === 'not-checked') {
    await whileUnchanged(session, journal, (watched) =>
      resume(watched, journal, observed, findings),
    )
  }
  if (journal.progress.phase !== 'passed')
    throw new Failed(findings.failure?.cause ?? cause, findings.failure)
}
