import { type HistoryEntry, isPending } from '../../../helm/records.ts'
import { isForbidden, isFromAdmission, isNotFound } from '../../../kube/faults.ts'
import type { KubeObject } from '../../../kube/object.ts'
import { formatDuration, within } from '../../../runtime/clock.ts'
import { messageOf, Refusal } from '../../../runtime/errors.ts'
import { lastFaultOf, Retryable } from '../../../runtime/retry.ts'
import { isNamespaceMissing, isNamespaceTerminating } from '../../namespace.ts'
import type { Session } from '../../session.ts'
import { journalIn } from '../journal/parse.ts'
import { writeFirst } from './first-write.ts'
import { Lock, type LockTools, TAKEOVER_AFTER } from './lock.ts'
import { mayBeHeld } from './notes-on-record.ts'
import { holderOf, LOCK_LABEL, lockObject, lockRef, titleOf } from './stored-lock.ts'
import { type Attempt, tryWrite } from './try-write.ts'

type QueueTools = LockTools & Pick<Session, 'remember' | 'secrets'>

const POLL = 1000
// A longer gap between two reads could hide an outage that silenced the holder too.
const LONGEST_GAP = 8000
// A holder whose renewals are rejected writes for 20 s more, and must be done before a takeover.
const SUSPECT_REJECTION_AFTER = 7000
const REMINDER = 30_000

function adviceOn({ records, settings }: LockTools, error: unknown): string {
  const { plural } = records.storage.resource
  if (isFromAdmission(error)) {
    return `Have that policy admit ${plural} with the label ${LOCK_LABEL}. If it demands a label, add --labels to "helm-args"`
  }
  if (messageOf(error).includes('exceeded quota')) {
    return `The lock needs room for one more of the ${plural}: raise that quota, or delete one`
  }
  return `Like Helm, steady-helm must be able to write ${plural} in namespace ${settings.namespace}: grant that right`
}

/** Throws the error, as a refusal if it is one of the lock. */
function refuse(tools: LockTools, error: unknown): never {
  const cause = lastFaultOf(error)
  if (!isForbidden(cause) && !isFromAdmission(cause)) throw error
  throw new Refusal(`Cannot take the lock: ${messageOf(cause)}. ${adviceOn(tools, cause)}.`)
}

/**
 * For a dry run: refuses as taking the lock would. An account with no right to write it is not the
 * one that deploys, so what it may not do says nothing.
 */
export async function tryLock(
  session: Session,
  tryNamespace: (access: { isReadOnly: boolean }) => Promise<void>,
): Promise<{ isReadOnly: boolean }> {
  const { kube, records } = session
  try {
    const isFree = await writeFirst(session, undefined, { dryRun: 'All' })
    const stored = isFree ? undefined : await kube.get(lockRef(session))
    // This refuses a journal that cannot be read.
    if (stored) journalIn(records, stored)
  } catch (error) {
    const isReadOnly = isForbidden(error) && messageOf(error).includes('forbidden: User')
    const lacksNamespace = isReadOnly
      ? await isNamespaceMissing(session)
      : isNotFound(error) || isNamespaceTerminating(error)
    if (lacksNamespace) await tryNamespace({ isReadOnly })
    else if (!isReadOnly) refuse(session, error)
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
  /** Why the holder cannot renew the lock, if it cannot. */
  #rejection: string | undefined
  readonly #tools: QueueTools
  readonly #deadline: number

  constructor(tools: QueueTools) {
    this.#tools = tools
    this.#deadline = tools.clock.now() + tools.settings.queueTimeout
  }

  /**
   * Follows the lock until it is this run's `turn` to ask for it. So the locks of a stack whose
   * runner is lost all run out together, and not one after the other.
   */
  async watchUntil(turn: Promise<unknown>): Promise<void> {
    const { clock, kube } = this.#tools
    const once = kube.with({ retryFor: 0, onFault: undefined })
    const look = async (): Promise<void> => {
      const stored = await once.get(lockRef(this.#tools))
      this.hasWaited ||= stored !== undefined
      if (stored && holderOf(stored)) await this.#isAlive(stored)
    }
    const hasCome = turn.then(() => true)
    while (!(await within(clock, POLL, hasCome))) {
      await look().catch(() => (this.#unchanged = undefined))
    }
  }

  /** `provideNamespace` must make a missing or terminating namespace usable, or throw. */
  async takeLock(provideNamespace: () => Promise<void>): Promise<Lock> {
    const { clock, settings, log, records, run } = this.#tools
    const onFault = (fault: Retryable): void => {
      this.#unchanged = undefined
      this.#tools.kube.policy.onFault?.(fault)
    }
    const kube = this.#tools.kube.with({ onFault })
    const tools = { ...this.#tools, kube }
    tools.remember({ hasAskedForLock: true })
    let stored: KubeObject | undefined
    for (let sentAt = -Infinity; ; stored = await kube.get(lockRef(tools))) {
      // The reply to this run's own write may have been lost.
      if (stored && holderOf(stored) === run.holder) return new Lock(this.#tools, stored, sentAt)
      this.hasWaited ||= stored !== undefined
      if (stored && holderOf(stored) && (await this.#isAlive(stored))) {
        const title = titleOf(stored)
        await this.#pause(
          `Queued behind ${title}`,
          `Gave up after ${formatDuration(settings.queueTimeout)} behind ${title}. ${this.#rejection ?? 'Run again when it has ended, or raise "queue-timeout".'}`,
        )
        continue
      }
      // This refuses a journal that cannot be read.
      if (stored) journalIn(records, stored)
      sentAt = clock.now()
      const lock = await this.#write(tools, stored, provideNamespace)
      if (stored && holderOf(stored)) {
        log.note(`Took over the lock of ${titleOf(stored)}, whose heartbeat had stopped.`)
      }
      if (lock) return new Lock(this.#tools, lock, sentAt)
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

  /** A heartbeat that admission rejects shows nothing, and its holder goes on. */
  async #isAlive(stored: KubeObject): Promise<boolean> {
    if (this.#unchangedFor(stored) < SUSPECT_REJECTION_AFTER) return true
    const heartbeat = lockObject(this.#tools, { holder: holderOf(stored) ?? '', stored })
    const failed = (error: unknown): Attempt => {
      if (error instanceof Retryable) this.#unchanged = undefined
      return {}
    }
    const dryRun = { query: { dryRun: 'All' } }
    const { rejection } = await tryWrite(this.#tools.kube, heartbeat, dryRun).catch(failed)
    this.#rejection = undefined
    if (rejection) {
      if (!(await mayBeHeld(this.#tools, stored))) return false
      this.#rejection = `Nobody can write its lock: ${rejection.message}. Repair or delete that webhook or policy, and run again.`
      this.#unchanged = undefined
    }
    return this.#unchangedFor(stored) < TAKEOVER_AFTER
  }

  /** Undefined if another run was quicker. */
  async #write(
    tools: QueueTools,
    stored: KubeObject | undefined,
    provideNamespace: () => Promise<void>,
  ): Promise<KubeObject | undefined> {
    const write = (): Promise<KubeObject | undefined> => writeFirst(tools, stored)
    try {
      return await write().catch((error: unknown) => {
        if (!isNotFound(error) && !isNamespaceTerminating(error)) throw error
        return provideNamespace().then(write)
      })
    } catch (error) {
      return refuse(tools, error)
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
