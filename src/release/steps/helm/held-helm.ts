import type { HoldPoint } from '../../../gateway/holds.ts'
import type { Policy, Work } from '../../../gateway/policy.ts'
import { type HistoryEntry, historyEntryOf } from '../../../helm/records.ts'
import { byKey, keyOf, keyOfObject, type KubeObject, refOf } from '../../../kube/object.ts'
import { runsToEnd } from '../../../readiness/workload.ts'
import { ChangedBySomeoneElse } from '../../../runtime/errors.ts'
import { correctRejected } from '../../drift/correct.ts'
import type { Applied, PriorState } from '../../drift/subjects.ts'
import { Failed } from '../../errors.ts'
import { follow } from '../../follow.ts'
import { asGatewayHooks, type HookRuns } from '../../hooks/hook-runs.ts'
import type { StartedHelm } from '../../run-helm.ts'
import type { Session } from '../../session.ts'
import { markReinstalled, storeHelmsUpdate, supersede } from '../../storage/history/repair.ts'
import {
  type HookObject,
  hooksOn,
  parseRevision,
  readRevision,
  type Revision,
  without,
} from '../../storage/history/revision.ts'
import { ownHistory } from '../../storage/history/watch-history.ts'
import type { Journal } from '../../storage/journal/journal.ts'
import type { HelmProgress } from './progress.ts'

/** What differs between an upgrade and a rollback. */
export interface RevisionCommand {
  start(policy: Policy): Promise<StartedHelm>
  /** What this very Helm has rendered, if that is known. */
  rendered?: Revision
  /** The objects that Helm goes on to delete if its revision lacks them, in its order. */
  earlier?: KubeObject[]
  operation: 'install' | 'upgrade' | 'rollback'
  /** The revision that Helm is to create. */
  number: number
  prior: PriorState
  hooks: HookRuns
  /** How single requests of Helm's are answered. */
  policy: Pick<
    Policy,
    | 'showRecord'
    | 'held'
    | 'beforeDeletes'
    | 'defersDelete'
    | 'mayForce'
    | 'isStrict'
    | 'annotationsToOmit'
  >
  /** The keys of objects that the revision lists, but that are neither written nor waited for. */
  leftAlone?: Set<string>
  /** Called while Helm is held before its first object. */
  afterPreHooks?(): Promise<void>
  /** Called while Helm is held after its last, and before the revision counts as applied. */
  afterObjects?(revision: Revision): Promise<void>
  /** For a record that Helm created without the gateway recognising it. */
  onUnrecognisedRecord?(): Promise<void>
}

/**
 * A running `helm upgrade` or `helm rollback`. Its requests pass through the gateway, our proxy on
 * loopback, which holds it between its parts: so the wait can come before its post hooks, and its
 * record stays pending until both have passed.
 */
export class HeldHelm implements HelmProgress {
  /** The revision as Helm stored it, which can differ from an earlier render. */
  revision: Revision | undefined
  #record: HistoryEntry | undefined
  /** Helm's update of the record before its own, if Helm has seen that as it is stored. */
  #superseded: KubeObject | undefined
  #helm: StartedHelm | undefined
  #hasExited = false
  #firstWriteAt: number | undefined
  #wroteMore = false
  readonly #session: Session
  readonly #journal: Journal
  readonly #command: RevisionCommand

  constructor(session: Session, journal: Journal, command: RevisionCommand) {
    this.#session = session
    this.#journal = journal
    this.#command = command
  }

  async apply(): Promise<Applied> {
    this.#helm = await this.#command.start(this.#policy())
    try {
      await this.#runTo('applying')
      await this.#command.afterPreHooks?.()
      await this.#runTo('applied')
      // With a record that the gateway has not recognised, there is nothing to hold Helm for.
      if (!this.revision) await this.#runTo('exit')
      await this.#command.afterObjects?.(this.revision as Revision)
    } catch (error) {
      if (error instanceof Failed) this.#addApplyToTimeline({ hasFailed: true })
      throw error
    }
    // Not awaited, to save time: if the runner is lost first, the next run rolls the revision back.
    void this.#journal.markApplied()
    this.#addApplyToTimeline({ hasFailed: false })
    return this.#asApplied(this.revision as Revision)
  }

  get hasPostHooks(): boolean {
    return !this.#hasExited && this.#hooksOf('post').length > 0
  }

