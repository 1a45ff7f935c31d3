import type { Policy } from '../../gateway/policy.ts'
import { hookOnlyArgs } from '../../helm/arguments.ts'
import { historyEntryOf } from '../../helm/records.ts'
import { type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { follow } from '../follow.ts'
import { takesDataWithIt } from '../prune/data.ts'
import { isCreatedSince } from '../prune/marks.ts'
import { runHelm } from '../run-helm.ts'
import type { Session } from '../session.ts'
import {
  type HookObject,
  hooksOn,
  type Operation,
  type Revision,
} from '../storage/history/revision.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { blocksNextRun, clearHooks } from './clear-hooks.ts'
import { asGatewayHooks, type HookRuns } from './hook-runs.ts'

/**
 * Helm deletes a hook before it creates it. That must not happen to one that the interrupted run
 * has made, or that holds data. Jobs and Pods are in the journal instead.
 */
async function isToStay(
  { kube, log }: Pick<Session, 'kube' | 'log'>,
  { object }: HookObject,
  since: string,
): Promise<boolean> {
  if (runsToEnd(object) || object.metadata.name === '') return false
  const live = await kube.get(refOf(object), { metadataOnly: true })
  if (!live || !(isCreatedSince(live, since) || takesDataWithIt(object))) return false
  log.note(`The hook ${nameOfObject(object)} was already there, and was not created again.`)
  return true
}

/**
 * Runs the post hooks that an interrupted Helm never came to. Helm has no command for that, so
 * `helm test` is shown a record in which they are the tests.
 */
export async function runMissedPostHooks(
  session: Session,
  journal: Journal,
  { revision, operation, hooks }: { revision: Revision; operation: Operation; hooks: HookRuns },
): Promise<void> {
  const { settings, records } = session
  const { since } = journal.plan
  const event = `post-${operation}`
  const all = hooksOn(session.settings, revision, event)
  const stays = await Promise.all(all.map((hook) => isToStay(session, hook, since)))
  const staying = all.filter((_, index) => stays[index])
  const post = all.filter(({ hook }) => !staying.some((other) => other.hook === hook))
  if (post.length === 0) return
  const { version } = revision.release
  const asTests = [...new Set(post.map(({ hook }) => hook))].map((hook) => ({
    ...hook,
    events: ['test'],
  }))
  const showRecord = (record: KubeObject): KubeObject =>
    historyEntryOf(record).number === version
      ? records.edited(record, (release) => ({ ...release, hooks: asTests }))
      : record
  await follow(session, revision, operation)
  await clearHooks(session, post.filter(blocksNextRun), since)
  session.log.info(`Running the ${event} hooks of revision ${version}`)
  const args = hookOnlyArgs('test', settings.release, settings.timeout, [])
  const policy: Policy = {
    record: records.refOf(version),
    hooks: asGatewayHooks({ post }),
    showRecord,
    beforeHook: hooks.beforeHook,
    endOfHook: hooks.endOfHook,
    // Nothing of that record may be stored.
    updateRecord: async () => void (await ownHistory(records, journal)),
  }
  await hooks.during(runHelm(session, { args, policy }))
  const spent = staying.filter(({ deletePolicies }) => deletePolicies.includes('hook-succeeded'))
  await clearHooks(session, spent, since)
}
