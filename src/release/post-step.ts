// One release's part in the post step: its run was cut short, or has awaited the rest of the job.
import { Cancelled } from '../runtime/errors.ts'
import {
  type AwaitedRun,
  followJob,
  readAwaitedRun,
  reopenAwaitedRun,
  resultOfPostStep,
} from './await-job.ts'
import { causeOf } from './errors.ts'
import { withHealth } from './live.ts'
import type { Result } from './outcome.ts'
import { resultOfError } from './result-of-error.ts'
import type { Session } from './session.ts'
import { finishRun } from './steps/driver.ts'
import type { Journal } from './storage/journal/journal.ts'
import { openJournal } from './storage/journal/open.ts'
import { Lock } from './storage/lock/lock.ts'
import { holderOf, lockRef } from './storage/lock/stored-lock.ts'
import { readObjectsBefore } from './storage/objects-before.ts'
import { finishEarlierRun } from './takeover.ts'

export class UnfinishedRun {
  /** Set if the main step has left the release to the post step. */
  readonly awaited: AwaitedRun | undefined
  #open: { lock: Lock; journal: Journal } | undefined
  #result: Result | undefined
  #isUnknown = false
  readonly #session: Session
  readonly #interruption: string

  /** `interruption` is what has cut the run short, unless it awaited its job. */
  constructor(session: Session, interruption: string) {
    this.#session = session
    this.#interruption = interruption
    this.awaited = readAwaitedRun(session.workspace)
  }

  /** The journal that this very run began, once it is open again. */
  get journal(): Journal | undefined {
    return this.#open?.journal.actor === 'post-step' ? this.#open.journal : undefined
  }

  /** Whether work is left that must come before that on the releases which this one needs. */
  get isOpen(): boolean {
    return this.#open?.lock.hasJournal ?? false
  }

  /** Adds the lock to `locks`, if it takes that. */
  async reopen(locks: Lock[]): Promise<void> {
    const session = this.#session
    if (this.awaited) {
      const reopened = await reopenAwaitedRun(session, this.awaited, locks)
      if ('status' in reopened) this.#result = reopened
      else this.#open = reopened
      return
    }
    const stored = session.recall().hasAskedForLock && (await session.kube.get(lockRef(session)))
    if (!stored || holderOf(stored) !== session.run.holder) return
    const lock = new Lock(session, stored)
    locks.push(lock)
    if (!lock.hasJournal) return
    // No write gets past the fence until the lock has been renewed.
    await lock.renew()
    this.#open = { lock, journal: (await openJournal(session, lock)) as Journal }
  }

  async finish(): Promise<void> {
    if (!this.#open) return
    const session = this.#session
    const { lock, journal } = this.#open
    if (journal.actor === 'later-run') {
      // It was cut short while it finished another run, whose result is not its own.
      const earlier = await finishEarlierRun(session, lock, journal)
      if (lock.hasJournal && earlier.status !== 'deployed') this.#result = earlier
      return
    }
    await followJob(session, journal)
    const known = this.awaited
      ? { hookLogs: new Map(this.awaited.hookLogs) }
      : { interruption: this.#interruption }
    this.#result = await finishRun(session, journal, {
      ...known,
      before: readObjectsBefore(session),
    })
  }

  /** For an error that has ended the post step's work on it, unless that has a result already. */
  giveUp(error: unknown): void {
    if (this.#result) return
    const how =
      error instanceof Cancelled ? 'ran out of time' : `stopped with an error (${causeOf(error)})`
    const reason = `${this.#interruption}, and its recovery ${how}, so the state of the release is unknown. The next run finishes the recovery`
    this.#isUnknown = true
    this.#result = this.awaited
      ? resultOfError(error, true)
      : { status: 'failed', reason, changed: true, isUnknown: true }
  }

  /** For when the lock is given up. Nothing if the post step has had no work of its own here. */
  async result(): Promise<Result | undefined> {
    const session = this.#session
    const isKept = this.awaited && session.settings.jobStatus === 'success'
    const isRead = this.#result && !isKept && !this.#isUnknown
    const result = isRead ? await withHealth(session, this.#result as Result) : this.#result
    return result && this.awaited ? resultOfPostStep(session, this.awaited, result) : result
  }
}
