// A stack at a glance: its headline, and a row for each release.
import { type Outcome, passes, type ReleaseResult } from '../release/outcome.ts'
import { counted } from './text.ts'

/** Each release as if the run had been about it alone, without what belongs to the whole run. */
export function outcomesOfReleases(outcome: Outcome): (Outcome & ReleaseResult)[] {
  const { action, releases = [], seconds } = outcome
  const ofRun = { action, seconds, warnings: [], remarks: [], timeline: [], blips: 0 }
  return releases.map((release) => ({ ...ofRun, ...release }))
}

function share(releases: ReleaseResult[], isMeant: (release: ReleaseResult) => unknown): string {
  return `${releases.filter(isMeant).length} of ${counted(releases.length, 'release')}`
}

function afterPassing(outcome: Outcome, stack: string): string {
  const { status, action, releases = [], awaitsJob, healthy } = outcome
  const changed = share(releases, (one) => one.changed)
  if (status === 'planned') return `Dry run of ${stack}: ${changed} would change`
  if (status === 'skipped') return `${stack} was skipped`
  if (status === 'uninstalled') {
    return outcome.changed
      ? `${stack} is uninstalled`
      : `Nothing to uninstall: ${stack} is not installed`
  }
  if (action === 'history') return `The history of ${stack}`
  if (status === 'reported') {
    const drifted = releases.filter(({ drift }) => drift?.length).map(({ name }) => name)
    const drift = drifted.length > 0 ? `. There is drift in ${drifted.join(', ')}` : ''
    return `${stack}: ${share(releases, (one) => one.healthy)} healthy${drift}`
  }
  const clauses = [
    `${stack} is ${action === 'rollback' ? 'rolled back' : 'deployed'}: ${changed} changed`,
    healthy === false && 'but it is not healthy',
    awaitsJob && 'unless the rest of the job fails',
  ]
  return clauses.filter(Boolean).join(', ')
}

function afterFailing(outcome: Outcome, stack: string): string {
  const { status, action, releases = [], failedRelease, healthy, takeover } = outcome
  if (status === 'refused') {
    const what = takeover ? 'changed as asked' : 'touched'
    return `Refused${failedRelease ? ` because of ${failedRelease}` : ''}: ${stack} was not ${what}`
  }
  const opening = failedRelease
    ? `Release ${failedRelease} failed, and ${stack}`
    : `${stack} failed, and`
  if (status === 'removed') return `${opening} was removed, as it was a first install`
  if (status === 'rolled-back') {
    return `${opening} was rolled back${healthy === false ? ', but is not healthy' : ''}`
  }
  if (status === 'rollback-failed') {
    const stuck = releases.filter((one) => one.status === status).map(({ name }) => name)
    return `${opening} needs manual action: the rollback of ${stuck.join(', ')} did not succeed`
  }
  if (outcome.isUnknown) return `${opening} is in an unknown state`
  if (outcome.isUninstalled) return `${stack} is uninstalled, but its namespace is not gone`
  const isUndonePartly = releases.some((one) => ['rolled-back', 'removed'].includes(one.status))
  if (action === 'deploy') {
    return `${opening} was ${isUndonePartly ? 'only partly rolled back' : 'left as it is'}`
  }
  return `${opening} was not wholly ${action === 'rollback' ? 'rolled back' : 'uninstalled'}`
}

export function headlineOfStack(outcome: Outcome): string {
  const whole = ['stack', ''].includes(outcome.release)
    ? 'the stack'
    : `the stack ${outcome.release}`
  const stack = outcome.isPartial ? `the selected part of ${whole}` : whole
  const text = (passes(outcome.status) ? afterPassing : afterFailing)(outcome, stack)
  return text.replace(/^t/, 'T')
}

/** How one release has fared, in a few words. */
export function describeRelease(release: ReleaseResult): string {
  const { status, changed, changes = [], live, healthy, drift = [], rolledBackTo } = release
  const objects = changes.length > 0 ? `${counted(changes.length, 'object')} ` : ''
  switch (status) {
    case 'skipped':
      return release.isUnchanged ? 'unchanged' : 'not started'
    case 'deployed':
      return rolledBackTo ? `rolled back to revision ${rolledBackTo}` : 'deployed'
    case 'planned':
      if (release.target) return `would go back to revision ${release.target.revision}`
      if (changed) return `${objects}would change`
      return live || release.isUnchanged ? 'unchanged' : 'not installed'
    case 'reported':
      if (!live) return 'not installed'
      if (healthy === undefined) return 'health unknown'
      return `${healthy ? '' : 'not '}healthy${drift.length > 0 ? ', drifted' : ''}`
    case 'uninstalled':
      return changed ? status : 'was not installed'
    case 'rolled-back':
      return `rolled back${rolledBackTo ? ` to revision ${rolledBackTo}` : ''}`
    default:
      return status.replace('-', ' ')
  }
}
