// Which lists have to be watched to follow a release.
import type { Kube } from '../../kube/client.ts'
import type { Scope } from '../../kube/list-watch.ts'
import { type KubeObject, type Ref, typeOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { isJob, podLabelsOf, runsPods } from '../workload.ts'
import { commonSelector, selectorOfCrds } from './selectors.ts'

export type Feed = Pick<Scope, 'resource' | 'namespace' | 'labelSelector' | 'fieldSelector'>

export const feedKeyOf = (ref: Pick<Ref, 'apiVersion' | 'kind' | 'namespace'>): string =>
  `${typeOf(ref)}/${ref.namespace}`

/** For objects of one kind in one namespace. Pods are among the workloads. */
async function feedsOfKind(kube: Kube, alike: Ref[], objects: KubeObject[]): Promise<Feed[]> {
  const [first] = alike as [Ref]
  const { name, namespace } = first
  const resource = await kube.resourceOf(first)
  if (!resource || resource === CORE.Pod) return []
  // A narrower watch of Jobs would have to be replaced for each hook, and could miss an end.
  if (!isJob(first) && alike.every((other) => other.name === name)) {
    return [{ resource, namespace, fieldSelector: `metadata.name=${name}` }]
  }
  const labelSelector = resource === CORE.Crd ? selectorOfCrds(objects) : undefined
  return [{ resource, namespace, labelSelector }]
}

function feedsOfWorkloads(namespace: string | undefined, workloads: KubeObject[]): Feed[] {
  const ownedBy = (owners: KubeObject[], resource: Feed['resource']): Feed[] =>
    owners.length > 0
      ? [{ resource, namespace, labelSelector: commonSelector(owners.map(podLabelsOf)) }]
      : []
  const deployments = workloads.filter((object) => isA(CORE.Deployment, object))
  return [
    ...ownedBy(deployments, CORE.ReplicaSet),
    ...ownedBy(workloads, CORE.Pod),
    { resource: CORE.Event, namespace, fieldSelector: 'type=Warning' },
  ]
}

/** By key. They cover the `followed`, and the pods and warnings of the workloads among `objects`. */
export async function feedsFor(
  kube: Kube,
  objects: KubeObject[],
  followed: Ref[],
): Promise<Map<string, Feed>> {
  const ofKinds = await inParallel(Map.groupBy(followed, feedKeyOf).values(), (alike) =>
    feedsOfKind(kube, alike, objects),
  )
  const byNamespace = Map.groupBy(objects.filter(runsPods), ({ metadata }) => metadata.namespace)
  const ofWorkloads = [...byNamespace].map(([namespace, some]) => feedsOfWorkloads(namespace, some))
  const feeds = new Map<string, Feed>()
  for (const feed of [...ofKinds, ...ofWorkloads].flat()) {
    const { resource, namespace } = feed
    const key = feedKeyOf({ ...resource, namespace })
    // Two uses of one list need all of it.
    feeds.set(key, feeds.has(key) ? { resource, namespace } : feed)
  }
  return feeds
}
