// Takes a journal to its end: observe, name the state, take one step, observe again. A deploy, the
// post step, a takeover and `action: rollback` all come through here.
import type { HistoryEntry } from '../../helm/records.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import { nameOf, nameOfObject } from '../../kube/object.ts'
import { ChangedBySomeoneElse, messageOf } from '../../runtime/errors.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { findUnfinished } from '../hooks/running-hooks.ts'
import { findEdits } from '../drift/find-edits.ts'
import { unpin } from '../prune/scale-down.ts'
import { isInterruption } from '../errors.ts'
import { overtakerOf } from '../storage/history/labels.ts'
import { isMadeBy, labelsOfUpgrade } from '../storage/history/origin.ts'
import { ownUpgrades } from '../storage/history/ownership.ts'
import { readEach, readRevision } from '../storage/history/revision.ts'
import { whileUnchanged } from '../storage/history/watch-history.ts'
import type { Lock } from '../storage/lock/lock.ts'
import { lockRef } from '../storage/lock/stored-lock.ts'
import type { Result } from '../outcome.ts'
import { hideStoredValues } from '../plan/values.ts'
import type { Session } from '../session.ts'
import { accept, awaitJob, deployed } from './accept.ts'
import { commandsFor } from '../commands.ts'
import * as endings from './endings.ts'
import { removeTemporaryKeep, upgradeFormat1 } from '../storage/migration/migrate.ts'
import { giveUpOnJob, judge, judgeRollback, reject } from './resume.ts'
import { type Actor, nextStep, stateOf, type Step } from './next-step.ts'
import { upgradeAsApplied } from './prior-state.ts'
import { recordFailure } from './record-failure.ts'
import { hooksOf, rollBack, waitForRunningHooks } from './roll-back.ts'
import { type Memory, type Scene, upgradeCause } from './findings.ts'
import { verify } from './verify.ts'

/** A step gives a result to end with, or nothing to have the release observed again. */
const STEPS: Record<Step, (scene: Scene) => Promise<Result | void>> = {
  judge,
  verify,
  reject,
  'give-up-on-job': giveUpOnJob,
  'record-failure': recordFailure,
  'wait-for-hooks': waitForRunningHooks,
  'roll-back': rollBack,
  'judge-rollback': judgeRollback,
  'await-job': awaitJob,
  accept,
  'leave-to-others': endings.leaveToOthers,
  'leave-untouched': endings.leaveUntouched,
  'leave-failed': endings.leaveFailed,
  'leave-as-it-runs': endings.leaveAsItRuns,
  'remove-install': endings.removeInstall,
  'finish-rollback': endings.finishRollback,
  'give-up-rollback': endings.giveUpRollback,
}

/** The steps that the timeline shows, beside the hooks and workloads that they wait for. */
const TIMED: Partial<Record<Step, string>> = {
  'wait-for-hooks': 'wait for running hooks',
  'roll-back': 'rollback',
  'remove-install': 'remove the first install',
}

// Twice the longest way through the states. More means that something keeps undoing a step.
const MOST_STEPS = 20

type Start = Pick<Scene, 'session' | 'lock' | 'actor' | 'memory'>

/** What someone has changed of a failed revision's pods, and an undo would write over. */
async function editsToSpare(scene: Scene): Promise<string | undefined> {
  const { session, lock, history } = scene
  if (!lock.journal.applied || ownUpgrades(history, lock.journal).length === 0) return undefined
  return findEdits(session, lock.journal, await upgradeAsApplied(scene)).catch(
    ignoring(isForbidden),
  )
}

/**
 * Nothing shows whether another job is still testing or has lost its runner, so its revision has
 * not passed. But this run's own job goes on, and a run that is out of date must change nothing.
 */
function mayJobBeLost({ session: { run }, lock, history }: Scene): boolean {
  const record = ownUpgrades(history, lock.journal).at(-1) as HistoryEntry
  if (isMadeBy(run, record)) return run.attempt > (lock.journal.attempt ?? Infinity)
  return !overtakerOf(run, { history: [record], queued: false })
}

/** Reads the history and the hooks, and chooses the step. `last` saves reading revisions again. */
async function observe(start: Start, last: Scene | undefined): Promise<[Step, Scene]> {
  const { session, lock, actor } = start
  const { journal } = lock
  const history = await session.records.list()
  const { state: beforeHooks } = stateOf({ journal, history, runningHooks: [] })
  const isOver = beforeHooks === 'accepted' || beforeHooks === 'changed-by-someone-else'
  const [made, target] = last
    ? [last.made, last.target]
    : await Promise.all([
        isOver ? [] : readEach(session, ownUpgrades(history, journal)),
        isOver ? undefined : readRevision(session, journal.target),
      ])
  if (!last && actor !== 'same-run') hideStoredValues(session, [...made, target])
  const scene = { ...start, history, made, target, reason: '' }
  const { running, stuck } = await findUnfinished(session, isOver ? [] : await hooksOf(scene))
  const runningHooks = [...running, ...stuck].map(nameOfObject)
  const { state, reason } = stateOf({ journal, history, runningHooks })
  const hasTarget = target !== undefined
  const stay =
    journal.staysBecause ?? (state === 'rejected' ? await editsToSpare(scene) : undefined)
  const step = nextStep(state, {
    ...journal.recovery,
    actor,
    isInstall: journal.isInstall,
    hasTarget,
    jobStatus: session.settings.jobStatus,
    mayJobBeLost: state === 'awaiting-job' && mayJobBeLost(scene),
    isToStay: stay !== undefined,
  })
  session.log.debug(`State ${state}, since ${reason}. Next: ${step}`)
  return [step, { ...scene, reason: step === 'leave-as-it-runs' ? (stay ?? reason) : reason }]
}

