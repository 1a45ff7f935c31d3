// The ways in which a run ends, other than with a good verdict.
import { type HistoryEntry, isPending } from '../../helm/records.ts'
import { keyOf, nameOfObject } from '../../kube/object.ts'
import { clearHooks } from '../hooks/running-hooks.ts'
import { describeRevision } from '../storage/history/description.ts'
import { originOf } from '../storage/history/origin.ts'
import { ownRollback, ownUpgrades } from '../storage/history/ownership.ts'
import {
  markFailed,
  markPassed,
  pruneHistory,
  removeRecords,
  repairHistory,
  restoreBase,
} from '../storage/history/repair.ts'
import { hooksFor, objectsOf, type Revision } from '../storage/history/revision.ts'
import { versionIn } from '../storage/history/version.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import type { Result } from '../outcome.ts'
import { describeHookRun, hooksRunBy, lossesOf } from '../hooks/hooks-run.ts'
import { removeNewObjects } from '../prune/remove-new-objects.ts'
import { restoreAdopted } from '../drift/restore-adopted.ts'
import { commandsFor, helmCommand, removalCommands } from '../commands.ts'
import { addUndone, type Scene, upgradeCause } from './findings.ts'

// The good revision, the failed one and the rollback: what a person needs to see what happened.
const LEAST_HISTORY = 3

/** Removes what the run created. `live` is the revision that is back, if one is. */
async function cleanUp(scene: Scene, live: Revision | undefined): Promise<{ isStuck: boolean }> {
  const { session, lock, actor, memory, target } = scene
  const { journal } = lock
  if (!session.settings.cleanupOnFail) {
    session.log.note(
      'What the failed revision created was left in place, since "cleanup-on-fail" is false.',
    )
    return { isStuck: false }
  }
  const made = journal.action === 'rollback' && target ? [target] : scene.made
  const sparesData = actor === 'later-run'
  const { isStuck, ...undone } = await removeNewObjects(session, {
    journal,
    made,
    live,
    sparesData,
  })
  addUndone(memory, undone)
  return { isStuck }
}

function clearSpentHooks({ session, lock, made }: Scene): Promise<void> {
  return clearHooks(
    session,
    made.flatMap(({ hooks }) => hooks),
    lock.journal.since,
  )
}

/** Touches only the run's own records: none stays pending, and each is good if it has passed. */
export async function leaveToOthers({
  session,
  lock,
  actor,
  history,
  reason,
}: Scene): Promise<Result> {
  const { journal } = lock
  const hasJobFailed =
    actor === 'post-step' && journal.awaitsJob && session.settings.jobStatus !== 'success'
  const hasPassed = journal.phase === 'finishing' && !hasJobFailed
  const upgrades = ownUpgrades(history, journal)
  const unfinished = [...upgrades, ownRollback(history, journal) ?? []].flat().filter(isPending)
  // While it is still `deployed`, their operation may be under way, and has yet to write it.
  const unproven = hasPassed ? [] : upgrades.filter(({ status }) => status === 'superseded')
  for (const record of [...unfinished, ...unproven]) {
    const cause = isPending(record) ? reason : (journal.cause ?? `It never passed. ${reason}`)
    await markFailed(session, record, { cause, adopted: journal.adopted.map(keyOf) })
  }
  if (hasPassed && actor === 'post-step') {
    for (const record of upgrades.filter(({ status }) => status === 'failed')) {
      await markPassed(session, record)
    }
  }
  return {
    status: 'failed',
    reason: `${reason} ${journal.awaitsJob && journal.phase === 'finishing' ? 'since the deploy' : 'during this run'}, so the release was left to them`,
    changed: true,
    isLeftToOthers: true,
  }
}

export async function leaveUntouched(scene: Scene): Promise<Result> {
  const { session, lock, history } = scene
  await restoreBase(session, { history, journal: lock.journal })
  return {
    status: 'refused',
    reason: upgradeCause(scene),
    changed: false,
    revision: lock.journal.previous,
  }
}

export async function leaveFailed(scene: Scene): Promise<Result> {
  const { session, lock, target } = scene
  const { rollbackOnFailure, cleanupOnFail } = session.settings
  let why = 'it has no good revision to return to'
  if (!rollbackOnFailure) why = '"rollback-on-failure" is false'
  else if (lock.journal.isInstall) why = '"cleanup-on-fail" is false'
  session.log.note(`The release was left as it is, since ${why}.`)
  await clearSpentHooks(scene)
  if (cleanupOnFail && !rollbackOnFailure) await cleanUp(scene, undefined)
  const commands = target && commandsFor(session, lock.journal)
  return { status: 'failed', reason: upgradeCause(scene), changed: true, commands }
}

