// Deleting a Namespace or a CRD deletes all that it holds, whoever put it there.
import type { Kube } from '../../kube/client.ts'
import { ApiError, ignoring, isForbidden, isNotFound } from '../../kube/faults.ts'
import {
  groupOf,
  keyOfObject,
  type KubeObject,
  nameOfObject,
  type Ref,
  refOf,
} from '../../kube/object.ts'
import { CORE, isA, type Resource } from '../../kube/resource.ts'
import { messageOf } from '../../runtime/errors.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { valueAt } from '../../runtime/yaml.ts'
import { isUnreadable } from '../errors.ts'
import { kindsOf } from '../plan/crds.ts'
import type { Session } from '../session.ts'
import { LOCK_LABEL } from '../storage/lock/stored-lock.ts'
import { isKept, isOwnedBy } from './marks.ts'
import type { Candidate } from './policy.ts'

const IN_EVERY_NAMESPACE =
  /^(ServiceAccount\/(default|builder|deployer)|RoleBinding\/system:.*|ConfigMap\/.*(-ca\.crt|-ca-root-cert|-ca-crl))$/
// A kind whose conversion webhook has just been deleted will never be listed again.
const RETRY_FOR = 20_000

/** Why an object keeps what holds it alive, whoever it belongs to. */
function reasonIn(object: KubeObject): string | undefined {
  const { labels = {} } = object.metadata
  const isStorage = object.kind === CORE.Secret.kind || object.kind === CORE.ConfigMap.kind
  const release = isStorage
    ? labels.owner === 'helm'
      ? labels.name
      : labels[LOCK_LABEL]
    : undefined
  if (release) return `it holds the release ${release}`
  return isKept(object) ? `it holds ${nameOfObject(object)}, which is marked keep` : undefined
}

/** The objects in a namespace, and the kinds that this account may not list there. */
async function contentsOfNamespace(
  kube: Kube,
  namespace: string,
): Promise<{ objects: KubeObject[]; unread: Resource[] }> {
  const kinds = (await kube.servedKinds()).filter(
    ({ namespaced, listable, kind }) => namespaced && listable && kind !== CORE.Event.kind,
  )
  const preferred = new Map(
    kinds.reverse().map((resource) => [`${groupOf(resource)}/${resource.plural}`, resource]),
  )
  const found = await inParallel(preferred.values(), (resource) =>
    listMetadata(kube, resource, namespace).catch(ignoring(isForbidden)),
  )
  return {
    objects: found.flatMap((objects) => objects ?? []),
    unread: [...preferred.values()].filter((_, index) => !found[index]),
  }
}

/** A kind can be gone again by now, since anyone may delete a CRD. */
async function listMetadata(
  kube: Kube,
  resource: Resource,
  namespace?: string,
): Promise<KubeObject[]> {
  const listed = kube.list(resource, namespace, { metadataOnly: true })
  return (await listed.catch(ignoring(isNotFound)))?.items ?? []
}

/** Why a preview's own namespace must not be deleted. All else in it goes with the preview. */
export async function reasonToKeepPreviewNamespace(
  kube: Kube,
  namespace: string,
): Promise<string | undefined> {
  const { objects, unread } = await contentsOfNamespace(kube, namespace)
  // Another kind that this account may not list, it has not made either. But these could hide a
  // release, or data.
  const vital = unread.find((resource) =>
    [CORE.Secret, CORE.ConfigMap, CORE.Pvc].some((one) => isA(one, resource)),
  )
  return vital
    ? `there is no permission to see whether it holds ${vital.plural} that must stay`
    : objects.map(reasonIn).find(Boolean)
}

/** What the cluster puts into every namespace, or beside every Service or account. */
function isClustersOwn({ kind, metadata: { name, annotations } }: KubeObject): boolean {
  return (
    ['Endpoints', 'Lease'].includes(kind) ||
    IN_EVERY_NAMESPACE.test(`${kind}/${name}`) ||
    Boolean(annotations?.['kubernetes.io/service-account.name'])
  )
}

/** The first of the objects that is not among `own`, nor owned by one that is, at any depth. */
async function findOthersObject(
  kube: Kube,
  objects: KubeObject[],
  own: Set<string>,
): Promise<KubeObject | undefined> {
  const byUid = new Map<string | undefined, KubeObject | undefined>(
    objects.map((object) => [object.metadata.uid, object]),
  )
  const isOthers = async (object: KubeObject, seen: string[]): Promise<boolean> => {
    const { namespace, deletionTimestamp, ownerReferences = [] } = object.metadata
    if (deletionTimestamp || own.has(keyOfObject(object)) || isClustersOwn(object)) return false
    for (const { uid, ...owner } of ownerReferences) {
      // What owns itself is never collected.
      if (seen.includes(uid)) return true
      if (!byUid.has(uid)) {
        const live = await kube.get({ ...owner, namespace }, { metadataOnly: true })
        byUid.set(uid, live?.metadata.uid === uid ? live : undefined)
      }
      const live = byUid.get(uid)
      if (live && (await isOthers(live, [...seen, uid]))) return true
    }
    return ownerReferences.length === 0
  }
  for (const object of objects) if (await isOthers(object, [])) return object
  return undefined
}

async function contentsOfCrd(kube: Kube, ref: Ref): Promise<KubeObject[]> {
  const crd = await kube.get(ref)
  if (!crd) return []
  const [type] = kindsOf(crd)
  if (!type) throw new ApiError(404, 'it serves no version')
  const plural = String(valueAt(crd, ['spec', 'names', 'plural']))
  return listMetadata(kube, { ...type, plural, namespaced: false })
}

async function reasonToKeep(
  kube: Kube,
  holder: KubeObject,
  own: Set<string>,
): Promise<string | undefined> {
  const unknown = 'it could not be read whether it holds objects of others'
  try {
    const { objects, unread } = isA(CORE.Crd, holder)
      ? { objects: await contentsOfCrd(kube, refOf(holder)), unread: [] }
      : await contentsOfNamespace(kube, holder.metadata.name)
    const marked = objects.map(reasonIn).find(Boolean)
    if (marked) return marked
    const other = await findOthersObject(kube, objects, own)
    if (other) return `it holds ${nameOfObject(other)}, which does not go with it`
    return unread[0] && `${unknown}: there is no permission to list ${unread[0].plural}`
  } catch (error) {
    if (!isUnreadable(error)) throw error
    return `${unknown}: ${messageOf(error)}`
  }
}

/**
 * Marks the Namespaces and CRDs among the candidates that must stay for what they hold. `alsoOwn`
 * is what else is the release's, and may go with them.
 */
export function withContents(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  candidates: Candidate[],
  alsoOwn: KubeObject[] = [],
): Promise<Candidate[]> {
  const going = candidates.filter(({ live, need }) => !need && isOwnedBy(live, settings))
  const own = new Set([...going.map(({ live }) => live), ...alsoOwn].map(keyOfObject))
  const reading = kube.with({ retryFor: Math.min(kube.policy.retryFor, RETRY_FOR) })
  return inParallel(candidates, async (candidate) => {
    const { live, manifest, need } = candidate
    // The release's own namespace stays in any case.
    const isOtherNamespace = isA(CORE.Namespace, live) && live.metadata.name !== settings.namespace
    const isAtStake = (isOtherNamespace || isA(CORE.Crd, live)) && !need && !isKept(live, manifest)
    return isAtStake ? { ...candidate, need: await reasonToKeep(reading, live, own) } : candidate
  })
}
