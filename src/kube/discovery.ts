import { Unreachable } from '../runtime/retry.ts'
import { ApiError, ignoring, isNotFound } from './faults.ts'
import { CORE, isA, type Resource, rootOf } from './resource.ts'
import type { Request } from './transport.ts'

type Ask = <T>(request: Request) => Promise<T>

interface GroupVersionListing {
  resources?: { name: string; kind: string; namespaced: boolean; verbs?: string[] }[]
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

const storesObjects = ({ verbs }: { verbs?: string[] }): boolean => verbs?.includes('get') ?? false

/**
 * Finds kinds one group version at a time, so that an unrelated API that is down is never asked.
 */
export class Discovery {
  readonly #known = new Map<string, Promise<Resource[]>>()

  /**
   * Several resources can have one kind, as OpenShift's `templates` and its create-only
   * `processedtemplates` do. One that stores objects wins, and of equals the last, as in Helm.
   */
  async find(ask: Ask, type: { apiVersion: string; kind: string }): Promise<Resource | undefined> {
    const matches = (resource: Resource): boolean => isA(resource, type)
    return (
      Object.values(CORE).find(matches) ??
      (await this.#resourcesOf(ask, type.apiVersion)).findLast(matches)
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

  /**
   * Every resource in every version, each group's preferred version first. A kind can occur more
   * than once in a version, so only the plural identifies a resource.
   */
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

  /** Those that store objects come last. */
  #resourcesOf(ask: Ask, apiVersion: string): Promise<Resource[]> {
    const known = this.#known.get(apiVersion)
    // Whoever has asked may be stopped meanwhile, and that says nothing to the others.
    const unlessOfApi = (error: unknown): Promise<Resource[]> => {
      if (error instanceof ApiError || error instanceof Unreachable) throw error
      return this.#resourcesOf(ask, apiVersion)
    }
    if (known) return known.catch(unlessOfApi)
    const asked = ask<GroupVersionListing>({ path: rootOf(apiVersion) })
      .catch(ignoring(isNotFound))
      .then((listing) =>
        (listing?.resources ?? [])
          .filter(({ name }) => !name.includes('/'))
          .sort((a, b) => Number(storesObjects(a)) - Number(storesObjects(b)))
          .map(({ name, kind, namespaced }) => ({ apiVersion, kind, plural: name, namespaced })),
      )
    this.#known.set(apiVersion, asked)
    asked.catch(() => this.#known.delete(apiVersion))
    return asked
  }
}
