import { setMaxListeners } from 'node:events'
import type { IncomingMessage } from 'node:http'
import pLimit from 'p-limit'
import { retry, type RetryPolicy, Retryable } from '../runtime/retry.ts'
import { Discovery, type Served } from './discovery.ts'
import { ApiError, ignoring, isConflict, isExpired, isForbidden, isNotFound } from './faults.ts'
import { keyOf, type KubeObject, nameOf, type Ref, refOf } from './object.ts'
import { pathOf, type Resource } from './resource.ts'
import { readBody, type Request, type Transport } from './transport.ts'

export interface ListOptions {
  labelSelector?: string
  fieldSelector?: string
  metadataOnly?: boolean
  /** Applied page by page, so that other people's objects are never all in memory. */
  keep?(object: KubeObject): boolean
}

interface Page {
  metadata: { resourceVersion: string; continue?: string }
  items: KubeObject[] | null
}

const PAGE = 500
// Up to this many objects of a kind are cheaper to get by name than to find in a list.
const FEW = 8
// A read that stays quiet is on a dead connection. A write may be waiting for admission webhooks.
const SILENCE = { read: 6000, write: 35_000 }
const metadataOf = (shape: string): string =>
  `application/json;as=${shape};g=meta.k8s.io;v=v1,application/json`

/** Runs `task` for each item, a bounded number at a time. */
export function inParallel<T, R>(items: Iterable<T>, task: (item: T) => Promise<R>): Promise<R[]> {
  return pLimit(24).map([...items], (item) => task(item))
}

/** The API, with every request retried under one policy. Each write is safe to repeat after a lost reply. */
export class Kube {
  readonly policy: RetryPolicy
  readonly #transport: Transport
  readonly #discovery: Discovery

  constructor(transport: Transport, policy: RetryPolicy, discovery = new Discovery()) {
    this.policy = policy
    this.#transport = transport
    this.#discovery = discovery
    if (policy.signal) setMaxListeners(0, policy.signal)
  }

