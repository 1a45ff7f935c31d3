import type { Kube } from '../../../kube/client.ts'
import { ApiError, isForbidden, isNotFound, NoAnswer } from '../../../kube/faults.ts'
import { type KubeObject, refOf } from '../../../kube/object.ts'
import { Cancelled, LockLost } from '../../../runtime/errors.ts'
import { lastFaultOf, retry } from '../../../runtime/retry.ts'
import type { Session } from '../../session.ts'
import { noteJournal, noteReleased } from './notes-on-record.ts'
import { holderOf, journalTextIn, lockObject, titleOf } from './stored-lock.ts'
import { type Attempt, tryWrite } from './try-write.ts'

/** Others take the lock over once they have seen no renewal for this long. */
export const TAKEOVER_AFTER = 30_000
/** The holder stops writing well before that. */
const WRITE_FOR = 20_000
const RENEW_EVERY = 5000
const RENEW_AFTER_ERROR = 1000
// A write on a dead connection holds back the renewals behind it. But a webhook that hangs has 10 s
// by default, and at most 30 s, before the API server answers for it.
const WRITE_SILENCE = { usual: 12_000, longest: 35_000 }
const SILENCES_BEFORE_LONGEST = 2
const RETRY_RELEASE_FOR = 20_000
// After a cancel, all must be over within the runner's 7.5 s.
const RETRY_AFTER_CANCEL_FOR = 2000

export type LockTools = Pick<
  Session,
  'kube' | 'fence' | 'clock' | 'log' | 'signal' | 'records' | 'settings' | 'run'
>

/** How long a webhook that timed out is certain to have been failing. Its URL tells. */
function hungFor(rejection: Error | undefined): number {
  const timedOut = /\?timeout=(\d+)s".*(deadline exceeded|Timeout exceeded)/
  return Number(timedOut.exec(rejection?.message ?? '')?.[1] ?? 0) * 1000
}

/**
 * A lock that this run holds, which carries the text of a journal. It is renewed until it is given
 * up, keeps the fence open only while it is certain to be held, and shuts it for good once lost.
 *
 * A write that admission rejects counts as a renewal: the same stops a takeover, and a waiting run
 * starts its count again on it. Otherwise a webhook of the bad revision could block its rollback.
 */
export class Lock {
  #journal: string | undefined
  #stored: KubeObject
  #isRejected = false
  #silences = 0
  #writes: Promise<unknown> = Promise.resolve()
  #writesOnRecord: Promise<unknown> = Promise.resolve()
  readonly #tools: LockTools
  /** Past the fence, since a renewal is what opens that. */
  readonly #kube: Kube
  readonly #done = new AbortController()

  /**
   * `sentAt` is no later than when the write that made `stored` was sent, if that is known. If
   * admission rejected that write, `stored` is what was there before, or else has no UID.
   */
  constructor(tools: LockTools, stored: KubeObject, sentAt = -Infinity) {
    this.#tools = tools
    this.#kube = tools.kube.with({ fence: undefined, isUrgent: true })
    this.#stored = stored
    this.#journal = journalTextIn(tools.records.storage, stored)
    tools.fence.openUntil(sentAt + WRITE_FOR)
    // It ends only by being aborted.
    this.#keepRenewing(sentAt + RENEW_EVERY - tools.clock.now()).catch(() => undefined)
  }

  /** The time of the last renewal, by the API server's clock. */
  get serverTime(): string {
    const { creationTimestamp = '', managedFields = [] } = this.#stored.metadata
    return [creationTimestamp, ...managedFields.map(({ time = '' }) => time)].sort().at(-1) ?? ''
  }

  get hasJournal(): boolean {
    return this.#journal !== undefined
  }

  get journalText(): string | undefined {
    return this.#journal
  }

