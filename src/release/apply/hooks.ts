import { ignoring, isForbidden } from '../../kube/faults.ts'
import { nameOfObject, refOf } from '../../kube/object.ts'
import { unfinishedHooks } from '../../readiness/running-hooks.ts'
import { judge } from '../../readiness/rules/judge.ts'
import { hasEnded, runsToEnd } from '../../readiness/workload.ts'
import { formatDuration, within } from '../../runtime/clock.ts'
import { type HookObject, keyOfObject } from '../history/revision.ts'
import { belongsToAnother, holdsData, isCreatedSince, isKept } from '../deletion/policy.ts'
import { removeAll } from '../deletion/delete.ts'
import type { Session } from '../session.ts'

const TICK = 500

// A test changes nothing, so a hanging one must not hold up a rollback or the next run.
const isTest = ({ events }: HookObject): boolean => events.every((event) => event === 'test')

/**
 * Waits for hooks that are at work, since one may be a migration, and deletes those that cannot start. Helm must not be
 * running: Helm 3 takes a deleted hook for a successful one. Returns the reason to stop if a hook outlasts the timeout.
 */
export async function waitForHooks(
  session: Session,
  hooks: HookObject[],
): Promise<string | undefined> {
  const { cache, clock, log, signal, settings } = session
  const all = hooks
    .map(({ object }) => object)
    .filter((object) => runsToEnd(object) && object.metadata.name)
  if (all.length === 0) return undefined
  const tests = new Set(hooks.filter(isTest).map(({ object }) => keyOfObject(object)))
  const deadline = clock.now() + settings.timeout
  await cache.track(all)
  for (let isFresh = false, said = ''; ;) {
    signal.throwIfAborted()
    const { running, stuck } = unfinishedHooks(all, cache.view())
    const names = running
      .filter((hook) => !tests.has(keyOfObject(hook)))
      .map((hook) => nameOfObject(hook))
      .join(', ')
    const isOver = !names || clock.now() >= deadline
    if (isOver && isFresh) {
      for (const name of (await removeAll(session, stuck)).removed) {
        log.note(`Deleted the hook ${name}, which could not start.`)
      }
      return names
        ? `The hook ${names} is still running after a further ${formatDuration(settings.timeout)}, and was left to finish. The next run goes on from there`
        : undefined
    }
    if (names && names !== said) log.info(`Waiting for the hook ${(said = names)} to finish`)
    isFresh = isOver
    await (isOver ? cache.refresh() : within(clock, TICK, cache.changed()))
  }
}

/** Without `before-hook-creation`, Helm fails on a hook object that is already there. */
export function blocksNextRun({ deletePolicies }: HookObject): boolean {
  return deletePolicies.length > 0 && !deletePolicies.includes('before-hook-creation')
}

/** Deletes the spent hooks that an interrupted Helm would have, and those that would make the next Helm fail. */
export async function clearHooks(
  session: Session,
  hooks: HookObject[],
  since: string,
): Promise<void> {
  const candidates = hooks.filter(
    ({ object, deletePolicies }) =>
      object.metadata.name &&
      !holdsData(object) &&
      deletePolicies.some((policy) => policy.startsWith('hook-')),
  )
  const doomed = await Promise.all(
    [...new Map(candidates.map((hook) => [keyOfObject(hook.object), hook])).values()].map(
      async (hook) => {
        const live = await session.kube
          .get(refOf(hook.object), !runsToEnd(hook.object))
          .catch(ignoring(isForbidden))
        if (
          !live?.metadata.annotations?.['helm.sh/hook'] ||
          isKept(live) ||
          belongsToAnother(live, session.settings)
        ) {
          return []
        }
        if (runsToEnd(live) && !hasEnded(live) && !isTest(hook)) return []
        const isSpent = hook.deletePolicies.includes(
          runsToEnd(live) && judge(live).state === 'failed' ? 'hook-failed' : 'hook-succeeded',
        )
        return isSpent || (blocksNextRun(hook) && (runsToEnd(live) || isCreatedSince(live, since)))
          ? [live]
          : []
      },
    ),
  )
  await removeAll(session, doomed.flat())
}
