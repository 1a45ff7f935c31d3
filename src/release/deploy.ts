// `action: deploy`. steps/sequence.ts has the steps of `apply` in their order, and steps/driver.ts
// those of `undo`. They note their progress in a journal within the release's lock. From that, the
// action's post step finishes a run that was cancelled, and a later run one whose runner was lost.
import { keyOfObject, type Ref } from '../kube/object.ts'
import { Availability } from '../readiness/diagnostics/availability.ts'
import { areHealthy } from '../readiness/watch/release-status.ts'
import { runsPods, runsToEnd } from '../readiness/workload.ts'
import { ChangedBySomeoneElse, Refusal } from '../runtime/errors.ts'
import { quietly } from '../runtime/log.ts'
import { saveForPostStep } from './await-job.ts'
import { causeOf, Failed, failureOf, isInterruption, isUnreadable, Stopped } from './errors.ts'
import { mayBeRunning, waitForHooks } from './hooks/running-hooks.ts'
import type { Locked } from './locked.ts'
import type { Result } from './outcome.ts'
import type { Ahead, Prospect } from './plan/ahead.ts'
import { describeEffects, reportEffects } from './plan/effects.ts'
import { differencesOfCrds, forecast } from './plan/forecast.ts'
import { makePlan, type Plan } from './plan/plan.ts'
import type { PreparedChart } from './plan/prepared-chart.ts'
import type { CrdsFirst } from './plan/rendered-chart.ts'
import { type Session, stoppedBy } from './session.ts'
import { checkAgain, finishRun } from './steps/driver.ts'
import { type Findings, noteFailure } from './steps/findings.ts'
import { helmThatMayGoOn } from './steps/helm/upgrade.ts'
import { resultAfterError } from './steps/result.ts'
import { upgrade } from './steps/upgrade.ts'
import { writeCrds } from './steps/write-crds.ts'
import { lastApplied, readRevisions } from './storage/history/read.ts'
import type { Revision } from './storage/history/revision.ts'
import { versionIn } from './storage/history/version.ts'
import { isApplied } from './storage/journal/format.ts'
import { Journal } from './storage/journal/journal.ts'
import { saveObjectsBefore } from './storage/objects-before.ts'
import { changesNothing, checkUnchanged, noteUnchanged, waitIfUnready } from './unchanged.ts'

export interface DeployRequest {
  chart: PreparedChart
  /** For Helm's record. */
  labels: Record<string, string>
  skipsUnchanged: boolean
  /** Where the verdict will be, if it stands or falls with other releases. */
  stack?: Ref
}

// After that, what a plan has seen of the cluster is too old to undo a failure by.
const PLAN_LASTS = 30_000

/** What a deploy has once its journal is open. */
interface Begun {
  plan: Plan
  journal: Journal
  findings: Findings
  availability: Availability
}

/** One deploy of one release, under its lock. After `apply`, either `accept` or `undo` ends it. */
export class Release {
  #planned: { plan: Plan | CrdsFirst; at: number } | undefined
  #unchanged: { good: Revision; result: Result } | undefined
  #begun: Begun | undefined
  readonly #writtenCrds = new Set<string>()
  readonly #session: Session
  readonly #locked: Locked
  readonly #request: DeployRequest

  constructor(session: Session, locked: Locked, request: DeployRequest) {
    this.#session = session
    this.#locked = locked
    this.#request = request
  }

  /** Undefined until it has begun to change the release. */
  get journal(): Journal | undefined {
    return this.#begun?.journal
  }

