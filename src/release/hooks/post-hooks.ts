import { hookOnlyArgs } from '../../helm/arguments.ts'
import { historyEntryOf } from '../../helm/records.ts'
import { type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import type { Failure } from '../../readiness/wait.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { isCreatedSince, takesDataWithIt } from '../prune/policy.ts'
import {
  type HookObject,
  hooksOn,
  type Operation,
  type Revision,
} from '../storage/history/revision.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import type { Lock } from '../storage/lock/lock.ts'
import type { Session } from '../session.ts'
import { asGatewayHooks, type HookRuns } from './hook-runs.ts'
import { blocksNextRun, clearHooks, follow } from './running-hooks.ts'
import { runHelm } from '../run-helm.ts'

/**
 * Helm deletes a hook before it creates it. That must not happen to one that the interrupted run
 * has made, or that holds data. Jobs and Pods are in the journal instead.
 */
async function isToStay(
  { kube, log }: Session,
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
export async function runPostHooks(
  session: Session,
  lock: Lock,
  { revision, operation, hooks }: { revision: Revision; operation: Operation; hooks: HookRuns },
): Promise<Failure | undefined> {
  const { settings, records } = session
  const event = `post-${operation}`
  const all = hooksOn(session, revision, event)
  const stays = await Promise.all(all.map((hook) => isToStay(session, hook, lock.journal.since)))
  const staying = all.filter((_, index) => stays[index])
  const post = all.filter(({ hook }) => !staying.some((other) => other.hook === hook))
  if (post.length === 0) return undefined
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
  await clearHooks(session, post.filter(blocksNextRun), lock.journal.since)
  session.log.info(`Running the ${event} hooks of revision ${version}`)
  const failure = await runHelm(
    session,
    hookOnlyArgs('test', settings.release, settings.timeout, []),
    {
      record: records.refOf(version),
      hooks: asGatewayHooks({ post }),
      showRecord,
      beforeHook: hooks.beforeHook,
      endOfHook: hooks.endOfHook,
      // Nothing of that record may be stored.
      updateRecord: async () => void (await ownHistory(session, lock)),
    },
  )
  const spent = staying.filter(({ deletePolicies }) => deletePolicies.includes('hook-succeeded'))
  await clearHooks(session, spent, lock.journal.since)
  return hooks.failure ?? failure
}
