// All that another process needs to finish a run. It never holds values or Secret data.
// A key is `Kind.group/namespace/name`. It changes only by the transitions in journal.ts.
import * as v from 'valibot'

export const FORMAT = 2

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0))
export const KEYS = v.array(v.string())
const REF = v.object({
  apiVersion: v.string(),
  kind: v.string(),
  namespace: v.optional(v.string()),
  name: v.string(),
})
export const REFS = v.array(REF)
const SECRET_KEYS = v.array(v.object({ secret: REF, keys: KEYS }))

const TEXT = v.optional(v.string())
const READY_RULE = v.object({
  apiVersion: v.string(),
  kind: TEXT,
  current: v.string(),
  failed: TEXT,
  inProgress: TEXT,
})

/** Whoever finishes the run does as its author asked. */
const SETTINGS = v.object({
  /** In milliseconds. */
  timeout: v.number(),
  rollbackOnFailure: v.boolean(),
  cleanupOnFail: v.boolean(),
  postHooks: v.picklist(['after-ready', 'after-apply']),
  test: v.boolean(),
  historyMax: COUNT,
  waitExclude: v.array(v.string()),
  waitForJobs: v.boolean(),
  failFast: v.boolean(),
  readyRules: v.optional(v.array(READY_RULE)),
  /** The `helm-args` that `helm rollback` takes. */
  extra: v.array(
    v.object({ name: v.string(), value: v.optional(v.string()), commands: v.array(v.string()) }),
  ),
})

/** What is fixed at planning. */
export const PLAN = v.object({
  action: v.picklist(['deploy', 'rollback']),
  /** The id of the run that began it. */
  author: v.string(),
  /** When it planned, by the API server's clock. */
  since: v.string(),
  /** The newest revision before the run, or 0. Its `uid` tells of a reinstall since. */
  base: v.object({ number: COUNT, status: v.optional(v.string()), uid: v.optional(v.string()) }),
  /** The revision that was deployed before. */
  previous: v.optional(COUNT),
  /** The one to roll back to. */
  target: v.optional(COUNT),
  isInstall: v.boolean(),
  objects: v.object({
    /** This and the next two are as before the run. */
    existed: KEYS,
    unhealthy: KEYS,
    absent: REFS,
    /** Taken over from outside the release. */
    adopted: REFS,
    /** To be deleted once the revision has passed. */
    dropped: REFS,
    /** Kept from Helm's deletes. */
    protected: REFS,
  }),
  /** To restart unless the apply changes the hash of their `template`. A late one is in any case. */
  restarts: v.array(
    v.object({ workload: REF, template: v.string(), isLate: v.optional(v.boolean()) }),
  ),
  /** What `stringData` has added, for a rollback to take out, and what it has dropped. */
  secretKeys: v.object({ added: SECRET_KEYS, removed: SECRET_KEYS }),
  /** Set if the run has checks: those that a later run can repeat, and whether there are others. */
  verify: v.optional(
    v.object({ urls: v.array(v.string()), timeout: v.number(), hasMore: v.boolean() }),
  ),
  /** The trial pods, and their copies of ConfigMaps and Secrets. */
  trial: v.optional(REFS),
  /** Set if the post step may still undo the revision. A later `attempt` knows the job is over. */
  awaitedJob: v.optional(v.object({ attempt: v.optional(COUNT) })),
  /** Where the verdict is stored, if the run stands or falls with other releases. */
  stack: v.optional(REF),
  settings: SETTINGS,
})

const UPGRADE_PHASE = v.picklist([
  // Helm is not known to have stored a revision.
  'planned',
  // It has, and the writes that wait for the trial are not sent.
  'trying',
  // It runs the pre hooks, or applies.
  'applying',
  // Every object is applied.
  'waiting',
  // It is ready, and has yet to pass `helm test`, and then its checks.
  'testing',
  'verifying',
  'passed',
])

const UPGRADE_FAILURE = v.object({
  cause: v.string(),
  /** The phase that the upgrade had come to. */
  reached: UPGRADE_PHASE,
  /** Set if what runs is not this run's to undo, as after someone's fix by hand. */
  mustNotUndo: v.optional(v.boolean()),
  /** Set if later revisions of the same job fall with the run's own. */
  lastRevision: v.optional(COUNT),
})

