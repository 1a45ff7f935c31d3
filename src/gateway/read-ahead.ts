// Helm gets each object by itself, up to three times, and waits for each reply. So when it asks for
// one, the next ones are fetched too. They are got by name, which needs no right to list, and reads
// nobody else's Secret.
import type { Kube } from '../kube/client.ts'
import { type Ref, typeOf } from '../kube/object.ts'
import { pathOf } from '../kube/resource.ts'
import { isSuccess, type Reply, type Request } from '../kube/transport.ts'
import { MOST_AT_ONCE } from '../runtime/parallel.ts'
import { forward } from './forward.ts'
import { idOf, type ManifestOrder } from './manifest-order.ts'
import { Throttle } from './throttle.ts'

const MOST_AHEAD = 2 * MOST_AT_ONCE
// An outage or a slow write can hold Helm up, and the cluster moves on meanwhile.
const FRESH_FOR = 3000

interface Read {
  /** Nothing for a kind that is not served. */
  reply: Promise<Reply | undefined>
  answeredAt: number
  isFound: boolean
  /** The kind that Helm was at when this was sent. */
  sentDuring: string
}

export class ReadAhead {
  /** By the very objects of the order. */
  #reads = new Map<Ref, Read>()
  #ahead = MOST_AHEAD
  #type = ''
  readonly #written = new Set<string>()
  readonly #kube: Kube
  readonly #throttle: Throttle

  constructor(kube: Kube) {
    this.#kube = kube
    this.#throttle = new Throttle(kube)
  }

  /** Undefined for a read that is to go to the API server. */
  async answer(request: Request, ref: Ref, order: ManifestOrder): Promise<Reply | undefined> {
    const [asked] = order.from(ref, 1)
    if (!asked || this.#written.has(idOf(ref))) return undefined
    // Whether it still counts can depend on what it has found.
    await this.#reads.get(asked)?.reply.catch(() => undefined)
    this.#adjustTo(asked)
    const readOf = (one: Ref): Read => {
      const earlier = this.#reads.get(one)
      return earlier && this.#counts(one, earlier) ? earlier : this.#send(request, one)
    }
    // What Helm has passed is dropped.
    this.#reads = new Map(order.from(ref, this.#ahead).map((one) => [one, readOf(one)]))
    return this.#reads.get(asked)?.reply
  }

  /** From now on, reads of this object go to the API server. */
  onWrite(ref: Ref): void {
    this.#written.add(idOf(ref))
  }

  /** For when anything may have changed, as after a hook. */
  forgetAll(): void {
    this.#reads.clear()
    this.#type = ''
  }

  #send(request: Request, ref: Ref): Read {
    const get = async (kube: Kube): Promise<Reply | undefined> => {
      const resource = await kube.resourceOf(ref)
      const path = resource && pathOf(resource, ref.namespace, ref.name)
      const reply = path ? await forward(kube, { ...request, path }) : undefined
      read.answeredAt = this.#kube.policy.clock.now()
      read.isFound = reply !== undefined && isSuccess(reply)
      return reply
    }
    const reply = this.#throttle.run(get)
    const read: Read = { reply, answeredAt: Infinity, isFound: false, sentDuring: this.#type }
    // An error counts only if Helm comes to ask for that object.
    reply.catch(() => undefined)
    return read
  }

  /**
   * A write of an earlier kind can bring a missing object about, or the right to read it: a new
   * Namespace gets its ServiceAccount. So an error is asked for again when Helm comes to its kind.
   */
  #counts(ref: Ref, read: Read): boolean {
    if (read.answeredAt === Infinity) return true
    const isOvertaken =
      !read.isFound &&
      this.#written.size > 0 &&
      read.sentDuring !== this.#type &&
      typeOf(ref) === this.#type
    return !isOvertaken && !this.#isOld(read)
  }

  /** If reads grow old before Helm asks for them, it is too slow for so many, which are wasted. */
  #adjustTo(ref: Ref): void {
    const read = this.#reads.get(ref)
    if (read && this.#isOld(read)) this.#ahead = Math.ceil(this.#ahead / 2)
    else if (typeOf(ref) !== this.#type) this.#ahead = Math.min(2 * this.#ahead, MOST_AHEAD)
    this.#type = typeOf(ref)
  }

  #isOld({ answeredAt }: Read): boolean {
    return this.#kube.policy.clock.now() - answeredAt >= FRESH_FOR
  }
}
