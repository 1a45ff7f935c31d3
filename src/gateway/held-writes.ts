// The writes that Helm is told have been made, while they wait for a trial to pass.
import type { Kube } from '../kube/client.ts'
import { keyOf, type KubeObject, type Ref } from '../kube/object.ts'
import { isSuccess, type Reply } from '../kube/transport.ts'
import { parseReply } from './forward.ts'
import { ParallelWrites } from './parallel-writes.ts'
import { Throttle } from './throttle.ts'

export interface HeldWrite {
  ref: Ref
  /** A create or a replacement is sent `alone`. */
  verb: 'update' | 'delete' | 'alone'
  send(kube: Kube): Promise<Reply>
  /** The same as a dry run, for an object that exists. */
  tryOut?(kube: Kube): Promise<Reply>
}

export class HeldWrites {
  #isSent = false
  readonly #queue: HeldWrite[] = []
  readonly #isHeld: (ref: Ref) => boolean

  /** `isHeld` chooses among the creates and updates. Every delete is held. */
  constructor(isHeld: (ref: Ref) => boolean) {
    this.#isHeld = isHeld
  }

  /** False for a write that is to be made now. */
  hold(write: HeldWrite): boolean {
    const holds = !this.#isSent && (write.verb === 'delete' || this.#isHeld(write.ref))
    if (holds) this.#queue.push(write)
    return holds
  }

  /** The object as it will be once the writes are sent. Nothing if the API server rejects that. */
  async foresee(kube: Kube, ref: Ref): Promise<KubeObject | undefined> {
    const write = this.#queue.findLast((one) => one.tryOut && keyOf(one.ref) === keyOf(ref))
    const reply = await write?.tryOut?.(kube)
    if (!reply) return kube.get(ref)
    return isSuccess(reply) ? parseReply(reply) : undefined
  }

  /** In Helm's order, and with its way of failing. Throws `WriteRejected`. */
  async send(kube: Kube): Promise<void> {
    this.#isSent = true
    const broken = new AbortController()
    const [writes, throttle] = [
      new ParallelWrites((error) => broken.abort(error)),
      new Throttle(kube),
    ]
    try {
      for (const write of this.#queue.splice(0)) {
        const { ref, verb } = write
        const send = (): Promise<Reply> => {
          broken.signal.throwIfAborted()
          return throttle.run((limited) => write.send(limited))
        }
        await (verb === 'alone' ? writes.writeAlone(ref, send) : writes.add(ref, verb, send))
      }
    } finally {
      await writes.endBatch()
    }
    await writes.finish()
    broken.signal.throwIfAborted()
  }
}
