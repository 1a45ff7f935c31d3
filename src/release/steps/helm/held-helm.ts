import type { PredictObjects } from '../../../gateway/objects.ts'
import type { HookEnd, Hooks, Policy } from '../../../gateway/policy.ts'
import { type HistoryEntry, historyEntryOf } from '../../../helm/records.ts'
import { keyOf, keyOfObject, type KubeObject, type Ref, refOf } from '../../../kube/object.ts'
import type { Failure, Wait } from '../../../readiness/wait.ts'
import { runsToEnd } from '../../../readiness/workload.ts'
import { ChangedBySomeoneElse } from '../../../runtime/errors.ts'
import { type Applied, failIfEdited } from '../../drift/find-edits.ts'
import { Mender } from '../../drift/correct.ts'
import type { PriorState } from '../../drift/subjects.ts'
import { markReinstalled, storeHelmsUpdate, supersede } from '../../storage/history/repair.ts'
import {
  hooksOn,
  parseRevision,
  readRevision,
  type Revision,
} from '../../storage/history/revision.ts'
import { ownHistory } from '../../storage/history/watch-history.ts'
import type { Journal } from '../../storage/journal/format.ts'
import type { Lock } from '../../storage/lock/lock.ts'
import type { Session } from '../../session.ts'
import { asGatewayHooks, HookRuns } from '../../hooks/hook-runs.ts'
import { follow } from '../../hooks/running-hooks.ts'
import type { RestartStage } from '../restart.ts'
import { Rejection, runHelm } from '../../run-helm.ts'

/** What differs between an upgrade and a rollback. */
export interface RolloutCommand extends Pick<
  Policy,
  'showRecord' | 'beforeDeletes' | 'defersDelete' | 'mayForce' | 'isStrict' | 'annotationsToOmit'
> {
  operation: 'install' | 'upgrade' | 'rollback'
  args: string[]
  /** The revision that Helm is to make. */
  number: number
  predictObjects?: PredictObjects
  prior: PriorState
  wait: Wait
  /** What the journal says from each of these moments on. */
  journal: Record<'stored' | 'applied' | 'ready', Partial<Journal>> & { writing?: Partial<Journal> }
  /** The keys of objects that the revision lists, but that are neither written nor judged. */
  findLeftAlone?(): Promise<Set<string>>
  /** Between the apply and the comparison. */
  onApplied?(): Promise<void>
  restart(stage: RestartStage): Promise<Failure | undefined>
  /** For a record that Helm made without the gateway recognising it. */
  onUnrecognisedRecord?(): Promise<void>
}

/**
 * One new revision on its way into the cluster. Helm is held at the gate while the wait runs, so
 * the record stays pending, and post hooks follow the verdict.
 */
export class Rollout {
  /** The revision as Helm stored it, which can differ from an earlier render. */
  revision: Revision | undefined
  readonly hooks: HookRuns
  #record: HistoryEntry | undefined
  #leftAlone = new Set<string>()
  #isApplied = false
  /** What could not be restarted, or what the comparison with the manifest could not mend. */
  #mismatch: Failure | undefined
  #firstWriteAt: number | undefined
  /** Whether the last good verdict came after the last write. */
  #isJudged = false
  #isDeployed = false
  readonly #session: Session
  readonly #lock: Lock
  readonly #command: RolloutCommand

  constructor(session: Session, lock: Lock, command: RolloutCommand) {
    this.#session = session
    this.#lock = lock
    this.#command = command
    this.hooks = new HookRuns(session, { wait: command.wait, operation: command.operation, lock })
  }

