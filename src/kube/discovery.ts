import { ApiError, ignoring, isNotFound } from './faults.ts'
import { CORE, isA, type Resource, rootOf } from './resource.ts'
import type { Request } from './transport.ts'

type Ask = <T>(request: Request) => Promise<T>

interface GroupVersionListing {
  resources?: { name: string; kind: string; namespaced: boolean }[]
}

interface AggregatedListing {
  items?: {
    metadata?: { name?: string }
    versions?: {
      version: string
      freshness?: string
      resources?: {
        resource: string
        scope: string
        verbs?: string[]
        responseKind?: { kind: string }
      }[]
    }[]
  }[]
}

export interface Served extends Resource {
  listable: boolean
}

const AGGREGATED = ['v2', 'v2beta1']
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
  .join(',')

/**
 * Finds kinds one group version at a time, so that an unrelated API that is down is never asked.
 */
export class Discovery {
  readonly #known = new Map<string, Promise<Resource[]>>()

  async find(ask: Ask, type: { apiVersion: string; kind: string }): Promise<Resource | undefined> {
    const matches = (resource: Resource): boolean => isA(resource, type)
    return (
      Object.values(CORE).find(matches) ??
      (await this.#resourcesOf(ask, type.apiVersion)).find(matches)
    )
  }

  /**
   * For a resource that someone else has found, and that may therefore be newer than what is known.
   */
  async findByPlural(ask: Ask, apiVersion: string, plural: string): Promise<Resource | undefined> {
    const matches = (resource: Resource): boolean =>
      resource.apiVersion === apiVersion && resource.plural === plural
    const known =
      Object.values(CORE).find(matches) ?? (await this.#resourcesOf(ask, apiVersion)).find(matches)
    if (known) return known
    this.#known.delete(apiVersion)
    return (await this.#resourcesOf(ask, apiVersion)).find(matches)
  }

  /** For after a CRD has changed. */
  forget(): void {
    this.#known.clear()
  }

  /** Every kind in every version, each group's preferred version first. */
  async everything(ask: Ask): Promise<Served[]> {
    const listings = await Promise.all(
      ['/api', '/apis'].map((path) => ask<AggregatedListing>({ path, accept: AGGREGATED })),
    )
    if (listings.some(({ items }) => !items)) {
      throw new ApiError(406, 'This needs aggregated discovery, which came with Kubernetes 1.27.')
    }
    return listings
      .flatMap(({ items = [] }) => items)
      .flatMap(({ metadata, versions = [] }) =>
        versions.flatMap(({ version, freshness, resources = [] }) =>
          resources.map(({ resource, scope, verbs, responseKind }) => ({
            apiVersion: metadata?.name ? `${metadata.name}/${version}` : version,
            kind: responseKind?.kind ?? '',
            plural: resource,
            namespaced: scope === 'Namespaced',
            listable:
              freshness !== 'Stale' && Boolean(verbs?.includes('list') && verbs.includes('delete')),
          })),
        ),
      )
  }

  #resourcesOf(ask: Ask, apiVersion: string): Promise<Resource[]> {
    const known = this.#known.get(apiVersion)
    if (known) return known
    const asked = ask<GroupVersionListing>({ path: rootOf(apiVersion) })
      .catch(ignoring(isNotFound))
      .then((listing) =>
        (listing?.resources ?? [])
          .filter(({ name }) => !name.includes('/'))
          .map(({ name, kind, namespaced }) => ({ apiVersion, kind, plural: name, namespaced })),
      )
    this.#known.set(apiVersion, asked)
    asked.catch(() => this.#known.delete(apiVersion))
    return asked
  }
}
