import type { CoreV1Event } from '@kubernetes/client-node'
import type { Kube } from '../../kube/client.ts'
import { ApiError } from '../../kube/faults.ts'
import { ListWatch, type Scope } from '../../kube/list-watch.ts'
import { keyOf, type KubeObject, nameOf, type Ref, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import type { Log } from '../../runtime/log.ts'
import type { Warning } from '../fail-fast/problems.ts'
import { workloadRefOf } from '../workload-ref.ts'
import { type Children, isPod, type Pod, runsToEnd } from '../workload.ts'
import { ContainerEnds } from './container-ends.ts'
import { type Feed, feedKeyOf, feedsFor } from './feeds.ts'

/** The last state of a Job or Pod. `deleted` is set when that is the state it was deleted in. */
export interface LastSeen {
  object: KubeObject
  deleted: boolean
}

/** Everything known of the release at one moment. It does not change. */
export interface View {
  /** By key. */
  objects: Map<string, KubeObject>
  children: Children
  /** By the UID of the object that they are about, oldest first. */
  warnings: Map<string, Warning[]>
  /** By key. It outlives the object. */
  lastSeen: Map<string, LastSeen>
  /** When a watch last broke. */
  brokenAt: number
}

interface OpenFeed extends Feed {
  listWatch: ListWatch
}

/**
 * Follows the release's objects, their pods and their warnings: one list-watch for each kind and
 * namespace.
 */
export class ClusterCache {
  readonly #tracked = new Map<string, KubeObject[]>()
  /** What a `workloadRef` names, by key. It may be in no release, and its pods do not matter. */
  readonly #referenced = new Map<string, Ref>()
  readonly #names = new Set<string>()
  readonly #feeds = new Map<string, OpenFeed>()
  readonly #lastSeen: View['lastSeen'] = new Map()
  readonly #eventsSeen = new Map<string, { version?: string; at: number }>()
  readonly #containerEnds = new ContainerEnds()
  readonly #listeners: Scope['onSeen'][] = []
  #change = Promise.withResolvers<true>()
  readonly #kube: Kube
  readonly #log: Log

  constructor(kube: Kube, log: Log) {
    this.#kube = kube
    this.#log = log
  }

  /** Starts following these objects too, and resolves once they have been read. */
  async track(objects: KubeObject[]): Promise<void> {
    const known = this.#tracked.size + this.#names.size + this.#referenced.size
    for (const object of objects) {
      const key = keyOf(refOf(object))
      this.#tracked.set(key, [
        ...(this.#tracked.get(key) ?? []).filter((other) => other !== object),
        object,
      ])
      this.#names.add(`${object.metadata.namespace}/${object.metadata.name}`)
      const workload = workloadRefOf(object)
      if (workload) this.#referenced.set(keyOf(workload), workload)
    }
    const replaced = await this.#arrangeFeeds()
    if (replaced || known !== this.#tracked.size + this.#names.size + this.#referenced.size) {
      await this.refresh()
    }
  }

  /** Resolves once everything has been read again. */
  async refresh(): Promise<void> {
    await Promise.all([...this.#feeds.keys()].map((key) => this.#refreshFeed(key)))
    for (const { resource, listWatch } of this.#feeds.values()) {
      if (listWatch.access === 'watch') continue
      const unread =
        listWatch.access === 'none' && this.#referenced.values().find((ref) => isA(resource, ref))
      if (unread) {
        this.#log.note(
          `No permission to read ${nameOf(unread)} (forbidden), so the Rollout that refers to it may pass on its old status.`,
        )
        continue
      }
      const isEvidence =
        [CORE.Pod, CORE.ReplicaSet, CORE.Event].includes(resource) && listWatch.access !== 'list'
      const effect = isEvidence
        ? 'so a failure may show later and with less evidence'
        : 'so they were polled'
      this.#log.note(
        `No permission to ${listWatch.access === 'list' ? 'watch' : 'list'} ${resource.plural} (forbidden), ${effect}.`,
      )
    }
  }

  /** Throws if one of these could not be read, so that its absence from the view means nothing. */
  assertReadable(refs: Ref[]): void {
    const unread = refs.find((ref) => this.#feeds.get(feedKeyOf(ref))?.listWatch.access === 'none')
    if (unread) throw new ApiError(403, `No permission to read ${nameOf(unread)} (forbidden)`)
  }

  /** For an object that should be there. A watch that has silently broken still has its last state. */
  lookForMissing(ref: Ref): void {
    this.#feeds.get(feedKeyOf(ref))?.listWatch.suspect()
  }

  /** Resolves at the next change. */
  changed(): Promise<true> {
    return this.#change.promise
  }

  /** Tells of every state that is seen from now on, however brief. */
  subscribe(listener: Scope['onSeen']): void {
    this.#listeners.push(listener)
  }

  view(): View {
    const view: View = {
      objects: new Map(),
      children: new Map(),
      warnings: new Map(),
      lastSeen: new Map(this.#lastSeen),
      brokenAt: Math.max(...[...this.#feeds.values()].map(({ listWatch }) => listWatch.brokenAt)),
    }
    const append = <T>(map: Map<string, T[]>, key: string, item: T): void =>
      void (map.get(key)?.push(item) ?? map.set(key, [item]))
    for (const { resource, listWatch } of this.#feeds.values()) {
      for (const object of listWatch.objects.values()) {
        if (resource === CORE.Event) {
          append(
            view.warnings,
            (object as unknown as CoreV1Event).involvedObject.uid ?? '',
            this.#warningOf(object),
          )
        } else view.objects.set(keyOf(refOf(object)), object)
        for (const { uid } of object.metadata.ownerReferences ?? []) {
          append(view.children, uid, object)
        }
      }
    }
    for (const warnings of view.warnings.values()) warnings.sort((a, b) => a.seenAt - b.seenAt)
    return view
  }

  close(): void {
    for (const { listWatch } of this.#feeds.values()) listWatch.close()
  }

  /** Another wait may widen the feed meanwhile, which closes the one that is being read. */
  async #refreshFeed(key: string): Promise<void> {
    const feed = this.#feeds.get(key)
    await feed?.listWatch.refresh().catch((error: unknown) => {
      if (this.#feeds.get(key) === feed) throw error
    })
    if (this.#feeds.get(key) !== feed) await this.#refreshFeed(key)
  }

  #warningOf(event: KubeObject): Warning {
    const { reason = '', message = '', count, series } = event as unknown as CoreV1Event
    return {
      reason,
      message,
      count: series?.count ?? count ?? 1,
      seenAt: this.#eventsSeen.get(event.metadata.uid ?? '')?.at ?? 0,
    }
  }

  #followed(): Ref[] {
    return [...[...this.#tracked.values()].flat().map(refOf), ...this.#referenced.values()]
  }

  /** Returns whether any feed is new. */
  async #arrangeFeeds(): Promise<boolean> {
    const [all, known] = [[...this.#tracked.values()].flat(), this.#tracked.size]
    const wanted = await feedsFor(this.#kube, all, this.#followed())
    // What another wait has added meanwhile must not be left out again.
    if (this.#tracked.size !== known) return this.#arrangeFeeds()
    const stale = [...wanted].filter(([key, { labelSelector, fieldSelector }]) => {
      const feed = this.#feeds.get(key)
      return !feed || feed.labelSelector !== labelSelector || feed.fieldSelector !== fieldSelector
    })
    for (const [key, feed] of stale) {
      const old = this.#feeds.get(key)?.listWatch
      const listWatch = new ListWatch(this.#kube, this.#scopeOf(key, feed))
      listWatch.objects = old?.objects ?? listWatch.objects
      old?.close()
      this.#feeds.set(key, { ...feed, listWatch })
    }
    return stale.length > 0
  }

  #scopeOf(key: string, feed: Feed): Scope {
    return {
      ...feed,
      keep: (object) => this.#concerns(object),
      names: () =>
        new Set(
          this.#followed()
            .filter((ref) => feedKeyOf(ref) === key)
            .map(({ name }) => name),
        ),
      onSeen: (object, deleted) => this.#remember(object, deleted),
      onChange: () => {
        this.#change.resolve(true)
        this.#change = Promise.withResolvers()
      },
    }
  }

  #concerns(object: KubeObject): boolean {
    const { namespace, ownerReferences = [] } = object.metadata
    // What a controller makes is named after it: web, web-5d8f, web-5d8f-x7kq.
    const descends = (name: string): boolean =>
      this.#names.has(`${namespace}/${name}`) ||
      (name.includes('-') && descends(name.replace(/-[^-]*$/, '')))
    if (isA(CORE.Event, object)) {
      const { name = '' } = (object as unknown as CoreV1Event).involvedObject
      const pods = this.#feeds.get(feedKeyOf({ ...CORE.Pod, namespace }))
      return descends(name) || Boolean(pods?.listWatch.objects.has(name))
    }
    const key = keyOf(refOf(object))
    if (this.#tracked.has(key) || this.#referenced.has(key)) return true
    return (
      (isA(CORE.Pod, object) || isA(CORE.ReplicaSet, object)) &&
      ownerReferences.some(({ name }) => descends(name))
    )
  }

  #remember(object: KubeObject, deleted: boolean): void {
    const { uid = '', resourceVersion: version } = object.metadata
    if (isA(CORE.Event, object)) {
      if (this.#eventsSeen.get(uid)?.version !== version) {
        this.#eventsSeen.set(uid, { version, at: this.#kube.policy.clock.now() })
      }
      return
    }
    if (isPod(object)) this.#containerEnds.complete(object as Pod)
    for (const listener of this.#listeners) listener(object, deleted)
    const key = keyOf(refOf(object))
    if (!runsToEnd(object) || !this.#tracked.has(key)) return
    // A watch that replays must not take back what a list has shown.
    const known = this.#lastSeen.get(key)?.object.metadata.resourceVersion
    if (!(Number(version) < Number(known))) this.#lastSeen.set(key, { object, deleted })
  }
}
