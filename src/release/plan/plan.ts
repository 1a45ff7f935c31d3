import type { ChartRequest } from '../../helm/arguments.ts'
import { inParallel } from '../../kube/client.ts'
import type { KubeObject } from '../../kube/object.ts'
import { secretDataOf } from '../../kube/secret.ts'
import { Refusal } from '../../runtime/errors.ts'
import { ExistingObjects } from './existing-objects.ts'
import { type HookObject, watch } from '../history/revision.ts'
import { updateCrds } from './crds.ts'
import { type RenderedChart, renderChart, type PreparedChart } from './rendered-chart.ts'
import { noteStateBefore } from './state-before.ts'
import { type Journal, openJournal } from '../lock/journal.ts'
import { isInstalled, type Revisions, readRevisions } from '../history/read.ts'
import { keysToBeAdded } from '../apply/leftover-fields.ts'
import { review, type Review } from './review.ts'
import { pvcsToPin } from '../deletion/scale-down.ts'
import type { Session } from '../session.ts'
import type { Locked } from '../with-lock.ts'

/** All that is settled before the release is touched. */
export interface Plan
  extends Revisions, RenderedChart, Pick<Review, 'hold' | 'validation' | 'needed'> {
  request: ChartRequest
  journal: Journal
  /** Hooks that an earlier run may have left running, and that Helm would delete or run beside. */
  hooksInTheWay: HookObject[]
  /** The objects that the release adopts, as they were. They may hold secrets, so they stay in memory. */
  snapshots: KubeObject[]
}

/** Renders, validates, and notes what exists. The cluster is read while Helm renders. */
export async function makePlan(
  session: Session,
  locked: Locked,
  chart: PreparedChart,
): Promise<Plan> {
  const { kube, secrets, settings } = session
  const newest = locked.history.at(-1)
  if (newest?.status === 'uninstalling') {
    throw new Refusal(
      `An uninstall of ${settings.release} was interrupted. Finish it with "action: uninstall", then deploy.`,
    )
  }
  // A render from before the lock is good only if the history has not moved since.
  const expected = newest && isInstalled(locked.history) ? newest.number + 1 : 1
  const early = chart.early.then((release) =>
    !locked.queued && release?.version === expected ? release : undefined,
  )
  const revisions = await readRevisions(session, locked.history)
  const existingObjects = new ExistingObjects(session)
  const [rendered] = await Promise.all([
    renderChart(session, { ...chart, early }, revisions.current, 'deploy'),
    watch(session, revisions.good, 'upgrade'),
    existingObjects.take(revisions.contents),
  ])

  const [{ objection, existing, needed, hold, validation }, addedKeys] = await Promise.all([
    review(session, rendered, revisions, existingObjects),
    keysToBeAdded(session, revisions.good, rendered.next),
    watch(session, rendered.next, revisions.operation),
  ])
  if (objection) throw new Refusal(objection)
  const stateBefore = noteStateBefore(session, revisions, rendered.next, existing, needed)
  const snapshots = (await inParallel(stateBefore.adopted, (ref) => kube.get(ref))).filter(
    (object) => object !== undefined,
  )
  secrets.add(snapshots.map(secretDataOf))
  const pinned = await pvcsToPin(session, revisions.current, rendered.next, existing)
  await updateCrds(session, rendered.crdUpdates)

  const journal = { ...openJournal(session, locked, revisions, stateBefore), pinned, addedKeys }
  const hooksInTheWay = [rendered.next, ...revisions.failed].flatMap(({ hooks }) => hooks)
  return {
    ...revisions,
    ...rendered,
    hold,
    validation,
    needed,
    request: chart.request,
    journal,
    hooksInTheWay,
    snapshots,
  }
}
