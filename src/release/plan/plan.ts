import type { HistoryEntry } from '../../helm/records.ts'
import { byKey, keyOfObject, type KubeObject, type Ref, refOf } from '../../kube/object.ts'
import { holdsConfig } from '../../readiness/config-reads.ts'
import { Refusal } from '../../runtime/errors.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { hasChecks } from '../../verify/checks.ts'
import { keysAddedBy } from '../drift/secret-keys.ts'
import { follow } from '../follow.ts'
import type { Session } from '../session.ts'
import { readRevisions, type Revisions } from '../storage/history/read.ts'
import { type HookObject, hooksFor, objectsOf } from '../storage/history/revision.ts'
import type { JournalPlan, StoredJournal } from '../storage/journal/format.ts'
import { newJournal } from '../storage/journal/journal.ts'
import type { Lock } from '../storage/lock/lock.ts'
import { type Effects, effectsOf } from './effects.ts'
import { ExistingObjects } from './existing-objects.ts'
import type { PreparedChart } from './prepared-chart.ts'
import { type CrdsFirst, type RenderedChart, renderForDeploy } from './rendered-chart.ts'
import { planTrials } from './review-trials.ts'
import { review, type Review } from './review.ts'
import { type Comparison, noteStateBefore, startOfRun } from './state-before.ts'
import { objectsOfTrial, type Trials } from './trials.ts'

/** All that is decided before the release is touched. */
export interface Plan extends Revisions, RenderedChart, Omit<Review, 'reasonToRefuse'> {
  journal: StoredJournal
  /** Hooks that an earlier run may have left running, and that Helm would delete or run beside. */
  hooksInTheWay: HookObject[]
  effects: Effects
  trials: Trials
  /** What a rollback goes back to, by key. */
  snapshots: Map<string, KubeObject>
}

/** The good revision's objects, those that the next adopts, and the settings in its hooks. */
async function takeSnapshots(
  session: Pick<Session, 'kube' | 'secrets' | 'settings'>,
  { revisions, next, existing }: Comparison,
  adopted: Ref[],
): Promise<Map<string, KubeObject>> {
  const hooks = objectsOf(hooksFor(session.settings, next, revisions.operation)).filter(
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
 * What a later run may repeat. A script, a header or a query may hold secrets, and an outside
 * URL may be out of that run's reach.
 */
function storableChecks({
  settings: { verify },
  secrets,
}: Pick<Session, 'secrets' | 'settings'>): JournalPlan['verify'] {
  const hasHeaders = Object.keys(verify.headers).length > 0
  const urls = verify.urls.filter(
    (url) => !hasHeaders && !/^https?:|\?/i.test(url) && secrets.redact(url) === url,
  )
  const hasMore = hasChecks({ ...verify, urls: verify.urls.filter((url) => !urls.includes(url)) })
  return hasChecks(verify) ? { urls, timeout: verify.timeout, hasMore } : undefined
}

/** A job that has failed already, as before a step with `if: always()`, can tell nothing more. */
function jobToAwait({
  settings,
  run,
  log,
}: Pick<Session, 'log' | 'run' | 'settings'>): JournalPlan['awaitedJob'] {
  if (!settings.rollbackOnJobFailure) return undefined
  if (settings.jobStatus === 'success') return { attempt: run.attempt }
  log.note(
    'The job had failed or been cancelled before this step, so the deploy does not wait for its end.',
  )
  return undefined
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
  { lock, history }: { lock: Lock; history: HistoryEntry[] },
  { chart, stack }: { chart: PreparedChart; stack?: Ref },
  writtenCrds: Set<string>,
): Promise<Plan | CrdsFirst> {
  const { settings } = session
  const since = lock.serverTime
  refuseIfUninstalling(settings.release, history)
  const [revisions, isInDate] = await Promise.all([
    readRevisions(session, history),
    chart.isRenderedFrom(history),
  ])
  if (!isInDate) chart.discardRender()
  const existingObjects = new ExistingObjects(session.kube)
  const [rendered] = await Promise.all([
    renderForDeploy(session, chart, revisions.current, writtenCrds),
    follow(session, revisions.good, 'upgrade'),
    existingObjects.take(revisions),
  ])
  if ('crdsFirst' in rendered) return rendered
  const { next } = rendered

  const [{ reasonToRefuse, ...reviewed }] = await Promise.all([
    review(session, rendered, revisions, existingObjects),
    follow(session, next, revisions.operation),
  ])
  if (reasonToRefuse) throw new Refusal(reasonToRefuse)
  const { existing, leaving, pinned, removedKeys } = reviewed
  const comparison = { revisions, next, existing, removedKeys }
  const stateBefore = await noteStateBefore(session, comparison, leaving)
  const effects = await effectsOf(session, comparison, leaving)
  const [snapshots, trials] = await Promise.all([
    takeSnapshots(session, comparison, stateBefore.adopted),
    planTrials(session, comparison, effects),
  ])
  const journalPlan: JournalPlan = {
    ...startOfRun(session, { history, since, revisions }),
    action: 'deploy',
    target: revisions.good?.release.version,
    isInstall: revisions.operation === 'install',
    objects: stateBefore,
    restarts: effects.restarts.candidates,
    secretKeys: { added: keysAddedBy(next, revisions.good, existing), removed: removedKeys },
    trial: trials.planned.length > 0 ? trials.planned.flatMap(objectsOfTrial) : undefined,
    verify: storableChecks(session),
    awaitedJob: jobToAwait(session),
    stack,
  }

  return {
    ...revisions,
    ...rendered,
    ...reviewed,
    journal: newJournal(journalPlan, pinned),
    hooksInTheWay: [next, ...revisions.failed].flatMap(({ hooks }) => hooks),
    effects,
    trials,
    snapshots,
  }
}
