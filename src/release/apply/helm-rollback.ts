import { isSet, type Pace, rollbackArgs } from '../../helm/arguments.ts'
import { disguise, type Document } from '../../helm/manifest.ts'
import type { HistoryEntry } from '../../helm/records.ts'
import { type KubeObject, nameOfObject } from '../../kube/object.ts'
import type { ObjectReport } from '../../readiness/watch/release-status.ts'
import { type Failure, Wait } from '../../readiness/wait.ts'
import { attempt } from '../attempt.ts'
import {
  byKey,
  type Revision,
  hooksFor,
  keyOfObject,
  targetsOf,
  watch,
} from '../history/revision.ts'
import { markFailed, ownHistory, repairHistory } from '../history/repair.ts'
import { holdFor } from './hold.ts'
import { blocksNextRun, clearHooks } from './hooks.ts'
import type { Lock } from '../lock/lock.ts'
import { clearAccounts, clearTheWay, leavingTheirAccount } from './leftover-fields.ts'
import type { Session } from '../session.ts'
import { supervise } from './supervise.ts'

export interface RollbackResult {
  failure: Failure | undefined
  objects: ObjectReport[]
}

/**
 * `helm rollback` acts on the difference between two manifests, not on the cluster. Given one that lists just the target's
 * objects, as the newest revision left them, it deletes nothing and misses nothing.
 */
export function manifestToRollBackFrom(newest: Document[], target: Document[]): string {
  const wanted = byKey(target.flatMap(({ objects }) => objects))
  const isShown = ({ objects }: Document): boolean =>
    objects.every((object) => wanted.has(keyOfObject(object)))
  const shown = byKey(newest.filter(isShown).flatMap(({ objects }) => objects))
  return disguise(
    newest,
    isShown,
    target.filter(({ objects }) => objects.some((object) => !shown.has(keyOfObject(object)))),
  )
}

/** Helm holds post-rollback hooks back only where its wait can end. A rollback cannot be refused, so otherwise they go ahead. */
async function paceOf(
  session: Session,
  target: Revision,
  unhealthy: string[],
  leaving: KubeObject[],
): Promise<Pace> {
  const { hold, obstacles } = await holdFor(session, target, 'rollback', unhealthy)
  const all = [
    ...obstacles,
    ...leaving.map((object) => `${nameOfObject(object)} (still on a service account)`),
  ]
  if (hold && all.length > 0) {
    session.log.note(
      `The post-rollback hook was not held back, since Helm would have waited for ${all.join(', ')}.`,
    )
  }
  return {
    version: await session.helm.version(),
    timeout: session.settings.timeout,
    hold: all.length > 0 ? undefined : hold,
  }
}

/** Runs `helm rollback`, unless an interrupted run has already seen it through. */
async function runHelm(
  session: Session,
  lock: Lock,
  wait: Wait,
  newest: Revision,
  target: Revision,
): Promise<Failure | undefined> {
  const { records, settings, extra } = session
  const from = newest.release.version
  const ownRecord = async (): Promise<HistoryEntry | undefined> =>
    (await ownHistory(session, lock)).find(({ number }) => number === from + 1)
  const isDone = async (): Promise<boolean> => (await ownRecord())?.status === 'deployed'
  const leaving = leavingTheirAccount([newest], target)
  const pace = await paceOf(session, target, lock.journal.unhealthy, leaving)
  const prepare = async (): Promise<string[]> => {
    await lock.amend({ rollbackRevision: from + 1, disguised: from })
    // Left in place, an unfinished rollback would be what Helm starts from, and the difference would be empty.
    const unfinished = await ownRecord()
    if (unfinished) await records.remove(unfinished)
    await Promise.all([
      records.correct(from, {
        manifest: manifestToRollBackFrom(newest.documents, target.documents),
      }),
      clearHooks(session, hooksFor(session, target, 'rollback').filter(blocksNextRun), lock.since),
      clearTheWay(session, newest, target, lock.journal.addedKeys ?? []),
    ])
    return rollbackArgs(settings.release, target.release.version, pace, extra)
  }
  const wasDone = lock.journal.rollbackRevision !== undefined && (await isDone())
  const failure = wasDone
    ? undefined
    : await supervise(session, { wait, isHolding: pace.hold !== undefined, prepare, isDone })
  if (!failure) await clearAccounts(session, leaving)
  return failure
}

/** Left in place, its record would tell Helm that the target's objects are live, and the next try would change nothing. */
async function dropIfNeverApplied(session: Session, lock: Lock, revision: number): Promise<void> {
  const hooks = (await session.records.read(revision))?.hooks ?? []
  const wasStopped = hooks.some(
    ({ events, last_run }) => events?.includes('pre-rollback') && last_run?.phase !== 'Succeeded',
  )
  const record = (await ownHistory(session, lock)).find(({ number }) => number === revision)
  if (record && wasStopped && !isSet(session.extra, '--no-hooks')) {
    await session.records.remove(record)
  }
}

/** Brings back `target` over the `newest` record, waits for it, and leaves the history true either way. */
export async function rollBack(
  session: Session,
  lock: Lock,
  newest: Revision,
  target: Revision,
  onApplied?: () => Promise<void>,
): Promise<RollbackResult> {
  const { unhealthy, previous } = lock.journal
  const [revision, to] = [newest.release.version + 1, target.release.version]
  const settleOn = async (deployed: number | undefined): Promise<void> =>
    repairHistory(session, await ownHistory(session, lock), lock.journal, deployed)
  session.log.info(`Rolling back to revision ${to}`)
  await watch(session, target, 'rollback')
  const wait = new Wait(session, 'rollback', unhealthy)
  try {
    await wait.setTargets(targetsOf(session, target, 'rollback'))
    const helmFailure = await attempt(() => runHelm(session, lock, wait, newest, target))
    await settleOn(helmFailure ? previous : revision)
    if (!helmFailure) await onApplied?.()
    // Even a rollback that failed is looked at once, to tell the present state.
    const waitFailure = await wait.untilReady(helmFailure ? 0 : session.settings.timeout)
    const failure = helmFailure ?? waitFailure
    if (failure) {
      await markFailed(session, revision, `rollback to ${to}: ${failure.cause}`, !helmFailure)
      if (helmFailure) await dropIfNeverApplied(session, lock, revision)
      await settleOn(previous)
    }
    return { failure, objects: wait.report() }
  } finally {
    wait.close()
  }
}
