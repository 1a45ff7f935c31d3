import type { ChartRequest, Pace } from '../helm/arguments.ts'
import type { Chart } from '../helm/chart.ts'
import type { Release } from '../helm/records.ts'
import { inParallel } from '../kube/client.ts'
import type { KubeObject } from '../kube/object.ts'
import { secretDataOf } from '../kube/secret.ts'
import { watchedIn } from '../readiness/survey.ts'
import { Refusal } from '../runtime/errors.ts'
import { type Content, hooksFor, type Operation, targetsOf } from './content.ts'
import { updateCrds } from './crds.ts'
import { type Draft, makeDraft } from './draft.ts'
import { holdFor } from './hold.ts'
import { lookUpAll, takeInventory } from './inventory.ts'
import { FORMAT, type Journal, recoveryOf } from './journal.ts'
import type { Validation } from './outcome.ts'
import { isInstalled, type Past, readPast } from './past.ts'
import type { Session } from './session.ts'
import type { Turn } from './turn.ts'
import { objectionTo, validate } from './validation.ts'
import { hideMergedValues, warnOfSilentReuse } from './values.ts'

/** All that is settled before the release is touched. */
export interface Plan extends Past, Draft {
  operation: 'install' | 'upgrade'
  request: ChartRequest
  hold: Pace['hold']
  validation: Validation
  journal: Journal
  /** The objects that the release adopts, as they were. They may hold secrets, so they stay in memory. */
  snapshots: KubeObject[]
}

export interface Review {
  operation: Plan['operation']
  hold: Pace['hold']
  validation: Validation
  existing: Map<string, KubeObject>
  /** Why the revision must not be deployed, if it must not. */
  objection: string | undefined
}

/** The checks that a deploy and a dry run share. They change nothing. */
export async function review(
  session: Session,
  { next, crds, crdUpdates }: Draft,
  past: Past,
  isUpgrade: boolean,
): Promise<Review> {
  const operation = isUpgrade ? 'upgrade' : 'install'
  hideMergedValues(session, [next, past.good, ...past.failed])
  warnOfSilentReuse(session, past.current)
  const lookUp = lookUpAll(session, [next, past.good, ...past.failed])
  const hooks = [...hooksFor(session, next, operation), ...(session.settings.test ? hooksFor(session, next, 'test') : [])]
  const [existing, { conflicts, ...validation }, { hold, obstacles }] = await Promise.all([
    lookUp,
    validate(session, { next, previous: past.good, hooks, existing: lookUp, pendingCrds: [...crds.missing, ...crdUpdates] }),
    holdFor(session, next, operation),
  ])
  const obstacle =
    obstacles.length > 0
      ? `To hold the post-${operation} hook back, Helm would wait for ${obstacles.join(', ')}, which steady-helm does not wait for. Set "post-hooks: after-apply".`
      : undefined
  return { operation, hold, validation, existing, objection: objectionTo(session, { ...validation, conflicts }) ?? obstacle }
}

/** Starts the watches, and resolves once they know the cluster as it is. */
export function watch(session: Session, contents: (Content | undefined)[], operation: Operation): Promise<void> {
  return session.observer.track(
    contents.flatMap((content) => (content ? watchedIn(targetsOf(session, content, operation), session.settings) : [])),
  )
}

export async function makePlan(
  session: Session,
  turn: Turn,
  chart: Chart,
  request: ChartRequest,
  rendering: Promise<Release | undefined>,
): Promise<Plan> {
  const { kube, secrets, settings, holder } = session
  const { history, lock } = turn
  const newest = history.at(-1)
  if (newest?.status === 'uninstalling')
    throw new Refusal(`An uninstall of ${settings.release} was interrupted. Finish it with "action: uninstall", then deploy.`)
  const base = newest?.number ?? 0
  const isUpgrade = isInstalled(history)
  // A render from before the lock is good only if the history has not moved since.
  const early = rendering.then((release) =>
    !turn.queued && release?.version === (isUpgrade ? base + 1 : 1) ? release : undefined,
  )
  const reading = readPast(session, history)
  const [past, draft] = await Promise.all([
    reading,
    makeDraft(session, {
      chart,
      request,
      previous: reading.then(
        ({ current }) => current,
        () => undefined,
      ),
      early,
      mode: 'deploy',
    }),
    reading.then(({ good }) => watch(session, [good], 'upgrade')),
  ])
  const [{ objection, existing, ...reviewed }] = await Promise.all([
    review(session, draft, past, isUpgrade),
    watch(session, [draft.next], isUpgrade ? 'upgrade' : 'install'),
  ])
  if (objection) throw new Refusal(objection)
  const inventory = takeInventory(session, { ...past, next: draft.next, existing })
  const snapshots = (await inParallel(inventory.adopted, (ref) => kube.get(ref))).filter((object) => object !== undefined)
  secrets.add(snapshots.map(secretDataOf))
  await updateCrds(session, draft.crdUpdates)
  const target = past.good?.release.version
  const journal: Journal = {
    ...{ format: FORMAT, action: 'deploy', phase: 'applying', author: holder, since: lock.since },
    ...{ base, baseStatus: newest?.status, revision: base + 1, previous: target, target, isInstall: !isUpgrade },
    ...inventory,
    ...recoveryOf(session),
  }
  return { ...past, ...draft, ...reviewed, request, journal, snapshots }
}
