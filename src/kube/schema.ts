import type { Kube } from './client.ts'
import { ignoring, isRejection } from './faults.ts'
import { groupOf } from './object.ts'
import { rootOf } from './resource.ts'

interface Schema {
  $ref?: string
  allOf?: Schema[]
  items?: Schema
  properties?: Record<string, Schema>
  additionalProperties?: Schema | boolean
  'x-kubernetes-preserve-unknown-fields'?: boolean
  'x-kubernetes-group-version-kind'?: { group: string; kind: string }[]
}

interface OpenApi {
  components?: { schemas?: Record<string, Schema> }
}

export const SCHEMA_INDEX = '/openapi/v3'

export function schemaPathOf(apiVersion: string): string {
  return SCHEMA_INDEX + rootOf(apiVersion)
}

function hasPath(schema: Schema | undefined, path: string[], all: Record<string, Schema>): boolean {
  const [key, ...rest] = path
  const reference = (schema?.allOf?.[0] ?? schema)?.$ref?.split('/').at(-1)
  if (reference) return hasPath(all[reference], path, all)
  if (key === undefined || !schema) return true
  const { items, properties, additionalProperties: values } = schema
  const inner = items ?? properties?.[key] ?? (typeof values === 'object' ? values : undefined)
  if (inner) return hasPath(inner, rest, all)
  return !properties || values === true || schema['x-kubernetes-preserve-unknown-fields'] === true
}

/** The API server's schemas, each fetched when it is first needed. Any account may read them. */
export class Schemas {
  readonly #documents = new Map<string, Promise<OpenApi | undefined>>()
  readonly #kube: Pick<Kube, 'request'>

  constructor(kube: Pick<Kube, 'request'>) {
    this.#kube = kube
  }

  /** False only if the server is certain not to store such a field. */
  async hasField(type: { apiVersion: string; kind: string }, path: string[]): Promise<boolean> {
    const document =
      this.#documents.get(type.apiVersion) ??
      this.#kube
        .request<OpenApi>({ path: schemaPathOf(type.apiVersion) })
        .catch(ignoring(isRejection))
    this.#documents.set(type.apiVersion, document)
    const all = (await document)?.components?.schemas ?? {}
    const root = Object.values(all).find((schema) =>
      schema['x-kubernetes-group-version-kind']?.some(
        ({ group, kind }) => kind === type.kind && group === groupOf(type),
      ),
    )
    return hasPath(root, path, all)
  }
}