async function take(step: Step, scene: Scene): Promise<Result | void> {
  if (step === 'leave-to-others') return STEPS[step](scene)
  const run = (): Promise<Result | void> =>
    whileUnchanged(scene.session, scene.lock, (session) => STEPS[step]({ ...scene, session }))
  const name = TIMED[step]
  const hasFailed = (): boolean =>
    step === 'roll-back' && scene.memory.rollbackFailure !== undefined
  try {
    return await (name
      ? scene.session.timeline.measure({ stage: 'rollback', name }, run, hasFailed)
      : run())
  } catch (error) {
    // The next observation says what that change was.
    if (!(error instanceof ChangedBySomeoneElse)) throw error
  }
}

/** The last step of every ending. */
async function tidyUp({ session, lock, actor }: Start): Promise<void> {
  await unpin(session, lock.journal.pinned)
  if (actor !== 'same-run') await removeTemporaryKeep(session, lock.journal.guarded)
  lock.closeJournal()
}

async function drive(start: Start): Promise<Result> {
  if (start.actor !== 'same-run') await upgradeFormat1(start.session, start.lock)
  let scene: Scene | undefined
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const [step, observed] = await observe(start, scene)
    scene = observed
    const result = await take(step, scene)
    if (!result) continue
    const complete = endings.withFindings(result, scene)
    // These leave the journal open, for the next run or the post step to go on from.
    if (step !== 'wait-for-hooks' && step !== 'await-job') await tidyUp(start)
    return complete
  }
  throw new Error(`the release keeps changing: ${scene?.reason}`)
}

/** For an error that ended the recovery. If the API is to blame, the next run tries again. */
function resultOfError(start: Start, error: unknown): Result {
  const { session, lock, actor, memory } = start
  const { journal } = lock
  const awaitsJob = actor === 'same-run' && memory.accepted && journal.awaitsJob
  const isApiDown = error instanceof Unreachable
  const cause = journal.action === 'rollback' ? 'The rollback did not finish' : upgradeCause(start)
  // A revision without a verdict is still to be judged, whatever kept this run from doing so.
  const isUnjudged = journal.rollbackRevision
    ? journal.rollbackPhase === 'applied' && !journal.rollbackCause
    : journal.applied && !memory.failure && journal.phase !== 'recovering'
  if (!isApiDown && !awaitsJob && (memory.accepted || !isUnjudged)) lock.closeJournal()
  if (memory.accepted) {
    const next = isApiDown ? ' The next run finishes that.' : ''
    session.log.warn(
      `The release is ready, but tidying up after it failed: ${messageOf(error)}.${next}`,
    )
    const number = memory.accepted.release.version
    const isOwn = journal.author === session.holder && journal.action === 'deploy'
    const labels = isOwn ? labelsOfUpgrade(session.run, journal.author, number) : {}
    return {
      ...deployed(session, journal, memory.accepted, { number, labels }),
      objects: memory.objects,
      checks: memory.checks,
      ...(awaitsJob && { awaitsJob }),
    }
  }
  const why = isApiDown
    ? `the API did not come back (${error.message})`
    : `recovery stopped with an error: ${messageOf(error)}`
  const way =
    !isApiDown && lock.hasJournal
      ? `. The next run tries again. To skip that, delete ${nameOf(lockRef(session))}`
      : ''
  return {
    status: 'rollback-failed',
    reason: `${cause}. The state of the release is unknown, since ${why}${way}`,
    changed: true,
    isUnknown: true,
    previousRevision: journal.previous,
    objects: memory.objects,
    checks: memory.checks,
    evidence: memory.failure?.evidence,
    commands: commandsFor(session, journal),
  }
}

/** Finishes the run whose journal the lock carries, under that run's own settings. */
export async function finishRun(
  current: Session,
  lock: Lock,
  actor: Actor,
  memory: Memory = {},
): Promise<Result> {
  const { recovery, rollbackFlags } = lock.journal
  // A later run may have been given longer for the very hook that the earlier one gave up on.
  const timeout = Math.max(current.settings.timeout, recovery.timeout)
  const settings = { ...current.settings, ...recovery, timeout }
  const session = actor === 'same-run' ? current : { ...current, settings, extra: rollbackFlags }
  const start = { session, lock, actor, memory }
  try {
    return await drive(start)
  } catch (error) {
    if (isInterruption(error)) throw error
    return resultOfError(start, error)
  }
}
