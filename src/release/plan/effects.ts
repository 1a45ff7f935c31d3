import { isSet } from '../../helm/arguments.ts'
import { keyOfObject } from '../../kube/object.ts'
import { runsOnce } from '../../readiness/workload.ts'
import type { Log } from '../../runtime/log.ts'
import { findDrift } from '../drift/find-drift.ts'
import type { Drift, Result } from '../outcome.ts'
import { belongsToAnother, isKept } from '../prune/marks.ts'
import type { Session } from '../session.ts'
import { lastApplied } from '../storage/history/read.ts'
import { appliesServerSide } from '../storage/history/revision.ts'
import { findAdopted } from './adoption.ts'
import { compareWithCluster, type Difference } from './diff.ts'
import { driftBefore, findOverwritten } from './drift-undone.ts'
import { planRestarts, type Restarts } from './restarts.ts'
import type { Comparison, Leaving } from './state-before.ts'

/** What applying a revision will do, for a deploy, a rollback, or a dry run of either. */
export interface Effects {
  differences: Difference[]
  drift: Drift[]
  /** The changes by hand that it overwrites, and those that server-side apply will not let it. */
  driftUndone: Drift[]
  conflicts: Drift[]
  /** Whose each object is that it takes over, by key. */
  adopted: Map<string, string>
  restarts: Restarts
}

export async function effectsOf(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  comparison: Comparison,
  { spared, data, isRollback = false }: Pick<Leaving, 'spared' | 'data'> & { isRollback?: boolean },
): Promise<Effects> {
  const { revisions, next, existing } = comparison
  const drifted = await findDrift(kube, lastApplied(revisions)?.objects ?? [], existing)
  const marked = [...existing.values()].filter(
    (live) => isKept(live) || belongsToAnother(live, settings),
  )
  const staying = new Set([
    ...spared,
    ...marked.map(keyOfObject),
    ...(isRollback || !settings.deleteData ? data : []),
  ])
  const isRunAgain = ({ change, after }: Difference): boolean =>
    change.change === 'added' && !change.hook && after !== undefined && runsOnce(after)
  const hasEffect = (difference: Difference): boolean =>
    isRollback ? !difference.isTest && !isRunAgain(difference) : !difference.isTest || settings.test
  const adopted = isRollback ? new Map<string, string>() : findAdopted(settings, comparison)
  const withAdoption = (difference: Difference): Difference => {
    const adoptedFrom = difference.after && adopted.get(keyOfObject(difference.after))
    return adoptedFrom
      ? { ...difference, change: { ...difference.change, adoptedFrom } }
      : difference
  }
  const differences = compareWithCluster(comparison, drifted, staying)
    .filter(hasEffect)
    .map(withAdoption)
  const mayOverwrite =
    isRollback || !appliesServerSide(settings, next) || isSet(settings.extra, '--force-conflicts')
  const { conflicts = [], driftUndone = [] } = Object.groupBy(
    findOverwritten(comparison, drifted),
    ({ changedBy }) => (mayOverwrite || changedBy.length === 0 ? 'driftUndone' : 'conflicts'),
  )
  return {
    differences,
    drift: driftBefore(next, drifted),
    driftUndone,
    conflicts,
    adopted,
    restarts: planRestarts({ ...settings, isRollback }, comparison, differences),
  }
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
export function describeEffects(
  { differences, drift }: Effects,
  { hasStartedTests = false } = {},
): Pick<Result, 'changes' | 'drift'> {
  const tried = differences.filter(({ isTest }) => !isTest || hasStartedTests)
  return { changes: tried.map(({ change }) => change), drift }
}
