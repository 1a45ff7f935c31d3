import { ALL_NAMESPACES } from '../release/list.ts'
import { type Outcome, takesRelease } from '../release/outcome.ts'
import { oneLine, shortened } from '../runtime/text.ts'
import { headlineOfStack } from './stack.ts'
import { counted, withoutMentions } from './text.ts'
import { shortCommit } from './versions.ts'

const LONGEST_CAUSE_IN_CHAT = 200

function planned({
  action,
  release,
  changed,
  changes = [],
  restarted = [],
  target,
}: Outcome): string {
  if (action === 'sweep') {
    return `Dry run: ${changed ? 'some previews would be removed' : 'no preview would be removed'}`
  }
  const opening = target ? `Dry run of a rollback to revision ${target.revision}` : 'Dry run'
  if (changes.length > 0) {
    return `${opening}: ${counted(changes.length, 'object')} of ${release} would change`
  }
  return restarted.length > 0
    ? `${opening}: ${counted(restarted.length, 'workload')} of ${release} would restart`
    : `${opening}: no changes to ${release}`
}

function reported(outcome: Outcome): string {
  const { action, release, namespace, live, history = [], listed, healthy, drift = [] } = outcome
  if (listed) {
    const place = namespace === ALL_NAMESPACES ? 'The cluster' : `Namespace ${namespace}`
    return `${place} has ${counted(listed.length, 'release')}`
  }
  if (action === 'history') return `${release} has ${counted(history.length, 'revision')}`
  if (!live) {
    const isInstalled = history[0] && history[0].status !== 'uninstalled'
    return `${release} ${isInstalled ? 'has no deployed revision' : 'is not installed'}`
  }
  const hasFailed = history.some((one) => one.revision === live.revision && one.cause !== undefined)
  const health =
    healthy === undefined ? 'its health is unknown' : `is ${healthy ? '' : 'not '}healthy`
  const drifted = drift.length > 0 ? `. It has drifted in ${counted(drift.length, 'object')}` : ''
  return `${release} runs ${hasFailed ? 'the failed ' : ''}revision ${live.revision}, and ${health}${drifted}`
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
    case 'reported':
      return reported(outcome)
    case 'uninstalled':
      if (action === 'sweep') return `The sweep removed ${counted(removed.length, 'preview')}`
      return outcome.changed
        ? `${subject} is uninstalled`
        : `Nothing to uninstall: there is no release ${subject} in namespace ${outcome.namespace}`
    case 'skipped':
      return `${subject} was skipped`
    case 'refused':
      return outcome.takeover
        ? `Refused: ${outcome.release} was not changed as asked`
        : `Refused: ${takesRelease(action) ? `${outcome.release || 'the release'} was not` : 'nothing was'} touched`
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
  const result = outcome.releases ? headlineOfStack(outcome) : resultOf(outcome)
  return result + (outcome.takeover ? `. Before that, ${outcome.takeover}` : '')
}

/** The result, where it was and why, on one line that needs no page around it. */
export function chatLineOf(outcome: Outcome): string {
  const { cluster, namespace, live, reason, releases } = outcome
  const commit = releases ? outcome.liveCommit : live?.commit
  const facts = [
    cluster && `cluster ${cluster}`,
    namespace && `namespace ${namespace}`,
    commit && `live commit ${shortCommit(commit)}`,
  ].filter(Boolean)
  const where = facts.length > 0 ? ` (${facts.join(', ')})` : ''
  const cause = reason && `. ${shortened(reason, LONGEST_CAUSE_IN_CHAT)}`
  return withoutMentions(oneLine(`${iconOf(outcome)} ${headlineOf(outcome)}${where}${cause}`))
}

function afterRollback(outcome: Outcome): string {
  const { rolledBackTo, revision, healthy, unhealthyReason, releases, planId } = outcome
  const back = releases
    ? 'What ran before is live again'
    : `Revision ${rolledBackTo} is live again (as revision ${revision})`
  const again = `Fix the cause, and deploy again${planId ? ' with a new plan' : ''}`
  if (healthy) return `${again}. ${back}, and is ready.`
  if (healthy === undefined) {
    return `${again}. ${back}, but its health could not be read.`
  }
  return `Look at the release now. ${back}, but this is ${unhealthyReason}.`
}

/** What the reader should do, if anything. */
export function nextStepOf(outcome: Outcome): string | undefined {
  const { status, commands, takeover } = outcome
  switch (status) {
    case 'deployed':
    case 'reported':
      return outcome.healthy === false
        ? `Look at the release now. This is ${outcome.unhealthyReason}.`
        : undefined
    case 'refused':
      return `Fix that, and run again.${takeover ? '' : ' What was running before is still running.'}`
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

export function iconOf({ status, healthy, drift = [], action }: Outcome): string {
  if (status === 'reported' && action !== 'status') return '📋'
  if (status === 'reported') return healthy && drift.length === 0 ? '✅' : '⚠️'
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
