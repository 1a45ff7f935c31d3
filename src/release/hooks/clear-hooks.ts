import { ignoring, isForbidden } from '../../kube/faults.ts'
import { keyOfObject, type KubeObject, refOf } from '../../kube/object.ts'
import { readinessOf } from '../../readiness/rules/readiness.ts'
import { hasEnded, runsToEnd } from '../../readiness/workload.ts'
import { takesDataWithIt } from '../prune/data.ts'
import { removeAll } from '../prune/delete.ts'
import { belongsToAnother, isCreatedSince, isKept } from '../prune/marks.ts'
import type { Session } from '../session.ts'
import { type HookObject, isTest } from '../storage/history/revision.ts'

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
  session: Pick<Session, 'clock' | 'kube' | 'settings' | 'signal'>,
  hooks: HookObject[],
  since: string,
): Promise<void> {
  const candidates = hooks.filter(
    ({ object, deletePolicies }) =>
      object.metadata.name !== '' &&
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
