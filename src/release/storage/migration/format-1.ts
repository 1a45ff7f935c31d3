// The journal of format 1, and what it says in today's terms. Pure.
import * as v from 'valibot'
import { holdsData } from '../../prune/data.ts'
import {
  COUNT,
  FORMAT,
  JOURNAL,
  type JournalPlan,
  KEYS,
  PLAN,
  type Progress,
  REFS,
  ROLLBACK,
  type RollbackFailure,
  type StoredJournal,
  type UpgradeFailure,
  type UpgradePhase,
} from '../journal/format.ts'
import { kindOfError } from '../../../helm/failure.ts'

const FLAG = v.optional(v.boolean())
const TEXT = v.optional(v.string())
const NUMBER = v.optional(COUNT)

export const FORMAT_1 = v.object({
  format: v.literal(1),
  ...v.pick(PLAN, ['action', 'author', 'since', 'previous', 'target', 'isInstall', 'verify'])
    .entries,
  ...{ base: COUNT, baseStatus: TEXT, baseUid: TEXT, revision: COUNT },
  ...{ existed: KEYS, unhealthy: KEYS, absent: REFS, adopted: REFS, dropped: REFS, guarded: REFS },
  restarts: v.optional(PLAN.entries.restarts),
  addedKeys: v.optional(PLAN.entries.secretKeys.entries.added),
  removedKeys: v.optional(PLAN.entries.secretKeys.entries.removed),
  ...{ awaitsJob: FLAG, attempt: NUMBER },
  recovery: v.omit(PLAN.entries.settings, ['extra']),
  rollbackFlags: PLAN.entries.settings.entries.extra,

  phase: v.picklist(['applying', 'waiting', 'testing', 'finishing', 'recovering']),
  ...{ stored: FLAG, applied: FLAG, verifying: FLAG, cause: TEXT, staysBecause: TEXT },
  /**
   * A record of the run's own may have been deleted: to try again, or to remove a first install.
   */
  touched: FLAG,
  /** The revision whose manifest is rewritten. */
  disguised: NUMBER,
  ...{ rollbackRevision: NUMBER, rollbackCause: TEXT },
  rollbackPhase: v.optional(ROLLBACK.entries.stage),
  startedHooks: v.optional(JOURNAL.entries.hooks),
  pinned: v.optional(JOURNAL.entries.pins),
})

export type Format1 = v.InferOutput<typeof FORMAT_1>

export function planOf(old: Format1): JournalPlan {
  const { action, author, since, previous, target, isInstall, verify } = old
  const { existed, unhealthy, absent, adopted } = old
  // What a first try made under a random name is to go too. What the revision lists never does.
  const surplus = old.touched ? absent.filter((ref) => !holdsData(ref)) : []
  const dropped = [...old.dropped, ...surplus]
  return {
    ...{ action, author, since, previous, target, isInstall, verify },
    base: { number: old.base, status: old.baseStatus, uid: old.baseUid },
    objects: { existed, unhealthy, absent, adopted, dropped, protected: old.guarded },
    restarts: old.restarts ?? [],
    secretKeys: { added: old.addedKeys ?? [], removed: old.removedKeys ?? [] },
    awaitedJob: old.awaitsJob ? { attempt: old.attempt } : undefined,
    settings: { ...old.recovery, extra: old.rollbackFlags },
  }
}

function reachedBy({ phase, stored, applied, verifying }: Format1): UpgradePhase {
  if (phase === 'finishing') return 'passed'
  if (phase === 'testing') return 'testing'
  if (verifying) return 'verifying'
  if (applied) return 'waiting'
  return stored ? 'applying' : 'planned'
}

const mustNotUndo = ({ staysBecause }: Format1): true | undefined =>
  staysBecause ? true : undefined

function failureOf(old: Format1): UpgradeFailure {
  const lastRevision = old.revision > old.base + 1 ? old.revision : undefined
  const cause = old.cause ?? 'The run was lost before its verdict'
  return { cause, reached: reachedBy(old), mustNotUndo: mustNotUndo(old), lastRevision }
}

/** Format 1 kept only the words. */
function kindIn(cause: string): RollbackFailure['kind'] {
  if (cause.startsWith('The cluster differs from the manifest')) return 'drift'
  return cause.startsWith('hook ') ? 'hook' : kindOfError(cause)
}

function progressOf(old: Format1, { hasRecord }: { hasRecord: boolean }): Progress {
  const { phase, rollbackRevision: revision, rollbackCause: cause } = old
  const failure = old.action === 'deploy' ? failureOf(old) : undefined
  const stage = phase === 'finishing' ? 'ready' : (old.rollbackPhase ?? 'applying')
  const rollback = revision ? { revision, stage } : undefined
  if (cause) {
    const rollbackFailure = { cause, kind: kindIn(cause), mustNotUndo: mustNotUndo(old) }
    return { phase: 'rollback-failed', failure, rollback, rollbackFailure }
  }
  if (rollback) return { phase: 'rolling-back', failure, rollback }
  if (!failure) return { phase: 'planned' }
  // A version that notes `stored` also notes `touched` before it deletes a record.
  const mayBeDeleted = old.touched ?? (old.applied && !old.stored && phase === 'recovering')
  const isRemoving = hasRecord ? old.touched && phase === 'recovering' : mayBeDeleted
  if (old.isInstall && isRemoving) return { phase: 'removing', failure }
  // A post step counts later revisions as its own only once the job has failed.
  const hasJobFailed = old.awaitsJob && failure.lastRevision !== undefined
  return phase === 'recovering' || hasJobFailed
    ? { phase: 'failed', failure }
    : { phase: failure.reached }
}

/** `hasRecord` is whether the history has a revision of the run's upgrade. */
export function asFormat2(old: Format1, facts: { hasRecord: boolean }): StoredJournal {
  return {
    format: FORMAT,
    plan: planOf(old),
    progress: progressOf(old, facts),
    hooks: old.startedHooks ?? [],
    pins: old.pinned ?? [],
  }
}
