// The API server derives some fields from others. No manifest lists them, so no patch of Helm's
// takes them back.
import { inParallel } from '../../kube/client.ts'
import { byKey, keyOfObject, type KubeObject, type Ref, refOf, typeOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { runsPods, runsToEnd } from '../../readiness/workload.ts'
import { valueAt } from '../../runtime/yaml.ts'
import { type Revision } from '../history/revision.ts'
import type { Session } from '../session.ts'

export interface AddedKeys {
  secret: Ref
  keys: string[]
}

const FIELDS = ['serviceAccountName', 'serviceAccount']

function podSpecPath(object: KubeObject): string[] | undefined {
  if (typeOf(object) === 'CronJob.batch') return ['spec', 'jobTemplate', 'spec', 'template', 'spec']
  return runsPods(object) && !runsToEnd(object) ? ['spec', 'template', 'spec'] : undefined
}

function namesAccount(object: KubeObject | undefined): boolean {
  const path = object && podSpecPath(object)
  return path !== undefined && FIELDS.some((field) => valueAt(object, [...path, field]))
}

/**
 * The workloads that name a service account in one of the earlier revisions, and none in the next.
 * The server would copy the name back from the old field `serviceAccount`, and their pods would go
 * on needing an account that is about to be deleted.
 */
export function leavingTheirAccount(earlier: Revision[], next: Revision): KubeObject[] {
  const named = byKey(earlier.flatMap(({ objects }) => objects).filter(namesAccount))
  return next.objects.filter((object) => named.has(keyOfObject(object)) && !namesAccount(object))
}

export async function clearAccounts({ kube }: Session, workloads: KubeObject[]): Promise<void> {
  const cleared: unknown = Object.fromEntries(FIELDS.map((field) => [field, null]))
  await inParallel(workloads, (object) => {
    const patch = (podSpecPath(object) ?? []).reduceRight(
      (inner, key) => ({ [key]: inner }),
      cleared,
    )
    return kube.merge(refOf(object), patch)
  })
}

/**
 * The keys that a revision is about to add to existing Secrets through `stringData`, which the
 * server moves into `data`.
 */
export async function keysToBeAdded(
  { kube }: Session,
  good: Revision | undefined,
  next: Revision,
): Promise<AddedKeys[]> {
  const before = byKey(good?.objects ?? [])
  const added = await inParallel(
    next.objects.filter((object) => isA(CORE.Secret, object)),
    async (secret) => {
      const earlier = before.get(keyOfObject(secret))
      const fresh = Object.keys(secret.stringData ?? {}).filter(
        (key) => valueAt(earlier, ['stringData', key]) === undefined,
      )
      // One that is there already, such as a password that only the first install wrote, must never
      // be removed.
      const live = earlier && fresh.length > 0 ? await kube.get(refOf(secret)) : undefined
      return {
        secret: refOf(secret),
        keys: live ? fresh.filter((key) => valueAt(live, ['data', key]) === undefined) : [],
      }
    },
  )
  return added.filter(({ keys }) => keys.length > 0)
}

/** Clears what would otherwise outlast a rollback to `target`, or make it fail. */
export async function clearTheWay(
  { kube }: Session,
  newest: Revision,
  target: Revision,
  added: AddedKeys[],
): Promise<void> {
  await inParallel(added, ({ secret, keys }) =>
    kube.merge(secret, { data: Object.fromEntries(keys.map((key) => [key, null])) }),
  )
  // Server-side apply leaves the defaults of a rolling update in place, and then rejects `Recreate`
  // because of them.
  const recreates = (object: KubeObject | undefined): boolean =>
    valueAt(object, ['spec', 'strategy', 'type']) === 'Recreate'
  const failed = byKey(newest.objects)
  const deployments =
    target.release.apply_method === 'ssa'
      ? target.objects.filter((object) => isA(CORE.Deployment, object))
      : []
  await inParallel(
    deployments.filter(
      (object) => recreates(object) && !recreates(failed.get(keyOfObject(object))),
    ),
    (object) =>
      kube.merge(
        refOf(object),
        { spec: { strategy: { type: 'Recreate', rollingUpdate: null } } },
        'helm',
      ),
  )
}
