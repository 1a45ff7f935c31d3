// Deleting a Namespace deletes all that is in it, whoever put it there.
import { inParallel } from '../../kube/client.ts'
import { ignoring, isForbidden, isNotFound } from '../../kube/faults.ts'
import { groupOf, type KubeObject, nameOfObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { type Candidate, isKept } from './policy.ts'
import { LOCK_LABEL } from '../lock/stored-lock.ts'
import type { Session } from '../session.ts'

/** Why an object keeps its namespace alive, if it does. */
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

/** Why a namespace must not be deleted, going by all that is in it now. */
export async function reasonToKeep(
  { kube }: Session,
  namespace: string,
): Promise<string | undefined> {
  const kinds = (await kube.servedKinds()).filter(
    ({ namespaced, listable, kind }) => namespaced && listable && kind !== CORE.Event.kind,
  )
  const preferred = new Map(
    kinds.reverse().map((resource) => [`${groupOf(resource)}/${resource.plural}`, resource]),
  )
  const options = {
    metadataOnly: true,
    keep: (object: KubeObject) => reasonIn(object) !== undefined,
  }
  // A kind can be gone again by now, since anyone may delete a CRD.
  const found = await inParallel(preferred.values(), (resource) =>
    kube.list(resource, namespace, options).catch(ignoring(isForbidden, isNotFound)),
  )
  // Another kind that this account may not list, it has not made either. But these could hide a
  // release, or data.
  const unseen = [...preferred.values()].find(
    (resource, index) =>
      !found[index] &&
      [CORE.Secret, CORE.ConfigMap, CORE.Pvc].some((vital) => isA(vital, resource)),
  )
  if (unseen) {
    return `there is no permission to see whether it holds ${unseen.plural} that must stay`
  }
  return found.flatMap((listed) => listed?.items ?? []).map(reasonIn)[0]
}

/**
 * Marks the Namespaces among the candidates that must stay for what they hold. The release's own
 * stays in any case.
 */
export function withNamespaceContents(
  session: Session,
  candidates: Candidate[],
): Promise<Candidate[]> {
  return inParallel(candidates, async (candidate) => {
    const { name } = candidate.live.metadata
    const isAtStake = isA(CORE.Namespace, candidate.live) && name !== session.settings.namespace
    return isAtStake
      ? { ...candidate, need: candidate.need ?? (await reasonToKeep(session, name)) }
      : candidate
  })
}
