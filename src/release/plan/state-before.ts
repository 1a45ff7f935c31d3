// The cluster before the run, as far as a recovery or a prune will need to know it.
import type { HistoryEntry } from '../../helm/records.ts'
import { byKey, keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { readinessOf } from '../../readiness/rules/readiness.ts'
import { CustomFacts } from '../../readiness/watch/custom-facts.ts'
import { waitedForAmong } from '../../readiness/watch/release-status.ts'
import type { Log } from '../../runtime/log.ts'
import type { Left } from '../outcome.ts'
import { isIrreplaceable } from '../prune/data.ts'
import { needsOperator } from '../prune/delete.ts'
import { dataAmong, stillNeeded } from '../prune/dependents.ts'
import { leftoversOf, reasonsToSpare } from '../prune/leftovers.ts'
import {
  belongsToAnother,
  isKept,
  isOwnedBy,
  KEEP,
  MISSPELT_KEEP,
  saysKeep,
} from '../prune/marks.ts'
import type { Session } from '../session.ts'
import type { Revisions } from '../storage/history/read.ts'
import { objectsOf, type Revision } from '../storage/history/revision.ts'
import type { JournalPlan, SecretKeys } from '../storage/journal/format.ts'

export type StateBefore = JournalPlan['objects']

/** What the cluster has of earlier revisions, and the next one does not list. */
export interface Leaving {
  objects: KubeObject[]
  /** The keys of those that must stay in the cluster, though they are not marked keep. */
  spared: Set<string>
  /** Those of them that failed revisions left, for the summary. */
  left: Left[]
  /** The keys of those that hold data, or the password to it. */
  data: Set<string>
}

export interface Comparison {
  revisions: Revisions
  next: Revision
  /** What exists, by key: the recent revisions' objects whole, and the metadata of the rest. */
  existing: Map<string, KubeObject>
  /** Those that `stringData` has dropped, and that are to go. */
  removedKeys?: SecretKeys[]
}

const namedIn = ({ objects, hooks }: Revision): KubeObject[] =>
  [...objects, ...objectsOf(hooks)].filter(({ metadata }) => metadata.name)

export function warnOfMisspeltKeep(log: Log, objects: KubeObject[]): void {
  for (const object of objects) {
    if (!saysKeep(object, MISSPELT_KEEP) || saysKeep(object, KEEP)) continue
    log.warn(
      `${nameOfObject(object)} has the misspelt annotation ${MISSPELT_KEEP}. steady-helm honours it, but plain Helm ignores it: write ${KEEP}.`,
    )
  }
}

/** `shipped` is what the next revision's crds/ folders hold. */
export function findLeaving(
  { log, settings }: Pick<Session, 'log' | 'settings'>,
  { revisions, next, existing }: Comparison,
  shipped: KubeObject[] = [],
): Leaving {
  const wanted = byKey(next.objects)
  const isLeaving = (object: KubeObject): boolean =>
    !wanted.has(keyOfObject(object)) && existing.has(keyOfObject(object))
  const leftovers = leftoversOf(revisions, existing, settings).filter(({ live }) => isLeaving(live))
  const listed = [...revisions.failed, revisions.good].flatMap((one) => one?.objects ?? [])
  const objects = [
    ...byKey([...leftovers.map(({ manifest }) => manifest), ...listed.filter(isLeaving)]).values(),
  ]
  const reasons = reasonsToSpare(leftovers)
  const stays = (object: KubeObject): boolean =>
    reasons.has(keyOfObject(object)) || isKept(object, existing.get(keyOfObject(object)))
  const doomed = objects.filter((object) => !stays(object))
  const needed = stillNeeded(doomed, [...namedIn(next), ...shipped, ...objects.filter(stays)])
  for (const object of doomed.filter((one) => needed.has(keyOfObject(one)))) {
    log.warn(
      `${nameOfObject(object)} leaves the release but is not deleted, since ${needed.get(keyOfObject(object))}. Plain Helm would delete it.`,
    )
  }
  const spared = new Set([...needed.keys(), ...reasons.keys()])
  const data = dataAmong(objects, { listed, existing })
  return { objects, spared, left: [...reasons.values()], data: new Set(data.map(keyOfObject)) }
}

async function findUnhealthy(
  { cache, kube, settings }: Pick<Session, 'cache' | 'kube' | 'settings'>,
  objects: KubeObject[],
): Promise<string[]> {
  const view = cache.view()
  const found = waitedForAmong(objects, settings).flatMap(
    (one) => view.objects.get(keyOfObject(one)) ?? [],
  )
  const facts = new CustomFacts(kube, settings.readyRules)
  await facts.read(found)
  return found
    .filter((live) => ['waiting', 'failed'].includes(readinessOf(live, facts.of(live)).state))
    .map(keyOfObject)
}

/** The cache must already follow the good revision's objects. */
export async function noteStateBefore(
  session: Pick<Session, 'cache' | 'kube' | 'log' | 'settings'>,
  { revisions, next, existing }: Comparison,
  leaving: Leaving,
): Promise<StateBefore> {
  const { settings } = session
  const good = revisions.good?.objects ?? []
  const liveOf = (object: KubeObject): KubeObject | undefined => existing.get(keyOfObject(object))
  const own = byKey(revisions.recent.flatMap(({ objects }) => objects))
  for (const leftover of leftoversOf(revisions, existing, settings)) {
    if (leftover.isAdopted) own.delete(keyOfObject(leftover.live))
    else own.set(keyOfObject(leftover.live), leftover.live)
  }
  // Helm takes back an object that has moved to another release, if the chart still has it.
  const isAdopted = (object: KubeObject): boolean => {
    const live = liveOf(object)
    return live !== undefined && (!own.has(keyOfObject(live)) || belongsToAnother(live, settings))
  }
  const isToGo = (object: KubeObject): boolean =>
    !isKept(object, liveOf(object)) && !leaving.spared.has(keyOfObject(object))
  const isData = (object: KubeObject): boolean => leaving.data.has(keyOfObject(object))
  // Data goes only after the verdict, and its operator has to be there then.
  const operatorMustWait =
    settings.deleteData &&
    leaving.objects.some((one) => isData(one) && isToGo(one) && needsOperator(liveOf(one) ?? one))
  const helmMayDelete = (object: KubeObject): boolean =>
    isToGo(object) &&
    !isData(object) &&
    !operatorMustWait &&
    !isIrreplaceable(liveOf(object) ?? object) &&
    isOwnedBy(liveOf(object) ?? object, settings)
  warnOfMisspeltKeep(session.log, [...next.objects, ...leaving.objects, ...existing.values()])
  return {
    existed: [...existing.keys()],
    absent: [...byKey([...namedIn(next), ...good]).values()]
      .filter((object) => object.metadata.name && !liveOf(object))
      .map(refOf),
    adopted: next.objects.filter(isAdopted).map(refOf),
    unhealthy: await findUnhealthy(session, good),
    dropped: leaving.objects.filter(isToGo).map(refOf),
    protected: leaving.objects.filter((object) => !helmMayDelete(object)).map(refOf),
  }
}

/**
 * What a deploy and a rollback put in their journal alike. `since` is by the API server's clock.
 */
export function startOfRun(
  { settings, run }: Pick<Session, 'run' | 'settings'>,
  { history, since, revisions }: { history: HistoryEntry[]; since: string; revisions: Revisions },
): Pick<JournalPlan, 'author' | 'since' | 'base' | 'previous' | 'settings'> {
  const { timeout, rollbackOnFailure, cleanupOnFail, postHooks, test, historyMax } = settings
  const { waitExclude, waitForJobs, failFast, readyRules = [] } = settings
  const { number = 0, status, object } = history.at(-1) ?? {}
  return {
    author: run.holder,
    since,
    base: { number, status, uid: object?.metadata.uid },
    previous: revisions.good?.release.version,
    settings: {
      ...{ timeout, rollbackOnFailure, cleanupOnFail, postHooks, test, historyMax },
      ...{ waitExclude, waitForJobs, failFast, readyRules },
      extra: settings.extra.filter(({ commands }) => commands.includes('rollback')),
    },
  }
}
