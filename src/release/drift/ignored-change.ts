import type { KubeObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { valueAt } from '../../runtime/yaml.ts'
import type { Subject } from './compare.ts'

/**
 * Says what the API server would accept of an update, and yet not do. No dry run shows that: it
 * keeps a Service's address unless the update names another, and `None` counts as one. Pure.
 */
export function ignoredChangeOf(
  live: KubeObject,
  { wanted, earlier }: Subject,
): string | undefined {
  const isHeadless = (service: unknown): boolean =>
    valueAt(service, ['spec', 'clusterIP']) === 'None' ||
    valueAt(service, ['spec', 'clusterIPs', '0']) === 'None'
  const isToGetAddress =
    isA(CORE.Service, wanted) &&
    !isHeadless(wanted) &&
    valueAt(wanted, ['spec', 'type']) !== 'ExternalName' &&
    (earlier.length === 0 || earlier.some(isHeadless))
  return isToGetAddress && isHeadless(live)
    ? 'spec.clusterIP: a headless Service cannot get an address, and the API server would ignore the change. Give the Service a new name, or delete it first'
    : undefined
}
