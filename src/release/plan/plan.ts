import type { HistoryEntry } from '../../helm/records.ts'
import { inParallel } from '../../kube/client.ts'
import { byKey, keyOfObject, type KubeObject, type Ref, refOf } from '../../kube/object.ts'
import { holdsConfig } from '../../readiness/config-reads.ts'
import { Refusal } from '../../runtime/errors.ts'
import { hasChecks } from '../../verify/checks.ts'
import { follow } from '../hooks/running-hooks.ts'
import { isInstalled, readRevisions, type Revisions } from '../storage/history/read.ts'
import { type HookObject, hooksFor, objectsOf } from '../storage/history/revision.ts'
import type { Journal } from '../storage/journal/format.ts'
import type { Lock } from '../storage/lock/lock.ts'
import type { Session } from '../session.ts'
import { updateCrds } from './crds.ts'
import { type Effects, effectsOf } from './effects.ts'
import { ExistingObjects } from './existing-objects.ts'
import { type PreparedChart, renderChart, type RenderedChart } from './rendered-chart.ts'
import { review, type Review } from './review.ts'
import { type Comparison, noteStateBefore, openJournal } from './state-before.ts'

/** All that is decided before the release is touched. */
export interface Plan extends Revisions, RenderedChart, Omit<Review, 'reasonToRefuse'> {
  journal: Journal
  /** Hooks that an earlier run may have left running, and that Helm would delete or run beside. */
  hooksInTheWay: HookObject[]
  effects: Effects
  /** What a rollback goes back to, by key. */
  snapshots: Map<string, KubeObject>
}

/** The good revision's objects, those that the next adopts, and the settings in its hooks. */
async function takeSnapshots(
  session: Session,
  { revisions, next, existing }: Comparison,
  adopted: Ref[],
): Promise<Map<string, KubeObject>> {
  const hooks = objectsOf(hooksFor(session, next, revisions.operation)).filter(
    (object) => holdsConfig(object) && existing.has(keyOfObject(object)),
  )
  const read = await inParallel([...adopted, ...hooks.map(refOf)], (ref) => session.kube.get(ref))
  const others = read.filter((object) => object !== undefined)
  session.secrets.addObjects(others)
  const good = (revisions.good?.objects ?? []).flatMap(
    (one) => existing.get(keyOfObject(one)) ?? [],
  )
  return byKey([...good, ...others])
}

/**
 * What a later run may repeat. A script or a query may hold secrets, and an outside URL may be out
 * of that run's reach.
 */
function storableChecks({ settings: { verify }, secrets }: Session): Journal['verify'] {
  const urls = verify.urls.filter((url) => !/^https?:|\?/i.test(url) && secrets.redact(url) === url)
  const hasMore = hasChecks({ ...verify, urls: verify.urls.filter((url) => !urls.includes(url)) })
  return hasChecks(verify) ? { urls, timeout: verify.timeout, hasMore } : undefined
}

export function refuseIfUninstalling(release: string, history: HistoryEntry[]): void {
  if (history.at(-1)?.status !== 'uninstalling') return
  throw new Refusal(
    `An uninstall of ${release} was interrupted. Finish it with "action: uninstall", then deploy.`,
  )
}

/** Renders, validates, and notes what exists. The cluster is read while Helm renders. */
export async function makePlan(
  session: Session,
  { lock, history, queued }: { lock: Lock; history: HistoryEntry[]; queued: boolean },
  chart: PreparedChart,
): Promise<Plan> {
  const { settings } = session
  const since = lock.serverTime
  const newest = history.at(-1)
  refuseIfUninstalling(settings.release, history)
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

  const [{ reasonToRefuse, ...reviewed }] = await Promise.all([
    review(session, rendered, revisions, existingObjects),
    follow(session, next, revisions.operation),
  ])
  if (reasonToRefuse) throw new Refusal(reasonToRefuse)
  const { existing, leaving, pinned, removedKeys } = reviewed
  const comparison = { revisions, next, existing, removedKeys }
  const stateBefore = noteStateBefore(session, comparison, leaving)
  const effects = await effectsOf(session, comparison, leaving)
  const snapshots = await takeSnapshots(session, comparison, stateBefore.adopted)
  await updateCrds(session, rendered.crdUpdates)

  return {
    ...revisions,
    ...rendered,
    ...reviewed,
    journal: {
      ...openJournal(session, { history, since, revisions }, stateBefore),
      verify: storableChecks(session),
      awaitsJob: settings.rollbackOnJobFailure || undefined,
      attempt: settings.rollbackOnJobFailure ? session.run.attempt : undefined,
      pinned,
      removedKeys,
      restarts: effects.restarts.candidates,
    },
    hooksInTheWay: [next, ...revisions.failed].flatMap(({ hooks }) => hooks),
    effects,
    snapshots,
  }
}
