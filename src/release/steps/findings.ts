import type { HistoryEntry } from '../../helm/records.ts'
import type { KubeObject } from '../../kube/object.ts'
import type { Failure } from '../../readiness/wait.ts'
import type { Check } from '../../verify/checks.ts'
import type { Revision } from '../storage/history/revision.ts'
import type { Lock } from '../storage/lock/lock.ts'
import type { Result } from '../outcome.ts'
import type { Session } from '../session.ts'
import type { Actor } from './next-step.ts'

/** What only this run knows. The order of steps does not rest on it, since another may go on. */
export interface Memory {
  /** The failure of the upgrade, and that of the rollback, with their evidence. */
  failure?: Failure
  rollbackFailure?: Failure
  /** What cut this very run short. */
  interruption?: string
  /** The objects before the run, as the plan has them. They hold secrets, so no journal has them. */
  existing?: Map<string, KubeObject>
  snapshots?: Map<string, KubeObject>
  /** How each object stood at the upgrade's verdict, and at the rollback's. */
  objects?: Result['objects']
  objectsAfter?: Result['objects']
  /** The cluster at the wait's good verdict. */
  whenReady?: KubeObject[]
  checks?: Check[]
  /** The last lines of the upgrade's hooks that succeeded, by name. */
  hookLogs?: Map<string, string>
  /** What has been undone so far. */
  undone?: Undone
  /** Set once the good verdict is in the journal and the record: no error can change it then. */
  accepted?: Revision
}

export type Undone = Pick<Result, 'removed' | 'restored' | 'left'>

/** What one step works from. */
export interface Scene {
  session: Session
  lock: Lock
  actor: Actor
  memory: Memory
  /** As just observed. */
  history: HistoryEntry[]
  /** Why the release is in the state that called for this step. */
  reason: string
  /** The revisions that the run's upgrade stored. */
  made: Revision[]
  /** The revision to roll back to. */
  target: Revision | undefined
}

export function addUndone(
  memory: Memory,
  { removed = [], restored = [], left = [] }: Undone,
): void {
  memory.undone = {
    removed: [...(memory.undone?.removed ?? []), ...removed],
    restored: [...(memory.undone?.restored ?? []), ...restored],
    left: [
      ...new Map(
        [...(memory.undone?.left ?? []), ...left].map((one) => [one.object + one.reason, one]),
      ).values(),
    ],
  }
}

/** Why a revision has no verdict, when it is not for a failure of its own. */
export function interruptionOf({ actor, memory }: Pick<Scene, 'actor' | 'memory'>): string {
  const what = actor === 'later-run' ? 'The run was lost' : 'The run was interrupted'
  return `${memory.interruption ? `${memory.interruption},` : what} before its verdict`
}

export function causeOfJobFailure({ jobStatus }: Pick<Session['settings'], 'jobStatus'>): string {
  return jobStatus === 'failure' ? 'Another step of the job failed' : 'The job was cancelled'
}

/** Why the upgrade is being undone, as a sentence without its full stop. */
export function upgradeCause({
  memory,
  lock,
  actor,
}: Pick<Scene, 'memory' | 'lock' | 'actor'>): string {
  return (memory.failure?.cause ?? lock.journal.cause ?? interruptionOf({ actor, memory })).replace(
    /\.$/,
    '',
  )
}
