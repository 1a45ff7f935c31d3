// Helm gets each object by itself, up to three times, and waits for each reply. So when it asks for
// one, the next ones of that kind are fetched too. They are got by name, which needs no right to
// list, and reads nobody else's Secret.
import type { Kube } from '../kube/client.ts'
import { type Ref, typeOf } from '../kube/object.ts'
import { pathOf } from '../kube/resource.ts'
import type { Reply, Request } from '../kube/transport.ts'
import { forward } from './forward.ts'
import { idOf, type ManifestOrder } from './manifest-order.ts'
import { MOST_AT_ONCE, type Throttle } from './throttle.ts'

const MOST_AHEAD = 2 * MOST_AT_ONCE
// An outage or a slow write can hold Helm up, and the cluster moves on meanwhile.
const FRESH_FOR = 3000

interface Read {
  reply: Promise<Reply>
  answeredAt: number
}

export class ReadAhead {
  #reads = new Map<string, Read>()
  #ahead = MOST_AHEAD
  #type: string | undefined
  readonly #written = new Set<string>()
  readonly #kube: Kube
  readonly #throttle: Throttle

  constructor(kube: Kube, throttle: Throttle) {
    this.#kube = kube
    this.#throttle = throttle
  }

  /** Undefined for a read that is to go to the API server. */
  async answer(request: Request, ref: Ref, order: ManifestOrder): Promise<Reply | undefined> {
    const resource = await this.#kube.resourceOf(ref)
    this.#adjustTo(ref)
    const coming = order.from(ref, this.#ahead).filter((one) => !this.#written.has(idOf(one)))
    if (!resource || coming.length === 0 || this.#written.has(idOf(ref))) return undefined
    const readOf = (one: Ref): Read => {
      const earlier = this.#reads.get(idOf(one))
      if (earlier && !this.#isOld(earlier)) return earlier
      const path = pathOf(resource, one.namespace, one.name)
      const read = {
        reply: this.#throttle.run((kube) => forward(kube, { ...request, path })),
        answeredAt: Infinity,
      }
      // An error counts only if Helm comes to ask for that object.
      const noteTime = (): void => void (read.answeredAt = this.#kube.policy.clock.now())
      read.reply.then(noteTime, noteTime)
      return read
    }
    // What Helm has passed is dropped, so nothing is kept from one kind to the next.
    this.#reads = new Map(coming.map((one) => [idOf(one), readOf(one)]))
    return this.#reads.get(idOf(ref))?.reply
  }

  /** From now on, reads of this object go to the API server. */
  onWrite(ref: Ref): void {
    this.#written.add(idOf(ref))
  }

  /** For when anything may have changed, as after a hook. */
  forgetAll(): void {
    this.#reads.clear()
    this.#type = undefined
  }

  /** If reads grow old before Helm asks for them, it is too slow for so many, which are wasted. */
  #adjustTo(ref: Ref): void {
    const read = this.#reads.get(idOf(ref))
    if (typeOf(ref) !== this.#type) this.#ahead = MOST_AHEAD
    else if (read && this.#isOld(read)) this.#ahead = Math.ceil(this.#ahead / 2)
    this.#type = typeOf(ref)
  }

  #isOld({ answeredAt }: Read): boolean {
    return this.#kube.policy.clock.now() - answeredAt >= FRESH_FOR
  }
}