  with(changes: Partial<RetryPolicy>): Kube {
    return new Kube(this.#transport, { ...this.policy, ...changes }, this.#discovery)
  }

  readonly request = <T>(request: Request): Promise<T> =>
    this.#exchange(request, (body) => {
      try {
        return JSON.parse(body) as T
      } catch {
        throw new Retryable('the reply was not JSON')
      }
    })

  text(request: Request): Promise<string> {
    return this.#exchange(request, (body) => body)
  }

  /** One try at a reply that does not end, such as a watch. */
  stream(request: Request, signal: AbortSignal): Promise<IncomingMessage> {
    return this.#transport.open(request, 0, signal)
  }

  resourceOf(type: { apiVersion: string; kind: string }): Promise<Resource | undefined> {
    return this.#discovery.find(this.request, type)
  }

  servedKinds(): Promise<Served[]> {
    return this.#discovery.everything(this.request)
  }

  forgetKinds(): void {
    this.#discovery.forget()
  }

  async get(ref: Ref, metadataOnly = false): Promise<KubeObject | undefined> {
    const accept = metadataOnly ? metadataOf('PartialObjectMetadata') : undefined
    const found = await this.#about(ref, { accept }).catch(ignoring(isNotFound))
    return found && { ...found, apiVersion: ref.apiVersion, kind: ref.kind }
  }

  /** A consistent read of a whole collection. */
  async list(
    resource: Resource,
    namespace: string | undefined,
    options: ListOptions = {},
  ): Promise<{ items: KubeObject[]; version: string }> {
    const { labelSelector, fieldSelector } = options
    const accept = options.metadataOnly ? metadataOf('PartialObjectMetadataList') : undefined
    return retry(this.policy, async () => {
      const items: KubeObject[] = []
      let page: Page | undefined
      do {
        const query = {
          labelSelector,
          fieldSelector,
          limit: PAGE,
          continue: page?.metadata.continue,
        }
        page = await this.request<Page>({ path: pathOf(resource, namespace), query, accept }).catch(
          (error: unknown) => {
            throw isExpired(error) ? new Retryable('a list expired between its pages') : error
          },
        )
        const typed = (page.items ?? []).map((item) => ({
          ...item,
          apiVersion: resource.apiVersion,
          kind: resource.kind,
        }))
        items.push(...typed.filter((item) => options.keep?.(item) ?? true))
      } while (page.metadata.continue)
      return { items, version: page.metadata.resourceVersion }
    })
  }

  /** The metadata of those objects that exist, by key. */
  async lookUp(refs: Ref[]): Promise<Map<string, KubeObject>> {
    const distinct = new Map(
      refs.filter(({ name }) => name).map((ref) => [keyOf(ref), ref]),
    ).values()
    const groups = Map.groupBy(
      distinct,
      ({ apiVersion, kind, namespace }) => `${apiVersion}/${kind}/${namespace}`,
    )
    const found = await inParallel(groups.values(), (group) =>
      this.#lookUpAlike(group as [Ref, ...Ref[]]),
    )
    return new Map(found.flat().map((object) => [keyOf(refOf(object)), object]))
  }

  /** After a lost reply, the repeat fails with a conflict: the caller must then read what is there. */
  async create(object: KubeObject, query?: Request['query']): Promise<KubeObject> {
    const path = pathOf(await this.#served(refOf(object)), object.metadata.namespace)
    return this.request({ method: 'POST', path, query, body: object })
  }

  replace(object: KubeObject, silence?: number): Promise<KubeObject> {
    return this.#about(refOf(object), { method: 'PUT', body: object, silence })
  }

  /**
   * Reads, changes and writes back, again if someone else wrote in between. `change` returns nothing to leave it be.
   * Gives nothing if the object is gone, at the read or at the write.
   */
  update(
    ref: Ref,
    change: (live: KubeObject) => KubeObject | undefined,
  ): Promise<KubeObject | undefined> {
    return retry({ ...this.policy, onFault: undefined }, async () => {
      const live = await this.get(ref)
      const changed = live && change(live)
      if (!changed) return live
      return this.replace(changed).catch((error: unknown) => {
        if (isNotFound(error)) return undefined
        throw isConflict(error)
          ? new Retryable(`${nameOf(ref)} keeps being changed by someone else`)
          : error
      })
    })
  }

  /** Patches the object, if it is still there. */
  async merge(ref: Ref, patch: unknown, fieldManager?: string): Promise<void> {
    await this.#about(ref, {
      method: 'PATCH',
      contentType: 'application/merge-patch+json',
      query: { fieldManager },
      body: patch,
    }).catch(ignoring(isNotFound))
  }

  apply(object: KubeObject, query: Request['query']): Promise<KubeObject> {
    return this.#about(refOf(object), {
      method: 'PATCH',
      contentType: 'application/apply-patch+yaml',
      query,
      body: object,
    })
  }

  /** Deletes this very object, never a later one of its name, and with `unchanged` only in this very version. False if another is there. */
  async remove(object: KubeObject, unchanged = false): Promise<boolean> {
    const { uid, resourceVersion } = object.metadata
    const body = {
      preconditions: { uid, ...(unchanged && { resourceVersion }) },
      propagationPolicy: 'Background',
    }
    const deleted = this.#about(refOf(object), { method: 'DELETE', body }).catch(
      ignoring(isNotFound),
    )
    return (await deleted.then(() => true, ignoring(isConflict))) ?? false
  }

  async #lookUpAlike(refs: [Ref, ...Ref[]]): Promise<KubeObject[]> {
    const resource = await this.resourceOf(refs[0])
    if (!resource) return []
    // Even a Secret's metadata can hold its data, in kubectl's last-applied annotation.
    if (refs.length > FEW && resource.kind !== 'Secret') {
      const names = new Set(refs.map(({ name }) => name))
      const keep = ({ metadata }: KubeObject): boolean => names.has(metadata.name)
      const listed = await this.list(resource, refs[0].namespace, {
        metadataOnly: true,
        keep,
      }).catch(ignoring(isForbidden, isNotFound))
      if (listed) return listed.items
    }
    return (await inParallel(refs, (ref) => this.get(ref, true))).filter(
      (object) => object !== undefined,
    )
  }

  async #served(ref: Ref): Promise<Resource> {
    const resource = await this.resourceOf(ref)
    if (!resource) {
      throw new ApiError(
        404,
        `The cluster does not serve ${ref.apiVersion}, which ${nameOf(ref)} needs.`,
      )
    }
    return resource
  }

  async #about(ref: Ref, request: Omit<Request, 'path'>): Promise<KubeObject> {
    return this.request({
      ...request,
      path: pathOf(await this.#served(ref), ref.namespace, ref.name),
    })
  }

  #exchange<T>(request: Request, decode: (body: string) => T): Promise<T> {
    return retry(this.policy, async (faults) => {
      // A server that is merely slow gets more time with each try.
      const silence = request.method
        ? SILENCE.write
        : Math.min(SILENCE.write, SILENCE.read * (1 + faults / 2))
      return decode(
        await readBody(
          await this.#transport.open(request, request.silence ?? silence, this.policy.signal),
        ),
      )
    })
  }
}
