import type { Kube } from '../kube/client.ts'
import { type Ref, typeOf } from '../kube/object.ts'
import { isSuccess, type Reply, type Request } from '../kube/transport.ts'
import { objectIn } from './body.ts'
import { forward } from './forward.ts'
import { idOf, ManifestOrder } from './manifest-order.ts'
import { mayBeFreed, ParallelWrites } from './parallel-writes.ts'
import type { Work } from './policy.ts'
import { ReadAhead } from './read-ahead.ts'
import { jsonReply } from './replies.ts'
import { Throttle } from './throttle.ts'

/** Gives the objects that Helm is about to ask for. It is called once Helm has asked for some. */
export type PredictObjects = () => Promise<Ref[]>

// A prediction may cost a render, which these few reads are not worth.
const READS_BEFORE_PREDICTING = 3
// For fewer, there is next to no time to gain.
const SMALLEST_PARALLEL_BATCH = 3
// These act as soon as they exist, so none may come after a create that was rejected.
const CREATED_ALONE = ['Job.batch', 'Pod']
export const MERGES = /(merge|apply)-patch/

function emptyPatchAfter({ method, path, userAgent }: Request, { name }: Ref): Request {
  return {
    method: 'PATCH',
    path: method === 'POST' ? `${path}/${encodeURIComponent(name)}` : path,
    contentType: 'application/merge-patch+json',
    body: {},
    userAgent,
  }
}

/** Helm's requests for the objects of its manifest, made side by side instead of one by one. */
export class ObjectRequests {
  readonly writes: ParallelWrites
  readonly throttle: Throttle
  #order = new ManifestOrder()
  #reads = 0
  #predictObjects: PredictObjects | undefined
  #lastRead: { id: string; reply: Reply } | undefined
  readonly #readAhead: ReadAhead
  readonly #kube: Kube

  constructor(kube: Kube, stop: (error: unknown) => void, predictObjects?: PredictObjects) {
    this.#kube = kube
    this.throttle = new Throttle(kube)
    this.#readAhead = new ReadAhead(kube)
    this.writes = new ParallelWrites(stop)
    this.#predictObjects = predictObjects
  }

  /** The manifest that Helm has stored, and will now apply. */
  expect({ objects = [], dropped = [] }: Partial<Work>): void {
    this.#predictObjects = undefined
    this.#order = new ManifestOrder(objects, dropped)
    this.forgetReads()
  }

  forgetReads(): void {
    this.#lastRead = undefined
    this.#readAhead.forgetAll()
  }

  isListed(ref: Ref): boolean {
    return this.#order.sizeOfBatch(ref) > 0
  }

  /** Undefined for a read that is to go to the API server. */
  async read(request: Request, ref: Ref): Promise<Reply | undefined> {
    if (++this.#reads === READS_BEFORE_PREDICTING) void this.#usePrediction()
    await this.writes.beforeObject(ref)
    const reply = await this.#readAhead.answer(request, ref, this.#order)
    this.#lastRead = reply && { id: idOf(ref), reply }
    return reply
  }

  /** The reply that Helm has just had for the object, if it has read that. */
  lastReadOf(ref: Ref): Reply | undefined {
    return this.#lastRead?.id === idOf(ref) ? this.#lastRead.reply : undefined
  }

  onWrite(ref: Ref): void {
    this.#readAhead.onWrite(ref)
  }

  /** `send` must see the write through, and give the API server's last reply. */
  async write(request: Request, ref: Ref, send: (kube: Kube) => Promise<Reply>): Promise<Reply> {
    // Without a read just before, this is an install, where Helm writes side by side itself.
    const read = this.lastReadOf(ref)
    this.#lastRead = undefined
    const sendInTurn = (): Promise<Reply> => this.throttle.run(send)
    const isInBatch = this.#order.sizeOfBatch(ref) >= SMALLEST_PARALLEL_BATCH
    // Helm goes on from the result of a replacement or a JSON patch, which are about one version.
    const isMerge = read && isSuccess(read) && MERGES.test(request.contentType ?? '')
    if (isMerge && isInBatch) {
      await this.writes.add(ref, 'update', sendInTurn)
      return read
    }
    // A webhook may act only on a create, which cannot be repeated. So one must not be overrun.
    const isAlone = CREATED_ALONE.includes(typeOf(ref)) || this.#kube.isSlowToAdmit(request)
    if (read?.code === 404 && isInBatch && !isAlone) {
      const readmit = (): Promise<Reply> => forward(this.#kube, emptyPatchAfter(request, ref))
      await this.writes.add(ref, 'create', sendInTurn, readmit)
      return jsonReply(201, objectIn(request))
    }
    await this.writes.endBatch()
    const reply = await sendInTurn()
    if (!isMerge || !mayBeFreed(reply)) return this.writes.passOn(ref, reply)
    this.writes.postpone(ref, sendInTurn, reply)
    return read
  }

  /** For an object that the release has dropped. Resolves once the delete is under way. */
  delete(ref: Ref, send: (kube: Kube) => Promise<Reply>): Promise<void> {
    return this.writes.add(ref, 'delete', () => this.throttle.run(send))
  }

  async #usePrediction(): Promise<void> {
    // It only saves time, so its failure is none of the command's.
    const refs = await this.#predictObjects?.().catch(() => undefined)
    if (refs && this.#predictObjects) this.#order = new ManifestOrder(refs)
  }
}
