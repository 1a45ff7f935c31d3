import { createInterface } from 'node:readline'
import { isDeepStrictEqual } from 'node:util'
import { within } from '../runtime/clock.ts'
import { messageOf } from '../runtime/errors.ts'
import { inParallel } from '../runtime/parallel.ts'
import { backoff, lastFaultOf, Retryable } from '../runtime/retry.ts'
import type { Kube } from './client.ts'
import {
  ApiError,
  faultOfReply,
  ignoring,
  isExpired,
  isForbidden,
  isNotFound,
  type Status,
} from './faults.ts'
import type { KubeObject } from './object.ts'
import { pathOf, refTo, type Resource } from './resource.ts'

export interface Scope {
  resource: Resource
  namespace?: string
  labelSelector?: string
  fieldSelector?: string
  keep(object: KubeObject): boolean
  /** What to poll when listing is forbidden. */
  names(): Iterable<string>
  /** Told of every state that is seen, even one that a later list has already overtaken. */
  onSeen(object: KubeObject, deleted: boolean): void
  onChange(): void
}

interface WatchEvent {
  type: string
  object: KubeObject
}

// The watch is the quick path. The relist is what makes a silent one cost seconds.
const RELIST = 8000
const POLL = 2000
// A watch's bookmark comes once a minute. Reopened before that, it keeps a version that expires.
const LONGEST_QUIET = 75_000
// For a watch that seems to have missed something.
const SUSPECT_QUIET = 4000
// For a watch to reopen and replay. The API server does not say when it has done so.
const REPLAY = 1000

/** Versions of one kind are counters on every real API server. Any other form is taken as new. */
function isNewer(version: string | undefined, than: string | undefined): boolean {
  return /^\d+$/.test(version ?? '') && /^\d+$/.test(than ?? '')
    ? BigInt(version ?? 0) > BigInt(than ?? 0)
    : true
}

function versionsOf(objects: Map<string, KubeObject>): Set<string | undefined> {
  return new Set(objects.values().map(({ metadata }) => metadata.resourceVersion))
}

/** A live copy of one kind in one namespace: a list, a watch from there on, and a slow relist. */
export class ListWatch {
  objects = new Map<string, KubeObject>()
  /** When the watch last broke. Until it has replayed what it missed, a state may be unseen. */
  brokenAt = -Infinity
  /** When each verb was last forbidden, unless it has worked since. */
  readonly #forbiddenAt = new Map<'watch' | 'list' | 'get', number>()
  #listed: string | undefined
  /** Where the watch resumes. A relist leaves it alone, so that no state in between is skipped. */
  #resumeFrom: string | undefined
  /** When the watch was opened, or last gave a line. */
  #heardAt = Infinity
  #connection = new AbortController()
  /** Set from when the watch breaks until a read has waited for its replay. */
  #isBehind = false
  #replayed: Promise<void> = Promise.resolve()
  #endBackoff = (): void => undefined
  #reads: Promise<void> = Promise.resolve()
  #duringRead: WatchEvent[] | undefined
  #started = false
  readonly #scope: Scope
  readonly #kube: Kube
  readonly #stop = new AbortController()

