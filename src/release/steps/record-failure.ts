import type { HistoryEntry } from '../../helm/records.ts'
import { keyOf } from '../../kube/object.ts'
import { type Failure, Wait } from '../../readiness/wait.ts'
import { ownRollback, ownUpgrades } from '../storage/history/ownership.ts'
import { markFailed, removeRecords, repairHistory, storable } from '../storage/history/repair.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import { interruptionOf, type Scene, upgradeCause } from './findings.ts'

/** For a revision that was cut short. The evidence has to be read before anything is undone. */
async function explainInterruption({ session, actor, memory, made }: Scene): Promise<Failure> {
  const wait = new Wait(session, { watching: 'look' })
  try {
    await wait.addObjects(made.at(-1)?.objects ?? [])
    const { cause, evidence = [] } = (await wait.look()) ?? {}
    memory.objects = wait.report()
    return {
      cause: interruptionOf({ actor, memory }) + (cause ? `, with this ${cause}` : ''),
      evidence,
    }
  } finally {
    wait.close()
  }
}

async function recordUpgradeFailure(scene: Scene): Promise<void> {
  const { session, lock, memory, history } = scene
  const record = ownUpgrades(history, lock.journal).at(-1)
  const applied = lock.journal.applied || record?.status === 'deployed'
  if (applied && !lock.journal.cause) memory.failure ??= await explainInterruption(scene)
  const cause = upgradeCause(scene)
  session.log.info(`Failed: ${cause}`)
  await lock.amend({ phase: 'recovering', applied, cause: storable(session, cause) })
  const { journal } = lock
  const others = (await ownHistory(session, lock)).filter(({ number }) => number !== record?.number)
  // The good one comes first, so that there is never none.
  await repairHistory(session, { history: others, journal }, journal.target)
  const adopted = journal.adopted.map(keyOf)
  if (record) await markFailed(session, record, { cause, isApplied: applied, adopted })
}

async function recordRollbackFailure(scene: Scene, record: HistoryEntry): Promise<void> {
  const { session, lock, history } = scene
  if (!lock.journal.rollbackCause) {
    const description = (await session.records.read(record.number))?.info.description
    await lock.amend({ rollbackCause: storable(session, description || 'Helm failed') })
  }
  const { journal } = lock
  const { rollbackPhase, rollbackCause, target, previous } = journal
  const others = history.filter((entry) => entry !== record)
  await repairHistory(session, { history: others, journal }, previous)
  // If nothing was applied, the record would tell Helm that the target's objects are live, and the
  // next rollback would change nothing.
  if (rollbackPhase === 'stored' && record.status !== 'failed') {
    return removeRecords(session, [record])
  }
  await markFailed(session, record, {
    cause: `rollback to ${target}: ${rollbackCause}`,
    isApplied: rollbackPhase === 'applied',
    adopted: journal.action === 'rollback' ? journal.adopted.map(keyOf) : [],
  })
}

/**
 * Marks the run's newest revision `failed`, so that no rollback picks it, and the good one
 * `deployed`.
 */
export function recordFailure(scene: Scene): Promise<void> {
  const rollback = ownRollback(scene.history, scene.lock.journal)
  return rollback ? recordRollbackFailure(scene, rollback) : recordUpgradeFailure(scene)
}
