// In an upgrade or rollback, Helm waits for each write before it reads the next object. So it is
// told at once that a write has succeeded, while that is still under way. A batch is the writes of
// one kind and verb. It ends before Helm gets an answer about anything else.
import { isBuiltIn } from '../kube/built-in.ts'
import { messageIn } from '../kube/faults.ts'
import { keyOf, type Ref, typeOf } from '../kube/object.ts'
import { isSuccess, type Reply } from '../kube/transport.ts'

/** The API server rejected a write that Helm was told had succeeded. */
export class WriteRejected extends Error {}

/**
 * What a rejection leads to is as in Helm. After that of a `create`, nothing more is written. After
 * that of an `update`, the other objects still are. That of a `delete` fails nothing: what is left
 * is pruned once the release has passed.
 */
export type Verb = 'create' | 'update' | 'delete'

interface Write {
  ref: Ref
  send: () => Promise<Reply>
  /** For a create: has the new object pass admission once more. */
  readmit?: () => Promise<Reply>
  /** The first reply, if the write has to be sent again. Never rejects. */
  first: Promise<Reply | undefined>
}

// A webhook may still be working off the requests that have timed out.
const MOST_REPEATS = 5

/**
 * Whether the write may have got past a webhook that was overrun, and fails open. One of a custom
 * resource may be an order to its operator, and so is never repeated.
 */
function mayHaveSlipped(ref: Ref, { tookLong }: Reply): boolean {
  return tookLong === 'beside others' && isBuiltIn(ref)
}

/** Another object has what the update needs, and Helm may yet come to the update that frees it. */
export function mayBeFreed({ code, body }: Reply): boolean {
  return code >= 400 && /already (allocated|defined)|exceeded quota/.test(body.toString())
}

export class ParallelWrites {
  /** The writes that are under way or to be sent again, by the object's key, in Helm's order. */
  readonly #batch = new Map<string, Write>()
  #type: string | undefined
  #verb: Verb | undefined
  #hasRejectedCreate = false
  #ending: Promise<void> = Promise.resolve()
  readonly #rejections = new Map<string, string>()
  /** The rejected updates that get further tries, once all others have been made. */
  #postponed: Pick<Write, 'ref' | 'send'>[] = []
  readonly #warnings = new Set<string>()
  readonly #stop: (error: unknown) => void

  /** `stop` ends the command, for an error other than a rejection. */
  constructor(stop: (error: unknown) => void) {
    this.#stop = stop
  }

