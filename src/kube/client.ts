import { setMaxListeners } from 'node:events'
import type { Readable } from 'node:stream'
import { retry, Retryable, type RetryPolicy } from '../runtime/retry.ts'
import { Discovery, type Served } from './discovery.ts'
import { Exchange, faultOf, isAccepted, readWhole } from './exchange.ts'
import { ApiError, ignoring, isConflict, isExpired, isNotFound } from './faults.ts'
import type { Fence } from './fence.ts'
import { AS_METADATA, MetadataReads } from './metadata-reads.ts'
import { type KubeObject, nameOf, type Ref, refOf } from './object.ts'
import type { ResourcePath } from './request-path.ts'
import { pathOf, refTo, type Resource } from './resource.ts'
import type { Rights } from './rights.ts'
import { isSuccess, isWrite, type Reply, type Request, type Transport } from './transport.ts'
import { WritePace } from './write-pace.ts'

export interface RequestPolicy extends RetryPolicy {
  /** What every write must pass. */
  fence?: Pick<Fence, 'enter'>
  /** Set for writes that must never wait behind others. */
  isUrgent?: boolean
}

export interface ListOptions {
  labelSelector?: string
  fieldSelector?: string
  metadataOnly?: boolean
  /** Applied page by page, so that other people's objects are never all in memory. */
  keep?(object: KubeObject): boolean
}

/** What a run has learnt of its cluster, whatever the policy. */
interface Shared {
  exchange: Exchange
  discovery: Discovery
  pace: WritePace
  metadataReads: MetadataReads
}

interface Page {
  metadata: { resourceVersion: string; continue?: string }
  items: KubeObject[] | null
}

const PAGE = 500

// A read that stays quiet is on a dead connection. A write may be waiting for admission webhooks.
const SILENCE = { read: 6000, write: 35_000 }

/**
 * The API, with every request retried under one policy. Each write is safe to repeat after a lost
 * reply.
 */
export class Kube {
  readonly policy: RequestPolicy
  readonly #shared: Shared

  private constructor(shared: Shared, policy: RequestPolicy) {
    this.policy = policy
    this.#shared = shared
    if (policy.signal) setMaxListeners(0, policy.signal)
  }

  /** `hasLoggedIn` is for a run that another process has begun, and whose login has worked. */
  static over(transport: Transport, policy: RequestPolicy, { hasLoggedIn = false } = {}): Kube {
    const shared = {
      exchange: new Exchange(transport, policy.clock, { hasLoggedIn }),
      discovery: new Discovery(),
      pace: new WritePace(policy.clock),
      metadataReads: new MetadataReads(),
    }
    return new Kube(shared, policy)
  }

  with(changes: Partial<RequestPolicy>): Kube {
    return new Kube(this.#shared, { ...this.policy, ...changes })
  }

  get rights(): Rights {
    return this.#shared.exchange.rights
  }

  isSlowToAdmit(write: Request): boolean {
    return this.#shared.pace.isSlow(write)
  }

  /** One try, after `faults` earlier ones. A rejection is a reply like any other. */
  async tryOnce(request: Request, faults = 0): Promise<Reply> {
    const { signal, fence, isUrgent } = this.policy
    // A server that is merely slow gets more time with each try.
    const forRead = Math.min(SILENCE.write, SILENCE.read * (1 + faults / 2))
    const silence =
      request.silence ?? ((request.method ?? 'GET') === 'GET' ? forRead : SILENCE.write)
    const send = async (): Promise<Reply> => {
      const closing = isWrite(request) ? fence?.enter() : undefined
      const stop = signal && closing ? AbortSignal.any([signal, closing]) : (closing ?? signal)
      return readWhole(await this.#shared.exchange.open(request, silence, stop))
    }
    return isUrgent ? send() : this.#shared.pace.run(request, send, signal)
  }

  readonly request = <T>(request: Request): Promise<T> =>
    this.#succeed(request, (body) => {
      try {
        return JSON.parse(body) as T
      } catch {
        throw new Retryable('the reply was not JSON')
      }
    })

  text(request: Request): Promise<string> {
    return this.#succeed(request, (body) => body)
  }

  /**
   * One try at a reply that does not end, such as a watch. A rejection is a reply like any other.
   */
  open(request: Request, signal: AbortSignal): Promise<Reply<Readable>> {
    return this.#shared.exchange.open(request, request.silence ?? 0, signal)
  }

