// Reads an object's managedFields, where the API server notes who last wrote each field. Pure.
import type { KubeObject } from '../../kube/object.ts'
import { isTree, type Tree } from '../../runtime/yaml.ts'
import { isPartOf } from './lists.ts'

export const HELM = 'helm'
export const STEADY_HELM = 'steady-helm'
/** A manager apart, so that neither Helm nor the comparison takes a restart's label away again. */
export const RESTARTER = 'steady-helm-restart'
// The first server-side apply gives this name to whoever wrote the object before.
const OWN = [HELM, STEADY_HELM, 'before-first-apply']

/** These change what a chart states as part of their job, as an autoscaler does with `replicas`. */
export const CONTROLLERS =
  /^((kube|openshift)-controller-manager|clusterrole-aggregation-controller|keda.*|.*autoscaler.*|pod_nanny)$/
export const PEOPLES_TOOLS = /^(kubectl.*|oc|k9s|dashboard|headlamp|rancher|node-fetch|Mozilla)$/

export type ManagerEntry = NonNullable<KubeObject['metadata']['managedFields']>[number]

/** The entries of all but Helm and steady-helm, other than those for the status. */
export function othersEntries({ metadata }: KubeObject): ManagerEntry[] {
  return (metadata.managedFields ?? []).filter(
    ({ manager = '', subresource }) =>
      !OWN.includes(manager) && manager !== RESTARTER && subresource !== 'status',
  )
}

/** The object as if, of the others, only these had written it. */
export function asWrittenBy(object: KubeObject, entries: ManagerEntry[]): KubeObject {
  const own = (object.metadata.managedFields ?? []).filter(({ manager = '' }) =>
    OWN.includes(manager),
  )
  return { ...object, metadata: { ...object.metadata, managedFields: [...own, ...entries] } }
}

/** What some of the managers hold of one value, and of the values in it. */
export class ManagedFields {
  readonly #sets: Tree[]

  private constructor(sets: unknown[]) {
    this.#sets = sets.filter(isTree)
  }

  static of({ metadata }: KubeObject, counts: (entry: ManagerEntry) => boolean): ManagedFields {
    const entries = (metadata.managedFields ?? []).filter(counts)
    return new ManagedFields(entries.map(({ fieldsV1 }) => fieldsV1))
  }

  static ofHelm(object: KubeObject): ManagedFields {
    return ManagedFields.of(object, ({ manager = '' }) => OWN.includes(manager))
  }

  /** With `since`, only of those who have written since then. A scaler's entry has no time. */
  static ofOthers(
    object: KubeObject,
    { since, except }: { since?: string; except?: RegExp } = {},
  ): ManagedFields {
    const sets = ManagedFields.of(
      object,
      ({ manager = '', time }) =>
        !OWN.includes(manager) && !except?.test(manager) && !(since && time && time < since),
    ).#sets
    // Whoever applies a Secret's `stringData` is noted for that, though it lands in `data`.
    const asData = sets.map((set) => ({ 'f:data': set['f:stringData'] }))
    return new ManagedFields([...sets, ...asData])
  }

  get holdsAny(): boolean {
    return this.#sets.length > 0
  }

  /** True for a scalar, and for a list or map that is only ever written as one. */
  get holdsWhole(): boolean {
    return this.#sets.some((set) => Object.keys(set).length === 0)
  }

  field(name: string): ManagedFields {
    return new ManagedFields(this.#sets.map((set) => set[`f:${name}`]))
  }

  /** A list's items go by their key fields, as `k:{"name":"app"}`, or by value, as `v:"a"`. */
  item(item: unknown): ManagedFields {
    const names = (key: string): boolean =>
      /^[kv]:/.test(key) && isPartOf(JSON.parse(key.slice(2)), item)
    return new ManagedFields(
      this.#sets.flatMap((set) =>
        Object.keys(set)
          .filter(names)
          .map((key) => set[key]),
      ),
    )
  }
}
