import type { KubeObject } from '../../kube/object.ts'
import type { Validation } from '../outcome.ts'
import { pvcsToPin, reasonToRefusePins } from '../prune/scale-down.ts'
import type { Session } from '../session.ts'
import type { Revisions } from '../storage/history/read.ts'
import { hooksFor } from '../storage/history/revision.ts'
import type { Pin, SecretKeys } from '../storage/journal/format.ts'
import { Ahead } from './ahead.ts'
import { keysToRemoveInUpgrade } from './dropped-keys.ts'
import type { ExistingObjects } from './existing-objects.ts'
import { findMisreadValues } from './misread-values.ts'
import type { RenderedChart } from './rendered-chart.ts'
import { findLeaving, type Leaving } from './state-before.ts'
import { conflictInFlags, reportOf, validate, validationError } from './validate.ts'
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
  reasonToRefuse: string | undefined
}

/** The checks that a deploy and a dry run share. They change nothing. */
export async function review(
  session: Session,
  { request, next, crds, crdUpdates, shipped }: RenderedChart,
  revisions: Revisions,
  existingObjects: ExistingObjects,
  { isReadOnly = false, ahead = new Ahead() } = {},
): Promise<Review> {
  hideStoredValues(session, [next, ...revisions.recent])
  warnOfSilentReuse(session, revisions.current)
  const lookingUp = existingObjects.take(revisions, next)
  const tests = session.settings.test ? hooksFor(session.settings, next, 'test') : []
  const [existing, removedKeys, misread, findings] = await Promise.all([
    lookingUp,
    keysToRemoveInUpgrade(session, request, { revisions, next }),
    findMisreadValues(session, request, next),
    validate(session, {
      next,
      previous: revisions.good,
      earlier: revisions.recent,
      hooks: [...hooksFor(session.settings, next, revisions.operation), ...tests],
      existing: lookingUp,
      pendingCrds: [...crds.missing, ...crdUpdates],
      ahead,
    }),
  ])
  const pinned = await pvcsToPin(session.kube, revisions.current, next, existing)
  return {
    pinned,
    removedKeys,
    validation: reportOf(findings),
    postponed: new Set(findings.postponed),
    existing,
    leaving: findLeaving(session, { revisions, next, existing }, shipped),
    reasonToRefuse:
      (misread.length > 0 ? misread.join('\n') : undefined) ??
      conflictInFlags(session.settings, next) ??
      validationError(session, findings, 'Fix the template') ??
      (isReadOnly ? undefined : await reasonToRefusePins(session, pinned)),
  }
}
