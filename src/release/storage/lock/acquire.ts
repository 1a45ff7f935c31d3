import { type HistoryEntry, isPending } from '../../../helm/records.ts'
import { ignoring, isConflict, isForbidden, isNotFound } from '../../../kube/faults.ts'
import type { KubeObject } from '../../../kube/object.ts'
import { formatDuration } from '../../../runtime/clock.ts'
import { messageOf, Refusal } from '../../../runtime/errors.ts'
import type { Retryable } from '../../../runtime/retry.ts'
import { isNamespaceMissing, isNamespaceTerminating } from '../../namespace.ts'
import type { Session } from '../../session.ts'
import { journalIn } from '../journal/open.ts'
import { Lock, type LockTools, TAKEOVER_AFTER } from './lock.ts'
import { holderOf, journalTextIn, lockObject, lockRef, titleOf } from './stored-lock.ts'

type QueueTools = LockTools & Pick<Session, 'remember'>

const POLL = 1000
// A longer gap between two reads could hide an outage that silenced the holder too.
const LONGEST_GAP = 8000
const REMINDER = 30_000

function lockRefusal({ records, settings }: LockTools, error: unknown): Refusal {
  return new Refusal(
    `Cannot take the lock: ${messageOf(error)}. Like Helm, steady-helm must be able to write ${records.storage.resource.plural} in namespace ${settings.namespace}: grant that right.`,
  )
}

/**
 * For a dry run: refuses as taking the lock would. An account with no right to write it is not the
 * one that deploys, so what it may not do says nothing.
 */
export async function tryLock(
  session: Session,
  tryNamespace: (access: { isReadOnly: boolean }) => Promise<void>,
): Promise<{ isReadOnly: boolean }> {
  const { kube, records, run } = session
  try {
    await kube.create(lockObject(session, { holder: run.holder }), { dryRun: 'All' })
  } catch (error) {
    const isReadOnly = isForbidden(error) && messageOf(error).includes('forbidden: User')
    const lacksNamespace = isReadOnly
      ? await isNamespaceMissing(session)
      : isNotFound(error) || isNamespaceTerminating(error)
    if (lacksNamespace) await tryNamespace({ isReadOnly })
    else if (isConflict(error)) {
      const stored = await kube.get(lockRef(session))
      // This refuses a journal that cannot be read.
      if (stored) journalIn(records, stored)
    } else if (!isReadOnly) throw isForbidden(error) ? lockRefusal(session, error) : error
    return { isReadOnly }
  }
  return { isReadOnly: false }
}

/** One run's wait, first for the lock and then behind plain Helm, under one deadline. */
export class Queue {
  /** Whether someone else has had the release since this run began. */
  hasWaited = false
  #said = { line: '', at: 0 }
  /** Since when this run's reads have shown the lock in one version. */
  #unchanged: { version?: string; since: number; readAt: number } | undefined
  readonly #tools: QueueTools
  readonly #deadline: number

  constructor(tools: QueueTools) {
    this.#tools = tools
    this.#deadline = tools.clock.now() + tools.settings.queueTimeout
  }

  /** `provideNamespace` must make a missing or terminating namespace usable, or throw. */
  async takeLock(provideNamespace: () => Promise<void>): Promise<Lock> {
    const tools = this.#tools
    const { clock, settings, log, records } = tools
    const { holder } = tools.run
    const onFault = (fault: Retryable): void => {
      this.#unchanged = undefined
      tools.kube.policy.onFault?.(fault)
    }
    const kube = tools.kube.with({ onFault })
    tools.remember({ hasAskedForLock: true })
    for (let sentAt = -Infinity; ;) {
      let stored = this.hasWaited ? await kube.get(lockRef(tools)) : undefined
      if (!stored) {
        sentAt = clock.now()
        stored = (await this.#create(provideNamespace)) ?? (await kube.get(lockRef(tools)))
      }
      if (!stored) continue
      if (holderOf(stored) === holder) return new Lock(tools, stored, sentAt)
      this.hasWaited = true
      const title = titleOf(stored)
      if (holderOf(stored) && this.#unchangedFor(stored) < TAKEOVER_AFTER) {
        await this.#pause(
          `Queued behind ${title}`,
          `Gave up after ${formatDuration(settings.queueTimeout)} behind ${title}. Run again when it has ended, or raise "queue-timeout".`,
        )
        continue
      }
      if (holderOf(stored)) log.note(`Took over the lock of ${title}, whose heartbeat had stopped.`)
      // This refuses a journal that cannot be read.
      journalIn(records, stored)
      // The next round of the loop reads who won.
      sentAt = clock.now()
      const journal = journalTextIn(records.storage, stored)
      const taken = lockObject(tools, { holder, journal, stored })
      await kube.replace(taken).catch(ignoring(isConflict, isNotFound))
    }
  }

  /** The history, once it ends in no `pending-*` record, or in one that counts as stuck. */
  async waitForPlainHelm(): Promise<HistoryEntry[]> {
    const { records, settings, clock } = this.#tools
    for (;;) {
      const history = await records.list()
      const newest = history.at(-1)
      if (!newest || !isPending(newest)) return history
      const started = Date.parse((await records.read(newest.number))?.info.last_deployed ?? '')
      const age = clock.date() - Math.min(Date.parse(newest.created), started || Infinity)
      this.hasWaited = true
      if (age >= settings.abandonedAfter) return history
      const what = `revision ${newest.number}, which plain Helm has left ${newest.status}`
      await this.#pause(
        `Queued behind ${what}`,
        `Gave up behind ${what} for ${formatDuration(age)}. It counts as stuck after "abandoned-after" (${formatDuration(settings.abandonedAfter)}): lower that if you know that Helm is no longer running.`,
      )
    }
  }

  #unchangedFor({ metadata: { resourceVersion: version } }: KubeObject): number {
    const now = this.#tools.clock.now()
    const last = this.#unchanged
    const isSame = last && last.version === version && now - last.readAt < LONGEST_GAP
    this.#unchanged = { version, since: isSame ? last.since : now, readAt: now }
    return now - this.#unchanged.since
  }

  /** Undefined if another run has the lock. */
  async #create(provideNamespace: () => Promise<void>): Promise<KubeObject | undefined> {
    const { kube } = this.#tools
    const { holder } = this.#tools.run
    const create = (): Promise<KubeObject | undefined> =>
      kube.create(lockObject(this.#tools, { holder })).catch(ignoring(isConflict))
    try {
      return await create()
    } catch (error) {
      if (isNotFound(error) || isNamespaceTerminating(error)) return provideNamespace().then(create)
      if (!isForbidden(error)) throw error
      throw lockRefusal(this.#tools, error)
    }
  }

  async #pause(line: string, givingUp: string): Promise<void> {
    const { clock, log, signal } = this.#tools
    if (clock.now() >= this.#deadline) throw new Refusal(givingUp)
    if (line !== this.#said.line || clock.now() - this.#said.at >= REMINDER) {
      log.info(`${line} (for up to ${formatDuration(this.#deadline - clock.now())} more)`)
      this.#said = { line, at: clock.now() }
    }
    await clock.sleep(POLL, signal)
  }
}
