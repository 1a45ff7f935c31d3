import { nameOfObject } from '../../kube/object.ts'
import { removalCommands } from '../commands.ts'
import { restoreAdopted } from '../drift/restore-adopted.ts'
import type { Result } from '../outcome.ts'
import type { Session } from '../session.ts'
import { ownUpgrades } from '../storage/history/ownership.ts'
import { removeRecords, restoreBase } from '../storage/history/repair.ts'
import { hooksFor, objectsOf } from '../storage/history/revision.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { cleanUp, clearSpentHooks } from './clean-up.ts'
import { addUndone, type Findings, upgradeCause } from './findings.ts'
import type { Observed } from './observe.ts'

/** Undoes a failed first install: its objects go, and then its records. */
export async function removeInstall(
  session: Session,
  journal: Journal,
  observed: Observed,
  findings: Findings,
): Promise<Result> {
  const { settings, records, log } = session
  const { created } = observed
  const { base, objects } = journal.plan
  const cause = upgradeCause(journal, findings)
  await clearSpentHooks(session, journal, created)
  addUndone(findings, await restoreAdopted(session, objects.adopted, findings.before.snapshots))
  const deleteHooks = objectsOf(
    created.flatMap((revision) => hooksFor(settings, revision, 'delete')),
  )
  if (deleteHooks.length > 0) {
    const names = [...new Set(deleteHooks.map(nameOfObject))].join(', ')
    log.note(`Undoing a first install runs no delete hooks, so ${names} did not run.`)
  }
  const { isStuck } = await cleanUp(session, journal, observed, findings)
  // The records stay then, so that the next deploy or uninstall finds what is left.
  if (isStuck) {
    const reason = `${cause}. Removing the first install did not finish: some of its objects are still there`
    return { status: 'rollback-failed', reason, changed: true, commands: removalCommands(session) }
  }
  const history = await ownHistory(records, journal)
  await journal.markRemoving()
  await restoreBase(session, history, base)
  await removeRecords(session, ownUpgrades(history, journal))
  return { status: 'removed', reason: cause, changed: false }
}
