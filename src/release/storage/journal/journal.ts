// Every change of a journal, each as a named transition:
//
//   planned → trying → applying → waiting → testing → verifying → passed
//   any of those → failed → removing, or → rolling-back → rollback-failed
//
// A rollback that was asked for goes from `planned` to `rolling-back`.
import { ApiError } from '../../../kube/faults.ts'
import { keyOf, type Ref } from '../../../kube/object.ts'
import type { Failure } from '../../../readiness/wait.ts'
import type { Secrets } from '../../../runtime/log.ts'
import { storable } from '../history/repair.ts'
import type { Lock } from '../lock/lock.ts'
import {
  failureIn,
  FORMAT,
  isApplied,
  type JournalPlan,
  type Pin,
  type Progress,
  reachedIn,
  type Rollback,
  rollbackIn,
  type StackVerdict,
  type StartedHook,
  type StoredJournal,
  type UpgradeFailure,
  type UpgradePhase,
} from './format.ts'

/** The run that wrote the journal; its post step, or the CLI after Ctrl-C; or a takeover. */
export type Actor = 'same-run' | 'post-step' | 'later-run'

export function newJournal(plan: JournalPlan, pins: Pin[]): StoredJournal {
  return { format: FORMAT, plan, progress: { phase: 'planned' }, hooks: [], pins }
}

/**
 * A journal that is open under this run's lock. A transition shows at once, and its promise
 * resolves when it is stored. One that need not be stored before the run goes on may be left
 * unawaited, since each later write carries it too.
 */
export class Journal {
  readonly actor: Actor
  #stored: StoredJournal
  readonly #lock: Lock
  readonly #secrets: Secrets

  constructor(lock: Lock, secrets: Secrets, stored: StoredJournal, actor: Actor) {
    this.#lock = lock
    this.#secrets = secrets
    this.#stored = stored
    this.actor = actor
  }

  get plan(): JournalPlan {
    return this.#stored.plan
  }

  get progress(): Progress {
    return this.#stored.progress
  }

  get verdict(): StackVerdict | undefined {
    return this.#stored.verdict
  }

  get hooks(): StartedHook[] {
    return this.#stored.hooks
  }

  get pins(): Pin[] {
    return this.#stored.pins
  }

  /** The time of the last write, by the API server's clock. */
  get serverTime(): string {
    return this.#lock.serverTime
  }

  toJSON(): StoredJournal {
    return this.#stored
  }

  /** Puts it into the lock as it is. */
  store(): Promise<void> {
    return this.#change({})
  }

  /** Nothing is left to recover. */
  close(): void {
    this.#lock.closeJournal()
  }

  /** Helm has created the record of the upgrade, or of the rollback. */
  markStored(): Promise<void> {
    return this.#advance(this.plan.trial ? 'trying' : 'applying', 'stored')
  }

  /** The trial has passed, and what it has held back is about to be sent. */
  markTried(): Promise<void> {
    return this.#advance('applying')
  }

  /** Helm is about to write its first object. From then on, a rollback's record has to stay. */
  markWriting(): Promise<void> {
    return rollbackIn(this)?.stage === 'stored'
      ? this.#advance('applying', 'applying')
      : Promise.resolve()
  }

  markApplied(): Promise<void> {
    return this.#advance('waiting', 'applied')
  }

  markReady(): Promise<void> {
    return this.#advance(this.plan.settings.test ? 'testing' : this.#phaseAfterTests, 'ready')
  }

  markTested(): Promise<void> {
    return this.#advance(this.#phaseAfterTests)
  }

  markVerified(): Promise<void> {
    return this.#advance('passed')
  }

  /**
   * The upgrade has failed. The first cause stands. `wasApplied` is for a record which shows that,
   * though the journal had not come so far.
   */
  markFailed(news: Omit<UpgradeFailure, 'reached'>, { wasApplied = false } = {}): Promise<void> {
    if (this.progress.phase === 'removing') return this.store()
    const { cause, mustNotUndo, lastRevision } = failureIn(this) ?? news
    const reached = wasApplied && !isApplied(this) ? 'waiting' : reachedIn(this)
    const failure = { cause: storable(this.#secrets, cause), reached, mustNotUndo, lastRevision }
    return this.#change({ progress: { phase: 'failed', failure } })
  }

  /** The records of a failed first install are about to be deleted. */
  markRemoving(): Promise<void> {
    const failure = failureIn(this)
    if (!failure) throw this.#wrongPhase()
    return this.#change({ progress: { phase: 'removing', failure } })
  }

  /** Helm is about to be started, to make this revision. */
  markRollingBack(revision: number): Promise<void> {
    const rollback = { revision, stage: 'starting' as const }
    return this.#change({ progress: { phase: 'rolling-back', failure: failureIn(this), rollback } })
  }

  markRollbackFailed({ cause, kind, mustNotUndo }: Omit<Failure, 'evidence'>): Promise<void> {
    const rollbackFailure = { cause: storable(this.#secrets, cause), kind, mustNotUndo }
    const earlier = { failure: failureIn(this), rollback: rollbackIn(this) }
    return this.#change({ progress: { phase: 'rollback-failed', ...earlier, rollbackFailure } })
  }

  copyVerdict(verdict: StackVerdict): Promise<void> {
    return this.#change({ verdict })
  }

  addHook(hook: StartedHook): Promise<void> {
    return this.#change({ hooks: [...this.hooks, hook] })
  }

  /** The hook exists. With `succeeded`, it has ended too. */
  markHookSeen(ref: Ref, { succeeded }: Pick<StartedHook, 'succeeded'> = {}): Promise<void> {
    const last = this.hooks.findLast((hook) => keyOf(hook.ref) === keyOf(ref))
    const seen = (hook: StartedHook): StartedHook =>
      hook === last ? { ref: hook.ref, event: hook.event, succeeded } : hook
    return this.#change({ hooks: this.hooks.map(seen) })
  }

  /** For a hook that was never created. */
  removeHook(hook: StartedHook): Promise<void> {
    return this.#change({ hooks: this.hooks.filter((other) => other !== hook) })
  }

  addPins(pins: Pin[]): Promise<void> {
    return this.#change({ pins: [...this.pins, ...pins] })
  }

  get #phaseAfterTests(): UpgradePhase {
    return this.plan.verify ? 'verifying' : 'passed'
  }

  /** Moves on whichever is under way: the upgrade to `phase`, or the rollback to `stage`. */
  #advance(phase: UpgradePhase, stage?: Rollback['stage']): Promise<void> {
    const { progress } = this
    if (progress.phase === reachedIn(this)) return this.#change({ progress: { phase } })
    if (progress.phase !== 'rolling-back' || !stage) throw this.#wrongPhase()
    return this.#change({ progress: { ...progress, rollback: { ...progress.rollback, stage } } })
  }

  #wrongPhase(): Error {
    return new Error(`The journal does not allow that change in the phase ${this.progress.phase}`)
  }

  #change(changes: Partial<StoredJournal>): Promise<void> {
    const earlier = this.#stored
    this.#stored = { ...earlier, ...changes }
    const write = this.#lock.write(JSON.stringify(this.#stored), this.plan.base.number + 1)
    // The lock takes back what the server has rejected, so the same goes here.
    write.catch((error: unknown) => {
      if (error instanceof ApiError) this.#stored = earlier
    })
    return write
  }
}
