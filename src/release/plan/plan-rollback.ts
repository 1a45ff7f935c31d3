import type { HistoryEntry } from '../../helm/records.ts'
import type { Kube } from '../../kube/client.ts'
import {
  keyOf,
  keyOfObject,
  type KubeObject,
  nameOfObject,
  type Ref,
  typeOf,
} from '../../kube/object.ts'
import { Refusal } from '../../runtime/errors.ts'
import type { Log } from '../../runtime/log.ts'
import type { Validation, Version } from '../outcome.ts'
import { belongsToAnother, isCreatedSince } from '../prune/marks.ts'
import { pvcsToPin, reasonToRefusePins } from '../prune/scale-down.ts'
import type { Session } from '../session.ts'
import { causeOfFailure, lastApplied, readRevisions } from '../storage/history/read.ts'
import { hooksFor, objectsOf, type Revision } from '../storage/history/revision.ts'
import { chooseTarget } from '../storage/history/rollback-target.ts'
import { versionIn } from '../storage/history/version.ts'
import type { JournalPlan, Pin, StoredJournal } from '../storage/journal/format.ts'
import { newJournal } from '../storage/journal/journal.ts'
import type { Lock } from '../storage/lock/lock.ts'
import { typesDefinedBy } from './crds.ts'
import { keysToRemoveInRollback } from './dropped-keys.ts'
import { type Effects, effectsOf } from './effects.ts'
import { ExistingObjects } from './existing-objects.ts'
import {
  type Comparison,
  findLeaving,
  type Leaving,
  noteStateBefore,
  startOfRun,
} from './state-before.ts'
import { conflictInFlags, reportOf, validate, validationError } from './validate.ts'
import { hideStoredValues } from './values.ts'

interface RollbackReview extends Required<Omit<Comparison, 'next'>> {
  target: Revision
  leaving: Leaving
  effects: Effects
  validation: Validation
  pinned: Pin[]
  /** Why the rollback could not finish, if it could not. */
  reasonToRefuse: string | undefined
}

export interface RollbackPlan extends Pick<
  RollbackReview,
  'target' | 'validation' | 'existing' | 'effects'
> {
  journal: StoredJournal
  before: Version | undefined
}

/** Helm reads every kind before it applies any, so not even a CRD in the revision helps. */
async function findUnserved(kube: Kube, objects: KubeObject[]): Promise<KubeObject | undefined> {
  const served = await Promise.all(objects.map((object) => kube.resourceOf(object)))
  return objects.find((_, index) => !served[index])
}

/** Such a target can only have been asked for by its number. */
function warnIfItFailed(log: Log, { release: { version, info } }: Revision): void {
  const cause = causeOfFailure(info.status, info.description)
  if (cause === undefined) return
  log.warn(`The rollback goes to revision ${version}, which had failed: ${cause}`)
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
  warnIfItFailed(session.log, target)
  const existing = await new ExistingObjects(session.kube).take(revisions, target)
  const hooks = hooksFor(session.settings, target, 'rollback')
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
  const unserved = await findUnserved(session.kube, [...target.objects, ...hookObjects])
  const pinned = await pvcsToPin(session.kube, revisions.recent.at(-1), target, existing)
  const choose = 'Choose another "revision"'
  const reasonToRefuse =
    conflictInFlags(session.settings, target) ??
    (unserved &&
      `The cluster does not serve ${unserved.apiVersion} ${unserved.kind}, which ${nameOfObject(unserved)} of that revision needs. ${choose}, or install that kind first.`) ??
    validationError(session, findings, choose) ??
    (isReadOnly ? undefined : await reasonToRefusePins(session, pinned))
  const removedKeys = keysToRemoveInRollback(target, revisions)
  const comparison = { revisions, next: target, existing, removedKeys }
  const leaving = findLeaving(session, comparison)
  const effects = await effectsOf(session, comparison, { ...leaving, isRollback: true })
  const validation = reportOf(findings)
  return { ...comparison, target, leaving, effects, validation, pinned, reasonToRefuse }
}

/** Refuses what could not finish, and otherwise gives the journal to open. */
export async function planRollback(
  session: Session,
  { lock, history, stack }: { lock: Lock; history: HistoryEntry[]; stack?: Ref },
): Promise<RollbackPlan> {
  const review = await reviewRollback(session, history)
  if (review.reasonToRefuse) throw new Refusal(review.reasonToRefuse)
  const { target, revisions, existing, effects, validation } = review
  const stateBefore = await noteStateBefore(session, { ...review, next: target }, review.leaving)
  // What is older than every revision after the target was adopted, not created, by one of them.
  const since = lock.serverTime
  const firstAfter = history.find(({ number }) => number > target.release.version)?.created ?? since
  const dropped = stateBefore.dropped.filter((ref) =>
    isCreatedSince(existing.get(keyOf(ref)) ?? { ...ref, metadata: ref }, firstAfter),
  )
  const plan: JournalPlan = {
    ...startOfRun(session, { history, since, revisions }),
    action: 'rollback',
    target: target.release.version,
    isInstall: false,
    // The point of this rollback is to cure what is unhealthy now, so nothing is excused.
    objects: { ...stateBefore, dropped, unhealthy: [] },
    restarts: effects.restarts.candidates,
    secretKeys: { added: [], removed: review.removedKeys },
    stack,
  }
  const journal = newJournal(plan, review.pinned)
  const before = versionIn(session.run, history, lastApplied(revisions))
  return { journal, target, effects, before, validation, existing }
}
