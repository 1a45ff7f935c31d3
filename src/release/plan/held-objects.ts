// Which of Helm's writes wait for the trial: those that users, or the pods which serve them, would
// notice. All else passes, since the trial pod may need it. Pure.
import { isBuiltIn } from '../../kube/built-in.ts'
import { imagesOf } from '../../kube/images.ts'
import { groupOf, keyOfObject, type KubeObject, nameOfObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { holdsConfig } from '../../readiness/config-reads.ts'
import { runsPods, runsToEnd, selects, settingsReadBy } from '../../readiness/workload.ts'
import { podTemplateSpecOf } from './restarts.ts'

const ROUTE =
  /^(Ingress|Endpoints|EndpointSlice|Gateway|\w*Route(TCP|UDP)?|VirtualService|DestinationRule|HTTPProxy|Mapping|Middleware|TraefikService|VirtualServer|TargetGroupBinding)$/

const AUTOSCALER = /^((Horizontal|Vertical)PodAutoscaler|ScaledObject|ScaledJob)$/

export interface Live {
  /** What exists, by key. */
  existing: Map<string, KubeObject>
  /** The ConfigMaps and Secrets that exist and are to change, as `namespace/Kind/name`. */
  changedConfig: Set<string>
  services: KubeObject[]
  /** Those of the workloads that the new revision drops. */
  droppedImages: string[]
}

export const placeOf = (object: KubeObject): string =>
  `${object.metadata.namespace}/${nameOfObject(object)}`

/** It acts on the live pods or their traffic, even if it is new. */
const actsOnLive = (object: KubeObject): boolean =>
  (object.kind === 'CronJob' && groupOf(object) === 'batch') ||
  ROUTE.test(object.kind) ||
  AUTOSCALER.test(object.kind)

const repositoryOf = (image: string): string => image.replace(/(:[^:/@]+)?(@.*)?$/, '')

/** A worker that was renamed is no new dependency, but the new version of what is live. */
const succeedsDropped = (object: KubeObject, { droppedImages }: Live): boolean =>
  !runsToEnd(object) &&
  imagesOf([object]).some(
    (image) =>
      !droppedImages.includes(image) &&
      droppedImages.map(repositoryOf).includes(repositoryOf(image)),
  )

/** A custom resource with a pod template, such as an Argo Rollout, is one too. */
const isWorkload = (object: KubeObject): boolean =>
  runsPods(object) || (!isBuiltIn(object) && Array.isArray(podTemplateSpecOf(object)?.containers))

/** Whether an object of this sort is left as it is, if it exists. */
export function keepsUntilTried(object: KubeObject): boolean {
  return (
    isA(CORE.Service, object) || actsOnLive(object) || isWorkload(object) || holdsConfig(object)
  )
}

export function waitsForTrial(object: KubeObject, live: Live): boolean {
  if (live.existing.has(keyOfObject(object))) return keepsUntilTried(object)
  if (!isWorkload(object)) return actsOnLive(object)
  const spec = podTemplateSpecOf(object) ?? (object.spec as Parameters<typeof settingsReadBy>[0])
  return (
    settingsReadBy(spec).some((name) =>
      live.changedConfig.has(`${object.metadata.namespace}/${name}`),
    ) ||
    live.services.some((service) => selects(service, object)) ||
    succeedsDropped(object, live)
  )
}
