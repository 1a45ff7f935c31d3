import type { Kube } from '../../kube/client.ts'
import { ApiError, ignoring, isConflict, isForbidden, isNotFound } from '../../kube/faults.ts'
import { type KubeObject, type Ref, refOf } from '../../kube/object.ts'
import { refTo } from '../../kube/resource.ts'
import { LockLost } from '../../runtime/errors.ts'
import { type Journal, parseJournal } from './journal.ts'
import type { Session } from '../session.ts'

const HOLDER = 'steady-helm/holder'
export const HOLDER_TITLE = 'steady-helm/run'
export const LOCK_LABEL = 'steady-helm/lock'
const BEAT = 5000
const BEAT_AFTER_FAULT = 1000
// A write on a dead connection holds back the beats behind it, and 30 s without one loses the lock.
const WRITE_SILENCE = 10_000
const RETRY_RELEASE_FOR = 20_000
// After a cancel, all must be over within the runner's 7.5 s.
const RETRY_AFTER_CANCEL_FOR = 2000

export function lockRef({ storage, settings }: Session): Ref {
  return refTo(storage.resource, settings.namespace, `steady-helm.lock.${settings.release}`)
}

export function holderOf(object: KubeObject): string | undefined {
  return object.metadata.annotations?.[HOLDER] || undefined
}

export function journalIn({ storage }: Session, object: KubeObject): Journal | undefined {
  return parseJournal(storage.read(object, 'journal'), `${object.kind}/${object.metadata.name}`)
}

/** The lock as this run would write it, over `stored` if there is one. */
export function lockObject(
  session: Session,
  stored: KubeObject | undefined,
  journal: Journal | undefined,
  holder = session.holder,
): KubeObject {
  const { apiVersion, kind, name, namespace } = lockRef(session)
  const beats = Number(stored?.metadata.annotations?.['steady-helm/heartbeat'] ?? 0) + 1
  const annotations = {
    [HOLDER]: holder,
    [HOLDER_TITLE]: session.run.title,
    'steady-helm/heartbeat': String(beats),
  }
  const { resourceVersion, uid } = stored?.metadata ?? {}
  return {
    apiVersion,
    kind,
    metadata: {
      name,
      namespace,
      resourceVersion,
      uid,
      annotations,
      labels: { [LOCK_LABEL]: session.settings.release },
    },
    ...(kind === 'Secret' && { type: 'steady-helm/lock' }),
    data: journal ? { journal: session.storage.encode(JSON.stringify(journal)) } : {},
  }
}

/** A lock that this run holds. It beats until it is given up, and stops the session if it finds itself taken. */
export class Lock {
  /** When this run got the lock, by the API server's clock. */
  readonly since: string
  #journal: Journal | undefined
  #stored: KubeObject
  #writes: Promise<unknown> = Promise.resolve()
  readonly #session: Session
  readonly #done = new AbortController()

  constructor(session: Session, stored: KubeObject) {
    this.#session = session
    this.#stored = stored
    // After a takeover the object is older than this run, and only the time of its last write tells.
    const { creationTimestamp = '', managedFields = [] } = stored.metadata
    this.since =
      [creationTimestamp, ...managedFields.map(({ time = '' }) => time)].sort().at(-1) ?? ''
    this.#journal = journalIn(session, stored)
    // It ends only by being aborted.
    this.#beat().catch(() => undefined)
  }

  get hasJournal(): boolean {
    return this.#journal !== undefined
  }

  get journal(): Journal {
    if (!this.#journal) throw new Error('The journal was read before it was written.')
    return this.#journal
  }

  /** Resolves only if the lock is still this run's, so it comes before each step that changes the release. */
  async write(journal: Journal | undefined): Promise<void> {
    const stored = this.#journal
    this.#journal = journal
    await this.#store(this.#session.kube).catch((error: unknown) => {
      // One that the server has rejected, such as for its size, must not fail every later write too.
      if (error instanceof ApiError) this.#journal = stored
      throw error
    })
  }

  amend(changes: Partial<Journal>): Promise<void> {
    return this.write({ ...this.journal, ...changes })
  }

  /** Says that nothing is left to recover. The lock's deletion makes that known. */
  closeJournal(): void {
    this.#journal = undefined
  }

  /** Deletes the lock, or with an open journal hands it to whoever comes next. */
  async release(): Promise<void> {
    const { kube, log, signal } = this.#session
    this.abandon()
    const retryFor = signal.aborted
      ? RETRY_AFTER_CANCEL_FOR
      : Math.min(kube.policy.retryFor, RETRY_RELEASE_FOR)
    const parting = kube.with({
      retryFor,
      signal: AbortSignal.timeout(retryFor + RETRY_AFTER_CANCEL_FOR),
    })
    const vacate = (): Promise<unknown> =>
      parting.update(refOf(this.#stored), (live) =>
        this.#isOurs(live) ? lockObject(this.#session, live, this.#journal, '') : undefined,
      )
    const remove = async (stored: KubeObject | undefined): Promise<void> => {
      if (stored && this.#isOurs(stored) && !(await parting.remove(stored, true))) {
        await remove(await parting.get(refOf(stored)))
      }
    }
    try {
      await (this.#journal
        ? vacate()
        : remove(this.#stored).catch((error: unknown) =>
            isForbidden(error) ? vacate() : Promise.reject(error as Error),
          ))
    } catch {
      log.note('The lock could not be given up. The next run takes it over after 30s.')
    }
  }

  /** Stops beating, and leaves the lock as it is. */
  abandon(): void {
    this.#done.abort()
  }

  #isOurs(object: KubeObject): boolean {
    return holderOf(object) === this.#session.holder
  }

  async #beat(): Promise<never> {
    const { kube, clock } = this.#session
    const signal = AbortSignal.any([this.#done.signal, this.#session.signal])
    for (let pause = BEAT; ;) {
      await clock.sleep(pause, signal)
      const once = kube.with({ retryFor: 0, signal })
      pause = await this.#store(once).then(
        () => BEAT,
        () => BEAT_AFTER_FAULT,
      )
    }
  }

  #store(kube: Kube): Promise<void> {
    const write = this.#writes.then(async () => {
      for (;;) {
        const written = await kube
          .replace(lockObject(this.#session, this.#stored, this.#journal), WRITE_SILENCE)
          .catch(ignoring(isConflict, isNotFound))
        // A conflict can be with this run's own write, whose reply was lost.
        const live = written ?? (await kube.get(refOf(this.#stored)))
        if (!live || !this.#isOurs(live)) this.#lose(live)
        this.#stored = live
        if (written) return
      }
    })
    this.#writes = write.catch(() => undefined)
    return write
  }

  #lose(live: KubeObject | undefined): never {
    const reason = `This run lost its lock${live ? ` to ${live.metadata.annotations?.[HOLDER_TITLE] ?? 'another run'}` : ', which was deleted'}`
    this.#session.displace(reason)
    throw new LockLost(reason)
  }
}
