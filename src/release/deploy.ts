import type { HistoryEntry } from '../helm/records.ts'
import { Availability } from '../readiness/diagnostics/availability.ts'
import type { Failure } from '../readiness/wait.ts'
import { Skip } from '../runtime/errors.ts'
import { refuseWithoutProxyRight } from '../verify/urls.ts'
import { upgrade, type UpgradeProgress } from './steps/helm/upgrade.ts'
import { mayBeRunning, waitForHooks } from './hooks/running-hooks.ts'
import { saveForPostStep } from './await-job.ts'
import { causeOf, isInterruption, isUnreadable } from './errors.ts'
import { overtakerOf } from './storage/history/labels.ts'
import { lastApplied } from './storage/history/read.ts'
import { storable } from './storage/history/repair.ts'
import { versionIn } from './storage/history/version.ts'
import { whileUnchanged } from './storage/history/watch-history.ts'
import type { Lock } from './storage/lock/lock.ts'
import type { Result } from './outcome.ts'
import { describeEffects, reportEffects } from './plan/effects.ts'
import { makePlan, type Plan } from './plan/plan.ts'
import { prepareChart } from './plan/rendered-chart.ts'
import { finishRun } from './steps/driver.ts'
import { saveObjectsBefore } from './storage/objects-before.ts'
import type { Memory } from './steps/findings.ts'
import type { Session } from './session.ts'
import { type Entry, withLock } from './with-lock.ts'

/** Lock, plan, apply and wait; then verify and accept, or recover. `labels` go on Helm's record. */
export async function deploy(
  session: Session,
  entry: Entry,
  labels: Record<string, string>,
): Promise<Result> {
  const { kube, settings, timeline } = session
  const [chart] = await Promise.all([
    prepareChart(session),
    refuseWithoutProxyRight(kube, settings.namespace, settings.verify.urls),
  ])

  return withLock(session, entry, async (locked) => {
    const { lock } = locked
    const overtaker = overtakerOf(session.run, locked)
    if (overtaker) {
      throw new Skip(
        `This run is out of date: the later ${overtaker} of the same workflow has already deployed`,
      )
    }

    const plan = await timeline.measure({ stage: 'prepare', name: 'plan' }, () =>
      makePlan(session, locked, chart),
    )
    const running = await waitForHooks(session, mayBeRunning(plan.hooksInTheWay))
    if (running) return { status: 'failed', reason: running, changed: false }

    const availability = new Availability(session)
    saveObjectsBefore(session, plan)
    await lock.write(plan.journal)
    const memory = await applyAndWait(session, lock, plan, labels)

    const result = await finishRun(session, lock, 'same-run', memory)
    if (result.awaitsJob) saveForPostStep(session, lock.journal, memory)
    return withChanges(session, locked.history, plan, { ...result, impact: availability.report() })
  })
}

/** Once the journal is open, whatever goes wrong is for the recovery to deal with. */
async function applyAndWait(
  session: Session,
  lock: Lock,
  plan: Plan,
  labels: Record<string, string>,
): Promise<Memory> {
  const progress: UpgradeProgress = { revision: plan.next, objects: [] }
  const memory: Memory = { existing: plan.existing, snapshots: plan.snapshots }
  try {
    memory.failure = await whileUnchanged(session, lock, (watched) =>
      upgrade(watched, lock, { plan, labels, progress }),
    )
    if (!memory.failure && lock.journal.phase === 'finishing') memory.accepted = progress.revision
  } catch (error) {
    if (isInterruption(error)) throw error
    const failure: Failure = { cause: causeOf(error), evidence: [] }
    // An API that is out of reach is no verdict on a revision that has been applied. But tests
    // whose result is lost have not passed, and a run does not start them twice.
    const { applied, phase } = lock.journal
    if (applied && phase !== 'testing' && isUnreadable(error)) session.log.info(failure.cause)
    else memory.failure = failure
  }
  if (memory.failure) {
    lock.amendSoon({ phase: 'recovering', cause: storable(session, memory.failure.cause) })
  }
  const { objects, whenReady, hookLogs } = progress
  return { ...memory, objects, whenReady, hookLogs }
}

function withChanges(session: Session, history: HistoryEntry[], plan: Plan, ended: Result): Result {
  const { failed, leaving, validation, effects } = plan
  const result = { ...ended, ...describeEffects(effects), validation }
  if (result.status !== 'deployed') return result
  const { changed, restarted } = reportEffects(session.log, effects)
  return {
    ...result,
    changed: changed || failed.length + (result.removed?.length ?? 0) > 0,
    restarted,
    before: versionIn(session.run, history, lastApplied(plan)),
    left: [...(result.left ?? []), ...leaving.left],
    healthy: true,
  }
}
