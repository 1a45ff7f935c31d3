// Hooks that are in the cluster while no Helm is running.
import { ignoring, isForbidden } from '../../kube/faults.ts'
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { readinessOf } from '../../readiness/rules/readiness.ts'
import { unfinishedHooks } from '../../readiness/running-hooks.ts'
import { isWaitedForHook, waitedForAmong } from '../../readiness/watch/release-status.ts'
import { hasEnded, runsToEnd } from '../../readiness/workload.ts'
import { formatDuration, untilAborted, within } from '../../runtime/clock.ts'
import { removeAll } from '../prune/delete.ts'
import { belongsToAnother, isCreatedSince, isKept, takesDataWithIt } from '../prune/policy.ts'
import {
  type HookObject,
  hooksFor,
  isTest,
  objectsOf,
  type Operation,
  type Revision,
} from '../storage/history/revision.ts'
import type { StartedHook } from '../storage/journal/format.ts'
import type { Session } from '../session.ts'

const TICK = 500

const hasName = ({ metadata }: KubeObject): boolean => metadata.name !== ''

/** Starts the watches for an operation, and resolves once they know the cluster as it is. */
export async function follow(
  session: Pick<Session, 'cache' | 'settings' | 'extra'>,
  revision: Revision | undefined,
  operation: Operation,
): Promise<void> {
  if (!revision) return
  const applies = operation !== 'test' && operation !== 'delete'
  await session.cache.track([
    ...(applies ? waitedForAmong(revision.objects, session.settings) : []),
    ...objectsOf(hooksFor(session, revision, operation))
      .filter(isWaitedForHook)
      .filter(hasName),
  ])
}

/** The hooks that may be running: the Jobs and Pods among these, and those with generated names. */
export function mayBeRunning(hooks: HookObject[], started: StartedHook[] = []): KubeObject[] {
  // A test changes nothing, so a hanging one must not hold up a rollback or the next run.
  const named = objectsOf(hooks.filter((hook) => !isTest(hook)))
    .filter(runsToEnd)
    .filter(hasName)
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

/** Without `before-hook-creation`, Helm fails on a hook object that is already there. */
export function blocksNextRun({ deletePolicies }: HookObject): boolean {
  return deletePolicies.length > 0 && !deletePolicies.includes('before-hook-creation')
}

async function findSpent(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  hook: HookObject,
  since: string,
): Promise<KubeObject | undefined> {
  const live = await kube
    .get(refOf(hook.object), { metadataOnly: !runsToEnd(hook.object) })
    .catch(ignoring(isForbidden))
  if (!live?.metadata.annotations?.['helm.sh/hook']) return undefined
  if (isKept(live) || belongsToAnother(live, settings)) return undefined
  if (runsToEnd(live) && !hasEnded(live) && !isTest(hook)) return undefined
  const hasFailed = runsToEnd(live) && readinessOf(live).state === 'failed'
  const isSpent = hook.deletePolicies.includes(hasFailed ? 'hook-failed' : 'hook-succeeded')
  const isInTheWay = blocksNextRun(hook) && (runsToEnd(live) || isCreatedSince(live, since))
  return isSpent || isInTheWay ? live : undefined
}

/** Deletes the hooks that an interrupted Helm would have, and those that would fail the next. */
export async function clearHooks(
  session: Session,
  hooks: HookObject[],
  since: string,
): Promise<void> {
  const candidates = hooks.filter(
    ({ object, deletePolicies }) =>
      hasName(object) &&
      !takesDataWithIt(object) &&
      deletePolicies.some((policy) => policy.startsWith('hook-')),
  )
  const distinct = new Map(candidates.map((hook) => [keyOfObject(hook.object), hook]))
  const spent = await Promise.all(distinct.values().map((hook) => findSpent(session, hook, since)))
  await removeAll(
    session,
    spent.filter((object) => object !== undefined),
  )
}
