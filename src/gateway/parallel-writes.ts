// In an upgrade or rollback, Helm waits for each write before it reads the next object. So it is
// told at once that a write has succeeded, while that is still under way. All writes of one kind end
// before Helm gets an answer about anything else, and a refusal among them then stops it.
import { messageIn } from '../kube/faults.ts'
import { keyOf, type Ref, typeOf } from '../kube/object.ts'
import { isSuccess, type Reply } from '../kube/transport.ts'
import { jsonReply } from './replies.ts'

/** The API server refused a write that Helm was told had succeeded. */
export class WriteRefused extends Error {}

interface Refusal {
  isCreate: boolean
  message: string
}

export class ParallelWrites {
  /** By the object's key. They never reject. */
  readonly #pending = new Map<string, Promise<void>>()
  #type: string | undefined
  readonly #refusals: Refusal[] = []
  readonly #warnings = new Set<string>()
  readonly #stop: (error: unknown) => void

  /** `stop` ends the command, for an error other than a refusal. */
  constructor(stop: (error: unknown) => void) {
    this.#stop = stop
  }

  /** Gives the reply for Helm, which takes only the name from it. */
  add(ref: Ref, { isCreate }: { isCreate: boolean }, write: Promise<Reply>): Reply {
    const { apiVersion, kind, name, namespace } = ref
    const noteReply = (reply: Reply): void => {
      if (reply.headers.warning) this.#warnings.add(reply.headers.warning)
      if (isSuccess(reply)) return
      const cause = messageIn(reply.body.toString()) ?? `HTTP ${reply.code}`
      const message = `cannot ${isCreate ? 'create' : 'patch'} "${name}" with kind ${kind}: ${cause}`
      this.#refusals.push({ isCreate, message })
    }
    const ended = write.then(noteReply, this.#stop).finally(() => this.#pending.delete(keyOf(ref)))
    this.#pending.set(keyOf(ref), ended)
    this.#type = typeOf(ref)
    return jsonReply(isCreate ? 201 : 200, { apiVersion, kind, metadata: { name, namespace } })
  }

  /**
   * Before Helm reads or writes an object of the manifest. Like Helm itself, this goes on after a
   * refused update, so that a rollback brings back all that it can, but not after a refused create.
   */
  async beforeObject(ref: Ref): Promise<void> {
    await (typeOf(ref) === this.#type ? this.#pending.get(keyOf(ref)) : this.settled())
    if (this.#refusals.some(({ isCreate }) => isCreate)) await this.finish()
  }

  /** Before Helm deletes an object, runs a hook or writes its record. */
  async finish(): Promise<void> {
    await this.settled()
    if (this.#refusals.length === 0) return
    throw new WriteRefused(this.#refusals.map(({ message }) => message).join(' && '))
  }

  async settled(): Promise<void> {
    await Promise.all(this.#pending.values())
  }

  /** Hands the API server's warnings on with a later reply, for Helm to print. */
  withWarnings(reply: Reply): Reply {
    const warning = [reply.headers.warning ?? [], ...this.#warnings].flat().join(', ')
    this.#warnings.clear()
    return warning ? { ...reply, headers: { ...reply.headers, warning } } : reply
  }
}
