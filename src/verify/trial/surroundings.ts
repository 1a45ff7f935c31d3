import type { Kube } from '../../kube/client.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import type { KubeObject } from '../../kube/object.ts'
import { CORE, isA, type Resource } from '../../kube/resource.ts'
import type { Surroundings } from './isolation.ts'

/** Without the right to list network policies, only the `coming` ones are known. */
export async function readSurroundings(
  kube: Kube,
  namespace: string | undefined,
  coming: KubeObject[],
): Promise<Surroundings> {
  const [services, policies] = await Promise.all([
    kube.list(CORE.Service, namespace),
    kube.list(CORE.NetworkPolicy, namespace).catch(ignoring(isForbidden)),
  ])
  const own = (resource: Resource): KubeObject[] =>
    coming.filter((object) => isA(resource, object) && object.metadata.namespace === namespace)
  return {
    services: [...services.items, ...own(CORE.Service)],
    policies: [...(policies?.items ?? []), ...own(CORE.NetworkPolicy)],
  } as Surroundings
}