  /**
   * Resolves only if the lock is still this run's. While admission rejects the lock, the journal is
   * kept on the record of `revision`.
   */
  async write(journal: string | undefined, revision?: number): Promise<void> {
    const earlier = this.#journal
    this.#journal = journal
    try {
      if (!this.#isRejected) await this.#store(this.#kube)
      if (this.#isRejected && revision) await this.#storeOnRecord(revision)
    } catch (error) {
      // One that the server has rejected, such as for its size, must not fail every later write.
      if (error instanceof ApiError) this.#journal = earlier
      throw error
    }
  }

  renew(): Promise<void> {
    return this.#store(this.#kube)
  }

  /** Says that nothing is left to recover. The lock's deletion makes that known. */
  closeJournal(): void {
    this.#journal = undefined
  }

  /** Deletes the lock, or with an open journal hands it to whoever comes next. Once only. */
  async release(): Promise<void> {
    if (this.#done.signal.aborted) return
    const { log, signal, clock, fence, records, run } = this.#tools
    this.abandon()
    const usual = Math.min(this.#kube.policy.retryFor, RETRY_RELEASE_FOR)
    const retryFor = signal.aborted || this.#isRejected ? RETRY_AFTER_CANCEL_FOR : usual
    const limit = new AbortController()
    const timer = clock.sleep(retryFor + RETRY_AFTER_CANCEL_FOR, limit.signal)
    timer.then(() => limit.abort()).catch(() => undefined)
    const kube = this.#kube.with({ retryFor, signal: limit.signal })
    try {
      // First, since a webhook that hangs may use up the time.
      if (this.#isRejected) await noteReleased({ kube, records: records.through(kube) }, run.holder)
      await (this.#journal ? this.#vacate(kube) : this.#delete(kube))
    } catch {
      if (!this.#isRejected) {
        log.note('The lock could not be released. The next run takes it over after 30s.')
      }
    } finally {
      limit.abort()
      fence.openUntil(Infinity)
    }
  }

  /** Stops renewing, and leaves the lock as it is. */
  abandon(): void {
    this.#done.abort()
  }

  #isOurs(lock: KubeObject): boolean {
    const isAsFound = lock.metadata.resourceVersion === this.#stored.metadata.resourceVersion
    return isAsFound || holderOf(lock) === this.#tools.run.holder
  }

  async #vacate(kube: Kube): Promise<void> {
    const vacant = (stored: KubeObject): KubeObject =>
      lockObject(this.#tools, { holder: '', journal: this.#journal, stored })
    await kube.update(refOf(this.#stored), (live) =>
      this.#isOurs(live) ? vacant(live) : undefined,
    )
  }

  async #delete(kube: Kube): Promise<void> {
    try {
      let lock = this.#stored.metadata.uid ? this.#stored : await kube.get(refOf(this.#stored))
      while (lock && this.#isOurs(lock) && !(await kube.remove(lock, { ifUnchanged: true }))) {
        lock = await kube.get(refOf(lock))
      }
    } catch (error) {
      if (!isForbidden(error)) throw error
      await this.#vacate(kube)
    }
  }

  async #keepRenewing(firstPause: number): Promise<never> {
    const signal = AbortSignal.any([this.#done.signal, this.#tools.signal])
    const once = this.#kube.with({ retryFor: 0, signal })
    for (let pause = Math.max(0, firstPause); ;) {
      await this.#tools.clock.sleep(pause, signal)
      pause = await this.#store(once).then(
        () => (this.#isRejected ? RENEW_AFTER_ERROR : RENEW_EVERY),
        () => RENEW_AFTER_ERROR,
      )
    }
  }

  /** Writes are made one at a time, each over the version that the last one made. */
  #store(kube: Kube): Promise<void> {
    const once = kube.with({ retryFor: 0, onFault: undefined })
    const unwrapped = (error: unknown): never => {
      throw lastFaultOf(error)
    }
    // Each try takes its turn, so that renewals go on between them.
    return retry(kube.policy, () => {
      const write = this.#writes.then(() => this.#tryToStore(once).catch(unwrapped))
      this.#writes = write.catch(() => undefined)
      return write
    })
  }

  #storeOnRecord(revision: number): Promise<void> {
    const write = this.#writesOnRecord.then(async () => {
      const inLock = journalTextIn(this.#tools.records.storage, this.#stored)
      const journal = this.#journal
      if (journal) await noteJournal(this.#tools, revision, { inLock, journal })
    })
    this.#writesOnRecord = write.catch(() => undefined)
    return write
  }

  async #tryToStore(kube: Kube): Promise<void> {
    const { clock, fence, log } = this.#tools
    while (!this.#done.signal.aborted) {
      const sentAt = clock.now()
      const { written, rejection } = await this.#send(kube)
      // A conflict can be with this run's own write, whose reply was lost.
      const live = written ?? (await kube.get(refOf(this.#stored)))
      if (this.#done.signal.aborted) break
      const isStillAbsent = !live && !this.#stored.metadata.uid && rejection
      if (!isStillAbsent && !(live && this.#isOurs(live))) this.#lose(live)
      this.#stored = live ?? this.#stored
      if (!written && !rejection) continue
      if (rejection && !this.#isRejected) {
        log.note(
          `The run went on although its lock was rejected, since no other run could take it then: ${rejection.message}.`,
        )
      }
      this.#isRejected = rejection !== undefined
      return fence.openUntil(sentAt + hungFor(rejection) + WRITE_FOR)
    }
  }

  async #send(kube: Kube): Promise<Attempt> {
    const { holder } = this.#tools.run
    const lock = lockObject(this.#tools, { holder, journal: this.#journal, stored: this.#stored })
    const silence = WRITE_SILENCE[this.#silences < SILENCES_BEFORE_LONGEST ? 'usual' : 'longest']
    try {
      const attempt = await tryWrite(kube, lock, { silence })
      if (!attempt.rejection) this.#silences = 0
      return attempt
    } catch (error) {
      if (error instanceof NoAnswer) this.#silences++
      // The namespace is gone, and the lock with it.
      if (isNotFound(error)) return {}
      throw error
    }
  }

  #lose(live: KubeObject | undefined): never {
    const how = live ? ` to ${titleOf(live)}` : ', which was deleted'
    const error = new LockLost(`This run lost its lock${how}`)
    this.#tools.fence.shutWith(error)
    throw error
  }
}

/**
 * Gives up the locks that `work` has added to the list. A cancelled run keeps those with an open
 * journal, for its post step.
 */
export async function holding<T>(work: (locks: Lock[]) => Promise<T>): Promise<T> {
  const locks: Lock[] = []
  try {
    return await work(locks)
  } catch (error) {
    for (const lock of locks) if (error instanceof Cancelled && lock.hasJournal) lock.abandon()
    throw error
  } finally {
    await Promise.all(locks.map((lock) => lock.release()))
  }
}