  async runPostHooks(): Promise<void> {
    if (this.hasPostHooks) await ownHistory(this.#session.records, this.#journal)
    await this.#runTo('closing')
  }

  async finish(history: HistoryEntry[]): Promise<{ wroteMore: boolean }> {
    if (this.#hasExited) return { wroteMore: false }
    const { number, operation } = this.#command
    const earlier = history.filter((entry) => entry.number < number)
    await supersede(this.#session, earlier, this.#superseded)
    const base = earlier.at(-1)
    if (operation === 'install' && base) await markReinstalled(this.#session, base)
    await this.#runTo('exit')
    return { wroteMore: this.#wroteMore }
  }

  async stop(): Promise<void> {
    await this.#helm?.stop()
  }

  get #isDeployed(): boolean {
    return this.#record?.status === 'deployed'
  }

  async #runTo(point: HoldPoint | 'exit'): Promise<void> {
    if (this.#hasExited || !this.#helm) return
    const where = await this.#command.hooks
      .during(this.#helm.runTo(point))
      .catch((error: unknown) => {
        // Once its record is deployed, how Helm ends says nothing about the release.
        if (error instanceof Failed && this.#isDeployed) return 'exited'
        throw error
      })
    this.#hasExited = where === 'exited'
    if (this.#hasExited && !this.#isDeployed) await this.#readWhatHelmLeft()
  }

  /** For a Helm that has reported success, though the gateway saw no closing record. */
  async #readWhatHelmLeft(): Promise<void> {
    const { number } = this.#command
    if (!this.#record) await this.#command.onUnrecognisedRecord?.()
    const stored = await readRevision(this.#session, number)
    this.revision = stored ?? this.revision
    await ownHistory(this.#session.records, this.#journal)
    const status = stored?.release.info.status
    if (status === 'deployed') return
    const found = status ? `left revision ${number} ${status}` : 'stored no revision'
    throw new Failed(`Helm reported success, but ${found}`)
  }

  #hooksOf(stage: 'pre' | 'post'): HookObject[] {
    const event = `${stage}-${this.#command.operation}`
    return this.revision ? hooksOn(this.#session.settings, this.revision, event) : []
  }

  #asApplied(revision: Revision): Applied {
    const { leftAlone, prior } = this.#command
    const storedAt = this.#record?.created ?? this.#journal.plan.since
    return { revision: without(leftAlone, revision), storedAt, prior }
  }

  #addApplyToTimeline({ hasFailed }: { hasFailed: boolean }): void {
    const { timeline, clock } = this.#session
    const stage = this.#command.operation === 'rollback' ? 'rollback' : 'deploy'
    const start = this.#firstWriteAt
    if (start === undefined) return
    timeline.add({ stage, name: 'apply', start, end: clock.now(), hasFailed })
  }

  #policy(): Policy {
    const session = this.#session
    const { number, hooks, leftAlone, policy } = this.#command
    return {
      ...policy,
      record: session.records.refOf(number),
      leavesAlone: (ref) => leftAlone?.has(keyOf(ref)) ?? false,
      correctRejected: async (ref) =>
        this.revision && correctRejected(session, this.#asApplied(this.revision), ref),
      beforeRecord: (written) => this.#beforeRecord(written),
      onRecord: (stored) => this.#onRecord(stored),
      updateRecord: (written) => this.#updateRecord(written),
      beforeHook: hooks.beforeHook,
      keepsHook: hooks.keepsHook,
      endOfHook: async (created, isOld) => {
        const end = await hooks.endOfHook(created, isOld)
        // A hook takes long enough for someone else to come and go.
        if (runsToEnd(created)) await ownHistory(session.records, this.#journal)
        return end
      },
      onWrite: (subject) => this.#onWrite(subject),
    }
  }

  async #beforeRecord(written: KubeObject): Promise<void> {
    await ownHistory(this.#session.records, this.#journal)
    const { number } = historyEntryOf(written)
    if (number === this.#command.number) return
    throw new ChangedBySomeoneElse(
      `Someone else changed the release, so Helm would make revision ${number}`,
    )
  }

  async #onRecord(stored: KubeObject): Promise<Work> {
    const session = this.#session
    const { rendered, earlier = [], operation } = this.#command
    this.#record = historyEntryOf(stored)
    void this.#journal.markStored()
    this.revision = rendered ?? (await parseRevision(session, session.records.decode(stored)))
    await follow(session, this.revision, operation)
    const hooks = asGatewayHooks({ pre: this.#hooksOf('pre'), post: this.#hooksOf('post') })
    const kept = byKey(this.revision.objects)
    const dropped = earlier.filter((object) => !kept.has(keyOfObject(object)))
    return { hooks, objects: this.revision.objects.map(refOf), dropped: dropped.map(refOf) }
  }

  async #updateRecord(written: KubeObject): Promise<void> {
    const { number, status } = historyEntryOf(written)
    if (this.#record && number === this.#command.number) {
      this.#record = await storeHelmsUpdate(this.#session, this.#record, written)
    } else if (status === 'superseded' && !this.#command.policy.showRecord) {
      // Helm relabels earlier records even when it fails. `finish` writes what is true of them.
      this.#superseded = written
    }
  }

  #onWrite(subject: 'hook' | 'object'): void {
    this.#wroteMore ||= this.#isDeployed
    const isFirst = subject === 'object' && this.#firstWriteAt === undefined
    if (!isFirst) return
    this.#firstWriteAt = this.#session.clock.now()
    void this.#journal.markWriting()
  }
}
