import { hookOnlyArgs, upgradeArgs } from '../../helm/arguments.ts'
import { disguise } from '../../helm/manifest.ts'
import type { HistoryEntry } from '../../helm/records.ts'
import { keyOf, refOf } from '../../kube/object.ts'
import { type Failure, Wait } from '../../readiness/wait.ts'
import { changesBetween } from '../plan/diff.ts'
import {
  byKey,
  type Revision,
  hooksFor,
  keyOfObject,
  readRevision,
  targetsOf,
  watch,
} from '../history/revision.ts'
import { guard } from './guard.ts'
import { APPLIED_BUT_FAILED, isOwnUpgrade, markFailed, ownHistory } from '../history/repair.ts'
import { blocksNextRun, clearHooks } from './hooks.ts'
import { labelsOf, MARK, markOf } from '../history/labels.ts'
import type { Lock } from '../lock/lock.ts'
import type { Result } from '../outcome.ts'
import type { Plan } from '../plan/plan.ts'
import { clearAccounts, leavingTheirAccount } from './leftover-fields.ts'
import type { Session } from '../session.ts'
import { supervise } from './supervise.ts'

const POLL = { forRecord: 1000, forIntruders: 3000 }

/** The new revision on its way into the cluster: apply, wait, test. */
export class Rollout {
  /** The revision as Helm stored it, which can differ from the plan's render. Until it is read, that render. */
  content: Revision
  #isStored = false
  #testWait: Wait | undefined
  #reading: Promise<unknown> = Promise.resolve()
  readonly #session: Session
  readonly #lock: Lock
  readonly #plan: Plan
  readonly #labels: Record<string, string>
  readonly #wait: Wait
  readonly #over = new AbortController()

  constructor(session: Session, lock: Lock, plan: Plan, labels: Record<string, string>) {
    this.#session = session
    this.#lock = lock
    this.#plan = plan
    this.#labels = { ...labelsOf(session.run), ...labels }
    this.#wait = new Wait(session, 'upgrade')
    this.content = plan.next
  }

