import { hookOnlyArgs } from '../../helm/arguments.ts'
import { type HistoryEntry, historyEntryOf } from '../../helm/records.ts'
import type { Failure, Wait } from '../../readiness/wait.ts'
import { storeHelmsUpdate } from '../storage/history/repair.ts'
import { hooksFor, type Revision } from '../storage/history/revision.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import type { Lock } from '../storage/lock/lock.ts'
import type { Session } from '../session.ts'
import { asGatewayHooks, HookRuns } from '../hooks/hook-runs.ts'
import { blocksNextRun, clearHooks, follow } from '../hooks/running-hooks.ts'
import { runHelm } from '../run-helm.ts'

/** `helm test`, for the run's own revision. */
export async function runTests(
  session: Session,
  lock: Lock,
  revision: Revision,
  wait: Wait,
): Promise<Failure | undefined> {
  const { settings, records, extra, log } = session
  const tests = hooksFor(session, revision, 'test')
  if (tests.length === 0) {
    log.warn('"test" is true, but the chart has no tests.')
    return undefined
  }
  await follow(session, revision, 'test')
  await clearHooks(session, tests.filter(blocksNextRun), lock.journal.since)
  let record = (await ownHistory(session, lock)).at(-1) as HistoryEntry
  const hooks = new HookRuns(session, { wait, operation: 'test' })
  log.info('Running helm test')
  const args = hookOnlyArgs('test', settings.release, settings.timeout, extra)
  const helmFailure = await runHelm(session, args, {
    record: records.refOf(record.number),
    // Helm's --filter may leave some out, so they are not counted off as pre hooks are.
    hooks: asGatewayHooks({ post: tests }),
    beforeHook: hooks.beforeHook,
    keepsHook: hooks.keepsHook,
    endOfHook: hooks.endOfHook,
    async updateRecord(written) {
      if (historyEntryOf(written).number !== record.number) await ownHistory(session, lock)
      else record = await storeHelmsUpdate(session, record, written)
    },
  })
  const failure = hooks.failure ?? helmFailure
  return failure && { ...failure, cause: `helm test failed: ${failure.cause}` }
}
