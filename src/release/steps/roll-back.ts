import { byKey, keyOfObject, type KubeObject } from '../../kube/object.ts'
import { type Failure, Wait } from '../../readiness/wait.ts'
import { ChangedBySomeoneElse } from '../../runtime/errors.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { rollbackOf, type RollbackRequest } from './helm/rollback.ts'
import type { HookRuns } from '../hooks/hook-runs.ts'
import {
  blocksNextRun,
  clearHooks,
  follow,
  mayBeRunning,
  waitForHooks,
} from '../hooks/running-hooks.ts'
import { restartAfterRollback } from './restart.ts'
import type { PriorState } from '../drift/subjects.ts'
import { deletesOnScaleDown, pin, pvcsToPin } from '../prune/scale-down.ts'
import { causeOf, isInterruption, isUnreadable } from '../errors.ts'
import { ownRollback } from '../storage/history/ownership.ts'
import { removeRecords, storable } from '../storage/history/repair.ts'
import { hooksFor, readRevision, type Revision } from '../storage/history/revision.ts'
import type { Result } from '../outcome.ts'
import { pvcsOf } from '../plan/existing-objects.ts'
import { toDeleteBeforeRollback } from '../prune/delete-before-rollback.ts'
import { removeNewObjects } from '../prune/remove-new-objects.ts'
import { restoreAdopted } from '../drift/restore-adopted.ts'
import { restoreHooks } from '../hooks/restore-hooks.ts'
import { restoreOthersValues } from '../drift/restore-others-values.ts'
import {
  type Found,
  lookAtTarget,
  othersValuesBefore,
  priorStateOfRollback,
} from './prior-state.ts'
import { addUndone, type Scene, upgradeCause } from './findings.ts'

/** The revision that a rollback starts from. */
async function newestOf({ session, lock, made }: Scene): Promise<Revision | undefined> {
  return lock.journal.action === 'rollback' ? readRevision(session, lock.journal.base) : made.at(-1)
}

/** The hooks that may be running because of this run, or in the way of its rollback. */
export async function hooksOf(scene: Scene): Promise<KubeObject[]> {
  const revisions = [...scene.made, await newestOf(scene), scene.target]
  const hooks = revisions.flatMap((revision) => revision?.hooks ?? [])
  return mayBeRunning(hooks, scene.lock.journal.startedHooks)
}

/** Gives a result only if a hook outlasts the timeout. */
export async function waitForRunningHooks(scene: Scene): Promise<Result | void> {
  const { action, rollbackCause, rollbackRevision } = scene.lock.journal
  const running = await waitForHooks(scene.session, await hooksOf(scene))
  if (!running) return
  const causes = [
    action === 'deploy' && upgradeCause(scene),
    rollbackCause && `The rollback failed: ${rollbackCause}`,
    running,
  ]
  return {
    status: rollbackCause ? 'rollback-failed' : 'failed',
    reason: causes.filter(Boolean).join('. '),
    changed: action === 'deploy' || rollbackRevision !== undefined,
  }
}

/** The failure of a hook that was started before, if it has failed. None of them runs again. */
export async function judgeStartedHooks(
  { session, lock, actor }: Scene,
  hooks: HookRuns,
): Promise<Failure | undefined> {
  const { failure, unknown } = await hooks.judgeStartedBefore()
  if (failure || unknown.length === 0) return failure
  const cause = `The result of the hook ${unknown.join(', ')} is unknown, since it is not in the cluster. It was not run again`
  if (actor === 'same-run') return { cause, evidence: [] }
  // Its TTL may have removed it long ago, and that is no reason to undo what has been serving, or
  // to stop a rollback. But the revision has not passed.
  if (lock.journal.action === 'rollback' || lock.journal.phase === 'recovering') {
    session.log.warn(`${cause}.`)
    return undefined
  }
  await lock.amend({ staysBecause: storable(session, cause) })
  return { cause, evidence: [] }
}

async function deleteEarly(scene: Scene, objects: KubeObject[]): Promise<void> {
  const { session, lock, made, memory } = scene
  if (objects.length === 0 || !session.settings.cleanupOnFail) return
  const keys = byKey(objects)
  const only = (object: KubeObject): boolean => keys.has(keyOfObject(object))
  const request = { journal: lock.journal, made, live: undefined, sparesData: false, only }
  addUndone(memory, { removed: (await removeNewObjects(session, request)).removed })
}

