import type { KubeObject } from '../../kube/object.ts'
import type { Revisions } from '../history/read.ts'
import { hooksFor } from '../history/revision.ts'
import type { Validation } from '../outcome.ts'
import type { Session } from '../session.ts'
import type { ExistingObjects } from './existing-objects.ts'
import type { RenderedChart } from './rendered-chart.ts'
import { findLeaving, type Leaving } from './state-before.ts'
import { objectionTo, objectionToFlags, reportOf, validate } from './validate.ts'
import { hideStoredValues, warnOfSilentReuse } from './values.ts'

export interface Review {
  validation: Validation
  /** The keys of the objects that only their real write can decide on. */
  postponed: Set<string>

  existing: Map<string, KubeObject>
  leaving: Leaving
  /** Why the revision must not be deployed, if it must not. */
  objection: string | undefined
}

/** The checks that a deploy and a dry run share. They change nothing. */
export async function review(
  session: Session,
  { next, crds, crdUpdates, shipped }: RenderedChart,
  revisions: Revisions,
  existingObjects: ExistingObjects,
): Promise<Review> {
  hideStoredValues(session, [next, ...revisions.recent])
  warnOfSilentReuse(session, revisions.current)
  const lookingUp = existingObjects.take(revisions, next)
  const tests = session.settings.test ? hooksFor(session, next, 'test') : []
  const [existing, findings] = await Promise.all([
    lookingUp,
    validate(session, {
      next,
      previous: revisions.good,
      earlier: revisions.recent,
      hooks: [...hooksFor(session, next, revisions.operation), ...tests],
      existing: lookingUp,
      pendingCrds: [...crds.missing, ...crdUpdates],
    }),
  ])
  return {
    validation: reportOf(findings),
    postponed: new Set(findings.postponed),
    existing,
    leaving: findLeaving(session, { revisions, next, existing }, shipped),
    objection:
      objectionToFlags(session, next) ?? objectionTo(session, findings, 'Fix the template'),
  }
}
