// `action: deploy`. steps/sequence.ts has the steps of `apply` in their order, and steps/driver.ts
// those of `undo`. They note their progress in a journal within the release's lock. From that, the
// action's post step finishes a run that was cancelled, and a later run one whose runner was lost.
import { Availability } from '../readiness/diagnostics/availability.ts'
import { ChangedBySomeoneElse, Skip } from '../runtime/errors.ts'
import { refuseIfOutOfReach } from '../verify/reach.ts'
import { saveForPostStep } from './await-job.ts'
import { causeOf, Failed, failureOf, isInterruption, isUnreadable } from './errors.ts'
import { mayBeRunning, waitForHooks } from './hooks/running-hooks.ts'
import { createNamespace } from './namespace.ts'
import type { Result } from './outcome.ts'
import { describeEffects, reportEffects } from './plan/effects.ts'
import { makePlan, type Plan } from './plan/plan.ts'
import {
  type CrdsFirst,
  mayHoldNamespace,
  prepareChart,
  type PreparedChart,
} from './plan/rendered-chart.ts'
import type { Session } from './session.ts'
import { checkAgain, finishRun } from './steps/driver.ts'
import { type Findings, noteFailure } from './steps/findings.ts'
import { resultAfterError } from './steps/result.ts'
import { upgrade } from './steps/upgrade.ts'
import { writeCrds } from './steps/write-crds.ts'
import { overtakerOf } from './storage/history/labels.ts'
import { lastApplied } from './storage/history/read.ts'
import { versionIn } from './storage/history/version.ts'
import { isApplied } from './storage/journal/format.ts'
import { Journal } from './storage/journal/journal.ts'
import { saveObjectsBefore } from './storage/objects-before.ts'
import { type Entry, type Locked, withLock } from './with-lock.ts'

export interface DeployOptions extends Pick<Entry, 'admit'> {
  /** For Helm's record. */
  labels: Record<string, string>
  /** For a namespace that the run creates. */
  namespaceLabels: Record<string, string>
}

export async function deploy(
  session: Session,
  { admit, labels, namespaceLabels }: DeployOptions,
): Promise<Result> {
  const { settings, run } = session
  const [chart] = await Promise.all([
    prepareChart(session),
    refuseIfOutOfReach(session, settings.verify),
  ])
  const provideNamespace = (): Promise<void> =>
    createNamespace(session, async () => ({
      labels: namespaceLabels,
      isInChart: await mayHoldNamespace(session, chart),
    }))

  // With the lock, it first takes any journal that an earlier run has left to its end.
  return withLock(session, { provideNamespace, admit }, async (locked) => {
    const overtaker = overtakerOf(run, locked)
    if (overtaker) {
      throw new Skip(
        `This run is out of date: the later ${overtaker} of the same workflow has already deployed`,
      )
    }

    const release = new Release(session, locked, { chart, labels })
    const plan = await release.plan()
    try {
      await release.apply(plan)
    } catch (error) {
      return release.undo(error)
    }
    return release.accept()
  })
}

interface DeployRequest {
  chart: PreparedChart
  labels: Record<string, string>
}

/** What a deploy has once its journal is open. */
interface Begun {
  plan: Plan
  journal: Journal
  findings: Findings
  availability: Availability
}

/** One deploy of one release, under its lock. After `apply`, either `accept` or `undo` ends it. */
export class Release {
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

  /** Writes nothing to the cluster. Throws a `Refusal` for what must not be deployed. */
  plan(): Promise<Plan | CrdsFirst> {
    return this.#session.timeline.measure({ stage: 'prepare', name: 'plan' }, () =>
      makePlan(this.#session, this.#locked, this.#request.chart, this.#writtenCrds),
    )
  }

  /** Resolves once the new revision has passed every check. Nothing that holds data is deleted. */
  async apply(plan: Plan | CrdsFirst): Promise<void> {
    const session = this.#session
    if ('crdsFirst' in plan) {
      for (const crd of await writeCrds(session, plan.crdsFirst)) this.#writtenCrds.add(crd)
      return this.apply(await this.plan())
    }
    await writeCrds(session, { update: plan.crdUpdates })
    const running = await waitForHooks(session, mayBeRunning(plan.hooksInTheWay))
    if (running) throw new Failed(running)

    const { journal, findings } = await this.#begin(plan)
    try {
      const { labels } = this.#request
      await upgrade(session, journal, { plan, labels, history: this.#locked.history }, findings)
    } catch (error) {
      // The checks may have begun to act, and so get no second try.
      if (!isNoVerdict(error, journal, findings) || findings.checks) throw error
      await checkAgain(session, journal, causeOf(error), findings)
    }
  }

  /** Prunes what the revision has dropped. With `rollback-on-job-failure`, the post step does. */
  async accept(): Promise<Result> {
    const { journal, findings } = this.#begun as Begun
    const result = await finishRun(this.#session, journal, findings)
    if (result.awaitsJob) saveForPostStep(this.#session, journal, findings)
    return this.#withChanges(result)
  }

  /** Records the failure, rolls back, and deletes what the run created. `error` says why. */
  async undo(error: unknown): Promise<Result> {
    if (!this.#begun && error instanceof Failed) {
      return { status: 'failed', reason: error.message, changed: false }
    }
    if (!this.#begun || isInterruption(error)) throw error
    const { journal, findings } = this.#begun
    if (isNoVerdict(error, journal, findings)) {
      return this.#withChanges(resultAfterError(this.#session, journal, error, findings))
    }
    // Not awaited: record-failure.ts waits for the journal before it changes anything.
    void noteFailure(journal, failureOf(error), findings)
    return this.#withChanges(await finishRun(this.#session, journal, findings))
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
    const { plan, availability } = this.#begun as Begun
    const { failed, leaving, validation, effects } = plan
    const impact = availability.report()
    const result = { ...ended, ...describeEffects(effects), validation, impact }
    if (result.status !== 'deployed') return result
    const { changed, restarted } = reportEffects(log, effects)
    return {
      ...result,
      changed: changed || failed.length + (result.removed?.length ?? 0) > 0,
      restarted,
      before: versionIn(run, this.#locked.history, lastApplied(plan)),
      left: [...(result.left ?? []), ...leaving.left],
      healthy: true,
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