  /** Like `open`, but a rejection is thrown. */
  async stream(request: Request, signal: AbortSignal): Promise<Readable> {
    const reply = await this.open(request, signal)
    if (!isAccepted(request, reply)) throw faultOf(await readWhole(reply))
    return reply.body
  }

  /** One try through the API server's proxy. Any reply is given as it is. */
  relay(request: Request, signal: AbortSignal): Promise<Reply<Readable>> {
    return this.#shared.exchange.relay(request, signal)
  }

  /** By the API server's clock, and in the form of its timestamps. */
  async serverTime(): Promise<string> {
    const { headers } = await retry(this.policy, () => this.tryOnce({ path: '/version' }))
    const time = new Date(headers.date ?? this.policy.clock.date())
    return time.toISOString().replace(/\.\d+/, '')
  }

  /** The object that the path of a request names. */
  async refAt({
    apiVersion,
    plural,
    namespace,
    name = '',
  }: ResourcePath): Promise<Ref | undefined> {
    const resource = await this.#shared.discovery.findByPlural(this.request, apiVersion, plural)
    return resource && refTo(resource, namespace, name)
  }

  resourceOf(type: { apiVersion: string; kind: string }): Promise<Resource | undefined> {
    return this.#shared.discovery.find(this.request, type)
  }

  servedKinds(): Promise<Served[]> {
    return this.#shared.discovery.everything(this.request)
  }

  forgetKinds(): void {
    this.#shared.discovery.forget()
  }

  async get(ref: Ref, { metadataOnly = false } = {}): Promise<KubeObject | undefined> {
    const accept = metadataOnly ? AS_METADATA.object : undefined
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
    const accept = options.metadataOnly ? AS_METADATA.list : undefined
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

  /**
   * After a lost reply, the repeat fails with a conflict: the caller must then read what is there.
   */
  async create(object: KubeObject, query?: Request['query']): Promise<KubeObject> {
    const path = pathOf(await this.#served(refOf(object)), object.metadata.namespace)
    return this.request({ method: 'POST', path, query, body: object })
  }

  replace(object: KubeObject, options?: Pick<Request, 'query' | 'silence'>): Promise<KubeObject> {
    return this.#about(refOf(object), { method: 'PUT', body: object, ...options })
  }

  /**
   * Reads, changes and writes back, again if someone else wrote in between. `change` returns
   * nothing to leave it be. Gives nothing if the object is gone, at the read or at the write. A
   * `known` version saves the first read.
   */
  update(
    ref: Ref,
    change: (live: KubeObject) => KubeObject | undefined,
    known?: KubeObject,
  ): Promise<KubeObject | undefined> {
    return retry({ ...this.policy, onFault: undefined }, async (faults) => {
      const live = known && faults === 0 ? known : await this.get(ref)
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

  /** A JSON merge patch. */
  patch(ref: Ref, patch: unknown, query?: Request['query']): Promise<KubeObject> {
    const contentType = 'application/merge-patch+json'
    return this.#about(ref, { method: 'PATCH', contentType, query, body: patch })
  }

  /** Patches the object, if it is still there. */
  async merge(ref: Ref, patch: unknown): Promise<void> {
    await this.patch(ref, patch).catch(ignoring(isNotFound))
  }

  apply(object: KubeObject, query: Request['query']): Promise<KubeObject> {
    return this.#about(refOf(object), {
      method: 'PATCH',
      contentType: 'application/apply-patch+yaml',
      query,
      body: object,
    })
  }

  /**
   * Deletes this very object, never a later one of its name, and with `ifUnchanged` only in this
   * very version. False if another is there. With `orphan`, what it owns stays.
   */
  async remove(object: KubeObject, { ifUnchanged = false, orphan = false } = {}): Promise<boolean> {
    const { uid, resourceVersion } = object.metadata
    const body = {
      preconditions: { uid, ...(ifUnchanged && { resourceVersion }) },
      propagationPolicy: orphan ? 'Orphan' : 'Background',
    }
    const deleted = this.#about(refOf(object), { method: 'DELETE', body }).catch(
      ignoring(isNotFound),
    )
    return (await deleted.then(() => true, ignoring(isConflict))) ?? false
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

  #succeed<T>(request: Request, decode: (body: string) => T): Promise<T> {
    return retry(this.policy, async (faults) => {
      const reply = await this.#shared.metadataReads.send(request, (one) =>
        this.tryOnce(one, faults),
      )
      if (!isSuccess(reply)) throw faultOf(reply)
      return decode(reply.body.toString())
    })
  }
}
