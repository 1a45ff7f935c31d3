import { keyOfObject } from '../../kube/object.ts'
import type { Log } from '../../runtime/log.ts'
import { takesDataWithIt } from '../deletion/policy.ts'
import { lastApplied } from '../history/read.ts'
import type { Drift, Result } from '../outcome.ts'
import type { Session } from '../session.ts'
import { compareWithCluster, type Difference } from './diff.ts'
import { findDrift } from './drift.ts'
import { planRestarts, type Restarts } from './restarts.ts'
import type { Comparison } from './state-before.ts'

/** What applying a revision will do, for a deploy, a rollback, or a dry run of either. */
export interface Effects {
  differences: Difference[]
  drift: Drift[]
  restarts: Restarts
}

/** `spared` holds the keys of dropped objects that stay. */
export async function effectsOf(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  comparison: Comparison,
  { spared, isRollback = false }: { spared: Set<string>; isRollback?: boolean },
): Promise<Effects> {
  const applied = lastApplied(comparison.revisions)?.objects ?? []
  const drifted = await findDrift(kube, applied, comparison.existing)
  // A rollback deletes nothing that holds data.
  const listed = [...applied, ...(comparison.revisions.good?.objects ?? [])]
  const data = isRollback ? listed.filter(takesDataWithIt).map(keyOfObject) : []
  const differences = compareWithCluster(comparison, drifted, new Set([...spared, ...data]))
  const restarts = planRestarts({ restart: settings.restart, isRollback }, comparison, differences)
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
