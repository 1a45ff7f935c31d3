import type { Kube } from '../kube/client.ts'
import type { KubeObject } from '../kube/object.ts'
import { parsePath } from '../kube/request-path.ts'
import { isStream, isWrite, type Reply, type Request } from '../kube/transport.ts'
import { untilAborted } from '../runtime/clock.ts'
import { objectIn } from './body.ts'
import { type DiscoveryReplies, isDiscovery } from './discovery.ts'
import { forward, forwardStream } from './forward.ts'
import type { Holds } from './holds.ts'
import { Interceptor } from './interceptor.ts'
import { ObjectRequests, type PredictObjects } from './objects.ts'
import type { Policy, PolicyFor } from './policy.ts'
import { type AnyReply, listOf } from './replies.ts'

/** How the requests of one command are answered. */
export interface Answering {
  /** Left out for a command that only reads. */
  policy?: Policy | PolicyFor
  /** For the reads that come before Helm has stored a record. */
  predictObjects?: PredictObjects
  /** The records that Helm is to find as its release's history, until it first writes. */
  history?: Promise<KubeObject[]>
}

const WHOLE_HISTORY = /^name=[^,]+,owner=helm$/

/** All requests of one Helm process. */
export class Traffic {
  /** Aborts with the error that keeps Helm from going on. */
  readonly stopped: AbortSignal
  hasWritten = false
  /** Whether Helm gave up on a request while that was being retried. */
  hasGivenUp = false
  #progressedAt: number
  #lastRead = ''
  #interceptor: Interceptor | undefined
  #hasLatePolicy: Promise<void> | undefined
  readonly #stop = new AbortController()
  readonly #unanswered = new Set<Promise<unknown>>()
  /** Discovery that Helm is about to ask for, by path. Each reply is given once. */
  readonly #askedAhead = new Map<string, Promise<Reply>>()
  readonly #kube: Kube
  readonly #discovery: DiscoveryReplies
  readonly #objects: ObjectRequests
  readonly #answering: Answering
  readonly #holds: Holds | undefined

  constructor(kube: Kube, discovery: DiscoveryReplies, answering: Answering, holds?: Holds) {
    const { signal, clock } = kube.policy
    this.stopped = AbortSignal.any([this.#stop.signal, ...(signal ? [signal] : [])])
    this.#kube = kube.with({ signal: this.stopped })
    this.#discovery = discovery
    this.#answering = answering
    this.#holds = holds
    const stop = (error: unknown): void => this.stop(error)
    this.#objects = new ObjectRequests(this.#kube, stop, answering.predictObjects)
    this.#progressedAt = clock.now()
  }

  /** For how long Helm has had nothing to wait for, and asked for nothing new. */
  get idleFor(): number {
    return this.#unanswered.size > 0 ? 0 : this.#kube.policy.clock.now() - this.#progressedAt
  }

  get isFailing(): boolean {
    return this.#interceptor?.isFailing ?? false
  }

  /** Call it before Helm starts. */
  async prepare(): Promise<void> {
    const { policy, history } = this.#answering
    if (history) this.#askAhead({ path: '/version' })
    if (typeof policy === 'object') await this.#follow(policy)
  }

  stop(reason: unknown): void {
    this.#stop.abort(reason)
  }

  async answer(request: Request, hungUp: AbortSignal): Promise<AnyReply> {
    this.stopped.throwIfAborted()
    const isPoll = request.method === 'GET' && request.path === this.#lastRead
    this.#lastRead = request.method === 'GET' ? request.path : ''
    this.hasWritten ||= isWrite(request)
    const answering = this.#route(request, hungUp)
    this.#unanswered.add(answering)
    try {
      return await answering
    } catch (error) {
      if (error === hungUp.reason) this.hasGivenUp = true
      else this.stop(error)
      throw error
    } finally {
      this.#unanswered.delete(answering)
      if (!isPoll) this.#progressedAt = this.#kube.policy.clock.now()
    }
  }

  /** Resolves once nothing is under way any more on Helm's behalf. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#unanswered)
    await this.#objects.writes.finish().catch((error: unknown) => this.stop(error))
  }

  async #follow(policy: Policy): Promise<void> {
    const parts = [this.#discovery, this.#objects, this.#holds] as const
    this.#interceptor = new Interceptor(this.#kube, policy, ...parts)
    if (policy.hooks) await this.#interceptor.begin(policy.hooks)
  }

  async #holdForPolicy(write: Request): Promise<void> {
    const { policy } = this.#answering
    if (typeof policy !== 'function') return
    this.#hasLatePolicy ??= policy(objectIn(write)).then((late) => this.#follow(late))
    await untilAborted(this.#hasLatePolicy, this.stopped)
  }

  /** Undefined for any other request. */
  async #listHistory({ path, query }: Request): Promise<Reply | undefined> {
    const { history } = this.#answering
    if (!history || this.hasWritten || !WHOLE_HISTORY.test(`${query?.labelSelector}`)) return
    const subject = parsePath(path)
    const ref = subject && (await this.#kube.refAt(subject))
    return ref && listOf({ apiVersion: ref.apiVersion, kind: ref.kind, items: await history })
  }

  /** Undefined for any other request, and for one that is to go to the API server. */
  async #readObject(request: Request): Promise<Reply | undefined> {
    const subject = request.method === 'GET' ? parsePath(request.path) : undefined
    const isPlainGet =
      subject?.name && !subject.subresource && Object.keys(request.query ?? {}).length === 0
    const ref =
      isPlainGet && (this.#interceptor?.isAtObjects ?? true) && (await this.#kube.refAt(subject))
    if (!ref) return undefined
    await this.#interceptor?.beforeReading(ref)
    return this.#objects.read(request, ref)
  }

  #askAhead(request: Request): void {
    const reply = this.#discovery.answer(this.#kube, request)
    // An error counts once Helm asks.
    reply.catch(() => undefined)
    this.#askedAhead.set(request.path, reply)
  }

  #discover(kube: Kube, request: Request): Promise<Reply> {
    const reply = this.#askedAhead.get(request.path) ?? this.#discovery.answer(kube, request)
    this.#askedAhead.delete(request.path)
    if (request.path === '/api') this.#askAhead({ ...request, path: '/apis' })
    return reply
  }

  async #route(request: Request, hungUp: AbortSignal): Promise<AnyReply> {
    if (isWrite(request)) await this.#holdForPolicy(request)
    const intercepted =
      (await this.#listHistory(request)) ??
      (await this.#interceptor?.answer(request)) ??
      (await this.#readObject(request))
    if (intercepted) return intercepted
    // A write is seen through even if Helm has gone, so that its result is known.
    if (isWrite(request)) return this.#objects.throttle.run((kube) => forward(kube, request))
    const signal = AbortSignal.any([this.stopped, hungUp])
    const kube = this.#kube.with({ signal })
    if (isDiscovery(request)) return this.#discover(kube, request)
    return isStream(request) ? forwardStream(kube, request, signal) : forward(kube, request)
  }
}
