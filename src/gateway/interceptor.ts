import { listsRecords } from '../helm/storage.ts'
import type { Kube } from '../kube/client.ts'
import { keyOf, type KubeObject, type Ref } from '../kube/object.ts'
import { parsePath, type ResourcePath } from '../kube/request-path.ts'
import { isSuccess, isWrite, type Reply, type Request } from '../kube/transport.ts'
import { untilAborted } from '../runtime/clock.ts'
import { retry } from '../runtime/retry.ts'
import { isProtobuf, objectIn } from './body.ts'
import {
  createOnce,
  createOnceThereIsRoom,
  lookBefore,
  shortestLifeOf,
  withName,
} from './create.ts'
import type { DiscoveryReplies } from './discovery.ts'
import { forward, parseReply } from './forward.ts'
import type { HoldPoint, Holds } from './holds.ts'
import { HookRunner } from './hooks.ts'
import { MERGES, type ObjectRequests } from './objects.ts'
import type { Hooks, Policy } from './policy.ts'
import { type AnyReply, deleted, EMPTY_LOG, jsonReply, rejection } from './replies.ts'
import { Sequence } from './sequence.ts'
import { tryUpdate, update, type Write } from './update.ts'

const AS_JSON = { accept: 'application/json' }

const withoutRevision = (recordName: string): string => recordName.replace(/\.v\d+$/, '')

/** Recognises the requests of one command that writes, and answers them as the policy says. */
export class Interceptor {
  #beforeDeletes: Promise<void> | undefined
  /** The hooks that Helm was just told are deleted. Helm 3 asks for each until it is gone. */
  readonly #keptHooks = new Set<string>()
  readonly #sequence = new Sequence()
  readonly #hooks: HookRunner
  readonly #kube: Kube
  readonly #policy: Policy
  readonly #discovery: DiscoveryReplies
  readonly #objects: ObjectRequests
  readonly #holds: Holds | undefined

  constructor(
    kube: Kube,
    policy: Policy,
    discovery: DiscoveryReplies,
    objects: ObjectRequests,
    holds?: Holds,
  ) {
    this.#holds = holds
    this.#objects = objects
    this.#kube = kube
    this.#policy = policy
    this.#discovery = discovery
    this.#hooks = new HookRunner(kube, policy, this.#sequence)
  }

  /** Whether all that is left for Helm to do is to clear up after a failure. */
  get isFailing(): boolean {
    return this.#sequence.phase === 'failing'
  }

  /** Whether Helm's reads are of its manifest's objects, rather than of hooks. */
  get isAtObjects(): boolean {
    return this.#sequence.phase === 'preparing' || this.#sequence.phase === 'applying'
  }

  async begin(hooks: Hooks): Promise<void> {
    this.#sequence.begin(hooks)
    const objects = [...hooks.pre, ...hooks.post].flatMap((hook) => hook.objects)
    await this.#discovery.fetchSchemas(this.#kube, new Set(objects.map((one) => one.apiVersion)))
  }

