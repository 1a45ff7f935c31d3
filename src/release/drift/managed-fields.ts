// Reads an object's managedFields, where the API server notes who last wrote each field. Pure.
import type { KubeObject } from '../../kube/object.ts'
import { isTree, type Tree } from '../../runtime/yaml.ts'
import { fieldOf, keysOf } from './content.ts'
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

export type ManagerEntry = NonNullable<KubeObject['metadata']['managedFields']>[number]

/** The entries of all but Helm and steady-helm, other than those for the status. */
export function othersEntries({ metadata }: KubeObject): ManagerEntry[] {
  return (metadata.managedFields ?? []).filter(
    ({ manager = '', subresource }) =>
      !OWN.includes(manager) && manager !== RESTARTER && subresource !== 'status',
  )
}

export function isAppliedServerSide({ metadata }: KubeObject): boolean {
  return (metadata.managedFields ?? []).some(
    ({ manager, operation }) => manager === HELM && operation === 'Apply',
  )
}

/** The object as if, of the others, only these had written it. */
export function asWrittenBy(object: KubeObject, entries: ManagerEntry[]): KubeObject {
  const own = (object.metadata.managedFields ?? []).filter(({ manager = '' }) =>
    OWN.includes(manager),
  )
  return { ...object, metadata: { ...object.metadata, managedFields: [...own, ...entries] } }
}

/** A list's items go by their key fields, as `k:{"name":"app"}`, or by value, as `v:"a"`. */
class HeldItems {
  /** The fields that every key has. */
  readonly #fields: string[]
  readonly #byValues: Map<string, { key: unknown; set: unknown }[]>

  constructor(list: Tree) {
    const items = Object.entries(list)
      .filter(([name]) => /^[kv]:/.test(name))
      .map(([name, set]) => ({ key: JSON.parse(name.slice(2)) as unknown, set }))
    const isInAll = (field: string): boolean =>
      items.every(({ key }) => fieldOf(key, field) !== undefined)
    this.#fields = keysOf(items[0]?.key).filter(isInAll)
    this.#byValues = Map.groupBy(items, ({ key }) => this.#valuesOf(key))
  }

  setsOf(item: unknown): unknown[] {
    const alike = this.#byValues.get(this.#valuesOf(item)) ?? []
    return alike.filter(({ key }) => isPartOf(key, item)).map(({ set }) => set)
  }

  #valuesOf(item: unknown): string {
    return (isTree(item) ? this.#fields.map((field) => item[field]) : [item]).join()
  }
}

/** What some of the managers hold of one value, and of the values in it. */
export class ManagedFields {
  readonly #sets: Tree[]
  #items: HeldItems[] | undefined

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

  item(item: unknown): ManagedFields {
    this.#items ??= this.#sets.map((set) => new HeldItems(set))
    return new ManagedFields(this.#items.flatMap((items) => items.setsOf(item)))
  }
}
