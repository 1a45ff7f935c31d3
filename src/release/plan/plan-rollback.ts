import type { HistoryEntry } from '../../helm/records.ts'
import { keyOf, keyOfObject, type KubeObject, nameOfObject, typeOf } from '../../kube/object.ts'
import { Refusal } from '../../runtime/errors.ts'
import { belongsToAnother, isCreatedSince } from '../prune/policy.ts'
import { reasonToRefusePins, type Pin, pvcsToPin } from '../prune/scale-down.ts'
import { lastApplied, readRevisions, type Revisions } from '../storage/history/read.ts'
import { hooksFor, objectsOf, type Revision } from '../storage/history/revision.ts'
import { chooseTarget } from '../storage/history/rollback-target.ts'
import { versionIn } from '../storage/history/version.ts'
import type { Journal } from '../storage/journal/format.ts'
import type { Lock } from '../storage/lock/lock.ts'
import type { Validation, Version } from '../outcome.ts'
import type { Session } from '../session.ts'
import { typesDefinedBy } from './crds.ts'
import { keysToRemoveInRollback } from './dropped-keys.ts'
import { type Effects, effectsOf } from './effects.ts'
import { ExistingObjects } from './existing-objects.ts'
import { findLeaving, noteStateBefore, openJournal } from './state-before.ts'
import { validationError, conflictInFlags, reportOf, validate } from './validate.ts'
import { hideStoredValues } from './values.ts'

interface RollbackReview {
  target: Revision
  revisions: Revisions
  existing: Map<string, KubeObject>
  validation: Validation
  pinned: Pin[]
  /** Why the rollback could not finish, if it could not. */
  reasonToRefuse: string | undefined
}

export interface RollbackPlan extends Pick<RollbackReview, 'target' | 'validation' | 'existing'> {
  journal: Journal
  effects: Effects
  before: Version | undefined
}

/** Helm reads every kind before it applies any, so not even a CRD in the revision helps. */
async function findUnserved(
  { kube }: Session,
  objects: KubeObject[],
): Promise<KubeObject | undefined> {
  const served = await Promise.all(objects.map((object) => kube.resourceOf(object)))
  return objects.find((_, index) => !served[index])
}

/** The checks that a rollback and its dry run share. They change nothing. */
export async function reviewRollback(
  session: Session,
  history: HistoryEntry[],
  { isReadOnly = false } = {},
): Promise<RollbackReview> {
  const [target, revisions] = await Promise.all([
    chooseTarget(session, history),
    readRevisions(session, history),
  ])
  hideStoredValues(session, [target, ...revisions.recent])
  const existing = await new ExistingObjects(session).take(revisions, target)
  const hooks = hooksFor(session, target, 'rollback')
  const isOwn = (object: KubeObject): boolean =>
    !belongsToAnother(existing.get(keyOfObject(object)) ?? object, session.settings)
  const documents = target.documents.map((one) => ({ ...one, objects: one.objects.filter(isOwn) }))
  const findings = await validate(session, {
    next: { ...target, documents },
    earlier: [target, ...revisions.recent],
    previous: revisions.failed.length > 0 ? undefined : revisions.good,
    hooks,
    existing: Promise.resolve(existing),
    pendingCrds: [],
    isRollback: true,
    isReadOnly,
  })
  const defined = typesDefinedBy([...target.objects, ...objectsOf(hooks)])
  const hookObjects = objectsOf(hooks).filter((object) => !defined.has(typeOf(object)))
  const unserved = await findUnserved(session, [...target.objects, ...hookObjects])
  const pinned = await pvcsToPin(session, revisions.recent.at(-1), target, existing)
  const choose = 'Choose another "revision"'
  const reasonToRefuse =
    conflictInFlags(session, target) ??
    (unserved &&
      `The cluster does not serve ${unserved.apiVersion} ${unserved.kind}, which ${nameOfObject(unserved)} of that revision needs. ${choose}, or install that kind first.`) ??
    validationError(session, findings, choose) ??
    (isReadOnly ? undefined : await reasonToRefusePins(session, pinned))
  return { target, revisions, existing, validation: reportOf(findings), pinned, reasonToRefuse }
}

/** Refuses what could not finish, and otherwise gives the journal to open. */
export async function planRollback(
  session: Session,
  { lock, history }: { lock: Lock; history: HistoryEntry[] },
): Promise<RollbackPlan> {
  const { target, revisions, existing, validation, pinned, reasonToRefuse } = await reviewRollback(
    session,
    history,
  )
  if (reasonToRefuse) throw new Refusal(reasonToRefuse)
  const removedKeys = keysToRemoveInRollback(target, revisions)
  const comparison = { revisions, next: target, existing, removedKeys }
  const leaving = findLeaving(session, comparison)
  const stateBefore = noteStateBefore(session, comparison, leaving)
  // What is older than every revision after the target was adopted, not created, by one of them.
  const since = lock.serverTime
  const firstAfter = history.find(({ number }) => number > target.release.version)?.created ?? since
  const dropped = stateBefore.dropped.filter((ref) =>
    isCreatedSince(existing.get(keyOf(ref)) ?? { ...ref, metadata: ref }, firstAfter),
  )
  const effects = await effectsOf(session, comparison, { ...leaving, isRollback: true })
  const journal: Journal = {
    // The point of this rollback is to cure what is unhealthy now, so nothing is excused.
    ...openJournal(
      session,
      { history, since, revisions },
      { ...stateBefore, dropped, unhealthy: [] },
    ),
    action: 'rollback',
    target: target.release.version,
    isInstall: false,
    pinned,
    removedKeys,
    restarts: effects.restarts.candidates,
  }
  const before = versionIn(session.run, history, lastApplied(revisions))
  return { journal, target, effects, before, validation, existing }
}
