import type { ChartRequest } from '../../helm/arguments.ts'
import type { HistoryEntry } from '../../helm/records.ts'
import { inParallel } from '../../kube/client.ts'
import type { KubeObject } from '../../kube/object.ts'
import { Refusal } from '../../runtime/errors.ts'
import { follow } from '../apply/hooks.ts'
import { keysToBeAdded } from '../apply/leftover-fields.ts'
import { pvcsToPin } from '../deletion/scale-down.ts'
import { isInstalled, readRevisions, type Revisions } from '../history/read.ts'
import type { HookObject } from '../history/revision.ts'
import type { Journal } from '../lock/journal.ts'
import type { Lock } from '../lock/lock.ts'
import type { Session } from '../session.ts'
import { updateCrds } from './crds.ts'
import { ExistingObjects } from './existing-objects.ts'
import { type PreparedChart, renderChart, type RenderedChart } from './rendered-chart.ts'
import { review, type Review } from './review.ts'
import { noteStateBefore, openJournal } from './state-before.ts'

/** All that is decided before the release is touched. */
export interface Plan extends Revisions, RenderedChart, Pick<Review, 'validation' | 'leaving'> {
  request: ChartRequest
  journal: Journal
  /** Hooks that an earlier run may have left running, and that Helm would delete or run beside. */
  hooksInTheWay: HookObject[]
  /** The objects that the release adopts, as they were. */
  snapshots: KubeObject[]
}

/** Renders, validates, and notes what exists. The cluster is read while Helm renders. */
export async function makePlan(
  session: Session,
  { lock, history, queued }: { lock: Lock; history: HistoryEntry[]; queued: boolean },
  chart: PreparedChart,
): Promise<Plan> {
  const { kube, secrets, settings } = session
  const since = lock.serverTime
  const newest = history.at(-1)
  if (newest?.status === 'uninstalling') {
    throw new Refusal(
      `An uninstall of ${settings.release} was interrupted. Finish it with "action: uninstall", then deploy.`,
    )
  }
  // A render from before the lock is good only if the history has not moved since.
  const expected = newest && isInstalled(history) ? newest.number + 1 : 1
  const early = chart.early.then((one) => (!queued && one?.version === expected ? one : undefined))
  const revisions = await readRevisions(session, history)
  const existingObjects = new ExistingObjects(session)
  const [rendered] = await Promise.all([
    renderChart(session, { ...chart, early }, revisions.current, 'deploy'),
    follow(session, revisions.good, 'upgrade'),
    existingObjects.take(revisions),
  ])
  const { next } = rendered

  const [{ objection, existing, leaving, validation }, addedKeys] = await Promise.all([
    review(session, rendered, revisions, existingObjects),
    keysToBeAdded(session, revisions.good, next),
    follow(session, next, revisions.operation),
  ])
  if (objection) throw new Refusal(objection)
  const stateBefore = noteStateBefore(session, { revisions, next, existing }, leaving)
  const adopted = await inParallel(stateBefore.adopted, (ref) => kube.get(ref))
  const snapshots = adopted.filter((object) => object !== undefined)
  secrets.addObjects(snapshots)
  const pinned = await pvcsToPin(session, revisions.current, next, existing)
  await updateCrds(session, rendered.crdUpdates)

  return {
    ...revisions,
    ...rendered,
    request: chart.request,
    journal: {
      ...openJournal(session, { history, since, revisions }, stateBefore),
      pinned,
      addedKeys,
    },
    hooksInTheWay: [next, ...revisions.failed].flatMap(({ hooks }) => hooks),
    ...{ validation, leaving, snapshots },
  }
}
