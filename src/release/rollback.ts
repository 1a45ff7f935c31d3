import type { HistoryEntry } from '../helm/records.ts'
import { keyOf, nameOfObject } from '../kube/object.ts'
import { Refusal } from '../runtime/errors.ts'
import { ExistingObjects } from './plan/existing-objects.ts'
import { changesBetween } from './plan/diff.ts'
import { type Revision, keyOfObject, readRevision } from './history/revision.ts'
import { belongsToAnother, isCreatedSince } from './deletion/policy.ts'
import { lastGood } from './history/repair.ts'
import { noteStateBefore } from './plan/state-before.ts'
import { openJournal } from './lock/journal.ts'
import type { Result } from './outcome.ts'
import { isInstalled, readRevisions } from './history/read.ts'
import { brokenOff } from './recovery/recover.ts'
import { restore } from './recovery/restore.ts'
import { pvcsToPin } from './deletion/scale-down.ts'
import type { Session } from './session.ts'
import { withLock } from './with-lock.ts'

/** After a rollback, what runs is the revision that it brought back, so the one before that is meant. */
async function goodBeforeCurrent(
  session: Session,
  history: HistoryEntry[],
): Promise<number | undefined> {
  const newest = history.at(-1) as HistoryEntry
  const description =
    newest.status === 'deployed'
      ? (await session.records.read(newest.number))?.info.description
      : undefined
  const running = Number(/^Rollback to (\d+)$/.exec(description ?? '')?.[1])
  return (
    (await lastGood(
      session,
      history.filter(({ number }) => number < running),
    )) ?? lastGood(session, history.slice(0, -1))
  )
}

/** The revision that the `revision` input names, or else the good one before the newest. */
export async function chooseTarget(session: Session, history: HistoryEntry[]): Promise<Revision> {
  const { release, namespace, revision } = session.settings
  if (!isInstalled(history) && !(revision && history.length > 0)) {
    throw new Refusal(
      `There is no release ${release} in namespace ${namespace} to roll back. Check "release" and "namespace".`,
    )
  }
  const target = await readRevision(
    session,
    revision ?? (await goodBeforeCurrent(session, history)),
  )
  if (target) return target
  const known = history.map(({ number, status }) => `${number} (${status})`).join(', ')
  throw new Refusal(
    `${release} has ${revision ? `no revision ${revision}` : 'no good revision before the current one'}. Set "revision" to one of ${known}.`,
  )
}

/** `action: rollback`. */
export function manualRollback(session: Session): Promise<Result> {
  const { settings } = session
  const provideNamespace = (): Promise<never> =>
    Promise.reject(
      new Refusal(
        `There is no namespace ${settings.namespace}, and so nothing to roll back. Check "namespace".`,
      ),
    )
  return withLock(session, { provideNamespace }, async (locked) => {
    const { lock, history, earlier } = locked
    // Finishing an interrupted run has just done what was asked. Another step back would be one too many.
    if (earlier?.rolledBackTo && !settings.revision) {
      const { revision, rolledBackTo, liveCommit, url } = earlier
      return {
        status: 'deployed',
        reason: '',
        changed: true,
        revision,
        rolledBackTo,
        liveCommit,
        url,
      }
    }
    const [target, revisions] = await Promise.all([
      chooseTarget(session, history),
      readRevisions(session, history),
    ])
    const existing = await new ExistingObjects(session).take([target, ...revisions.contents])
    const taken = target.objects.find((object) =>
      belongsToAnother(existing.get(keyOfObject(object)) ?? object, settings),
    )
    if (taken) {
      throw new Refusal(
        `${nameOfObject(taken)} of that revision now belongs to another release. Choose another "revision".`,
      )
    }
    const stateBefore = noteStateBefore(session, revisions, target, existing)
    // What is older than every revision after the target was adopted, not created, by one of them.
    const firstAfter =
      history.find(({ number }) => number > target.release.version)?.created ?? lock.since
    const dropped = stateBefore.dropped.filter((ref) =>
      isCreatedSince(existing.get(keyOf(ref)) ?? { ...ref, metadata: ref }, firstAfter),
    )
    // The point of this rollback is to cure what is unhealthy now, so nothing is excused.
    const journal = openJournal(session, locked, revisions, {
      ...stateBefore,
      dropped,
      unhealthy: [],
    })
    const pinned = await pvcsToPin(
      session,
      revisions.failed.at(-1) ?? revisions.good,
      target,
      existing,
    )
    await lock.write({
      ...journal,
      pinned,
      action: 'rollback',
      target: target.release.version,
      isInstall: false,
    })
    const result = await restore(session, lock).catch((error: unknown) =>
      brokenOff(session, lock, 'The rollback did not finish', error),
    )
    const changes = changesBetween(revisions.failed.at(-1) ?? revisions.good, target)
    return { ...result, changes, changed: result.changed && changes.length > 0 }
  })
}
