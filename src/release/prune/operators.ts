// Which workloads could be the operator that has to clear a custom resource's finalizer. Pure.
import type { V1ClusterRole, V1RoleBinding } from '@kubernetes/client-node'
import { groupOf, type KubeObject } from '../../kube/object.ts'
import { podSpecOf, runsPods } from '../../readiness/workload.ts'

type Binding = KubeObject & Partial<Pick<V1RoleBinding, 'roleRef' | 'subjects'>>
type Role = KubeObject & Pick<V1ClusterRole, 'rules' | 'aggregationRule'>

/** A role from outside the release may grant anything. */
function mayGrant({ roleRef }: Binding, groups: string[], release: KubeObject[]): boolean {
  const role: Role | undefined = release.find(
    ({ kind, metadata }) => kind === roleRef?.kind && metadata.name === roleRef.name,
  )
  if (!role || role.aggregationRule) return true
  return (role.rules ?? []).some(({ apiGroups = [] }) =>
    apiGroups.some((group) => group === '*' || groups.includes(group)),
  )
}

/** Whether the `release` may give the workload rights to any of `held`. */
export function mayBeOperatorOf(
  held: KubeObject[],
  workload: KubeObject,
  release: KubeObject[],
): boolean {
  if (!runsPods(workload)) return false
  const pod = podSpecOf(workload)
  if (!pod) return true
  const account = pod.serviceAccountName || pod.serviceAccount || 'default'
  const namesAccount = ({ subjects }: Binding): boolean =>
    subjects?.some(({ kind, name }) => kind !== 'ServiceAccount' || name === account) ?? true
  return release
    .filter(({ kind }) => kind.endsWith('RoleBinding'))
    .some((binding) => namesAccount(binding) && mayGrant(binding, held.map(groupOf), release))
}
