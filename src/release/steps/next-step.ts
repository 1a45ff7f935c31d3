// The one place that decides what comes next. Pure. docs/internals/design.md draws the states.
import type { HistoryEntry } from '../../helm/records.ts'
import { adoptedBy } from '../storage/history/labels.ts'
import { foreignChangeIn, ownRollback, ownUpgrades } from '../storage/history/ownership.ts'
import type { Journal } from '../storage/journal/format.ts'

export type State =
  | 'changed-by-someone-else'
  | 'nothing-applied'
  | 'applied-not-judged'
  | 'not-verified'
  | 'awaiting-job'
  | 'accepted'
  | 'failure-not-recorded'
  | 'hook-running'
  | 'rejected'
  | 'rollback-requested'
  | 'rollback-unfinished'
  | 'rollback-not-judged'
  | 'rollback-failed'
  | 'rolled-back'

/** After one of these, the release is observed again. */
export type Move =
  | 'judge'
  | 'verify'
  | 'reject'
  | 'give-up-on-job'
  | 'record-failure'
  | 'wait-for-hooks'
  | 'roll-back'
  | 'judge-rollback'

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

/** The run that wrote the journal; its post step, or the CLI after Ctrl-C; or a takeover. */
export type Actor = 'same-run' | 'post-step' | 'later-run'

export interface Observation {
  journal: Journal
  history: HistoryEntry[]
  /** The names of the hooks that have not ended. */
  runningHooks: string[]
}

export interface Named {
  state: State
  reason: string
}

/** A failure is recorded once the record says so in our words, rather than only in Helm's. */
const isRecorded = (entry: HistoryEntry): boolean =>
  entry.status === 'failed' && adoptedBy(entry) !== undefined

function stateOfRollback({ journal, history }: Observation): Named {
  const { rollbackRevision, rollbackPhase, rollbackCause, action } = journal
  const record = ownRollback(history, journal)
  const name = `revision ${rollbackRevision}`
  if (record && !isRecorded(record) && (rollbackCause || record.status === 'failed')) {
    return { state: 'failure-not-recorded', reason: `the rollback, ${name}, has failed` }
  }
  if (rollbackCause) return { state: 'rollback-failed', reason: rollbackCause }
  if (record && (rollbackPhase === 'ready' || journal.phase === 'finishing')) {
    const state = action === 'rollback' ? 'accepted' : 'rolled-back'
    return { state, reason: `the rollback, ${name}, is ready` }
  }
  if (record && (rollbackPhase === 'applied' || record.status === 'deployed')) {
    return { state: 'rollback-not-judged', reason: `the rollback, ${name}, is applied` }
  }
  return { state: 'rollback-unfinished', reason: `the rollback, ${name}, was interrupted` }
}

function stateOfUpgrade({ journal, history }: Observation): Named {
  const { phase, applied, touched, verifying, awaitsJob, cause = 'it has failed' } = journal
  const record = ownUpgrades(history, journal).at(-1)
  if (!record && !touched) return { state: 'nothing-applied', reason: 'Helm stored no revision' }
  const name = `revision ${record?.number ?? journal.revision}`
  if (phase === 'recovering' && (!record || isRecorded(record))) {
    return { state: 'rejected', reason: cause }
  }
  if (record && phase === 'finishing') {
    return { state: awaitsJob ? 'awaiting-job' : 'accepted', reason: `${name} has passed` }
  }
  const isApplied = record && (applied || record.status === 'deployed')
  if (!isApplied || phase === 'recovering' || record.status === 'failed') {
    return { state: 'failure-not-recorded', reason: `${name} has failed, or was interrupted` }
  }
  return verifying
    ? { state: 'not-verified', reason: `${name} is ready, and has yet to be verified` }
    : { state: 'applied-not-judged', reason: `${name} is applied, but not yet checked` }
}

// Helm runs in these states or objects are deleted, and neither may happen over a running hook.
const WAITS_FOR_HOOKS: State[] = [
  'rejected',
  'rollback-requested',
  'rollback-unfinished',
  'rollback-failed',
]

export function stateOf(observation: Observation): Named {
  const { journal, history, runningHooks } = observation
  const change = foreignChangeIn(history, journal)
  if (change) return { state: 'changed-by-someone-else', reason: change }
  let named: Named
  if (journal.rollbackRevision || journal.rollbackCause) named = stateOfRollback(observation)
  else if (journal.action === 'deploy') named = stateOfUpgrade(observation)
  else {
    named = {
      state: 'rollback-requested',
      reason: `revision ${journal.target} is the target of a requested rollback`,
    }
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
  jobStatus?: string
  /** Whether the job that the revision awaits may never come to its post step. */
  mayJobBeLost?: boolean
  /** Whether what runs is not this run's to undo, as after someone's fix by hand. */
  isToStay?: boolean
}

function undoing({ isInstall, hasTarget, rollbackOnFailure, cleanupOnFail }: Circumstances): Step {
  if (!rollbackOnFailure) return 'leave-failed'
  // Without a cleanup, removing the records would only hide a release that still runs.
  if (isInstall) return cleanupOnFail ? 'remove-install' : 'leave-failed'
  return hasTarget ? 'roll-back' : 'leave-failed'
}

export function nextStep(state: State, circumstances: Circumstances): Step {
  const { actor, jobStatus, mayJobBeLost, isToStay } = circumstances
  switch (state) {
    case 'changed-by-someone-else':
      return 'leave-to-others'
    case 'nothing-applied':
      return 'leave-untouched'
    // A cancel asks for the deploy to be undone. But after a lost runner, it may have been serving.
    case 'applied-not-judged':
      return actor === 'post-step' ? 'record-failure' : 'judge'
    case 'not-verified':
      return actor === 'post-step' ? 'record-failure' : 'verify'
    // A later run must not wait for that job. If its post step does come, it sets the record right.
    case 'awaiting-job':
      if (actor === 'same-run') return 'await-job'
      if (actor === 'later-run') return mayJobBeLost ? 'give-up-on-job' : 'accept'
      return jobStatus === 'success' ? 'accept' : 'reject'
    case 'accepted':
      return 'accept'
    case 'failure-not-recorded':
      return 'record-failure'
    case 'hook-running':
      return 'wait-for-hooks'
    case 'rejected':
      return isToStay ? 'leave-as-it-runs' : undoing(circumstances)
    case 'rollback-requested':
      return actor === 'same-run' ? 'roll-back' : 'leave-untouched'
    case 'rollback-unfinished':
      return 'roll-back'
    case 'rollback-not-judged':
      return 'judge-rollback'
    case 'rollback-failed':
      return isToStay ? 'leave-as-it-runs' : 'give-up-rollback'
    case 'rolled-back':
      return 'finish-rollback'
  }
}
