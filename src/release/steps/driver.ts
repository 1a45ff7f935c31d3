// Takes a journal to its end: observe, name the state, take one step, observe again. A deploy, the
// post step, a takeover and `action: rollback` all come through here. After a failure come:
//
//   record-failure   record-failure.ts   the revision becomes `failed`, and the good one `deployed`
//   wait-for-hooks   wait-for-hooks.ts   only if a hook is still running
//   roll-back        roll-back.ts        the old revision goes through sequence.ts
//   finish-rollback  finish-rollback.ts  what the run created is deleted, with `cleanup-on-fail`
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
import {
  failureIn,
  isApplied,
  isHeldForTrial,
  rollbackFailureIn,
} from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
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
import { deleteTrialPods } from './trial.ts'
import { waitForRunningHooks } from './wait-for-hooks.ts'

/**
 * What a step goes by. `edits` are someone's changes to the pods, which an undo would write over.
 */
type Facts = Observed & NamedState & { edits?: string }

/** A step gives a result to end with, or nothing to have the release observed again. */
type Take = (...args: [Session, Journal, Facts, Findings]) => Promise<Result | void>

const STEPS: Record<Exclude<Step, 'leave-to-others'>, Take> = {
  resume,
  'await-job': awaitJob,
  'give-up-on-job': (_, journal) => giveUpOnJob(journal),
  accept,
  'record-failure': recordFailure,
  'wait-for-hooks': waitForRunningHooks,
  'roll-back': rollBack,
  'resume-rollback': resumeRollback,
  'finish-rollback': finishRollback,
  'give-up-rollback': giveUpRollback,
  'remove-install': removeInstall,
  'leave-failed': leaveFailed,
  'leave-as-it-runs': leaveAsItRuns,
  'leave-untouched': leaveUntouched,
}

/** The steps that the timeline shows, beside the hooks and workloads that they wait for. */
const TIMED: Partial<Record<Step, string>> = {
  'wait-for-hooks': 'wait for running hooks',
  'roll-back': 'rollback',
  'remove-install': 'remove the first install',
}

// Twice the longest way through the states. More means that something keeps undoing a step.
const MOST_STEPS = 20

/** This run's own job goes on, and a run that is out of date must change nothing. */
function mayJobBeLost(run: RunIdentity, journal: Journal, history: HistoryEntry[]): boolean {
  const record = ownUpgrades(history, journal).at(-1) as HistoryEntry
  if (isMadeBy(run, record)) return run.attempt > (journal.plan.awaitedJob?.attempt ?? Infinity)
  return !overtakerOf(run, { history: [record], queued: false })
}

async function chooseStep(
  session: Session,
  journal: Journal,
  observed: Observed & NamedState,
  { before }: Findings,
): Promise<Facts & { step: Step }> {
  const { state, reason, history, target } = observed
  const mustNotUndo = (rollbackFailureIn(journal) ?? failureIn(journal))?.mustNotUndo
  const isLive = isApplied(journal) && ownUpgrades(history, journal).length > 0
  let edits: string | undefined
  if (state === 'failed' && isLive && !mustNotUndo) {
    const applied = await upgradeAsApplied(session, journal, observed, before)
    edits = await findEdits(session, journal, applied).catch(ignoring(isForbidden))
  }
  const step = nextStep(state, {
    ...journal.plan.settings,
    actor: journal.actor,
    isInstall: journal.plan.isInstall,
    hasTarget: target !== undefined,
    mayJobBeLost: state === 'awaiting-job' && mayJobBeLost(session.run, journal, history),
    mustNotUndo: mustNotUndo ?? edits !== undefined,
    hasStackPassed: journal.verdict === 'passed',
  })
  session.log.debug(`State ${state}, since ${reason}. Next: ${step}`)
  return { ...observed, edits, step }
}

/** Someone else's change stops the step. The next observation says what that change was. */
async function take(
  session: Session,
  journal: Journal,
  { step, ...facts }: Facts & { step: Step },
  findings: Findings,
): Promise<Result | void> {
  if (step === 'leave-to-others') return leaveToOthers(session, journal, facts)
  const work = (): Promise<Result | void> =>
    whileUnchanged(session, journal, (watched) => STEPS[step](watched, journal, facts, findings))
  const name = TIMED[step]
  const hasFailed = (): boolean => step === 'roll-back' && findings.rollbackFailure !== undefined
  try {
    if (!name) return await work()
    return await session.timeline.measure({ stage: 'rollback', name }, work, hasFailed)
  } catch (error) {
    if (!(error instanceof ChangedBySomeoneElse)) throw error
  }
}

async function drive(session: Session, journal: Journal, findings: Findings): Promise<Result> {
  let observed: (Observed & NamedState) | undefined
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    observed = await observe(session, journal, observed)
    const chosen = await chooseStep(session, journal, observed, findings)
    const result = await take(session, journal, chosen, findings)
    if (!result) continue
    // These two leave the journal open, for the next run or the post step to go on from.
    if (chosen.step !== 'wait-for-hooks' && chosen.step !== 'await-job') {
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
    if (isHeldForTrial(journal)) await deleteTrialPods(session, journal)
    return await drive(session, journal, findings)
  } catch (error) {
    if (isInterruption(error)) throw error
    return resultAfterError(session, journal, error, findings)
  }
}

/**
 * After an API error, a second try at the sequence. It too resolves only if the revision passes.
 */
export async function checkAgain(
  session: Session,
  journal: Journal,
  cause: string,
  findings: Findings,
): Promise<void> {
  session.log.info(cause)
  const observed = await observe(session, journal)
  if (observed.state === 'not-checked') {
    await take(session, journal, { ...observed, step: 'resume' }, findings)
  }
  if (journal.progress.phase === 'passed') return
  throw findings.failure ? Failed.of(findings.failure) : new Failed(cause)
}
