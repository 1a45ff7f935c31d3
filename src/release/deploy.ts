import { fetchChart } from '../helm/chart.ts'
import { Skip } from '../runtime/errors.ts'
import { attempt } from './attempt.ts'
import { changesBetween } from './changes.ts'
import { finish } from './finish.ts'
import { outwaitHooks } from './hooks.ts'
import { overtakerOf } from './labels.ts'
import type { Result } from './outcome.ts'
import { makePlan } from './plan.ts'
import { recover } from './recover.ts'
import { render } from './render.ts'
import { Rollout } from './rollout.ts'
import type { Session } from './session.ts'
import { type Entry, inTurn } from './turn.ts'
import { chartRequest } from './values.ts'

/** Lock, plan, apply, wait; then finish, or recover. `labels` go on the new Helm record. */
export async function deploy(session: Session, entry: Entry, labels: Record<string, string> = {}): Promise<Result> {
  const chart = await fetchChart(session.settings, { ...session, policy: session.kube.policy })
  const request = chartRequest(session, chart)
  // Rendering is the slowest part of the plan, so it starts ahead of the lock. The plan renders again if that was in vain.
  const rendering = chart.hasCrds ? Promise.resolve(undefined) : render(session, request).catch(() => undefined)

  return inTurn(session, entry, async (turn) => {
    const { lock, history, queued } = turn
    const overtaker = overtakerOf(
      session.run,
      history.findLast(({ status }) => status === 'deployed'),
      queued,
    )
    if (overtaker) throw new Skip(`This run was overtaken: the later ${overtaker} of the same workflow has already deployed`)

    const plan = await makePlan(session, turn, chart, request, rendering)
    const running = await outwaitHooks(
      session,
      [plan.next, ...plan.failed].flatMap(({ hooks }) => hooks),
    )
    if (running) return { status: 'failed', reason: running, changed: false }

    const rollout = new Rollout(session, lock, plan, labels)
    const failure = await attempt(async () => (await rollout.apply()) ?? (await rollout.wait()) ?? rollout.test())
    const report = {
      objects: rollout.close(),
      changes: changesBetween(plan.current, rollout.content),
      validation: plan.validation,
    }

    if (failure)
      return { ...(await recover(session, lock, failure, { snapshots: plan.snapshots, sparesBoundClaims: false })), ...report }
    const changed = report.changes.length > 0 || plan.failed.length > 0
    return { ...(await finish(session, lock, rollout.content, false)), ...report, changed }
  })
}
