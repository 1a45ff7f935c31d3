import type { Outcome } from '../release/outcome.ts'
import { counted } from './text.ts'

function planned({ action, release, changed, changes = [] }: Outcome): string {
  if (action === 'sweep') {
    return `Dry run: ${changed ? 'some previews would be removed' : 'no preview would be removed'}`
  }
  return `Dry run: ${changed ? `${counted(changes.length, 'object')} of ${release} would change` : `no changes to ${release}`}`
}

/** The result in one sentence. */
export function headlineOf(outcome: Outcome): string {
  const { status, action, revision, rolledBackTo, removed = [] } = outcome
  const subject = action === 'sweep' ? 'The sweep' : outcome.release || 'The release'
  switch (status) {
    case 'deployed':
      return `${subject} is deployed: revision ${revision}${rolledBackTo ? `, a rollback to revision ${rolledBackTo}` : ''}`
    case 'planned':
      return planned(outcome)
    case 'uninstalled':
      return action === 'sweep'
        ? `The sweep removed ${counted(removed.length, 'preview')}`
        : `${subject} is uninstalled`
    case 'skipped':
      return `${subject} was skipped`
    case 'refused':
      return `Refused: ${outcome.release || 'the release'} was not touched`
    case 'rolled-back':
      return `${subject} failed, and was rolled back to revision ${rolledBackTo}`
    case 'removed':
      return `The first install of ${subject} failed, and was removed`
    case 'failed':
      return outcome.isUninstalled
        ? `${subject} is uninstalled, but its namespace is not gone`
        : `${subject} failed, and was left as it is`
    case 'rollback-failed':
      return `${subject} needs a person: the rollback failed`
  }
}

/** What the reader should do, after a result that fails the step. */
export function nextStepOf({
  status,
  rolledBackTo,
  revision,
  commands,
}: Outcome): string | undefined {
  switch (status) {
    case 'refused':
      return 'Fix that, and run again. Whatever was running still is.'
    case 'rolled-back':
      return `Fix the cause, and deploy again. Revision ${rolledBackTo} is live again (as revision ${revision}), and was checked.`
    case 'removed':
      return 'Fix the cause, and deploy again. The next run installs afresh.'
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
