// Deleting a PVC, volume, CRD or Namespace breaks or deletes what stands on it. Pure.
import { groupOf, keyOfObject, type KubeObject, nameOfObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { isStatefulSet } from '../../readiness/workload.ts'
import { leavesOf, valueAt } from '../../runtime/yaml.ts'
import {
  holdsData,
  isFilledByOthers,
  isPvc,
  isPvcOf,
  mayBePassword,
  mayNeedPassword,
  takesDataWithIt,
} from './data.ts'
import type { Candidate, Decision } from './policy.ts'

const mentionsByObject = new WeakMap<KubeObject, Map<unknown, Set<string | undefined>>>()

/**
 * The fields that hold each value of its spec. At any depth, so that a CronJob or a custom resource
 * counts as well as a Deployment.
 */
function mentionsOf(object: KubeObject): Map<unknown, Set<string | undefined>> {
  const known = mentionsByObject.get(object)
  if (known) return known
  const fields = new Map<unknown, Set<string | undefined>>()
  for (const [path, value] of leavesOf(object.spec)) {
    fields.set(value, (fields.get(value) ?? new Set<string | undefined>()).add(path.at(-1)))
  }
  mentionsByObject.set(object, fields)
  return fields
}

function mentions(object: KubeObject, field: string, name: string): boolean {
  return mentionsOf(object).get(name)?.has(field) ?? false
}

function standsOn(object: KubeObject, base: KubeObject): boolean {
  const { name, namespace } = base.metadata
  if (object.metadata.name === name && keyOfObject(object) === keyOfObject(base)) return true
  if (isPvc(base)) {
    return (
      isPvcOf(object, base) ||
      (object.metadata.namespace === namespace && mentions(object, 'claimName', name))
    )
  }
  if (isA(CORE.Namespace, base)) return object.metadata.namespace === name
  if (isA(CORE.Crd, base)) {
    return (
      groupOf(object) === valueAt(base, ['spec', 'group']) &&
      object.kind === valueAt(base, ['spec', 'names', 'kind'])
    )
  }
  const isReserved = (field: 'name' | 'namespace'): boolean =>
    valueAt(base, ['spec', 'claimRef', field]) === object.metadata[field]
  return (
    mentions(object, 'volumeName', name) ||
    (isPvc(object) && isReserved('name') && isReserved('namespace'))
  )
}

/** Whether one of `objects` names the Secret, and stands on some of this data. */
export function isReadWith(secret: KubeObject, data: KubeObject[], objects: KubeObject[]): boolean {
  return objects.some(
    (object) =>
      mentionsOf(object).has(secret.metadata.name) && data.some((one) => standsOn(object, one)),
  )
}

/** The PVCs that an object mounts by name. Nothing but their names is known. */
export function pvcsMountedBy({ spec, metadata: { namespace } }: KubeObject): KubeObject[] {
  const { apiVersion, kind } = CORE.Pvc
  return [...leavesOf(spec)]
    .filter(([path]) => path.at(-1) === 'claimName')
    .map(([, name]) => ({ apiVersion, kind, metadata: { name: String(name), namespace } }))
}

/**
 * Those of the objects that leave a release which hold data, and the Secrets among them that may
 * open it or that others have filled. `listed` is what the release had.
 */
export function dataAmong(
  leaving: KubeObject[],
  { listed, existing }: { listed: KubeObject[]; existing: Map<string, KubeObject> },
): KubeObject[] {
  const data = leaving.filter(takesDataWithIt)
  const sets = leaving.filter(isStatefulSet)
  const disks = [...existing.values()].filter(
    (pvc) => isPvc(pvc) && sets.some((set) => isPvcOf(set, pvc)),
  )
  const locked = [...data, ...disks].filter(mayNeedPassword)
  const passwords = leaving.filter(
    (secret) => mayBePassword(secret) && isReadWith(secret, locked, listed),
  )
  const filled = leaving.filter(
    (secret) =>
      isA(CORE.Secret, secret) && isFilledByOthers(existing.get(keyOfObject(secret)) ?? secret),
  )
  return [...data, ...passwords, ...filled]
}

/**
 * Those of the manifests in `leaving` that must stay for the sake of `staying`: by key, with the
 * reason.
 */
export function stillNeeded(leaving: KubeObject[], staying: KubeObject[]): Map<string, string> {
  const needed = new Map<string, string>()
  const candidates = leaving.filter(holdsData)
  // What has to stay has needs of its own, as a PVC has its volume.
  for (let users = staying; users.length > 0;) {
    const found: KubeObject[] = []
    for (const base of candidates.filter((candidate) => !needed.has(keyOfObject(candidate)))) {
      const user = users.find((object) => standsOn(object, base))
      if (!user) continue
      const isMoved = keyOfObject(user) === keyOfObject(base)
      needed.set(
        keyOfObject(base),
        isMoved
          ? 'the chart still has it, outside its manifest'
          : `${nameOfObject(user)} still needs it`,
      )
      found.push(base)
    }
    users = found
  }
  return needed
}

/**
 * Marks the candidates that must stay for the sake of those that `decide` leaves, such as the PVC
 * of a kept StatefulSet.
 */
export function withNeeds(
  candidates: Candidate[],
  decide: (candidate: Candidate) => Decision,
): Candidate[] {
  const objectOf = ({ manifest, live }: Candidate): KubeObject => manifest ?? live
  const { delete: doomed = [], leave = [] } = Object.groupBy(candidates, (candidate) => {
    const decision = decide(candidate)
    return typeof decision === 'string' ? decision : 'leave'
  })
  const needed = stillNeeded(doomed.map(objectOf), leave.map(objectOf))
  return candidates.map((candidate) => ({
    ...candidate,
    need: needed.get(keyOfObject(candidate.live)) ?? candidate.need,
  }))
}