export const ROLLBACK = v.object({
  revision: COUNT,
  stage: v.picklist(['starting', 'stored', 'applying', 'applied', 'ready']),
})

/**
 * `removing` deletes the records of a failed first install. A rollback that was asked for has no
 * `failure` before it.
 */
const PROGRESS = v.variant('phase', [
  v.object({ phase: UPGRADE_PHASE }),
  v.object({ phase: v.picklist(['failed', 'removing']), failure: UPGRADE_FAILURE }),
  v.object({
    phase: v.literal('rolling-back'),
    failure: v.optional(UPGRADE_FAILURE),
    rollback: ROLLBACK,
  }),
  v.object({
    phase: v.literal('rollback-failed'),
    failure: v.optional(UPGRADE_FAILURE),
    /** Left out if it failed before Helm was started. */
    rollback: v.optional(ROLLBACK),
    rollbackFailure: v.object({
      cause: v.string(),
      /** Set where the advice depends on it. */
      kind: v.optional(v.picklist(['hook', 'drift', 'invalid'])),
      mustNotUndo: v.optional(v.boolean()),
    }),
  }),
])

/** On a whole stack. For a requested rollback, `passed` says that all are to go back. */
export const VERDICT = v.picklist(['awaiting-job', 'passed', 'failed'])

export const JOURNAL = v.object({
  format: v.literal(FORMAT),
  plan: PLAN,
  progress: PROGRESS,
  /** A copy of the stack's, once it has one. */
  verdict: v.optional(VERDICT),
  /** Each Job and Pod, from just before its create. */
  hooks: v.array(
    v.object({
      ref: REF,
      event: v.string(),
      /** Set until the hook is known to exist, unless a TTL could remove it unseen. */
      creating: v.optional(v.boolean()),
      /** Left out until the hook has been seen to end. */
      succeeded: v.optional(v.boolean()),
    }),
  ),
  /** The PVCs that a StatefulSet would delete as it scales down. */
  pins: v.array(v.object({ claim: REF, set: REF })),
})

export type StoredJournal = v.InferOutput<typeof JOURNAL>
export type JournalPlan = StoredJournal['plan']
export type Progress = StoredJournal['progress']
export type StartedHook = StoredJournal['hooks'][number]
export type Pin = StoredJournal['pins'][number]
export type SecretKeys = JournalPlan['secretKeys']['added'][number]
export type UpgradePhase = v.InferOutput<typeof UPGRADE_PHASE>
export type UpgradeFailure = v.InferOutput<typeof UPGRADE_FAILURE>
export type StackVerdict = v.InferOutput<typeof VERDICT>
export type Rollback = v.InferOutput<typeof ROLLBACK>
export type RollbackFailure = Extract<Progress, { phase: 'rollback-failed' }>['rollbackFailure']

/** What the pure rules read of a journal. */
export type JournalState = Pick<StoredJournal, 'plan' | 'progress' | 'verdict'>

type InProgress = Pick<StoredJournal, 'progress'>

export function failureIn({ progress }: InProgress): UpgradeFailure | undefined {
  return 'failure' in progress ? progress.failure : undefined
}

/** Undefined until a rollback has begun. */
export function rollbackIn({ progress }: InProgress): Rollback | undefined {
  return 'rollback' in progress ? progress.rollback : undefined
}

export function rollbackFailureIn({ progress }: InProgress): RollbackFailure | undefined {
  return progress.phase === 'rollback-failed' ? progress.rollbackFailure : undefined
}

/** How far the upgrade has come, or came before it failed. */
export function reachedIn(journal: InProgress): UpgradePhase {
  const { phase } = journal.progress
  return v.is(UPGRADE_PHASE, phase) ? phase : (failureIn(journal)?.reached ?? 'planned')
}

export function isRollbackApplied({ progress }: InProgress): boolean {
  return progress.phase === 'rolling-back' && ['applied', 'ready'].includes(progress.rollback.stage)
}

/** Whether Helm has applied every object of the upgrade. */
export function isApplied(journal: InProgress): boolean {
  return !['planned', 'trying', 'applying'].includes(reachedIn(journal))
}

/** Whether the writes that wait for a trial are certain not to have been sent. */
export function isHeldForTrial(journal: JournalState): boolean {
  return journal.plan.trial !== undefined && ['planned', 'trying'].includes(reachedIn(journal))
}
