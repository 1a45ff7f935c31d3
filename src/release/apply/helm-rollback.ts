import { rollbackArgs } from '../../helm/arguments.ts'
import { manifestOf } from '../../helm/manifest.ts'
import { historyEntryOf } from '../../helm/records.ts'
import { byKey, keyOf, keyOfObject, type KubeObject, type Ref } from '../../kube/object.ts'
import type { Failure, Wait } from '../../readiness/wait.ts'
import type { PriorState } from '../compare/subjects.ts'
import { labelsOfRollback, originOf } from '../history/origin.ts'
import { rollbackTargetIn } from '../history/read.ts'
import { markAsOwnRollback } from '../history/repair.ts'
import type { Revision } from '../history/revision.ts'
import type { Journal } from '../lock/journal.ts'
import type { Lock } from '../lock/lock.ts'
import type { Session } from '../session.ts'
import { Rollout } from './rollout.ts'

export interface RollbackRequest {
  newest: Revision
  target: Revision
  prior: PriorState
  wait: Wait
  /** The keys of the target's objects that are another release's. */
  findMoved(): Promise<Set<string>>
  /** Between the apply and the comparison. */
  onApplied(): Promise<Failure | undefined>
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
 * The old revision lived with the managers that were there before the run, so it gets its fields
 * back from those, as on Helm 3. What someone has changed during the run is not the run's to undo.
 */
async function mayForce(
  { kube }: Pick<Session, 'kube'>,
  { journal, prior }: { journal: Journal; prior: PriorState },
  { ref, managers }: { ref: Ref; managers: string[] },
): Promise<boolean> {
  if (journal.action === 'rollback' || prior.controlled?.has(keyOf(ref))) return true
  const earlier =
    prior.existing?.get(keyOf(ref))?.metadata.managedFields ??
    (await kube.get(ref))?.metadata.managedFields?.filter(({ time = '' }) => time < journal.since)
  return managers.every((name) => earlier?.some(({ manager }) => manager === name))
}

/** The rollout that brings back `target` over the `newest` record. */
export function rollbackOf(session: Session, lock: Lock, request: RollbackRequest): Rollout {
  const { records, settings, extra } = session
  const { newest, target, prior, wait } = request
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
    const origin = originOf(shown, rollbackTargetIn(target.release.info.description))
    const rollback = { author: lock.journal.author, revision: number, target: origin }
    const labels = { ...shown.labels, ...labelsOfRollback(session.run, rollback) }
    return { ...record, metadata: { ...record.metadata, labels } }
  }
  return new Rollout(session, lock, {
    operation: 'rollback',
    args: rollbackArgs(settings.release, to, settings.timeout, extra),
    number,
    prior,
    wait,
    journal: {
      stored: { rollbackPhase: 'stored' },
      writing: { rollbackPhase: 'applying' },
      applied: { rollbackPhase: 'applied' },
      ready: { rollbackPhase: 'ready' },
    },
    showRecord,
    defersDelete: () => true,
    mayForce: (ref, managers) =>
      mayForce(session, { journal: lock.journal, prior }, { ref, managers }),
    findLeftAlone: () => request.findMoved(),
    onApplied: () => request.onApplied(),
    onUnrecognisedRecord: () => markIfRollbackTo(session, lock, { number, to }),
  })
}

/** Marks an unmarked record as the run's own, if it is the rollback that the run asked for. */
export async function markIfRollbackTo(
  session: Pick<Session, 'kube' | 'records'>,
  { journal }: Lock,
  { number, to }: { number: number; to: number },
): Promise<void> {
  const { records } = session
  const [history, made, target] = await Promise.all([
    records.list(),
    records.read(number),
    records.read(to),
  ])
  const entry = history.find((other) => other.number === number)
  const isRollback = /^(Rollback |(Applied, but f|F)ailed: rollback to )/.test(
    made?.info.description ?? '',
  )
  if (entry && isRollback && made?.manifest === target?.manifest) {
    await markAsOwnRollback(session, entry, journal)
  }
}
