// An Argo Rollout with `workloadRef` takes its pod template from another object in its namespace.
import { keyOf, type KubeObject, type Ref, typeOf } from '../kube/object.ts'
import { text } from './rules/status.ts'

const SUPPORTED = new Set(['Deployment.apps', 'ReplicaSet.apps', 'PodTemplate'])

export function workloadRefOf(object: KubeObject): Ref | undefined {
  if (typeOf(object) !== 'Rollout.argoproj.io') return undefined
  const ref = {
    apiVersion: text(object.spec, 'workloadRef', 'apiVersion'),
    kind: text(object.spec, 'workloadRef', 'kind'),
    name: text(object.spec, 'workloadRef', 'name'),
    namespace: object.metadata.namespace,
  }
  return ref.name && SUPPORTED.has(typeOf(ref)) ? ref : undefined
}

/** Undefined if the object refers to no workload, or to none among these, which are by key. */
export function workloadGenerationOf(
  object: KubeObject,
  objects: Map<string, KubeObject>,
): number | undefined {
  const ref = workloadRefOf(object)
  return ref && objects.get(keyOf(ref))?.metadata.generation
}
