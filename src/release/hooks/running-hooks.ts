// Hooks that go on running while no Helm does.
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { unfinishedHooks } from '../../readiness/running-hooks.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { formatDuration, untilAborted, within } from '../../runtime/clock.ts'
import { removeAll } from '../prune/delete.ts'
import type { Session } from '../session.ts'
import { type HookObject, isTest, objectsOf } from '../storage/history/revision.ts'
import type { StartedHook } from '../storage/journal/format.ts'

const TICK = 500

/** The hooks that may be running: the Jobs and Pods among these, and those with generated names. */
export function mayBeRunning(hooks: HookObject[], started: StartedHook[] = []): KubeObject[] {
  // A test changes nothing, so a hanging one must not hold up a rollback or the next run.
  const named = objectsOf(hooks.filter((hook) => !isTest(hook)))
    .filter(runsToEnd)
    .filter(({ metadata }) => metadata.name !== '')
  const known = new Set(named.map(keyOfObject))
  const generated = started
    .map(({ ref: { apiVersion, kind, ...metadata } }) => ({ apiVersion, kind, metadata }))
    .filter((object) => !known.has(keyOfObject(object)))
  return [...named, ...generated]
}

/** Those of the hooks that have not ended, by a new read. */
export async function findUnfinished(
  { cache, signal }: Pick<Session, 'cache' | 'signal'>,
  hooks: KubeObject[],
): Promise<{ running: KubeObject[]; stuck: KubeObject[] }> {
  if (hooks.length === 0) return { running: [], stuck: [] }
  const seen = cache.view().lastSeen
  await untilAborted(
    cache.track(hooks).then(() => cache.refresh()),
    signal,
  )
  // Of a kind that this account could never read, it has started none either.
  cache.assertReadable(hooks.filter((hook) => seen.has(keyOfObject(hook))).map(refOf))
  return unfinishedHooks(hooks, cache.view())
}

/**
 * Waits for hooks that are at work, since one may be a migration, and deletes those that cannot
 * start. Gives the reason to stop if one outlasts the timeout.
 */
export async function waitForHooks(
  session: Session,
  hooks: KubeObject[],
): Promise<string | undefined> {
  const { cache, clock, log, signal, settings } = session
  const deadline = clock.now() + settings.timeout
  let { running, stuck } = await findUnfinished(session, hooks)
  while (running.length > 0 && clock.now() < deadline) {
    log.info(`Waiting for the hook ${running.map(nameOfObject).join(', ')} to finish`)
    while (unfinishedHooks(hooks, cache.view()).running.length > 0 && clock.now() < deadline) {
      await untilAborted(within(clock, TICK, cache.changed()), signal)
    }
    ;({ running, stuck } = await findUnfinished(session, hooks))
  }
  for (const name of (await removeAll(session, stuck)).removed) {
    log.note(`Deleted the hook ${name}, which could not start.`)
  }
  if (running.length === 0) return undefined
  return `The hook ${running.map(nameOfObject).join(', ')} is still running after a further ${formatDuration(settings.timeout)}, and was left to finish. The next run continues the recovery`
}
