import { rollbackArgs } from '../helm/arguments.ts'
import { disguise, type Document } from '../helm/manifest.ts'
import type { ObjectReport } from '../readiness/survey.ts'
import { type Failure, Wait } from '../readiness/wait.ts'
import { attempt } from './attempt.ts'
import { byKey, type Content, hooksFor, keyOfObject, targetsOf, watch } from './content.ts'
import { markFailed, ownHistory, settleHistory } from './history.ts'
import { holdFor } from './hold.ts'
import { blocksNextRun, clearHooks } from './hooks.ts'
import type { Lock } from './lock.ts'
import type { Session } from './session.ts'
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
  const isShown = ({ objects }: Document): boolean => objects.every((object) => wanted.has(keyOfObject(object)))
  const shown = byKey(newest.filter(isShown).flatMap(({ objects }) => objects))
  return disguise(
    newest,
    isShown,
    target.filter(({ objects }) => objects.some((object) => !shown.has(keyOfObject(object)))),
  )
}

/** Brings back `target` over the `newest` record, waits for it, and leaves the history true either way. */
export async function rollBack(session: Session, lock: Lock, newest: Content, target: Content): Promise<RollbackResult> {
  const { records, settings, helm, log, extra } = session
  const { unhealthy, previous } = lock.journal
  const [from, to] = [newest.release.version, target.release.version]
  const revision = from + 1
  log.info(`Rolling back to revision ${to}`)
  const [{ hold, obstacles }] = await Promise.all([
    holdFor(session, target, 'rollback', unhealthy),
    watch(session, target, 'rollback'),
  ])
  if (obstacles.length > 0)
    log.note(`The post-rollback hook was not held back, since Helm would have waited for ${obstacles.join(', ')}.`)
  const pace = { version: await helm.version(), timeout: settings.timeout, hold: obstacles.length > 0 ? undefined : hold }
  const wait = new Wait(session, 'rollback', unhealthy)
  const isDone = async (): Promise<boolean> =>
    (await ownHistory(session, lock)).at(-1)?.number === revision && (await records.read(revision))?.info.status === 'deployed'
  const prepare = async (): Promise<string[]> => {
    await lock.amend({ rollbackRevision: revision, disguised: from })
    // Left in place, an unfinished rollback would be what Helm starts from, and the difference would be empty.
    const unfinished = (await ownHistory(session, lock)).find(({ number }) => number === revision)
    if (unfinished) await records.remove(unfinished)
    await records.correct(from, { manifest: manifestToRollBackFrom(newest.documents, target.documents) })
    await clearHooks(session, hooksFor(session, target, 'rollback').filter(blocksNextRun), lock.since)
    return rollbackArgs(settings.release, to, pace, extra)
  }
  try {
    await wait.aim(targetsOf(session, target, 'rollback'))
    const wasDone = lock.journal.rollbackRevision === revision && (await isDone())
    const helmFailure = wasDone
      ? undefined
      : await attempt(() => supervise(session, { wait, isHolding: pace.hold !== undefined, prepare, isDone }))
    await settleHistory(session, await ownHistory(session, lock), lock.journal, helmFailure ? previous : revision)
    // Even a rollback that failed is looked at once, to tell the present state.
    const waitFailure = await wait.untilReady(helmFailure ? 0 : settings.timeout)
    const failure = helmFailure ?? waitFailure
    if (failure) {
      await markFailed(session, revision, `rollback to ${to}: ${failure.cause}`, !helmFailure)
      await settleHistory(session, await ownHistory(session, lock), lock.journal, previous)
    }
    return { failure, objects: wait.report() }
  } finally {
    wait.close()
  }
}
