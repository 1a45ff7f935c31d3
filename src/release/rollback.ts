import type { Ref } from '../kube/object.ts'
import { Availability } from '../readiness/diagnostics/availability.ts'
import { areHealthy } from '../readiness/watch/release-status.ts'
import { describeDrift } from './drift/describe.ts'
import { follow } from './follow.ts'
import { withHealth } from './live.ts'
import type { Locked } from './locked.ts'
import type { Result } from './outcome.ts'
import { describeEffects, reportEffects } from './plan/effects.ts'
import { planRollback, type RollbackPlan } from './plan/plan-rollback.ts'
import type { Session } from './session.ts'
import { finishRun } from './steps/driver.ts'
import { rollbackIn } from './storage/journal/format.ts'
import { Journal } from './storage/journal/journal.ts'
import { saveObjectsBefore } from './storage/objects-before.ts'

/**
 * The rollback of a failed deploy excuses what was unhealthy before. One that is asked for does
 * not.
 */
export async function asOwnResult(session: Session, earlier: Result): Promise<Result> {
  const { revision, rolledBackTo, liveCommit, url } = earlier
  const live = { changed: true, revision, rolledBackTo, liveCommit, url }
  const result = await withHealth(session, { ...live, status: 'deployed', reason: '' })
  if (result.healthy !== false) return result
  const reason = `Revision ${rolledBackTo} is live again, but this is ${result.unhealthyReason}. Run again to go further back`
  return { ...result, status: 'failed', reason }
}

/** `action: rollback` of one release: the same steps as the rollback of a failed deploy. */
export class RequestedRollback {
  readonly journal: Journal
  readonly #session: Session
  readonly #plan: RollbackPlan

  /** Writes nothing. `stack` is where the verdict will be, if others go back with it. */
  static async plan(session: Session, locked: Locked, stack?: Ref): Promise<RequestedRollback> {
    const plan = await session.timeline.measure({ stage: 'prepare', name: 'plan' }, () =>
      planRollback(session, { ...locked, stack }),
    )
    for (const drift of plan.effects.driftUndone) {
      session.log.warn(`The rollback undoes a change by hand: ${describeDrift(drift)}.`)
    }
    await follow(session, plan.target, 'rollback')
    return new RequestedRollback(session, locked, plan)
  }

  private constructor(session: Session, { lock }: Locked, plan: RollbackPlan) {
    this.#session = session
    this.#plan = plan
    this.journal = new Journal(lock, session.secrets, plan.journal, 'same-run')
    saveObjectsBefore(session.workspace, { existing: plan.existing })
  }

  /** Its journal must be stored by now. */
  async run(): Promise<Result> {
    const [session, { journal }] = [this.#session, this]
    const { effects, before, validation, existing } = this.#plan
    const availability = new Availability(session)
    const ended = await finishRun(session, journal, { before: { existing } })
    // A rollback that has not begun is no work for a later run, unless its stack goes back.
    if (!rollbackIn(journal) && !journal.verdict) journal.close()
    const impact = availability.report()
    const result = { ...ended, ...describeEffects(effects), validation, impact }
    return ended.status === 'deployed'
      ? {
          ...result,
          ...reportEffects(session.log, effects),
          before,
          healthy: areHealthy(ended.objects),
        }
      : result
  }
}
