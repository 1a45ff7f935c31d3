// Decides the driver's next step. Pure. docs/internals/design.md draws the states.
import type { HistoryEntry } from '../../helm/records.ts'
import { adoptedBy } from '../storage/history/labels.ts'
import { foreignChangeIn, ownRollback, ownUpgrades } from '../storage/history/ownership.ts'
import {
  failureIn,
  isApplied,
  type JournalState,
  rollbackFailureIn,
  rollbackIn,
} from '../storage/journal/format.ts'
import type { Actor } from '../storage/journal/journal.ts'

export type State =
  /** Someone has upgraded, rolled back or uninstalled the release. */
  | 'changed-by-someone-else'
  /** Helm stored no revision. */
  | 'nothing-applied'
  /** The revision is applied, but has not passed yet. */
  | 'not-checked'
  /** It has passed, and `rollback-on-job-failure` is set. */
  | 'awaiting-job'
  /** The revision, or the requested rollback, has passed. */
  | 'accepted'
  /** It failed, was interrupted or fell with its stack, and its record does not say so. */
  | 'failure-not-recorded'
  /** A hook has not ended, and Helm or a cleanup would be next. */
  | 'hook-running'
  /** The failure is recorded. */
  | 'failed'
  /** `action: rollback` has not begun. */
  | 'rollback-requested'
  /** The rollback has not applied everything. */
  | 'rollback-unfinished'
  | 'rollback-not-checked'
  /** The rollback's failure is recorded. */
  | 'rollback-failed'
  | 'rolled-back'

/** After one of these, the release is observed again, unless the wait for hooks has timed out. */
export type Move =
  | 'resume'
  | 'give-up-on-job'
  | 'record-failure'
  | 'wait-for-hooks'
  | 'roll-back'
  | 'resume-rollback'

/** One of these gives the result. */
export type Ending =
  | 'await-job'
  | 'accept'
  | 'leave-to-others'
  | 'leave-untouched'
  | 'leave-failed'
  | 'leave-as-it-runs'
  | 'remove-install'
  | 'finish-rollback'
  | 'give-up-rollback'

export type Step = Move | Ending

export interface Observation {
  journal: JournalState
  history: HistoryEntry[]
  /** The names of the hooks that have not ended. */
  runningHooks: string[]
}

export interface NamedState {
  state: State
  reason: string
}

/** Whether record-failure.ts has marked it, which also lists what was adopted. Helm does not. */
const isRecorded = (entry: HistoryEntry): boolean =>
  entry.status === 'failed' && adoptedBy(entry) !== undefined

function stateOfRollback({ journal, history }: Observation): NamedState {
  const { revision, stage } = rollbackIn(journal) ?? {}
  const failure = rollbackFailureIn(journal)
  const record = ownRollback(history, journal.plan)
  const name = `the rollback, revision ${revision},`
  if (record && !isRecorded(record) && (failure || record.status === 'failed')) {
    return { state: 'failure-not-recorded', reason: `${name} has failed` }
  }
  if (failure) return { state: 'rollback-failed', reason: failure.cause }
  if (record && stage === 'ready') {
    const state = journal.plan.action === 'rollback' ? 'accepted' : 'rolled-back'
    return { state, reason: `${name} is ready` }
  }
  if (record && (stage === 'applied' || record.status === 'deployed')) {
    return { state: 'rollback-not-checked', reason: `${name} is applied` }
  }
  return { state: 'rollback-unfinished', reason: `${name} was interrupted` }
}

