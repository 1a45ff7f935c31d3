// Helm never removes a key that a Secret's `stringData` has dropped. The comparison does, unless
// the chart counts on it to stay.
import type { ChartRequest } from '../../helm/arguments.ts'
import { ignoring } from '../../kube/faults.ts'
import { byKey, keyOf, type KubeObject, nameOf } from '../../kube/object.ts'
import { configReadBy } from '../../readiness/config-reads.ts'
import { podSpecOf } from '../../readiness/workload.ts'
import { isRefusal } from '../../runtime/errors.ts'
import { keysOf } from '../drift/content.ts'
import { keysDroppedBy } from '../drift/secret-keys.ts'
import type { Session } from '../session.ts'
import { rollbackTargetOf } from '../storage/history/origin.ts'
import type { Revisions } from '../storage/history/read.ts'
import { parseRevision, type Revision } from '../storage/history/revision.ts'
import type { SecretKeys } from '../storage/journal/format.ts'
import { renderOffline } from './render.ts'
import type { Comparison } from './state-before.ts'

/** Those of the keys that none of these objects' pods requires by name. */
function unrequired(dropped: SecretKeys[], objects: KubeObject[]): SecretKeys[] {
  const required = objects
    .flatMap((one) => configReadBy(podSpecOf(one)))
    .filter((read) => !read.isOptional)
  return dropped.map(({ secret, keys }) => ({
    secret,
    keys: keys.filter(
      (key) => !required.some((read) => read.object === nameOf(secret) && read.key === key),
    ),
  }))
}

/**
 * A chart may write a generated password only on the first install, or only if `lookup` finds
 * none. A render without the cluster is like a first install, so such a key shows in that.
 */
export async function keysToRemoveInUpgrade(
  session: Session,
  request: ChartRequest,
  { revisions, next }: Pick<Comparison, 'revisions' | 'next'>,
): Promise<SecretKeys[]> {
  const dropped = keysDroppedBy(next, revisions.recent)
  if (dropped.length === 0) return []
  const first = await renderOffline(session, request, revisions.current).catch(ignoring(isRefusal))
  if (!first) return []
  const asInstalled = byKey((await parseRevision(session, first.release)).objects)
  return unrequired(dropped, next.objects).map(({ secret, keys }) => {
    const installed = asInstalled.get(keyOf(secret))
    const writtenOnce = keysOf(installed?.stringData, installed?.data)
    return { secret, keys: keys.filter((key) => !writtenOnce.includes(key)) }
  })
}

/** Only what later revisions added. An older one may have been the install that set a password. */
export function keysToRemoveInRollback(target: Revision, { recent }: Revisions): SecretKeys[] {
  const originalOf = ({ release }: Revision): number => rollbackTargetOf(release) ?? release.version
  const later = recent.filter((revision) => originalOf(revision) > originalOf(target))
  return unrequired(keysDroppedBy(target, later), target.objects)
}