/** The revision is recorded as failed, and nothing of it is undone. `reason` says why. */
export async function leaveAsItRuns(scene: Scene): Promise<Result> {
  const { session, lock, actor, memory, target, reason } = scene
  const { action, rollbackCause, staysBecause } = lock.journal
  await clearSpentHooks(scene)
  const causes = [
    action === 'deploy' && upgradeCause(scene),
    rollbackCause && `The rollback failed: ${memory.rollbackFailure?.cause ?? rollbackCause}`,
    !staysBecause && reason,
  ]
  const back = `"action: rollback" with "revision: ${target?.release.version}"`
  return {
    status: 'failed',
    reason: causes.filter(Boolean).join('. '),
    changed: true,
    // A later run goes on to do its own work.
    isLeftToOthers: actor !== 'later-run' || undefined,
    commands: target && [
      helmCommand(session, 'history'),
      `# Nothing was undone. To go back in full, which also undoes their change, run ${back}.`,
    ],
  }
}

export async function removeInstall(scene: Scene): Promise<Result> {
  const { session, lock, memory, made } = scene
  const cause = upgradeCause(scene)
  await clearSpentHooks(scene)
  addUndone(memory, await restoreAdopted(session, lock.journal, memory.snapshots))
  const deleteHooks = objectsOf(made.flatMap((revision) => hooksFor(session, revision, 'delete')))
  if (deleteHooks.length > 0) {
    const names = [...new Set(deleteHooks.map(nameOfObject))].join(', ')
    session.log.note(`Undoing a first install runs no delete hooks, so ${names} did not run.`)
  }
  // The records stay then, so that the next deploy or uninstall finds what is left.
  if ((await cleanUp(scene, undefined)).isStuck) {
    const reason = `${cause}. Removing the first install did not finish: some of its objects are still there`
    return { status: 'rollback-failed', reason, changed: true, commands: removalCommands(session) }
  }
  const history = await ownHistory(session, lock)
  await lock.amend({ touched: true })
  await restoreBase(session, { history, journal: lock.journal })
  await removeRecords(session, ownUpgrades(history, lock.journal))
  return { status: 'removed', reason: cause, changed: false }
}

export async function finishRollback(scene: Scene): Promise<Result> {
  const { session, lock, history, target } = scene
  const { journal } = lock
  const { historyMax } = session.settings
  await repairHistory(session, { history, journal }, journal.rollbackRevision)
  await cleanUp(scene, target)
  const limit = historyMax && Math.max(historyMax, LEAST_HISTORY)
  await pruneHistory(session, await ownHistory(session, lock), limit)
  return {
    status: 'rolled-back',
    reason: upgradeCause(scene),
    changed: false,
    revision: journal.rollbackRevision,
    rolledBackTo: journal.target,
    liveCommit: originOf(history.at(-1) as HistoryEntry).commit,
    url: target && describeRevision(target).url,
    notUndone: await lossesOf(session, journal),
  }
}

export async function giveUpRollback(scene: Scene): Promise<Result> {
  const { session, lock, memory, history } = scene
  const { journal } = lock
  await cleanUp(scene, undefined)
  const cause = memory.rollbackFailure?.cause ?? journal.rollbackCause
  const rollback = `The rollback to revision ${journal.target} failed`
  const hasRecord = ownRollback(history, journal) !== undefined
  return {
    status: 'rollback-failed',
    reason:
      journal.action === 'rollback'
        ? `${rollback}: ${cause}`
        : `${upgradeCause(scene)}. ${rollback} too: ${cause}`,
    changed: true,
    commands: commandsFor(session, journal, { rollbackCause: cause, hasRecord }),
  }
}

/** A result with all that the steps found on the way to it. */
export function withFindings(result: Result, scene: Scene): Result {
  const { session, lock, memory, history, made } = scene
  const { journal } = lock
  const { failure, rollbackFailure, objects, objectsAfter, checks, undone } = memory
  const waits =
    journal.action === 'rollback' ? { objects: objectsAfter } : { objects, objectsAfter, checks }
  if (result.status === 'deployed') {
    const left = [...(undone?.left ?? []), ...(result.left ?? [])]
    return { ...result, ...waits, restored: undone?.restored, left }
  }
  const failed = made.at(-1)
  const hooksRun = hooksRunBy(journal, made).map((one) => ({
    ...one,
    log: memory.hookLogs?.get(one.hook),
  }))
  return {
    ...undone,
    ...result,
    ...waits,
    previousRevision: journal.previous,
    failedRevision: failed?.release.version,
    failed: versionIn(session.run, history, failed),
    hooksRun,
    chart: failed && describeRevision(failed).chart,
    evidence: [...(failure?.evidence ?? []), ...(rollbackFailure?.evidence ?? [])],
    notUndone: [...hooksRun.map(describeHookRun), ...(result.notUndone ?? [])],
  }
}
