import type { Kube } from '../kube/client.ts'
import type { Ref } from '../kube/object.ts'
import type { Reply, Request } from '../kube/transport.ts'
import { idOf, ManifestOrder } from './manifest-order.ts'
import { ParallelWrites } from './parallel-writes.ts'
import { ReadAhead } from './read-ahead.ts'
import { Throttle } from './throttle.ts'

/** Gives the objects that Helm is about to ask for. It is called once Helm has asked for some. */
export type PredictObjects = () => Promise<Ref[]>

// A prediction may cost a render, which these few reads are not worth.
const READS_BEFORE_PREDICTING = 6
// For fewer, there is next to no time to gain.
const SMALLEST_PARALLEL_BATCH = 4
const MERGES = /(merge|apply)-patch/

/** Helm's requests for the objects of its manifest, made side by side instead of one by one. */
export class ObjectRequests {
  readonly writes: ParallelWrites
  #order = new ManifestOrder()
  #reads = 0
  #predictObjects: PredictObjects | undefined
  #lastRead: { id: string; isMissing: boolean } | undefined
  readonly #readAhead: ReadAhead
  readonly #throttle: Throttle

  constructor(kube: Kube, stop: (error: unknown) => void, predictObjects?: PredictObjects) {
    this.#throttle = new Throttle(kube)
    this.#readAhead = new ReadAhead(kube, this.#throttle)
    this.writes = new ParallelWrites(stop)
    this.#predictObjects = predictObjects
  }

  /** The manifest that Helm has stored, and will now apply. */
  expect(refs: Ref[]): void {
    this.#predictObjects = undefined
    this.#order = new ManifestOrder(refs)
    this.forgetReads()
  }

  forgetReads(): void {
    this.#lastRead = undefined
    this.#readAhead.forgetAll()
  }

  /** Undefined for a read that is to go to the API server. */
  async read(request: Request, ref: Ref): Promise<Reply | undefined> {
    if (++this.#reads === READS_BEFORE_PREDICTING) void this.#usePrediction()
    await this.writes.beforeObject(ref)
    const reply = await this.#readAhead.answer(request, ref, this.#order)
    this.#lastRead = reply && { id: idOf(ref), isMissing: reply.code === 404 }
    return reply
  }

  onWrite(ref: Ref): void {
    this.#readAhead.onWrite(ref)
  }

  /** `send` must see the write through, and give the API server's last reply. */
  async write(request: Request, ref: Ref, send: (kube: Kube) => Promise<Reply>): Promise<Reply> {
    // Without a read just before, this is an install, where Helm writes side by side itself.
    const read = this.#lastRead?.id === idOf(ref) ? this.#lastRead : undefined
    this.#lastRead = undefined
    await this.writes.beforeObject(ref)
    const sending = this.#throttle.run(send)
    // A replacement or a JSON patch is about one version, and Helm goes on from its result.
    const needsNoResult = request.method === 'POST' || MERGES.test(request.contentType ?? '')
    const isParallel =
      read && needsNoResult && this.#order.sizeOfBatch(ref) >= SMALLEST_PARALLEL_BATCH
    return isParallel
      ? this.writes.add(ref, { isCreate: read.isMissing }, sending)
      : this.writes.withWarnings(await sending)
  }

  async #usePrediction(): Promise<void> {
    // It only saves time, so its failure is none of the command's.
    const refs = await this.#predictObjects?.().catch(() => undefined)
    if (refs && this.#predictObjects) this.#order = new ManifestOrder(refs)
  }
}