  /** Resolves once the write may be sent beside those that are under way. */
  async before(ref: Ref, verb: Verb): Promise<void> {
    if (verb === this.#verb) await this.beforeObject(ref)
    else await (verb === 'delete' ? this.finish() : this.endBatch())
  }

  /** Resolves once it is under way. */
  async add(
    ref: Ref,
    verb: Verb,
    send: () => Promise<Reply>,
    readmit?: Write['readmit'],
  ): Promise<void> {
    await this.before(ref, verb)
    const isDone = (reply: Reply): boolean =>
      verb === 'delete' || (isSuccess(reply) && !mayHaveSlipped(ref, reply))
    const first = this.#try(send).then((reply) => {
      if (reply && !isDone(reply)) return reply
      this.#batch.delete(keyOf(ref))
      return undefined
    })
    this.#batch.set(keyOf(ref), { ref, send, readmit, first })
    this.#type = typeOf(ref)
    this.#verb = verb
  }

  /** For a create or a replacement that Helm is not waiting for. A rejection ends all. */
  async writeAlone(ref: Ref, send: () => Promise<Reply>): Promise<void> {
    await this.endBatch()
    const reply = await send()
    if (isSuccess(reply)) return
    this.#noteRejection(ref, 'write', reply)
    await this.finish()
  }

  /** For an update that was rejected, and that Helm is told has succeeded. */
  postpone(ref: Ref, send: () => Promise<Reply>, rejection: Reply): void {
    this.#noteRejection(ref, 'patch', rejection)
    if (mayBeFreed(rejection)) this.#postponed.push({ ref, send })
  }

  /** Before Helm reads an object. */
  async beforeObject(ref: Ref): Promise<void> {
    if (typeOf(ref) !== this.#type || this.#batch.has(keyOf(ref))) await this.endBatch()
  }

  /** Resolves once each write so far has its final answer. Throws after a rejected create. */
  async endBatch(): Promise<void> {
    await this.#inTurn(() => this.#repeatAlone())
    if (this.#hasRejectedCreate) throw this.#error()
  }

  /** Before Helm first deletes an object, runs a hook or writes its record. */
  async finish(): Promise<void> {
    await this.endBatch()
    await this.#inTurn(() => this.#repeatPostponed())
    if (this.#rejections.size > 0) throw this.#error()
  }

  /** Takes the reply to a write that Helm has waited for, and gives it with earlier warnings. */
  passOn(ref: Ref, reply: Reply): Reply {
    // Helm will be stopped before it can print this error, so it joins ours.
    if (isSuccess(reply)) this.#rejections.delete(keyOf(ref))
    else if (this.#rejections.size > 0) this.#noteRejection(ref, 'write', reply)
    return this.withWarnings(reply)
  }

  /** Hands the API server's warnings on with a later reply, for Helm to print. */
  withWarnings(reply: Reply): Reply {
    const warning = [reply.headers.warning ?? [], ...this.#warnings].flat().join(', ')
    this.#warnings.clear()
    return warning ? { ...reply, headers: { ...reply.headers, warning } } : reply
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#ending = this.#ending.then(work)
    return this.#ending
  }

  #error(): WriteRejected {
    return new WriteRejected([...this.#rejections.values()].join(' && '))
  }

  /**
   * A write may have overtaken an earlier one that frees or makes what it needs, such as a port, a
   * host or room in a quota. So only a rejection in Helm's own order counts.
   */
  async #repeatAlone(): Promise<void> {
    const writes = [...this.#batch.values()]
    const replies = await Promise.all(writes.map(({ first }) => first))
    for (const [index, write] of writes.entries()) {
      const reply = replies[index]
      if (!reply) continue
      if (this.#verb === 'update') await this.#repeatUpdate(write)
      // The object is there, as it would be with plain Helm, so a rejection of this fails nothing.
      else if (isSuccess(reply)) await this.#sendUntilQuick(write.readmit)
      else if (!this.#hasRejectedCreate) await this.#repeatCreate(write)
      this.#batch.delete(keyOf(write.ref))
    }
  }

  async #repeatCreate({ ref, send }: Write): Promise<void> {
    const reply = await this.#try(send)
    if (!reply || isSuccess(reply)) return
    this.#noteRejection(ref, 'write', reply)
    this.#hasRejectedCreate = true
  }

  async #repeatUpdate({ ref, send }: Write): Promise<void> {
    const reply = await this.#sendUntilQuick(send)
    if (reply && !isSuccess(reply)) this.postpone(ref, send, reply)
  }

  async #sendUntilQuick(send: Write['readmit']): Promise<Reply | undefined> {
    let reply: Reply | undefined
    for (let count = 0; send && count < MOST_REPEATS; count++) {
      reply = await this.#try(send)
      if (!reply?.tookLong || !isSuccess(reply)) break
    }
    return reply
  }

  /** Going back and forth, as long as that helps, undoes a chain of moves in either direction. */
  async #repeatPostponed(): Promise<void> {
    for (let updates = this.#postponed.splice(0); updates.length > 0;) {
      for (const { ref, send } of updates.toReversed()) {
        const reply = await this.#try(send)
        if (reply && !isSuccess(reply)) this.postpone(ref, send, reply)
        else this.#rejections.delete(keyOf(ref))
      }
      const left = this.#postponed.splice(0)
      updates = left.length < updates.length ? left : []
    }
  }

  /** Nothing after an error, which stops the command. */
  async #try(send: () => Promise<Reply>): Promise<Reply | undefined> {
    try {
      const reply = await send()
      if (reply.headers.warning) this.#warnings.add(reply.headers.warning)
      return reply
    } catch (error) {
      this.#stop(error)
      return undefined
    }
  }

  #noteRejection(ref: Ref, verb: 'patch' | 'write', { body, code }: Reply): void {
    const cause = messageIn(body.toString()) ?? `HTTP ${code}`
    this.#rejections.set(keyOf(ref), `cannot ${verb} "${ref.name}" with kind ${ref.kind}: ${cause}`)
  }
}