  /** Gives nothing once the revision is ready and stored as deployed, or else the failure. */
  async run(): Promise<Failure | undefined> {
    const { args, number, showRecord, beforeDeletes, defersDelete } = this.#command
    const { mayForce, isStrict, annotationsToOmit } = this.#command
    this.#leftAlone = (await this.#command.findLeftAlone?.()) ?? this.#leftAlone
    const policy: Policy = {
      record: this.#session.records.refOf(number),
      showRecord,
      beforeDeletes,
      defersDelete,
      mayForce,
      isStrict,
      annotationsToOmit,
      leavesAlone: (ref) => this.#leftAlone.has(keyOf(ref)),
      correctRejected: async (ref) => this.#menderOf(this.revision)?.correctRejected(ref),
      beforeRecord: (written) => this.#checkBeforeRecord(written),
      onRecord: (stored) => this.#onRecord(stored),
      updateRecord: (written) => this.#updateRecord(written),
      beforeHook: this.hooks.beforeHook,
      keepsHook: this.hooks.keepsHook,
      endOfHook: (created, isOld) => this.#endOfHook(created, isOld),
      onWrite: (subject) => this.#onWrite(subject),
      afterApply: () => this.#afterApply(),
    }
    const failure = await runHelm(this.#session, args, policy, this.#command.predictObjects)
    if (failure && !this.#isApplied) this.#noteTimeOfApply({ hasFailed: true })
    if (failure && !this.#isDeployed) return this.hooks.failure ?? failure
    return this.#isDeployed && this.#isJudged ? undefined : this.#judgeAfterHelm()
  }

  async failIfEdited(): Promise<Failure | undefined> {
    return this.revision && failIfEdited(this.#session, this.#lock, this.#asApplied(this.revision))
  }

  async #checkBeforeRecord(written: KubeObject): Promise<void> {
    await ownHistory(this.#session, this.#lock)
    const { number } = historyEntryOf(written)
    if (number === this.#command.number) return
    throw new ChangedBySomeoneElse(
      `Someone else changed the release, so Helm would make revision ${number}`,
    )
  }

  async #onRecord(stored: KubeObject): Promise<{ hooks: Hooks; objects: Ref[] }> {
    const session = this.#session
    const { operation, journal } = this.#command
    this.#record = historyEntryOf(stored)
    this.#lock.amendSoon(journal.stored)
    const revision = await parseRevision(session, session.records.decode(stored))
    this.revision = revision
    await follow(session, revision, operation)
    const hooks = asGatewayHooks({
      pre: hooksOn(session, revision, `pre-${operation}`),
      post: hooksOn(session, revision, `post-${operation}`),
    })
    return { hooks, objects: revision.objects.map(refOf) }
  }

  /** A hook takes long enough for someone else to come and go. */
  async #endOfHook(created: KubeObject, isOld: boolean): Promise<HookEnd> {
    const end = await this.hooks.endOfHook(created, isOld)
    if (runsToEnd(created)) await ownHistory(this.#session, this.#lock)
    return end
  }

  #onWrite(subject: 'hook' | 'object'): void {
    const { writing } = this.#command.journal
    this.#isJudged = false
    if (subject === 'hook' || this.#firstWriteAt !== undefined || this.#isApplied) return
    this.#firstWriteAt = this.#session.clock.now()
    if (writing) this.#lock.amendSoon(writing)
  }

  async #afterApply(): Promise<void> {
    await this.#noteApplied()
    const { operation } = this.#command
    const postHooks = this.revision && hooksOn(this.#session, this.revision, `post-${operation}`)
    if (!postHooks?.length) return
    if (this.#mismatch || this.#session.settings.postHooks === 'after-ready') await this.#judge()
    await ownHistory(this.#session, this.#lock)
  }

  async #noteApplied(): Promise<void> {
    if (this.#isApplied || !this.revision) return
    this.#isApplied = true
    this.#lock.amendSoon(this.#command.journal.applied)
    this.#noteTimeOfApply({ hasFailed: false })
    await this.#command.onApplied?.()
    const [mismatch] = await Promise.all([
      this.#menderOf(this.revision)?.mendAll(),
      this.#command.wait.addObjects(this.#ownObjectsOf(this.revision)),
    ])
    this.#mismatch = mismatch
    await this.#restart('early')
  }

  /** After the comparison, so that the new pods read what that has corrected. */
  async #restart(stage: RestartStage): Promise<void> {
    if (this.#mismatch && this.#command.operation !== 'rollback') return
    const failure = await this.#command.restart(stage)
    this.#mismatch ??= failure
    if (this.#lock.journal.restarts?.some(({ isLate }) => isLate)) this.#isJudged = false
  }

  #noteTimeOfApply({ hasFailed }: { hasFailed: boolean }): void {
    const { timeline, clock } = this.#session
    const stage = this.#command.operation === 'rollback' ? 'rollback' : 'deploy'
    const start = this.#firstWriteAt
    if (start === undefined) return
    timeline.add({ stage, name: 'apply', start, end: clock.now(), hasFailed })
  }

  #ownObjectsOf({ objects }: Revision): KubeObject[] {
    return objects.filter((object) => !this.#leftAlone.has(keyOfObject(object)))
  }

  #menderOf(revision: Revision | undefined): Mender | undefined {
    if (!revision) return undefined
    return new Mender(this.#session, this.#asApplied(revision))
  }

  #asApplied(revision: Revision): Applied {
    return {
      revision: { ...revision, objects: this.#ownObjectsOf(revision) },
      storedAt: this.#record?.created ?? this.#lock.journal.since,
      prior: this.#command.prior,
      isVerdict: true,
    }
  }

  /** A rollback that differs is still seen through, since that brings the service back. */
  async #verdict(): Promise<Failure | undefined> {
    const { operation, wait } = this.#command
    if (this.#mismatch && operation !== 'rollback') return this.#mismatch
    const failure = await wait.verdict()
    if (this.#mismatch) return { ...this.#mismatch, evidence: failure?.evidence ?? [] }
    return failure ?? this.failIfEdited()
  }

  async #judge(): Promise<void> {
    await this.#noteApplied()
    const failure = this.#isJudged ? undefined : await this.#verdict()
    if (failure) throw new Rejection(failure)
    this.#isJudged = true
  }

  async #updateRecord(written: KubeObject): Promise<void> {
    const { number, status } = historyEntryOf(written)
    // Helm relabels earlier records even when it fails. What is true of them is written below.
    if (!this.#record || number !== this.#command.number) return
    if (status === 'deployed') await this.#prepareClosingWrite()
    this.#record = await storeHelmsUpdate(this.#session, this.#record, written)
    this.#isDeployed = status === 'deployed'
  }

  async #prepareClosingWrite(): Promise<void> {
    const [session, lock] = [this.#session, this.#lock]
    await this.#noteApplied()
    await this.#restart('late')
    await this.#judge()
    // The journal comes first: a later run must never undo what this one calls deployed.
    const [history] = await Promise.all([
      ownHistory(session, lock),
      lock.amend(this.#command.journal.ready),
    ])
    const earlier = history.filter(({ number }) => number < this.#command.number)
    await supersede(session, earlier)
    const base = earlier.at(-1)
    if (this.#command.operation === 'install' && base) await markReinstalled(session, base)
  }

  /** For a Helm that got past the gate unrecognised, or wrote something after it. */
  async #judgeAfterHelm(): Promise<Failure | undefined> {
    const { number, journal } = this.#command
    if (!this.#record) await this.#command.onUnrecognisedRecord?.()
    const stored = await readRevision(this.#session, number)
    this.revision = stored ?? this.revision
    await ownHistory(this.#session, this.#lock)
    if (stored?.release.info.status !== 'deployed') {
      const found = stored
        ? `left revision ${number} ${stored.release.info.status}`
        : 'stored no revision'
      return { cause: `Helm reported success, but ${found}`, evidence: [] }
    }
    await this.#lock.amend({ ...journal.stored, ...journal.applied })
    await this.#noteApplied()
    await this.#restart('late')
    const failure = await this.#verdict()
    if (!failure) await this.#lock.amend(journal.ready)
    return failure
  }
}