  /** Nothing may be read ahead of what is done while Helm is held before its first object. */
  async beforeReading(ref: Ref): Promise<void> {
    if (this.#objects.isListed(ref)) await this.#holdIfApplying()
  }

  /** Undefined for a request that is to pass straight through. */
  async answer(request: Request): Promise<AnyReply | undefined> {
    const subject = parsePath(request.path)
    // The policy shows the logs of hooks, and one that cannot be read must not hold Helm up.
    if (subject?.subresource === 'log') return EMPTY_LOG
    if (!subject || subject.subresource) return undefined
    if (request.method === 'GET') {
      const kept = this.#keptHooks.size > 0 ? await this.#kube.refAt(subject) : undefined
      if (kept && this.#keptHooks.has(keyOf(kept))) return rejection(404, 'NotFound', 'not found')
      return (await this.#readRecords(request, subject)) ?? this.#hooks.answerWait(request, subject)
    }
    if (!isWrite(request)) return undefined
    this.#hooks.forgetEnded()
    if (request.method === 'DELETE') return this.#delete(request, subject)
    this.#hooks.forgetDeleted()
    this.#keptHooks.clear()
    const object = objectIn(request)
    const isWhole = request.method === 'POST' || request.contentType?.includes('apply-patch')
    if (object && this.#isRecord(subject, object.metadata.name)) {
      if (request.method === 'POST') return this.#createRecord(request, object)
      if (request.method === 'PUT') return this.#updateRecord(object)
    }
    const ref = await this.#kube.refAt({ ...subject, name: subject.name ?? object?.metadata.name })
    const strict = { ...request, query: { ...request.query, fieldValidation: 'Strict' } }
    const write = { request: ref && this.#policy.isStrict?.(ref) ? strict : request, subject, ref }
    if (ref) this.#objects.onWrite(ref)
    if (object && isWhole) return this.#createOrApply(write, object)
    if (subject.name) return this.#writeObject(write, (kube) => update(kube, this.#policy, write))
    await this.#objects.writes.finish()
    this.#policy.onWrite?.('object')
    return undefined
  }

  #holdsRecords({ apiVersion, plural, namespace }: ResourcePath): boolean {
    const { record } = this.#policy
    const isKind = apiVersion === record.apiVersion && plural === `${record.kind.toLowerCase()}s`
    return isKind && namespace === record.namespace
  }

  #isRecord(subject: ResourcePath, name: string): boolean {
    const release = withoutRevision(this.#policy.record.name)
    return this.#holdsRecords(subject) && withoutRevision(name) === release
  }

  async #readRecords(request: Request, subject: ResourcePath): Promise<Reply | undefined> {
    const policy = this.#policy
    const isAboutRecords = subject.name
      ? this.#isRecord(subject, subject.name)
      : this.#holdsRecords(subject) && listsRecords(request)
    if (!policy.showRecord || !isAboutRecords) return undefined
    const show = (record: KubeObject): KubeObject =>
      this.#isRecord(subject, record.metadata.name)
        ? (policy.showRecord?.(record, subject.name ? 'get' : 'list') ?? record)
        : record
    return retry(this.#kube.policy, async (faults) => {
      const reply = await this.#kube.tryOnce({ ...request, ...AS_JSON }, faults)
      if (!isSuccess(reply)) return reply
      const found = parseReply<KubeObject & { items?: KubeObject[] | null }>(reply)
      return jsonReply(
        200,
        subject.name ? show(found) : { ...found, items: found.items?.map(show) },
      )
    })
  }

  async #createRecord(request: Request, written: KubeObject): Promise<Reply> {
    this.#sequence.onRecordCreate(written.metadata.labels?.status)
    const labels = await this.#policy.beforeRecord?.(written)
    const object = labels ? { ...written, metadata: { ...written.metadata, labels } } : written
    const body = labels && { body: object, contentType: undefined }
    const reply = await createOnceThereIsRoom(this.#kube, {
      request: { ...request, ...AS_JSON, ...body },
      object,
    })
    const stored = isSuccess(reply) ? await this.#policy.onRecord?.(parseReply(reply)) : undefined
    this.#objects.expect(stored ?? {})
    if (stored) await this.begin(stored.hooks)
    return reply
  }

  async #updateRecord(written: KubeObject): Promise<Reply> {
    const { name, labels } = written.metadata
    await this.#objects.writes.finish()
    if (name === this.#policy.record.name) {
      this.#sequence.onRecordUpdate(labels?.status)
      await (labels?.status === 'deployed' ? this.#holdAt('closing') : this.#holdIfApplied())
    } else if (this.#sequence.isAboutToClose(labels?.status)) {
      // The closing write takes Helm a while to pack, and is held.
      void this.#holds?.pass('applied')
    }
    await this.#policy.updateRecord(written)
    return this.#objects.writes.withWarnings(jsonReply(200, written))
  }

  async #delete(request: Request, subject: ResourcePath): Promise<Reply | undefined> {
    const ref = await this.#kube.refAt(subject)
    const isHook = ref !== undefined && this.#sequence.onDelete(ref)
    const isDropped = ref && !isHook && this.isAtObjects && this.#objects.isListed(ref)
    const { writes } = this.#objects
    await (isDropped ? writes.before(ref, 'delete') : writes.finish())
    if (ref) this.#objects.onWrite(ref)
    await this.#holdIfApplied()
    if (ref && isHook) this.#hooks.onDelete(ref)
    if (ref && isHook && (await this.#policy.keepsHook?.(ref))) {
      this.#keptHooks.add(keyOf(ref))
      return deleted(ref)
    }
    if (ref && !isHook && this.#policy.defersDelete?.(ref)) return deleted(ref)
    if (isHook) return void this.#policy.onWrite?.('hook')
    const prepare = async (): Promise<void> => {
      this.#beforeDeletes ??= this.#policy.beforeDeletes?.()
      await this.#beforeDeletes
      this.#policy.onWrite?.('object')
    }
    const send = (kube: Kube): Promise<Reply> => prepare().then(() => forward(kube, request))
    if (ref && this.#policy.held?.hold({ ref, verb: 'delete', send })) return deleted(ref)
    await prepare()
    if (!isDropped) return undefined
    await this.#objects.delete(ref, (kube) => forward(kube, request))
    return deleted(ref)
  }

  async #createOrApply(write: Write, sent: KubeObject): Promise<Reply> {
    const { request, subject, ref } = write
    const placed = { ...sent, metadata: { ...sent.metadata, namespace: subject.namespace } }
    const hook = this.#sequence.onCreate(placed)
    if (hook) await this.#objects.writes.finish()
    if (hook?.stage === 'post') await this.#holdIfApplied()
    if (!hook && ref && this.#policy.leavesAlone?.(ref)) {
      return this.#writeObject(write, () => Promise.resolve(jsonReply(201, placed)))
    }
    // An apply is safe to repeat, unless what it made can be gone again by then.
    const isShortLived = shortestLifeOf(placed) < Infinity
    if (!hook && !isShortLived && subject.name) {
      return this.#writeObject(write, (kube) => update(kube, this.#policy, write))
    }
    this.#policy.onWrite?.(hook ? 'hook' : 'object')
    const object = withName(placed)
    const isRenamed = object !== placed && !isProtobuf(request)
    const create = {
      request: { ...request, ...AS_JSON, ...(isRenamed && { body: object }) },
      object,
    }
    if (hook) return this.#hooks.create(create, hook).finally(() => this.#objects.forgetReads())
    return this.#writeObject(write, async (kube) => {
      if (isShortLived) {
        return createOnce(kube, { ...create, before: await lookBefore(kube, create) })
      }
      const isCreate = request.method === 'POST' && object.metadata.name !== ''
      return isCreate ? createOnce(kube, create) : forward(kube, request)
    })
  }

  /** Gives what to tell Helm, if the write is held. */
  #hold(write: Write, send: (kube: Kube) => Promise<Reply>): Promise<Reply> | Reply | undefined {
    const { request, ref } = write
    // Helm moves its managed fields with a JSON patch, which is about one version.
    if (!ref || request.contentType?.includes('json-patch')) return undefined
    const read = this.#objects.lastReadOf(ref)
    const isNew = request.method === 'POST' || read?.code === 404
    const verb = !isNew && MERGES.test(request.contentType ?? '') ? 'update' : 'alone'
    const tryOut = isNew ? undefined : (kube: Kube) => tryUpdate(kube, this.#policy, write)
    if (!this.#policy.held?.hold({ ref, verb, send, tryOut })) return undefined
    const sent = objectIn(request)
    if (sent) return jsonReply(isNew ? 201 : 200, sent)
    return read ?? forward(this.#kube, { path: request.path })
  }

  async #writeObject(write: Write, send: (kube: Kube) => Promise<Reply>): Promise<Reply> {
    const { request, ref } = write
    await this.#holdIfApplying()
    const held = this.#policy.held && (await this.#hold(write, send))
    if (held) return held
    if (ref) return this.#objects.write(request, ref, send)
    await this.#objects.writes.finish()
    return send(this.#kube)
  }

  async #holdIfApplying(): Promise<void> {
    if (this.#sequence.phase === 'applying') await this.#holdAt('applying')
  }

  async #holdIfApplied(): Promise<void> {
    if (this.#sequence.phase === 'post') await this.#holdAt('applied')
  }

  async #holdAt(point: HoldPoint): Promise<void> {
    const { signal } = this.#kube.policy
    if (this.#holds && signal) await untilAborted(this.#holds.pass(point), signal)
  }
}
