// Helm's own watch of a hook has no relist, misses a Job that its TTL removes, and on Helm 3 takes
// a deleted hook for a successful one. So the reply to the create is held until the policy has seen
// the hook end, and Helm's watch is then answered from memory.
import type { Kube } from '../kube/client.ts'
import { type KubeObject, type Ref, refOf, typeOf } from '../kube/object.ts'
import type { ResourcePath } from '../kube/request-path.ts'
import { isSuccess, isWatch, type Reply, type Request } from '../kube/transport.ts'
import { type Create, createOnce, lookBefore } from './create.ts'
import { parseReply } from './forward.ts'
import type { HookEnd, Policy, Stage } from './policy.ts'
import { type AnyReply, asSucceeded, jsonReply, listOf, watchOf } from './replies.ts'
import type { HookCreate, Sequence } from './sequence.ts'

interface Started {
  reply: Reply
  /** Left out if the API server rejected the object. */
  waitForEnd?: () => Promise<HookEnd>
}

/** Runs the hooks of one command, each at most once. */
export class HookRunner {
  /** The objects of the hook that Helm is creating. */
  #starting: Promise<Started>[] = []
  /** The objects of the hook that Helm is about to wait for. */
  #ended: KubeObject[] = []
  /** The hooks that Helm has deleted since its last other write. */
  #deleted: Ref[] = []
  readonly #kube: Kube
  readonly #policy: Policy
  readonly #sequence: Sequence

  constructor(kube: Kube, policy: Policy, sequence: Sequence) {
    this.#kube = kube
    this.#policy = policy
    this.#sequence = sequence
  }

  async create(create: Create, { stage, isLast }: HookCreate): Promise<Reply> {
    const starting = this.#start(create, stage)
    this.#starting.push(starting)
    if (!isLast) return (await starting).reply
    const ended: KubeObject[] = []
    for (const { waitForEnd } of await Promise.all(this.#starting.splice(0))) {
      const end = await waitForEnd?.()
      if (end) ended.push(end.object)
      if (end?.hasFailed) this.#sequence.fail()
    }
    this.#ended = ended
    return (await starting).reply
  }

  /**
   * The reply, if this read is Helm's wait for the hook that has just ended or been deleted. The
   * latter needs no right to list, since the next create waits for it to be gone.
   */
  async answerWait(request: Request, subject: ResourcePath): Promise<AnyReply | undefined> {
    const { labelSelector, fieldSelector, sendInitialEvents } = request.query ?? {}
    const isWaiting = this.#ended.length + this.#deleted.length > 0
    const ref = isWaiting && !subject.name && !labelSelector && (await this.#kube.refAt(subject))
    if (!ref) return undefined
    const isAskedFor = (hook: Ref): boolean =>
      typeOf(hook) === typeOf(ref) &&
      (!ref.namespace || ref.namespace === hook.namespace) &&
      (!fieldSelector || fieldSelector === `metadata.name=${hook.name}`)
    const items = this.#ended.filter((object) => isAskedFor(refOf(object)))
    if (items.length === 0 && !this.#deleted.some(isAskedFor)) return undefined
    const alike = { apiVersion: ref.apiVersion, kind: ref.kind, items }
    return isWatch(request)
      ? watchOf(alike, { endsInitialEvents: sendInitialEvents === 'true' })
      : listOf(alike)
  }

  onDelete(hook: Ref): void {
    this.#deleted.push(hook)
  }

  /** Helm has moved on. */
  forgetEnded(): void {
    this.#ended = []
  }

  forgetDeleted(): void {
    this.#deleted = []
  }

  async #start(create: Create, stage: Stage): Promise<Started> {
    const policy = this.#policy
    const before = await lookBefore(this.#kube, create)
    if ((await policy.beforeHook(create.object, stage)) === 'skip') {
      const object = asSucceeded(create.object)
      const waitForEnd = (): Promise<HookEnd> => Promise.resolve({ object, hasFailed: false })
      return { reply: jsonReply(201, object), waitForEnd }
    }
    const reply = await createOnce(this.#kube, { ...create, before })
    if (!isSuccess(reply)) {
      this.#sequence.fail()
      return { reply }
    }
    const created = parseReply(reply)
    return {
      reply,
      waitForEnd: () => policy.endOfHook(created, created.metadata.uid === before.uid),
    }
  }
}
