import type { Pace } from '../../helm/arguments.ts'
import type { KubeObject } from '../../kube/object.ts'
import type { ExistingObjects } from './existing-objects.ts'
import { hooksFor } from '../history/revision.ts'
import type { RenderedChart } from './rendered-chart.ts'
import { holdFor } from '../apply/hold.ts'
import { findStillNeeded } from './state-before.ts'
import type { Validation } from '../outcome.ts'
import type { Revisions } from '../history/read.ts'
import type { Session } from '../session.ts'
import { objectionTo, validate } from './validate.ts'
import { hideMergedValues, warnOfSilentReuse } from './values.ts'

export interface Review {
  hold: Pace['hold']
  validation: Validation
  existing: Map<string, KubeObject>
  /** The keys of what the revision drops, but cannot do without. */
  needed: Set<string>
  /** Why the revision must not be deployed, if it must not. */
  objection: string | undefined
}

/** The checks that a deploy and a dry run share. They change nothing. */
export async function review(
  session: Session,
  rendered: RenderedChart,
  revisions: Revisions,
  existingObjects: ExistingObjects,
): Promise<Review> {
  const { next, crds, crdUpdates } = rendered
  const { operation } = revisions
  hideMergedValues(session, [next, ...revisions.contents])
  warnOfSilentReuse(session, revisions.current)
  const counting = existingObjects.take([next, ...revisions.contents])
  const hooks = [
    ...hooksFor(session, next, operation),
    ...(session.settings.test ? hooksFor(session, next, 'test') : []),
  ]
  const [existing, { conflicts, ...validation }, { hold, obstacles }] = await Promise.all([
    counting,
    validate(session, {
      next,
      previous: revisions.good,
      hooks,
      existing: counting,
      pendingCrds: [...crds.missing, ...crdUpdates],
    }),
    holdFor(session, next, operation),
  ])
  const deadlock =
    `To hold the post-${operation} hook back, Helm would wait for ${obstacles.join(', ')}, which steady-helm does not wait for. ` +
    'Set "post-hooks: after-apply".'
  const objection =
    objectionTo(session, { ...validation, conflicts }) ??
    (obstacles.length > 0 ? deadlock : undefined)
  return {
    hold,
    validation,
    existing,
    needed: findStillNeeded(session, revisions, rendered, existing),
    objection,
  }
}
