import type { HistoryEntry } from '../../helm/records.ts'
import { ignoring, isConflict, isForbidden, isNotFound } from '../../kube/faults.ts'
import type { KubeObject } from '../../kube/object.ts'
import { formatDuration } from '../../runtime/clock.ts'
import { messageOf, Refusal } from '../../runtime/errors.ts'
import type { Retryable } from '../../runtime/retry.ts'
import { holderOf, HOLDER_TITLE, journalIn, Lock, lockObject, lockRef } from './lock.ts'
import { isTerminatingRefusal } from '../namespace.ts'
import type { Session } from '../session.ts'

const POLL = 1000
const DEAD_AFTER = 30_000
// A longer gap between two reads could hide an outage that silenced the holder too.
const LONGEST_GAP = 8000
const REMINDER = 30_000

/** One run's wait for its turn, first at the lock and then behind plain Helm, under one deadline. */
export class Queue {
  /** Whether someone else has had the release since this run began. */
  hasWaited = false
  #said = { line: '', at: 0 }
  readonly #session: Session
  readonly #deadline: number

  constructor(session: Session) {
    this.#session = session
    this.#deadline = session.clock.now() + session.settings.queueTimeout
  }

  /** `provideNamespace` is called when the namespace is missing or on its way out, and must make it usable or throw. */
  async takeLock(provideNamespace: () => Promise<void>): Promise<Lock> {
    const session = this.#session
    const { clock, settings, log } = session
    let still: { version?: string; since: number; readAt: number } | undefined
    const onFault = (fault: Retryable): void => {
      still = undefined
      session.kube.policy.onFault?.(fault)
    }
    const kube = session.kube.with({ onFault })
    session.onLock(settings.release, settings.namespace)
    for (;;) {
      let stored = this.hasWaited ? await kube.get(lockRef(session)) : undefined
      stored ??= (await this.#create(provideNamespace)) ?? (await kube.get(lockRef(session)))
      if (!stored) continue
      if (holderOf(stored) === session.holder) return new Lock(session, stored)
      this.hasWaited = true
      const now = clock.now()
      const version = stored.metadata.resourceVersion
      still = {
        version,
        since:
          still && still.version === version && now - still.readAt < LONGEST_GAP
            ? still.since
            : now,
        readAt: now,
      }
      const title = stored.metadata.annotations?.[HOLDER_TITLE] ?? 'another run'
      if (holderOf(stored) && now - still.since < DEAD_AFTER) {
        await this.#pause(
          `Queued behind ${title}`,
          `Gave up after ${formatDuration(settings.queueTimeout)} behind ${title}. Run again when it has ended, or raise "queue-timeout".`,
        )
        continue
      }
      if (holderOf(stored)) log.note(`Took over the lock of ${title}, whose heartbeat had stopped.`)
      // The next round of the loop reads who won.
      await kube
        .replace(lockObject(session, stored, journalIn(session, stored)))
        .catch(ignoring(isConflict, isNotFound))
    }
  }

  /** The history, once no `pending-*` record of plain Helm ends it, or that record is old enough to be taken for dead. */
  async waitForPlainHelm(): Promise<HistoryEntry[]> {
    const { records, settings } = this.#session
    for (;;) {
      const history = await records.list()
      const newest = history.at(-1)
      if (!newest?.status.startsWith('pending-')) return history
      const started = (await records.read(newest.number))?.info.last_deployed
      const age =
        Date.now() - Math.min(Date.parse(newest.created), Date.parse(started ?? '') || Infinity)
      this.hasWaited = true
      if (age >= settings.abandonedAfter) return history
      const what = `revision ${newest.number}, which plain Helm has left ${newest.status}`
      await this.#pause(
        `Queued behind ${what}`,
        `Gave up behind ${what} for ${formatDuration(age)}. It is taken for dead at the age of "abandoned-after" (${formatDuration(settings.abandonedAfter)}): lower that if you know that its Helm is gone.`,
      )
    }
  }

  /** Undefined if another run has the lock. */
  async #create(provideNamespace: () => Promise<void>): Promise<KubeObject | undefined> {
    const { kube, storage, settings } = this.#session
    const create = (): Promise<KubeObject | undefined> =>
      kube.create(lockObject(this.#session, undefined, undefined)).catch(ignoring(isConflict))
    try {
      return await create()
    } catch (error) {
      if (isNotFound(error) || isTerminatingRefusal(error)) return provideNamespace().then(create)
      if (!isForbidden(error)) throw error
      throw new Refusal(
        `Cannot take the lock: ${messageOf(error)}. Like Helm, steady-helm must be able to write ${storage.resource.plural} in namespace ${settings.namespace}: grant that right.`,
      )
    }
  }

  async #pause(line: string, givingUp: string): Promise<void> {
    const { clock, log, signal } = this.#session
    if (clock.now() >= this.#deadline) throw new Refusal(givingUp)
    if (line !== this.#said.line || clock.now() - this.#said.at >= REMINDER) {
      log.info(`${line} (for up to ${formatDuration(this.#deadline - clock.now())} more)`)
      this.#said = { line, at: clock.now() }
    }
    await clock.sleep(POLL, signal)
  }
}
