import type { Outcome } from '../release/outcome.ts'
import { counted } from './text.ts'

function planned({ action, release, changed, changes = [] }: Outcome): string {
  if (action === 'sweep') {
    return `Dry run: ${changed ? 'some previews would be removed' : 'no preview would be removed'}`
  }
  return `Dry run: ${changed ? `${counted(changes.length, 'object')} of ${release} would change` : `no changes to ${release}`}`
}

function deployed(outcome: Outcome, subject: string): string {
  const { revision, rolledBackTo, healthy, awaitsJob, isLeftToOthers } = outcome
  if (isLeftToOthers) {
    return `${subject} was deployed as revision ${revision}, and has been changed since`
  }
  const clauses = [
    `${subject} is deployed: revision ${revision}`,
    rolledBackTo && `a rollback to revision ${rolledBackTo}`,
    healthy === false && 'which is not healthy',
    awaitsJob && 'unless the rest of the job fails',
  ]
  return clauses.filter(Boolean).join(', ')
}

function resultOf(outcome: Outcome): string {
  const { status, action, rolledBackTo, removed = [] } = outcome
  const subject = action === 'sweep' ? 'The sweep' : outcome.release || 'The release'
  switch (status) {
    case 'deployed':
      return deployed(outcome, subject)
    case 'planned':
      return planned(outcome)
    case 'uninstalled':
      return action === 'sweep'
        ? `The sweep removed ${counted(removed.length, 'preview')}`
        : `${subject} is uninstalled`
    case 'skipped':
      return `${subject} was skipped`
    case 'refused':
      return outcome.takeover
        ? `Refused: ${outcome.release} was not changed as asked`
        : `Refused: ${outcome.release || 'the release'} was not touched`
    case 'rolled-back':
      return `${subject} failed, and was rolled back to revision ${rolledBackTo}${outcome.healthy === false ? ', which is not healthy either' : ''}`
    case 'removed':
      return `The first install of ${subject} failed, and was removed`
    case 'failed':
      if (outcome.isUninstalled) return `${subject} is uninstalled, but its namespace is not gone`
      if (outcome.isLeftToOthers) return `${subject} was changed by someone else, and left to them`
      if (outcome.isUnknown) return `${subject} failed, and its state is unknown`
      return `${subject} failed, and was left as it is`
    case 'rollback-failed':
      return outcome.isUnknown
        ? `The state of ${subject} is unknown: manual action needed`
        : `Rollback of ${subject} failed: manual action needed`
  }
}

/** The result on one line. */
export function headlineOf(outcome: Outcome): string {
  return resultOf(outcome) + (outcome.takeover ? `. Before that, ${outcome.takeover}` : '')
}

function afterRollback({ rolledBackTo, revision, healthy, unhealthyReason }: Outcome): string {
  const back = `Revision ${rolledBackTo} is live again (as revision ${revision})`
  if (healthy) return `Fix the cause, and deploy again. ${back}, and is ready.`
  if (healthy === undefined) {
    return `Fix the cause, and deploy again. ${back}, but its health could not be read.`
  }
  return `Look at the release now. ${back}, but this is ${unhealthyReason}.`
}

/** What the reader should do, if anything. */
export function nextStepOf(outcome: Outcome): string | undefined {
  const { status, commands, takeover } = outcome
  switch (status) {
    case 'deployed':
      return outcome.healthy === false
        ? `Look at the release now. This is ${outcome.unhealthyReason}.`
        : undefined
    case 'refused':
      return `Fix that, and run again.${takeover ? '' : ' Whatever was running still is.'}`
    case 'rolled-back':
      return afterRollback(outcome)
    case 'removed':
      return 'Fix the cause, and deploy again. The next run is a first install.'
    case 'failed':
      return commands
        ? 'Fix the cause and run again, or use the commands below.'
        : 'Look at the release, then run again.'
    case 'rollback-failed':
      return 'The release may be on neither revision. Use the commands below, or deploy a fix.'
    default:
      return undefined
  }
}

export function iconOf({ status }: Outcome): string {
  const icons = {
    deployed: '✅',
    planned: '📋',
    uninstalled: '🧹',
    skipped: '⏭️',
    refused: '⛔',
    'rollback-failed': '🚨',
  }
  return icons[status as keyof typeof icons] ?? '❌'
}
