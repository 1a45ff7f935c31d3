import { attempt } from './attempt.ts'
import { prepareChart } from './plan/rendered-chart.ts'
import { finish } from './recovery/accept.ts'
import { waitForHooks } from './apply/hooks.ts'
import { skipIfOvertaken } from './history/labels.ts'
import type { Result } from './outcome.ts'
import { makePlan } from './plan/plan.ts'
import { recover } from './recovery/recover.ts'
import { Rollout } from './apply/helm-upgrade.ts'
import type { Session } from './session.ts'
import { type Entry, withLock } from './with-lock.ts'

/** Lock, plan, apply, wait; then finish, or recover. `labels` go on the new Helm record. */
export async function deploy(
  session: Session,
  entry: Entry,
  labels: Record<string, string>,
): Promise<Result> {
  const chart = await prepareChart(session)

  return withLock(session, entry, async (locked) => {
    skipIfOvertaken(session.run, locked)

    const plan = await makePlan(session, locked, chart)
    const running = await waitForHooks(session, plan.hooksInTheWay)
    if (running) return { status: 'failed', reason: running, changed: false }

    await locked.lock.write(plan.journal)
    const rollout = new Rollout(session, locked.lock, plan, labels)
    const failure = await attempt(
      async () => (await rollout.apply()) ?? (await rollout.wait()) ?? rollout.test(),
    )
    const { changed, ...findings } = rollout.close()

    if (failure) {
      return {
        ...(await recover(session, locked.lock, failure, { snapshots: plan.snapshots })),
        ...findings,
      }
    }
    return { ...(await finish(session, locked.lock, rollout.content, false)), ...findings, changed }
  })
}
