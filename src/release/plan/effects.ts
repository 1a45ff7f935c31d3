import { nameOf } from '../../kube/object.ts'
import type { Log } from '../../runtime/log.ts'
import type { Drift, Result } from '../outcome.ts'
import type { ReleaseSettings } from '../settings.ts'
import { compareWithCluster, type Difference } from './diff.ts'
import { planRestarts, type Restarts } from './restarts.ts'
import type { Comparison } from './state-before.ts'

/** What applying a revision will do, for a deploy, a rollback, or a dry run of either. */
export interface Effects {
  differences: Difference[]
  drift: Drift[]
  restarts: Restarts
}

/** `spared` holds the keys of dropped objects that stay. */
export function effectsOf(
  restart: ReleaseSettings['restart'],
  comparison: Comparison,
  spared: Set<string>,
): Effects {
  const { differences, drift } = compareWithCluster(comparison, spared)
  return { differences, drift, restarts: planRestarts(restart, comparison, differences) }
}

/** The fields of a result in which the effects stand. It warns of pods that keep old settings. */
export function reportEffects(
  log: Log,
  { differences, restarts }: Effects,
): Pick<Result, 'changed' | 'restarted'> {
  for (const warning of restarts.warnings) log.warn(warning)
  const restarted = restarts.workloads.map(nameOf)
  return { changed: differences.length + restarted.length > 0, restarted }
}

/** The fields that a result has however the run ends. */
export function describeEffects({
  differences,
  drift,
}: Effects): Pick<Result, 'changes' | 'drift'> {
  return { changes: differences.map(({ change }) => change), drift }
}