  /** Writes nothing to the cluster. Throws a `Refusal` for what must not be deployed. */
  async plan(ahead: Ahead): Promise<Prospect> {
    if (!ahead.isEmpty) return this.#forecast(ahead)
    const plan = await this.#makePlan(this.#session)
    this.#planned = { plan, at: this.#session.clock.now() }
    if ('crdsFirst' in plan) {
      return this.#request.stack ? this.#forecast(ahead) : { isChanging: true, differences: [] }
    }
    const differences = [...differencesOfCrds(plan), ...plan.effects.differences]
    return { isChanging: !this.#isSkipped(plan), next: plan.next, differences }
  }

  /**
   * Resolves once the revision has passed every check. Nothing that holds data is deleted. Gives a
   * result only for a release that is skipped.
   */
  async apply(
    stop: AbortSignal,
    { hasNeedChanged }: { hasNeedChanged: boolean },
  ): Promise<Result | void> {
    // A release that will not be rolled back must not be left half-way.
    const session = this.#session.settings.rollbackOnFailure
      ? stoppedBy(stop, this.#session)
      : this.#session
    const plan = await this.#planThatCounts(session, { hasNeedChanged })
    const { history } = this.#locked
    if (plan.good && this.#isSkipped(plan)) {
      await plan.helm?.stop()
      const checking = stoppedBy(stop, session)
      const result = await checkUnchanged(checking, plan.good, { history, hasNeedChanged })
      this.#unchanged = { good: plan.good, result }
      return result
    }
    await writeCrds(session, { update: plan.crdUpdates })
    const running = await waitForHooks(session, mayBeRunning(plan.hooksInTheWay))
    if (running) throw new Failed(running)

    stop.throwIfAborted()
    const [{ journal, findings }, helm] = await Promise.all([
      this.#begin(plan),
      helmThatMayGoOn(session, plan),
    ])
    try {
      const request = { plan: { ...plan, helm }, labels: this.#request.labels, history }
      await upgrade(session, journal, request, findings)
    } catch (error) {
      // The checks may have begun to act, and so get no second try.
      if (!isNoVerdict(error, journal, findings) || findings.checks) throw error
      await checkAgain(session, journal, causeOf(error), findings)
    }
  }

  /** For a release that has passed. Throws `Failed` if a later one has brought its pods down. */
  async confirm(stop: AbortSignal): Promise<void> {
    const { objects = [] } = this.#begun?.findings.deployed ?? this.#unchanged?.good ?? {}
    const seen = this.#session.cache.view().objects
    const workloads = objects.filter(
      (object) => runsPods(object) && !runsToEnd(object) && seen.has(keyOfObject(object)),
    )
    await waitIfUnready(stoppedBy(stop, this.#session), workloads)
  }

  /** Prunes what the revision has dropped. With `rollback-on-job-failure`, the post step does. */
  async accept(): Promise<Result> {
    if (this.#unchanged) {
      await noteUnchanged(this.#session, this.#unchanged.good)
      return this.#unchanged.result
    }
    const { journal, findings } = this.#begun as Begun
    const result = await finishRun(this.#session, journal, findings)
    if (result.awaitsJob) saveForPostStep(this.#session, journal, findings)
    return this.#withChanges(result)
  }

  /**
   * Records the failure, rolls back, and deletes what the run created. `error` says why. Gives
   * nothing if the release was stopped before it began.
   */
  async undo(error: unknown): Promise<Result | undefined> {
    if (!this.#begun && error instanceof Stopped) return this.#unchanged?.result
    if (!this.#begun && error instanceof Failed) {
      const { cause: reason, evidence } = error.failure
      return { status: 'failed', reason, changed: false, evidence }
    }
    if (!this.#begun || isInterruption(error)) throw error
    const { journal, findings } = this.#begun
    if (error instanceof Stopped && !this.#session.settings.rollbackOnFailure) return this.accept()
    // Alone, it is left for the next run to check. But a stack that has not passed is undone.
    if (isNoVerdict(error, journal, findings) && !journal.plan.stack) {
      return this.#withChanges(resultAfterError(this.#session, journal, error, findings))
    }
    // Not awaited: record-failure.ts waits for the journal before it changes anything.
    void noteFailure(journal, failureOf(error), findings)
    const result = await finishRun(this.#session, journal, findings)
    if (!(error instanceof Stopped)) return this.#withChanges(result)
    if (result.status === 'refused') return undefined
    return this.#withChanges({ ...result, fellWithStack: true })
  }

  #makePlan(session: Session): Promise<Plan | CrdsFirst> {
    return session.timeline.measure({ stage: 'prepare', name: 'plan' }, () =>
      makePlan(session, this.#locked, this.#request, this.#writtenCrds),
    )
  }

  async #forecast(ahead: Ahead): Promise<Prospect> {
    // The plan that counts will say what is true by then.
    const session = { ...this.#session, log: quietly(this.#session.log) }
    const [{ history }, { chart }] = [this.#locked, this.#request]
    const revisions = await readRevisions(session, history)
    const foreseen = await forecast(session, { chart, history, revisions, ahead })
    chart.discardRender()
    if (foreseen?.reasonToRefuse) throw new Refusal(foreseen.reasonToRefuse)
    const { differences = [], restarts } = foreseen?.effects ?? {}
    const isChanging = !restarts || differences.length + restarts.expected.length > 0
    return { isChanging, next: foreseen?.next, differences }
  }

  /** It writes the CRDs without which the chart cannot be planned. */
  async #planThatCounts(
    session: Session,
    { hasNeedChanged }: { hasNeedChanged: boolean },
  ): Promise<Plan> {
    const { at = -Infinity, plan: earlier } = this.#planned ?? {}
    const isFresh = !hasNeedChanged && session.clock.now() - at < PLAN_LASTS
    const { chart } = this.#request
    if (!isFresh) {
      chart.discardRender()
      chart.discardOfflineRender()
    }
    if (hasNeedChanged) session.kube.forgetKinds()
    let plan = isFresh && earlier ? earlier : await this.#makePlan(session)
    while ('crdsFirst' in plan) {
      chart.discardRender()
      for (const crd of await writeCrds(session, plan.crdsFirst)) this.#writtenCrds.add(crd)
      plan = await this.#makePlan(session)
    }
    return plan
  }

  #isSkipped(plan: Plan): boolean {
    const { skipsUnchanged, labels } = this.#request
    const wanted = { labels, deleteData: this.#session.settings.deleteData }
    return (
      skipsUnchanged &&
      this.#writtenCrds.size === 0 &&
      changesNothing(plan, this.#locked.history.at(-1), wanted)
    )
  }

  async #begin(plan: Plan): Promise<Begun> {
    const { workspace, secrets } = this.#session
    const availability = new Availability(this.#session)
    const before = { existing: plan.existing, snapshots: plan.snapshots }
    saveObjectsBefore(workspace, before)
    const journal = new Journal(this.#locked.lock, secrets, plan.journal, 'same-run')
    await journal.store()
    this.#begun = { plan, journal, findings: { before }, availability }
    return this.#begun
  }

  #withChanges(ended: Result): Result {
    const { log, run } = this.#session
    const { plan, findings, availability } = this.#begun as Begun
    const { failed, leaving, validation, effects } = plan
    const impact = availability.report()
    const result = { ...ended, ...describeEffects(effects, findings), validation, impact }
    if (result.status !== 'deployed') return result
    const { changed, restarted } = reportEffects(log, effects)
    return {
      ...result,
      changed: changed || failed.length + (result.removed?.length ?? 0) > 0,
      restarted,
      before: versionIn(run, this.#locked.history, lastApplied(plan)),
      left: [...(result.left ?? []), ...leaving.left],
      healthy: areHealthy(result.objects),
    }
  }
}

/** Whether the error that has ended the sequence says nothing about the revision. */
function isNoVerdict(error: unknown, journal: Journal, findings: Findings): boolean {
  // The checks say `Failed` of all that is the revision's fault.
  if (findings.checks) return !(error instanceof Failed || error instanceof ChangedBySomeoneElse)
  // Tests whose result is lost have not passed, and a run does not start them twice.
  const isInTests = findings.hasStartedTests && journal.progress.phase === 'testing'
  return isUnreadable(error) && isApplied(journal) && !isInTests
}
