import type { V1CustomResourceDefinition } from '@kubernetes/client-node'
import type { Kube } from '../../kube/client.ts'
import { ignoring, isRejection } from '../../kube/faults.ts'
import { valuesAt } from '../../kube/json-path.ts'
import { groupOf, keyOfObject, type KubeObject } from '../../kube/object.ts'
import { CORE, pathOf, refTo, type Resource, rootOf } from '../../kube/resource.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { leavesOf } from '../../runtime/yaml.ts'
import { PAST, STATUS_COLUMN } from '../rules/vocabulary.ts'
import type { Column } from '../verdict.ts'

interface Table {
  columnDefinitions?: { name: string }[]
  rows?: { cells: unknown[] }[]
}

const AS_TABLE = 'application/json;as=Table;g=meta.k8s.io;v=v1,application/json'

const kindOf = ({ apiVersion, kind }: KubeObject): string => `${apiVersion}/${kind}`
const tellsOfHealth = ({ name }: { name: string }): boolean =>
  STATUS_COLUMN.test(name) && !PAST.test(name) && !/^(desired|target|error|fail)/i.test(name)
const asText = (value: unknown): string =>
  ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : ''
const isFromSpec = ({ value }: Column, { spec, status }: KubeObject): boolean => {
  const isIn = (part: unknown): boolean =>
    [...leavesOf(part)].some(([, one]) => asText(one) === value)
  return value !== '' && isIn(spec) && !isIn(status)
}

/** The columns that tell how a custom resource is: from its CRD, or else from the API server. */
export class PrinterColumns {
  /** By kind. `table` where the CRD cannot be read, and the kind may have such columns. */
  readonly #paths = new Map<string, { name: string; jsonPath: string }[] | 'table'>()
  /** By key. */
  readonly #rows = new Map<string, { version?: string; columns: Column[] }>()
  readonly #kube: Kube

  constructor(kube: Kube) {
    this.#kube = kube
  }

  /** Asks only for what `of` does not know of these objects yet. */
  async read(objects: KubeObject[]): Promise<void> {
    await inParallel(Map.groupBy(objects, kindOf), async ([kind, alike]) => {
      const [first] = alike as [KubeObject]
      const resource = await this.#kube.resourceOf(first)
      if (!resource) return
      if (!this.#paths.has(kind)) this.#paths.set(kind, await this.#pathsOf(resource, first))
      if (this.#paths.get(kind) === 'table') {
        await inParallel(alike, (one) => this.#readRow(resource, one))
      }
    })
  }

  of(object: KubeObject): Column[] {
    const paths = this.#paths.get(kindOf(object)) ?? []
    if (paths === 'table') return this.#rows.get(keyOfObject(object))?.columns ?? []
    return paths.flatMap(({ name, jsonPath }) => {
      const values = valuesAt(object, jsonPath)
      return values ? [{ name, value: asText(values[0]) }] : []
    })
  }

  async #pathsOf(
    resource: Resource,
    example: KubeObject,
  ): Promise<{ name: string; jsonPath: string }[] | 'table'> {
    const ref = refTo(CORE.Crd, undefined, `${resource.plural}.${groupOf(resource)}`)
    const crd = await this.#kube.get(ref).catch(ignoring(isRejection))
    if (!crd) {
      const columns = await this.#readRow(resource, example)
      return columns.length > 0 && (await this.#hasStatus(resource)) ? 'table' : []
    }
    const { versions } = (crd as KubeObject & Pick<V1CustomResourceDefinition, 'spec'>).spec
    const version = versions.find(({ name }) => resource.apiVersion.endsWith(`/${name}`))
    return (version?.additionalPrinterColumns ?? []).filter(
      (column) => tellsOfHealth(column) && column.jsonPath.startsWith('.status'),
    )
  }

  /** A table does not say where a column is from. Without this subresource, that is the spec. */
  async #hasStatus({ apiVersion, plural }: Resource): Promise<boolean> {
    const listing = await this.#kube
      .request<{ resources?: { name: string }[] }>({ path: rootOf(apiVersion) })
      .catch(ignoring(isRejection))
    return listing?.resources?.some(({ name }) => name === `${plural}/status`) ?? false
  }

  async #readRow(resource: Resource, object: KubeObject): Promise<Column[]> {
    const { namespace, name, resourceVersion: version } = object.metadata
    const known = this.#rows.get(keyOfObject(object))
    if (known && known.version === version) return known.columns
    const table = await this.#kube
      .request<Table>({ path: pathOf(resource, namespace, name), accept: AS_TABLE })
      .catch(ignoring(isRejection))
    const columns = (table?.columnDefinitions ?? [])
      .map(({ name }, index) => ({ name, value: asText(table?.rows?.[0]?.cells[index]) }))
      .filter((column) => tellsOfHealth(column) && !isFromSpec(column, object))
    this.#rows.set(keyOfObject(object), { version, columns })
    return columns
  }
}