  constructor(kube: Kube, scope: Scope) {
    this.#scope = scope
    this.#kube = kube.with({
      signal: AbortSignal.any([
        this.#stop.signal,
        ...(kube.policy.signal ? [kube.policy.signal] : []),
      ]),
    })
  }

  /** The best that this account may do. With `none`, `objects` is empty and means nothing. */
  get access(): 'watch' | 'list' | 'get' | 'none' {
    if (this.#forbiddenAt.has('list')) return this.#forbiddenAt.has('get') ? 'none' : 'get'
    return this.#forbiddenAt.has('watch') ? 'list' : 'watch'
  }

  /**
   * Resolves after a read that began after this call, and after the replay of a watch that had
   * broken. The first call also starts following.
   */
  async refresh(retryFor = this.#kube.policy.retryFor): Promise<void> {
    await this.#readInTurn(retryFor)
    if (this.#started) return this.#catchUp()
    this.#started = true
    // Both end only by the stop signal.
    void Promise.allSettled([this.#keepWatching(), this.#keepRelisting()])
  }

  /** For when the watch seems to have missed something. Unless it is lively, it is opened again. */
  suspect(): void {
    this.#reopenIfQuietFor(SUSPECT_QUIET)
  }

  close(): void {
    this.#stop.abort()
    this.#connection.abort()
    this.#endBackoff()
  }

  #reopenIfQuietFor(time: number): void {
    if (this.#kube.policy.clock.now() - this.#heardAt >= time) this.#connection.abort()
  }

  /** One at a time, so that an older list never replaces a newer one. */
  #readInTurn(retryFor: number): Promise<void> {
    const read = this.#reads.then(() => {
      this.#duringRead = []
      return this.#read(this.#kube.with({ retryFor })).finally(() => (this.#duringRead = undefined))
    })
    this.#reads = read.catch(() => undefined)
    return read
  }

  /**
   * No list shows a Job that came and went while the watch was broken. So once a read has found the
   * API back, the watch reopens at once, and gets time to replay before anyone acts on that read.
   */
  #catchUp(): Promise<void> {
    const { clock, signal } = this.#kube.policy
    if (this.#isBehind) {
      this.#isBehind = false
      this.#endBackoff()
      this.#replayed = clock.sleep(REPLAY, signal).catch(() => undefined)
    }
    return this.#replayed
  }

  async #read(kube: Kube): Promise<void> {
    const { resource, namespace, labelSelector, fieldSelector } = this.#scope
    const keep = (object: KubeObject): boolean => this.#scope.keep(object)
    const wasListed = await this.#ifAllowed('list', async () => {
      const options = { labelSelector, fieldSelector, keep }
      const listed = await kube.list(resource, namespace, options).catch(ignoring(isNotFound))
      this.#replace(listed?.items ?? [], listed?.version)
      this.#resumeFrom ??= listed?.version
    })
    if (wasListed) return
    const wasPolled = await this.#ifAllowed('get', async () => {
      const names = this.#scope.names()
      const found = await inParallel(names, (name) => kube.get(refTo(resource, namespace, name)))
      this.#replace(found.filter((object) => object !== undefined))
    })
    if (!wasPolled) this.#replace([])
  }

  /** False if the verb is forbidden. It is then tried again with each relist. */
  async #ifAllowed(verb: 'list' | 'get', read: () => Promise<void>): Promise<boolean> {
    const { clock } = this.#kube.policy
    if (clock.now() - (this.#forbiddenAt.get(verb) ?? -Infinity) < RELIST) return false
    try {
      await read()
      this.#forbiddenAt.delete(verb)
      return true
    } catch (error) {
      if (!isForbidden(error)) throw error
      this.#forbiddenAt.set(verb, clock.now())
      return false
    }
  }

  #replace(items: KubeObject[], version?: string): void {
    this.objects = new Map(items.map((object) => [object.metadata.name, object]))
    this.#listed = version
    for (const object of items) this.#announce(object)
    // What the watch delivered while the list was under way may be newer than the list.
    for (const event of this.#duringRead ?? []) this.#take(event)
    this.#scope.onChange()
  }

  async #keepRelisting(): Promise<never> {
    const { clock, signal } = this.#kube.policy
    for (;;) {
      await clock.sleep(this.access === 'watch' ? RELIST : POLL, signal)
      this.#reopenIfQuietFor(LONGEST_QUIET)
      const known = versionsOf(this.objects)
      // One try: a failure shows when the wait asks for its own fresh read.
      await this.#readInTurn(0).catch(() => undefined)
      if (!isDeepStrictEqual(versionsOf(this.objects), known)) this.suspect()
    }
  }

  async #keepWatching(): Promise<never> {
    const { clock, signal } = this.#kube.policy
    for (let faults = 0; ;) {
      signal?.throwIfAborted()
      const connection = new AbortController()
      this.#connection = connection
      const { promise: apiIsBack, resolve } = Promise.withResolvers<void>()
      this.#endBackoff = resolve
      const opened = clock.now()
      this.#heardAt = opened
      let pause = this.#forbiddenAt.has('list') ? RELIST : 0
      try {
        // After a break, a list tells the present sooner than a replay that may never come.
        if (faults > 0 || !this.#resumeFrom) await this.#readInTurn(0)
        if (this.#resumeFrom) await this.#watch(connection.signal)
      } catch (error) {
        if (!connection.signal.aborted) pause = this.#pauseAfter(error)
      }
      if (connection.signal.aborted) continue
      connection.abort()
      faults = clock.now() - opened > RELIST ? 1 : faults + 1
      await Promise.all([clock.sleep(pause, signal), within(clock, backoff(faults), apiIsBack)])
    }
  }

  /** Takes note of what ended a watch, and gives the least pause before the next. */
  #pauseAfter(error: unknown): number {
    const { clock, onFault } = this.#kube.policy
    if (isForbidden(error) || (error instanceof ApiError && error.code === 405)) {
      this.#forbiddenAt.set('watch', clock.now())
      return RELIST
    }
    if (isExpired(error)) this.#resumeFrom = undefined
    if (!isNotFound(error)) {
      this.brokenAt = clock.now()
      this.#isBehind = true
      onFault?.(new Retryable(`a watch broke: ${messageOf(error)}`))
    }
    const fault = lastFaultOf(error)
    return fault instanceof Retryable ? fault.retryAfter : 0
  }

  async #watch(signal: AbortSignal): Promise<void> {
    const { resource, namespace, labelSelector, fieldSelector } = this.#scope
    const query = {
      watch: true,
      allowWatchBookmarks: true,
      resourceVersion: this.#resumeFrom,
      labelSelector,
      fieldSelector,
    }
    const reply = await this.#kube.stream({ path: pathOf(resource, namespace), query }, signal)
    this.#forbiddenAt.delete('watch')
    // The loop gets the errors while it runs. The listener is for the one that dropping the
    // connection raises afterwards.
    const lines = createInterface({ input: reply, crlfDelay: Infinity }).on(
      'error',
      () => undefined,
    )
    for await (const line of lines) {
      if (signal.aborted) return
      const { type, object } = parseEvent(line)
      if (type === 'ERROR') {
        throw faultOfReply((object as Status).code ?? 500, JSON.stringify(object))
      }
      this.#heardAt = this.#kube.policy.clock.now()
      this.#resumeFrom = object.metadata.resourceVersion
      if (type === 'BOOKMARK' || !this.#scope.keep(object)) continue
      this.#duringRead?.push({ type, object })
      this.#take({ type, object })
    }
  }

  #take({ type, object }: WatchEvent): void {
    if (isNewer(object.metadata.resourceVersion, this.#listed)) {
      if (type === 'DELETED') this.objects.delete(object.metadata.name)
      else this.objects.set(object.metadata.name, object)
    }
    this.#announce(object, type === 'DELETED')
    this.#scope.onChange()
  }

  #announce(object: KubeObject, deleted = false): void {
    delete object.metadata.managedFields
    this.#scope.onSeen(object, deleted)
  }
}

function parseEvent(line: string): WatchEvent {
  try {
    return JSON.parse(line) as WatchEvent
  } catch {
    // The parser's own message would quote the line.
    throw new Retryable('a line was torn')
  }
}
