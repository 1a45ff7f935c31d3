import type { KubeObject } from '../../kube/object.ts'
import type { SecretKeys } from '../compare/secret-keys.ts'
import { objectionToPins, type Pin, pvcsToPin } from '../deletion/scale-down.ts'
import type { Revisions } from '../history/read.ts'
import { hooksFor } from '../history/revision.ts'
import type { Validation } from '../outcome.ts'
import type { Session } from '../session.ts'
import { keysToRemoveInUpgrade } from './dropped-keys.ts'
import type { ExistingObjects } from './existing-objects.ts'
import { findMisreadValues } from './misread-values.ts'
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
  pinned: Pin[]
  removedKeys: SecretKeys[]
  /** Why the revision must not be deployed, if it must not. */
  objection: string | undefined
}

/** The checks that a deploy and a dry run share. They change nothing. */
export async function review(
  session: Session,
  { request, next, crds, crdUpdates, shipped }: RenderedChart,
  revisions: Revisions,
  existingObjects: ExistingObjects,
  { isReadOnly = false } = {},
): Promise<Review> {
  hideStoredValues(session, [next, ...revisions.recent])
  warnOfSilentReuse(session, revisions.current)
  const lookingUp = existingObjects.take(revisions, next)
  const tests = session.settings.test ? hooksFor(session, next, 'test') : []
  const [existing, removedKeys, misread, findings] = await Promise.all([
    lookingUp,
    keysToRemoveInUpgrade(session, request, { revisions, next }),
    findMisreadValues(session, request, next),
    validate(session, {
      next,
      previous: revisions.good,
      earlier: revisions.recent,
      hooks: [...hooksFor(session, next, revisions.operation), ...tests],
      existing: lookingUp,
      pendingCrds: [...crds.missing, ...crdUpdates],
    }),
  ])
  const pinned = await pvcsToPin(session, revisions.current, next, existing)
  return {
    pinned,
    removedKeys,
    validation: reportOf(findings),
    postponed: new Set(findings.postponed),
    existing,
    leaving: findLeaving(session, { revisions, next, existing }, shipped),
    objection:
      (misread.length > 0 ? misread.join('\n') : undefined) ??
      objectionToFlags(session, next) ??
      objectionTo(session, findings, 'Fix the template') ??
      (isReadOnly ? undefined : await objectionToPins(session, pinned)),
  }
}
