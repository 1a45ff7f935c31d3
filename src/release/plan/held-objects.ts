// Which of Helm's writes wait for the trial: those that users, or the pods which serve them, would
// notice. All else passes, since the trial pod may need it. Pure.
import { isBuiltIn } from '../../kube/built-in.ts'
import { groupOf, keyOfObject, type KubeObject, nameOfObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { holdsConfig } from '../../readiness/config-reads.ts'
import { runsPods, selects, settingsReadBy } from '../../readiness/workload.ts'
import { podTemplateSpecOf } from './restarts.ts'

const ROUTE =
  /^(Ingress|Endpoints|EndpointSlice|Gateway|\w*Route(TCP|UDP)?|VirtualService|DestinationRule|HTTPProxy|Mapping|Middleware|TraefikService|VirtualServer|TargetGroupBinding)$/

export interface Live {
  /** What exists, by key. */
  existing: Map<string, KubeObject>
  /** The ConfigMaps and Secrets that exist and are to change, as `namespace/Kind/name`. */
  changedConfig: Set<string>
  services: KubeObject[]
}

export const placeOf = (object: KubeObject): string =>
  `${object.metadata.namespace}/${nameOfObject(object)}`

const isCronJob = (object: KubeObject): boolean =>
  object.kind === 'CronJob' && groupOf(object) === 'batch'

/** A custom resource with a pod template, such as an Argo Rollout, is one too. */
const isWorkload = (object: KubeObject): boolean =>
  runsPods(object) || (!isBuiltIn(object) && Array.isArray(podTemplateSpecOf(object)?.containers))

/** Whether an object of this sort is left as it is, if it exists. */
export function keepsUntilTried(object: KubeObject): boolean {
  const isServing = isA(CORE.Service, object) || ROUTE.test(object.kind)
  return isServing || isCronJob(object) || isWorkload(object) || holdsConfig(object)
}

export function waitsForTrial(object: KubeObject, live: Live): boolean {
  if (live.existing.has(keyOfObject(object))) return keepsUntilTried(object)
  if (!isWorkload(object)) return isCronJob(object) || ROUTE.test(object.kind)
  const spec = podTemplateSpecOf(object) ?? (object.spec as Parameters<typeof settingsReadBy>[0])
  return (
    settingsReadBy(spec).some((name) =>
      live.changedConfig.has(`${object.metadata.namespace}/${name}`),
    ) || live.services.some((service) => selects(service, object))
  )
}