/** What is left to do between Helm's apply and the comparison. */
export async function afterRollbackApplied(
  scene: Scene,
  { target, prior, found }: { target: Revision; prior: PriorState; found: Found },
): Promise<void> {
  const { session, lock, memory } = scene
  const { journal } = lock
  const own = target.objects.filter((object) => !found.leftAlone.has(keyOfObject(object)))
  const sources = [...found.editedInRun, ...othersValuesBefore(prior)]
  addUndone(memory, await restoreOthersValues(session.kube, own, sources))
  const failed = journal.action === 'deploy' ? scene.made.at(-1) : undefined
  if (failed) await deleteEarly(scene, toDeleteBeforeRollback(failed, target, journal).beforeWait)
}

/** Scaling a StatefulSet back down must not cost a PVC that was there before the run. */
async function pinOlderPvcs(
  { session, lock }: Scene,
  newest: Revision,
  target: Revision,
): Promise<void> {
  const { existed, pinned = [] } = lock.journal
  const pvcs = await pvcsOf(session, target.objects.filter(deletesOnScaleDown))
  const older = byKey(pvcs.filter((pvc) => existed.includes(keyOfObject(pvc))))
  const pins = await pvcsToPin(session, newest, target, older)
  if (pins.length === 0) return
  await lock.amend({ pinned: [...pinned, ...pins] })
  await pin(session, pins)
}

export async function noteRollbackVerdict(
  { session, lock, memory }: Scene,
  failure: Failure | undefined,
  wait: Wait,
): Promise<void> {
  memory.rollbackFailure = failure
  memory.objectsAfter = wait.report()
  if (failure) await lock.amend({ rollbackCause: storable(session, failure.cause) })
  else if (lock.journal.rollbackPhase !== 'ready') await lock.amend({ rollbackPhase: 'ready' })
}

async function prepare(
  scene: Scene,
  { newest, target, prior }: Pick<RollbackRequest, 'newest' | 'target' | 'prior'>,
): Promise<void> {
  const { session, lock, memory } = scene
  const { journal } = lock
  if (journal.action === 'rollback') await pin(session, journal.pinned)
  else {
    await pinOlderPvcs(scene, newest, target)
    await clearHooks(session, newest.hooks, journal.since)
    addUndone(memory, await restoreAdopted(session, journal, memory.snapshots))
    await deleteEarly(scene, toDeleteBeforeRollback(newest, target, journal).beforeHelm)
  }
  await clearHooks(
    session,
    hooksFor(session, target, 'rollback').filter(blocksNextRun),
    journal.since,
  )
  const later = prior.earlier.filter((revision) => revision !== target)
  const existed = new Set(journal.existed)
  addUndone(memory, await restoreHooks(session, { ...prior, target, later, existed }))
}

/** Runs `helm rollback` with the wait at its gate, and puts the verdict in the journal. */
export async function rollBack(scene: Scene): Promise<void> {
  const { session, lock, history, target } = scene
  const newest = await newestOf(scene)
  if (!newest || !target) {
    throw new Error(`revision ${lock.journal.target} is no longer in the history`)
  }
  session.log.info(`Rolling back to revision ${target.release.version}`)
  const [prior] = await Promise.all([
    priorStateOfRollback(scene, target),
    follow(session, target, 'rollback'),
  ])
  const excused = lock.journal.unhealthy
  const wait = new Wait(session, { watching: 'rollout', isRollback: true, excused })
  let found: Found = { leftAlone: new Set(), editedInRun: [] }
  const request: RollbackRequest = {
    newest,
    target,
    prior,
    wait,
    async findLeftAlone() {
      found = await lookAtTarget(scene, target)
      return found.leftAlone
    },
    onApplied: () => afterRollbackApplied(scene, { target, prior, found }),
    restart: (stage) => restartAfterRollback(session, { journal: lock.journal, target }, stage),
  }
  const rollout = rollbackOf(session, lock, request)
  const run = async (): Promise<Failure | undefined> => {
    const hookFailure = await judgeStartedHooks(scene, rollout.hooks)
    if (hookFailure) return hookFailure
    await prepare(scene, request)
    await lock.amend({ rollbackRevision: newest.release.version + 1, rollbackPhase: 'starting' })
    // Left in place, an unfinished rollback would be what Helm starts from, and change nothing.
    const unfinished = ownRollback(history, lock.journal)
    if (unfinished) await removeRecords(session, [unfinished])
    return rollout.run()
  }
  try {
    const failure = await run().catch((error: unknown): Failure => {
      const isApplied = lock.journal.rollbackPhase === 'applied'
      const isNoVerdict =
        error instanceof ChangedBySomeoneElse ||
        (isApplied ? isUnreadable(error) : error instanceof Unreachable)
      if (isNoVerdict || isInterruption(error)) throw error
      return { cause: causeOf(error), evidence: [] }
    })
    await noteRollbackVerdict(scene, failure, wait)
  } finally {
    wait.close()
  }
}
