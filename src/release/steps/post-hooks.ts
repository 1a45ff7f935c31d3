import type { Wait } from '../../readiness/wait.ts'
import { waitedForAmong } from '../../readiness/watch/release-status.ts'
import type { Applied } from '../drift/subjects.ts'
import { deletedByPostHooks } from '../hooks/deleted-by-hooks.ts'
import type { Session } from '../session.ts'
import { without } from '../storage/history/revision.ts'
import type { HelmProgress } from './helm/progress.ts'

/** Gives the revision without the objects that its hooks have deleted. */
export async function runPostHooks(
  session: Pick<Session, 'kube' | 'log' | 'settings'>,
  applied: Applied,
  { helm, wait }: { helm: HelmProgress; wait: Wait },
): Promise<Applied> {
  const { hasPostHooks } = helm
  await helm.runPostHooks()
  if (!hasPostHooks) return applied
  const deleted = await deletedByPostHooks(
    session,
    waitedForAmong(applied.revision.objects, session.settings),
  )
  wait.forget(deleted, 'deleted during the post hooks')
  return { ...applied, revision: without(deleted, applied.revision) }
}
