import type { Policy } from '../../gateway/policy.ts'
import { hookOnlyArgs } from '../../helm/arguments.ts'
import { type HistoryEntry, historyEntryOf } from '../../helm/records.ts'
import type { Wait } from '../../readiness/wait.ts'
import { failIfEdited } from '../drift/find-edits.ts'
import type { Applied } from '../drift/subjects.ts'
import { Failed } from '../errors.ts'
import { follow } from '../follow.ts'
import { blocksNextRun, clearHooks } from '../hooks/clear-hooks.ts'
import { asGatewayHooks, HookRuns } from '../hooks/hook-runs.ts'
import { runHelm } from '../run-helm.ts'
import type { Session } from '../session.ts'
import { storeHelmsUpdate } from '../storage/history/repair.ts'
import { type HookObject, hooksFor } from '../storage/history/revision.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import type { Journal } from '../storage/journal/journal.ts'
import type { Findings } from './findings.ts'

async function helmTest(
  session: Session,
  journal: Journal,
  { tests, wait }: { tests: HookObject[]; wait: Wait },
): Promise<void> {
  const { settings, records, log } = session
  await clearHooks(session, tests.filter(blocksNextRun), journal.plan.since)
  let record = (await ownHistory(records, journal)).at(-1) as HistoryEntry
  const hooks = new HookRuns(session, { wait, operation: 'test' })
  log.info('Running helm test')
  const policy: Policy = {
    record: records.refOf(record.number),
    // Helm's --filter may leave some out, so they are not counted off as pre hooks are.
    hooks: asGatewayHooks({ post: tests }),
    beforeHook: hooks.beforeHook,
    keepsHook: hooks.keepsHook,
    endOfHook: hooks.endOfHook,
    async updateRecord(written) {
      if (historyEntryOf(written).number !== record.number) await ownHistory(records, journal)
      else record = await storeHelmsUpdate(session, record, written)
    },
  }
  const args = hookOnlyArgs('test', settings.release, settings.timeout, settings.extra)
  await hooks.during(runHelm(session, { args, policy })).catch((error: unknown) => {
    if (!(error instanceof Failed)) throw error
    throw new Failed(`helm test failed: ${error.message}`, error.failure)
  })
}

/** Runs the chart's tests on the run's own revision, which is ready. */
export async function test(
  session: Session,
  journal: Journal,
  { wait, ...applied }: Applied & { wait: Wait },
  findings: Findings,
): Promise<void> {
  findings.hasStartedTests = true
  const tests = hooksFor(session.settings, applied.revision, 'test')
  if (tests.length === 0) session.log.warn('"test" is true, but the chart has no tests.')
  else {
    await follow(session, applied.revision, 'test')
    await helmTest(session, journal, { tests, wait })
  }
  await failIfEdited(session, journal, applied)
  await journal.markTested()
}
