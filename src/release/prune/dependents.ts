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

/** At any depth, so that a CronJob or a custom resource counts as well as a Deployment. */
function mentions({ spec }: KubeObject, field: string, name: string): boolean {
  return leavesOf(spec).some(([path, value]) => path.at(-1) === field && value === name)
}

function standsOn(object: KubeObject, base: KubeObject): boolean {
  const { name, namespace } = base.metadata
  if (keyOfObject(object) === keyOfObject(base)) return true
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

/** Whether one of `objects` that stands on this data names the Secret. */
export function isReadWith(secret: KubeObject, data: KubeObject, objects: KubeObject[]): boolean {
  const namesIt = ({ spec }: KubeObject): boolean =>
    leavesOf(spec).some(([, value]) => value === secret.metadata.name)
  return objects.some((object) => standsOn(object, data) && namesIt(object))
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
    (secret) => mayBePassword(secret) && locked.some((one) => isReadWith(secret, one, listed)),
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
