import { runsOnce } from '../../readiness/workload.ts'
import type { Log } from '../../runtime/log.ts'
import { findDrift } from '../drift/find-drift.ts'
import type { Drift, Result } from '../outcome.ts'
import type { Session } from '../session.ts'
import { lastApplied } from '../storage/history/read.ts'
import { compareWithCluster, type Difference } from './diff.ts'
import { planRestarts, type Restarts } from './restarts.ts'
import type { Comparison, Leaving } from './state-before.ts'

/** What applying a revision will do, for a deploy, a rollback, or a dry run of either. */
export interface Effects {
  differences: Difference[]
  drift: Drift[]
  restarts: Restarts
}

export async function effectsOf(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  comparison: Comparison,
  { spared, data, isRollback = false }: Pick<Leaving, 'spared' | 'data'> & { isRollback?: boolean },
): Promise<Effects> {
  const applied = lastApplied(comparison.revisions)?.objects ?? []
  const drifted = await findDrift(kube, applied, comparison.existing)
  const staying = isRollback || !settings.deleteData ? spared.union(data) : spared
  const isRunAgain = ({ change, after }: Difference): boolean =>
    change.change === 'added' && !change.hook && after !== undefined && runsOnce(after)
  const differences = compareWithCluster(comparison, drifted, staying).filter(
    (difference) => !(isRollback && isRunAgain(difference)),
  )
  const restarts = planRestarts({ ...settings, isRollback }, comparison, differences)
  return { differences, drift: [...drifted.values()].map(({ drift }) => drift), restarts }
}

/** The fields of a result in which the effects stand. It warns of pods that keep old settings. */
export function reportEffects(
  log: Log,
  { differences, restarts }: Effects,
): Pick<Result, 'changed' | 'restarted'> {
  for (const warning of restarts.warnings) log.warn(warning)
  const restarted = restarts.expected
  return { changed: differences.length + restarted.length > 0, restarted }
}

/** The fields that a result has however the run ends. */
export function describeEffects({
  differences,
  drift,
}: Effects): Pick<Result, 'changes' | 'drift'> {
  return { changes: differences.map(({ change }) => change), drift }
}
