// Deletes, ahead of the rest, what a rollback's target lacks and what could spoil that rollback.
import { readObjects } from '../../kube/look-up.ts'
import { byKey, keyOf, keyOfObject, type KubeObject } from '../../kube/object.ts'
import { runsPods } from '../../readiness/workload.ts'
import type { Cleared } from '../outcome.ts'
import {
  type InTheWay,
  inTheWayOf,
  toDeleteBeforeRollback,
} from '../prune/delete-before-rollback.ts'
import { removeBeforeOperators, removeBy } from '../prune/delete.ts'
import { type Candidate, decidePrune, type Decision } from '../prune/policy.ts'
import { removeNewObjects } from '../prune/remove-new-objects.ts'
import type { Session } from '../session.ts'
import type { Revision } from '../storage/history/revision.ts'
import type { Journal } from '../storage/journal/journal.ts'

type Moment = keyof InTheWay

async function afterFailure(
  session: Session,
  journal: Journal,
  { created, target }: { created: Revision[]; target: Revision },
  moment: Moment,
): Promise<string[] | undefined> {
  const failed = created.at(-1)
  const keys = byKey(failed ? toDeleteBeforeRollback(failed, target, journal)[moment] : [])
  if (keys.size === 0 || !session.settings.cleanupOnFail) return undefined
  const only = (object: KubeObject): boolean => keys.has(keyOfObject(object))
  const request = { plan: journal.plan, created, live: undefined, sparesData: false, only }
  return (await removeNewObjects(session, request)).removed
}

/** Only what Helm would delete in an upgrade, and so no data. */
async function onRequest(
  session: Session,
  { plan: { objects } }: Journal,
  { target }: { target: Revision },
  moment: Moment,
): Promise<string[]> {
  const deferred = new Set(objects.protected.map(keyOf))
  const refs = objects.dropped.filter((ref) => !deferred.has(keyOf(ref)))
  const dropped = [...(await readObjects(session.kube, refs)).values()]
  const going = inTheWayOf(target, dropped)[moment]
  const early = going.some(runsPods) ? await removeBeforeOperators(session, dropped) : []
  const candidates = going.map((live) => ({ live }))
  const decide = (one: Candidate): Decision =>
    decidePrune(one, { ...session.settings, sparesData: true })
  return [...early, ...(await removeBy(session, candidates, decide)).removed]
}

export async function clearTheWay(
  session: Session,
  journal: Journal,
  revisions: { created: Revision[]; target: Revision },
  moment: Moment,
): Promise<Cleared> {
  const clear = journal.plan.action === 'deploy' ? afterFailure : onRequest
  return { removed: await clear(session, journal, revisions, moment) }
}
