import type { ChartRequest } from '../../helm/arguments.ts'
import { inParallel } from '../../kube/client.ts'
import type { KubeObject } from '../../kube/object.ts'
import { secretDataOf } from '../../kube/secret.ts'
import { Refusal } from '../../runtime/errors.ts'
import { Census } from './existing-objects.ts'
import { type HookObject, watch } from '../history/revision.ts'
import { updateCrds } from './crds.ts'
import { type Draft, makeDraft, type PreparedChart } from './rendered-chart.ts'
import { takeInventory } from './state-before.ts'
import { type Journal, openJournal } from '../lock/journal.ts'
import { isInstalled, type Past, readPast } from '../history/read.ts'
import { keysToBeAdded } from '../apply/leftover-fields.ts'
import { review, type Review } from './review.ts'
import { claimsToPin } from '../deletion/scale-down.ts'
import type { Session } from '../session.ts'
import type { Turn } from '../with-lock.ts'

/** All that is settled before the release is touched. */
export interface Plan extends Past, Draft, Pick<Review, 'hold' | 'validation' | 'needed'> {
  request: ChartRequest
  journal: Journal
  /** Hooks that an earlier run may have left running, and that Helm would delete or run beside. */
  hooksInTheWay: HookObject[]
  /** The objects that the release adopts, as they were. They may hold secrets, so they stay in memory. */
  snapshots: KubeObject[]
}

/** Renders, validates, and notes what exists. The cluster is read while Helm renders. */
export async function makePlan(session: Session, turn: Turn, chart: PreparedChart): Promise<Plan> {
  const { kube, secrets, settings } = session
  const newest = turn.history.at(-1)
  if (newest?.status === 'uninstalling') {
    throw new Refusal(
      `An uninstall of ${settings.release} was interrupted. Finish it with "action: uninstall", then deploy.`,
    )
  }
  // A render from before the lock is good only if the history has not moved since.
  const expected = newest && isInstalled(turn.history) ? newest.number + 1 : 1
  const early = chart.early.then((release) =>
    !turn.queued && release?.version === expected ? release : undefined,
  )
  const past = await readPast(session, turn.history)
  const census = new Census(session)
  const [draft] = await Promise.all([
    makeDraft(session, { ...chart, early }, past.current, 'deploy'),
    watch(session, past.good, 'upgrade'),
    census.take(past.contents),
  ])

  const [{ objection, existing, needed, hold, validation }, addedKeys] = await Promise.all([
    review(session, draft, past, census),
    keysToBeAdded(session, past.good, draft.next),
    watch(session, draft.next, past.operation),
  ])
  if (objection) throw new Refusal(objection)
  const inventory = takeInventory(session, past, draft.next, existing, needed)
  const snapshots = (await inParallel(inventory.adopted, (ref) => kube.get(ref))).filter(
    (object) => object !== undefined,
  )
  secrets.add(snapshots.map(secretDataOf))
  const pinned = await claimsToPin(session, past.current, draft.next, existing)
  await updateCrds(session, draft.crdUpdates)

  const journal = { ...openJournal(session, turn, past, inventory), pinned, addedKeys }
  const hooksInTheWay = [draft.next, ...past.failed].flatMap(({ hooks }) => hooks)
  return {
    ...past,
    ...draft,
    hold,
    validation,
    needed,
    request: chart.request,
    journal,
    hooksInTheWay,
    snapshots,
  }
}