function stateOfUpgrade({ journal, history }: Observation): NamedState {
  const { plan, progress, verdict } = journal
  const failure = failureIn(journal)
  const record = ownUpgrades(history, journal).at(-1)
  if (!record) {
    return progress.phase === 'removing'
      ? { state: 'failed', reason: progress.failure.cause }
      : { state: 'nothing-applied', reason: 'Helm stored no revision' }
  }
  const name = `revision ${record.number}`
  if (failure && isRecorded(record)) return { state: 'failed', reason: failure.cause }
  if (verdict === 'failed' && plan.settings.rollbackOnFailure) {
    return { state: 'failure-not-recorded', reason: `the stack of ${name} has not passed` }
  }
  if (progress.phase === 'passed') {
    const state = plan.awaitedJob && verdict !== 'passed' ? 'awaiting-job' : 'accepted'
    return { state, reason: `${name} has passed` }
  }
  const mayPass = isApplied(journal) ? record.status !== 'failed' : record.status === 'deployed'
  return mayPass && !failure
    ? { state: 'not-checked', reason: `${name} is applied, but has not passed yet` }
    : { state: 'failure-not-recorded', reason: `${name} has failed, or was interrupted` }
}

// Helm runs in these states or objects are deleted, and neither may happen over a running hook.
const WAITS_FOR_HOOKS: State[] = [
  'failed',
  'rollback-requested',
  'rollback-unfinished',
  'rollback-failed',
]

export function stateOf(observation: Observation): NamedState {
  const { journal, history, runningHooks } = observation
  const { action, target } = journal.plan
  const change = foreignChangeIn(history, journal)
  if (change) return { state: 'changed-by-someone-else', reason: change }
  let named: NamedState
  if (rollbackIn(journal) ?? rollbackFailureIn(journal)) named = stateOfRollback(observation)
  else if (action === 'deploy') named = stateOfUpgrade(observation)
  else {
    const reason = `revision ${target} is the target of a requested rollback`
    named = { state: 'rollback-requested', reason }
  }
  return runningHooks.length > 0 && WAITS_FOR_HOOKS.includes(named.state)
    ? { state: 'hook-running', reason: `the hook ${runningHooks.join(', ')} has not ended` }
    : named
}

export interface Circumstances {
  actor: Actor
  isInstall: boolean
  /** Whether there is a good revision to return to. */
  hasTarget: boolean
  rollbackOnFailure: boolean
  cleanupOnFail: boolean
  /** Whether the job that the revision awaits may never come to its post step. */
  mayJobBeLost?: boolean
  /** Whether what runs is not this run's to undo, as after someone's fix by hand. */
  mustNotUndo?: boolean
  /** Whether the other releases of a stack go on, so that this one must too. */
  hasStackPassed?: boolean
}

function undoing({ isInstall, hasTarget, rollbackOnFailure, cleanupOnFail }: Circumstances): Step {
  if (!rollbackOnFailure) return 'leave-failed'
  // Without a cleanup, removing the records would only hide a release that still runs.
  if (isInstall) return cleanupOnFail ? 'remove-install' : 'leave-failed'
  return hasTarget ? 'roll-back' : 'leave-failed'
}

export function nextStep(state: State, circumstances: Circumstances): Step {
  const { actor, mayJobBeLost, mustNotUndo, hasStackPassed } = circumstances
  switch (state) {
    case 'changed-by-someone-else':
      return 'leave-to-others'
    case 'nothing-applied':
      return 'leave-untouched'
    // A cancel asks for the deploy to be undone. But after a lost runner, it may have been serving.
    case 'not-checked':
      return actor === 'post-step' ? 'record-failure' : 'resume'
    // A later run must not wait for that job. If its post step does come, it sets the record right.
    // A post step whose job has failed has put that in the journal, and does not come here.
    case 'awaiting-job':
      if (actor === 'same-run') return 'await-job'
      return actor === 'later-run' && mayJobBeLost ? 'give-up-on-job' : 'accept'
    case 'accepted':
      return 'accept'
    case 'failure-not-recorded':
      return 'record-failure'
    case 'hook-running':
      return 'wait-for-hooks'
    case 'failed':
      return mustNotUndo ? 'leave-as-it-runs' : undoing(circumstances)
    case 'rollback-requested':
      return actor === 'same-run' || hasStackPassed ? 'roll-back' : 'leave-untouched'
    case 'rollback-unfinished':
      return 'roll-back'
    case 'rollback-not-checked':
      return 'resume-rollback'
    case 'rollback-failed':
      return mustNotUndo ? 'leave-as-it-runs' : 'give-up-rollback'
    case 'rolled-back':
      return 'finish-rollback'
  }
}
