// From the results of its releases to the result of a stack. Pure.
import { passes, type ReleaseResult, type Result, type Status } from '../release/outcome.ts'

const isInstalled = ({ live, revision }: Result): boolean => (live ?? revision) !== undefined

/** Whether it is not where it was before the run, or may not be. */
function hasMoved({ status, changed, isUnknown = false }: Result): boolean {
  return isUnknown || (changed && ['deployed', 'uninstalled', 'failed'].includes(status))
}

function statusOf(releases: Result[]): Status {
  const has = (wanted: Status): boolean => releases.some(({ status }) => status === wanted)
  if (releases.every(({ status }) => status === 'uninstalled')) return 'uninstalled'
  if (releases.every(({ status }) => passes(status))) {
    return (['planned', 'reported'] as const).find(has) ?? 'deployed'
  }
  if (has('rollback-failed')) return 'rollback-failed'
  if (releases.some(hasMoved)) return 'failed'
  if (has('rolled-back')) return 'rolled-back'
  if (has('removed')) return releases.some(isInstalled) ? 'rolled-back' : 'removed'
  return has('failed') ? 'failed' : 'refused'
}

/** The culprit's cause, and then that of each release which has a trouble of its own. */
function reasonOf(releases: ReleaseResult[], culprit: ReleaseResult | undefined): string {
  const troubled = releases.filter(
    ({ status, reason }) => reason && ['refused', 'failed', 'rollback-failed'].includes(status),
  )
  const named = [...new Set([...(culprit ? [culprit] : []), ...troubled])]
  const lines = named.flatMap(({ name, reason }) =>
    reason.split('\n').map((line) => `${name}: ${line}`),
  )
  // What has struck them all, such as a cancel, is said once.
  const common = releases.findLast(({ status }) => status === 'rolled-back' || status === 'removed')
  return [...(!culprit && common?.reason ? [common.reason] : []), ...lines].join('\n')
}

/** A release that a deploy has skipped keeps an older commit, though the newer one has it too. */
function commitOf(releases: Result[]): string | undefined {
  const deployed = releases.filter(({ status }) => status === 'deployed')
  const hasPassed = deployed.length > 0 && releases.every(({ status }) => passes(status))
  const commits = (hasPassed ? deployed : releases.filter(isInstalled)).map(
    ({ live, liveCommit }) => (live ? live.commit : liveCommit),
  )
  return new Set(commits).size === 1 ? commits[0] : undefined
}

function healthOfAll(releases: ReleaseResult[]): Pick<Result, 'healthy' | 'unhealthyReason'> {
  const unhealthy = releases.find(({ healthy }) => healthy === false)
  if (unhealthy) {
    const why = unhealthy.unhealthyReason ?? 'not healthy'
    return { healthy: false, unhealthyReason: `${why} (release ${unhealthy.name})` }
  }
  const expected = releases.filter(
    (one) => isInstalled(one) || one.isUnknown || one.status === 'reported',
  )
  return expected.length > 0 && expected.every(({ healthy }) => healthy) ? { healthy: true } : {}
}

/** `culprit` names the release that has first kept the run from going on. */
export function combine(releases: ReleaseResult[], culprit?: string): Result {
  const first = releases.find(({ name }) => name === culprit)
  const any = (flag: keyof Result): true | undefined =>
    releases.some((one) => one[flag]) || undefined
  if (first?.status === 'skipped') {
    return { status: 'skipped', reason: first.reason, changed: false, releases }
  }
  const installed = releases.filter(isInstalled)
  const images = new Set(installed.flatMap(({ live }) => live?.images ?? []))
  const areImagesKnown = installed.length > 0 && installed.every(({ live }) => live)
  const drift = releases.flatMap((one) => one.drift ?? [])
  const commands = releases.flatMap(({ name, commands }) =>
    commands ? [`# ${name}`, ...commands] : [],
  )
  return {
    status: statusOf(releases),
    reason: reasonOf(releases, first),
    changed: any('changed') ?? false,
    isUnknown: any('isUnknown'),
    isLeftToOthers: any('isLeftToOthers'),
    isUninstalled: any('isUninstalled'),
    awaitsJob: any('awaitsJob'),
    commands: commands.length > 0 ? commands : undefined,
    liveCommit: commitOf(releases),
    images: areImagesKnown && !any('isUnknown') ? [...images] : undefined,
    url: releases.find(({ url }) => url)?.url,
    drift: drift.length > 0 || releases.every((one) => one.drift) ? drift : undefined,
    ...healthOfAll(releases),
    failedRelease: culprit,
    releases,
  }
}
