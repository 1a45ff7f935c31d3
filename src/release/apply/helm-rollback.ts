import { rollbackArgs } from '../../helm/arguments.ts'
import { manifestOf } from '../../helm/manifest.ts'
import { historyEntryOf } from '../../helm/records.ts'
import { byKey, keyOfObject, type KubeObject } from '../../kube/object.ts'
import type { Wait } from '../../readiness/wait.ts'
import { markOf, ROLLBACK_MARK } from '../history/labels.ts'
import { markAsOwnRollback } from '../history/repair.ts'
import type { Revision } from '../history/revision.ts'
import type { Lock } from '../lock/lock.ts'
import type { Session } from '../session.ts'
import { Rollout } from './rollout.ts'

export interface RollbackRequest {
  newest: Revision
  target: Revision
  wait: Wait
  /** Between the apply and the wait. */
  onApplied(): Promise<void>
}

/**
 * `helm rollback` acts on the difference between two manifests, not on the cluster. Given one that
 * lists just the target's objects, as the newest revision left them, it deletes nothing and misses
 * nothing.
 */
export function manifestToRollBackFrom(newest: KubeObject[], target: KubeObject[]): string {
  const left = byKey(newest.filter(({ metadata }) => metadata.name))
  return manifestOf(target.map((object) => left.get(keyOfObject(object)) ?? object))
}

/** The rollout that brings back `target` over the `newest` record. */
export function rollbackOf(session: Session, lock: Lock, request: RollbackRequest): Rollout {
  const { records, settings, extra } = session
  const { newest, target, wait } = request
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
    const labels = { ...shown.labels, [ROLLBACK_MARK]: markOf(lock.journal.author, number) }
    return { ...record, metadata: { ...record.metadata, labels } }
  }
  return new Rollout(session, lock, {
    operation: 'rollback',
    args: rollbackArgs(settings.release, to, settings.timeout, extra),
    number,
    wait,
    journal: {
      stored: { rollbackPhase: 'stored' },
      writing: { rollbackPhase: 'applying' },
      applied: { rollbackPhase: 'applied' },
      ready: { rollbackPhase: 'ready' },
    },
    showRecord,
    defersDelete: () => true,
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
