// Helm gets each object by itself, up to three times, and waits for each reply. So when it asks for
// one, the next ones of that kind are fetched too. They are got by name, which needs no right to
// list, and reads nobody else's Secret.
import type { Kube } from '../kube/client.ts'
import type { Ref } from '../kube/object.ts'
import { pathOf } from '../kube/resource.ts'
import type { Reply, Request } from '../kube/transport.ts'
import { forward } from './forward.ts'
import { idOf, type ManifestOrder } from './manifest-order.ts'
import { MOST_AT_ONCE, type Throttle } from './throttle.ts'

const AHEAD = 2 * MOST_AT_ONCE
// An outage or a slow write can hold Helm up, and the cluster moves on meanwhile.
const FRESH_FOR = 3000

interface Read {
  reply: Promise<Reply>
  answeredAt: number
}

export class ReadAhead {
  #reads = new Map<string, Read>()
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
    const coming = order.from(ref, AHEAD).filter((one) => !this.#written.has(idOf(one)))
    if (!resource || coming.length === 0 || this.#written.has(idOf(ref))) return undefined
    const { clock } = this.#kube.policy
    const readOf = (one: Ref): Read => {
      const earlier = this.#reads.get(idOf(one))
      if (earlier && clock.now() - earlier.answeredAt < FRESH_FOR) return earlier
      const path = pathOf(resource, one.namespace, one.name)
      const read = {
        reply: this.#throttle.run((kube) => forward(kube, { ...request, path })),
        answeredAt: Infinity,
      }
      // An error counts only if Helm comes to ask for that object.
      const noteTime = (): void => void (read.answeredAt = clock.now())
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
  }
}
