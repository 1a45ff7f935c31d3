import { isWaitedForHook, waitedForAmong } from '../readiness/watch/release-status.ts'
import type { Session } from './session.ts'
import { hooksFor, objectsOf, type Operation, type Revision } from './storage/history/revision.ts'

/** Starts the watches for an operation, and resolves once they know the cluster as it is. */
export async function follow(
  session: Pick<Session, 'cache' | 'settings'>,
  revision: Revision | undefined,
  operation: Operation,
): Promise<void> {
  if (!revision) return
  const applies = operation !== 'test' && operation !== 'delete'
  await session.cache.track([
    ...(applies ? waitedForAmong(revision.objects, session.settings) : []),
    ...objectsOf(hooksFor(session.settings, revision, operation))
      .filter(isWaitedForHook)
      .filter(({ metadata }) => metadata.name !== ''),
  ])
}
