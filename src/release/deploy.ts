import { attempt } from './attempt.ts'
import { prepareChart } from './plan/rendered-chart.ts'
import { finish } from './recovery/accept.ts'
import { outwaitHooks } from './apply/hooks.ts'
import { skipIfOvertaken } from './history/labels.ts'
import type { Result } from './outcome.ts'
import { makePlan } from './plan/plan.ts'
import { recover } from './recovery/recover.ts'
import { Rollout } from './apply/helm-upgrade.ts'
import type { Session } from './session.ts'
import { type Entry, inTurn } from './with-lock.ts'

/** Lock, plan, apply, wait; then finish, or recover. `labels` go on the new Helm record. */
export async function deploy(
  session: Session,
  entry: Entry,
  labels: Record<string, string>,
): Promise<Result> {
  const chart = await prepareChart(session)

  return inTurn(session, entry, async (turn) => {
    skipIfOvertaken(session.run, turn)

    const plan = await makePlan(session, turn, chart)
    const running = await outwaitHooks(session, plan.hooksInTheWay)
    if (running) return { status: 'failed', reason: running, changed: false }

    await turn.lock.write(plan.journal)
    const rollout = new Rollout(session, turn.lock, plan, labels)
    const failure = await attempt(
      async () => (await rollout.apply()) ?? (await rollout.wait()) ?? rollout.test(),
    )
    const { changed, ...findings } = rollout.close()

    if (failure) {
      return {
        ...(await recover(session, turn.lock, failure, { snapshots: plan.snapshots })),
        ...findings,
      }
    }
    return { ...(await finish(session, turn.lock, rollout.content, false)), ...findings, changed }
  })
}
