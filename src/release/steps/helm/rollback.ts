import { harmlessToRollback, rollbackArgs } from '../../../helm/arguments.ts'
import { manifestOf } from '../../../helm/manifest.ts'
import { historyEntryOf } from '../../../helm/records.ts'
import { isBuiltIn } from '../../../kube/built-in.ts'
import { byKey, keyOf, keyOfObject, type KubeObject, type Ref } from '../../../kube/object.ts'
import { fieldOf, keysOf } from '../../drift/content.ts'
import type { PriorState } from '../../drift/subjects.ts'
import { startHelm } from '../../run-helm.ts'
import type { Session } from '../../session.ts'
import { labelsOfRollback, originOf, rollbackTargetOf } from '../../storage/history/origin.ts'
import { markIfRollbackTo } from '../../storage/history/repair.ts'
import type { Revision } from '../../storage/history/revision.ts'
import type { Journal } from '../../storage/journal/journal.ts'
import { HeldHelm, type RevisionCommand } from './held-helm.ts'

export interface RollbackRequest extends Pick<
  RevisionCommand,
  'prior' | 'hooks' | 'leftAlone' | 'afterPreHooks'
> {
  newest: Revision
  target: Revision
}

/**
 * `helm rollback` acts on the difference between two manifests, not on the cluster. Given one that
 * lists just the target's objects, as the newest revision left them, it deletes nothing and misses
 * nothing.
 */
export function manifestToRollBackFrom(newest: KubeObject[], target: KubeObject[]): string {
  const left = byKey(newest.filter(({ metadata }) => metadata.name))
  // Helm 4.0.0 to 4.1.0 take another apiVersion for another object.
  const asLeft = (object: KubeObject): KubeObject => ({
    ...(left.get(keyOfObject(object)) ?? object),
    apiVersion: object.apiVersion,
  })
  return manifestOf(target.map(asLeft))
}

/**
 * The annotations of a custom resource that were deployed before the run and gone again by then.
 * Its operator has taken each as an order, which the rollback must not give again.
 */
function consumedAnnotations(
  { earlier, existing }: PriorState,
  failed: number,
): (ref: Ref) => string[] {
  const stated = byKey(earlier.findLast(({ release }) => release.version < failed)?.objects ?? [])
  return (ref) => {
    const before = isBuiltIn(ref) ? undefined : existing?.get(keyOf(ref))
    if (!before) return []
    return keysOf(stated.get(keyOf(ref))?.metadata.annotations).filter(
      (name) => fieldOf(before.metadata.annotations, name) === undefined,
    )
  }
}

/** `helm rollback`, ready to be started. It brings back `target` over the `newest` record. */
export function helmRollback(
  session: Session,
  journal: Journal,
  request: RollbackRequest,
): HeldHelm {
  const { records, settings } = session
  const { action, author, base } = journal.plan
  const extra = action === 'deploy' ? harmlessToRollback(settings.extra) : settings.extra
  const { newest, target, prior, hooks, leftAlone } = request
  const [from, to] = [newest.release.version, target.release.version]
  const number = from + 1
  const manifest = manifestToRollBackFrom(newest.objects, target.objects)
  // Helm starts from the newest record in its list. It gets the target by name, and copies its
  // labels.
  const showRecord = (record: KubeObject, read: 'list' | 'get'): KubeObject => {
    const shown = historyEntryOf(record)
    if (read === 'list' && shown.number === from) {
      return records.edited(record, (release) => ({ ...release, manifest }))
    }
    if (read === 'list' || shown.number !== to) return record
    const origin = originOf(shown, rollbackTargetOf(target.release))
    const rollback = { author, revision: number, to, target: origin }
    const labels = { ...shown.labels, ...labelsOfRollback(session.run, rollback) }
    return { ...record, metadata: { ...record.metadata, labels } }
  }
  return new HeldHelm(session, journal, {
    operation: 'rollback',
    number,
    prior,
    hooks,
    leftAlone,
    afterPreHooks: request.afterPreHooks,
    start: (policy) =>
      startHelm(session, {
        args: rollbackArgs(settings.release, to, settings.timeout, extra),
        policy,
      }),
    policy: {
      showRecord,
      defersDelete: () => true,
      // As on Helm 3. What others had written is put back once Helm is done.
      mayForce: () => true,
      annotationsToOmit: consumedAnnotations(prior, base.number + 1),
    },
    onUnrecognisedRecord: () => markIfRollbackTo(session, { author, number, to }),
  })
}
