import { groupOf } from './object.ts'

// Listed by name, since many CRDs live under k8s.io too.
const BUILT_IN_GROUPS = new Set([
  ...['', 'apps', 'autoscaling', 'batch', 'extensions', 'policy'],
  ...`admissionregistration apiextensions apiregistration authentication authorization certificates coordination
    discovery events flowcontrol.apiserver internal.apiserver networking node rbac.authorization resource
    scheduling storage storagemigration`
    .split(/\s+/)
    .map((name) => `${name}.k8s.io`),
])

/** Whether the kind belongs to one of Kubernetes' own API groups. */
export function isBuiltIn(type: { apiVersion: string; kind?: string }): boolean {
  return BUILT_IN_GROUPS.has(groupOf(type))
}