  async apply(): Promise<Failure | undefined> {
    const [session, plan] = [this.#session, this.#plan]
    await this.#wait.setTargets(targetsOf(session, plan.next, plan.operation))
    await guard(session, plan.journal)
    await this.#startFromWhatIsLive()
    // It ends by being aborted, and a fault in it shows in the next step of the run itself.
    this.#watchRecords().catch(() => undefined)
    const failure = await supervise(session, {
      wait: this.#wait,
      isHolding: plan.hold !== undefined,
      prepare: (faults) => this.#prepare(faults),
      isDone: async () => (await this.#readRecord())?.status === 'deployed',
      setBack: (error) => this.#setBack(error),
    })
    if (!this.#isStored) await this.#readRecord()
    if (!failure && !this.#isStored) {
      return { cause: 'Helm reported success, but stored no revision', evidence: [] }
    }
    if (!failure) await clearAccounts(session, leavingTheirAccount(plan.contents, this.content))
    return failure
  }

  async wait(): Promise<Failure | undefined> {
    const [failure] = await Promise.all([
      this.#wait.untilReady(),
      this.#lock.amend({ phase: 'waiting', applied: true }),
    ])
    return failure
  }

  async test(): Promise<Failure | undefined> {
    const session = this.#session
    const { settings, helm, extra, log } = session
    if (!settings.test) return undefined
    const tests = hooksFor(session, this.content, 'test')
    if (tests.length === 0) return void log.warn('"test" is true, but the chart has no tests.')
    await Promise.all([
      this.#lock.amend({ phase: 'testing' }),
      watch(session, this.content, 'test'),
    ])
    const wait = (this.#testWait = new Wait(session, 'upgrade'))
    await wait.setTargets(targetsOf(session, this.content, 'test'))
    const prepare = async (): Promise<string[]> => {
      await clearHooks(session, tests.filter(blocksNextRun), this.#lock.since)
      return hookOnlyArgs(
        'test',
        settings.release,
        { version: await helm.version(), timeout: settings.timeout },
        extra,
      )
    }
    log.info('Running helm test')
    const failure =
      (await supervise(session, { wait, prepare, isDone: () => Promise.resolve(false) })) ??
      (await wait.failedHook(false))
    return failure && { ...failure, cause: `helm test failed: ${failure.cause}` }
  }

  /** Stops following the rollout, and tells what it changed and how each object stood. */
  close(): Pick<Result, 'objects' | 'changes' | 'changed' | 'validation'> {
    const { current, failed, validation, needed } = this.#plan
    const changes = changesBetween(current, this.content, needed)
    this.#over.abort()
    this.#wait.close()
    this.#testWait?.close()
    const objects = [...this.#wait.report(), ...(this.#testWait?.report() ?? [])]
    return { objects, changes, changed: changes.length > 0 || failed.length > 0, validation }
  }

  async #prepare(faults: number): Promise<string[]> {
    const [session, lock, plan] = [this.#session, this.#lock, this.#plan]
    const { settings, helm, log } = session
    if (faults > 0) {
      await lock.amend({ revision: ((await ownHistory(session, lock)).at(-1)?.number ?? 0) + 1 })
      // A read that is under way may still be of the last try's record.
      await this.#reading
      this.#isStored = false
    }
    await clearHooks(
      session,
      hooksFor(session, this.content, plan.operation).filter(blocksNextRun),
      lock.since,
    )
    const version = await helm.version()
    const { author, revision } = lock.journal
    log.info(
      `${plan.operation === 'install' ? 'Installing' : 'Upgrading'} ${settings.release} in ${settings.namespace} as revision ${revision}, with Helm ${version.text}`,
    )
    const options = {
      labels: { ...this.#labels, [MARK]: markOf(author, revision) },
      skipCrds: !plan.leavesCrdsToHelm,
    }
    return upgradeArgs(
      plan.request,
      { version, timeout: settings.timeout, hold: plan.hold },
      options,
    )
  }

  async #setBack(error: string): Promise<void> {
    const [session, lock] = [this.#session, this.#lock]
    const { journal } = lock
    const own = (await ownHistory(session, lock)).filter((revision) =>
      isOwnUpgrade(revision, journal),
    )
    const newest = own.at(-1)
    if (!newest) return
    // The record may go, but what its render made under a random name must be remembered.
    const known = new Set([...journal.existed, ...journal.absent.map(keyOf)])
    const unforeseen = this.content.objects
      .filter((object) => !known.has(keyOfObject(object)))
      .map(refOf)
    await lock.amend({ touched: true, absent: [...journal.absent, ...unforeseen] })
    // With its record in place, the retry of a first install would be an upgrade, and skip the install hooks.
    for (const revision of journal.isInstall ? own : own.slice(0, -1)) {
      await session.records.remove(revision)
    }
    if (!journal.isInstall) {
      await markFailed(session, newest.number, `interrupted by an API fault: ${error}`)
    } else if (journal.baseStatus) {
      await session.records.correct(journal.base, { status: journal.baseStatus })
    }
  }

  /** Helm patches from the deployed revision, so fields that a failed one added would stay if it was never rolled back. */
  async #startFromWhatIsLive(): Promise<void> {
    const { good, failed, next } = this.#plan
    const live = failed.at(-1)
    if (
      !good ||
      !live?.release.info.description?.startsWith(APPLIED_BUT_FAILED) ||
      next.release.apply_method === 'ssa'
    ) {
      return
    }
    const wanted = byKey(next.objects)
    const borrowed = live.documents.filter(
      ({ objects }) =>
        objects.length > 0 && objects.every((object) => wanted.has(keyOfObject(object))),
    )
    const covered = byKey(borrowed.flatMap(({ objects }) => objects))
    const manifest = disguise(
      good.documents,
      ({ objects }) => objects.some((object) => !covered.has(keyOfObject(object))),
      borrowed,
    )
    await this.#lock.amend({ disguised: good.release.version })
    await this.#session.records.correct(good.release.version, { manifest })
  }

  /** This try's record, if Helm has made it. The wait turns to its objects when it is first found. */
  #readRecord(): Promise<HistoryEntry | undefined> {
    const [session, lock] = [this.#session, this.#lock]
    const read = this.#reading.then(async () => {
      const record = (await ownHistory(session, lock)).find(
        ({ number }) => number === lock.journal.revision,
      )
      const stored =
        record && !this.#isStored ? await readRevision(session, record.number) : undefined
      if (!stored) return record
      await this.#wait.setTargets(targetsOf(session, stored, this.#plan.operation))
      this.content = stored
      this.#isStored = true
      return record
    })
    this.#reading = read.catch(() => undefined)
    return read
  }

  async #watchRecords(): Promise<never> {
    const signal = AbortSignal.any([this.#over.signal, this.#session.signal])
    for (;;) {
      await this.#session.clock.sleep(this.#isStored ? POLL.forIntruders : POLL.forRecord, signal)
      await this.#readRecord().catch(() => undefined)
    }
  }
}
