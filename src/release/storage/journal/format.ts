// All that another process needs to finish a run. It never holds values or Secret data.
// docs/internals/stored-formats.md describes each field. One may be added, as optional, but none
// may change its meaning: every version that shares the lock reads this format.
import * as v from 'valibot'
import { Refusal } from '../../../runtime/errors.ts'

const FORMAT = 1

const count = v.pipe(v.number(), v.integer(), v.minValue(0))
const keys = v.array(v.string())
const ref = v.object({
  apiVersion: v.string(),
  kind: v.string(),
  namespace: v.optional(v.string()),
  name: v.string(),
})
const refs = v.array(ref)

const STARTED_HOOK = v.object({
  ref,
  event: v.string(),
  /** Set until the hook is known to exist, unless a TTL could remove it unseen. */
  creating: v.optional(v.boolean()),
  /** Left out until the hook has been seen to end. */
  succeeded: v.optional(v.boolean()),
})

const JOURNAL = v.object({
  format: v.literal(FORMAT),
  action: v.picklist(['deploy', 'rollback']),
  phase: v.picklist(['applying', 'waiting', 'testing', 'finishing', 'recovering']),
  author: v.string(),
  since: v.string(),
  base: count,
  baseStatus: v.optional(v.string()),
  baseUid: v.optional(v.string()),
  revision: count,
  previous: v.optional(count),
  target: v.optional(count),
  isInstall: v.boolean(),

  stored: v.optional(v.boolean()),
  touched: v.optional(v.boolean()),
  applied: v.optional(v.boolean()),
  startedHooks: v.optional(v.array(STARTED_HOOK)),
  verifying: v.optional(v.boolean()),
  cause: v.optional(v.string()),
  staysBecause: v.optional(v.string()),
  rollbackRevision: v.optional(count),
  rollbackPhase: v.optional(v.picklist(['starting', 'stored', 'applying', 'applied', 'ready'])),
  rollbackCause: v.optional(v.string()),
  disguised: v.optional(count),

  existed: keys,
  unhealthy: keys,
  absent: refs,
  adopted: refs,
  dropped: refs,
  guarded: refs,
  pinned: v.optional(v.array(v.object({ claim: ref, set: ref }))),
  restarts: v.optional(
    v.array(v.object({ workload: ref, template: v.string(), isLate: v.optional(v.boolean()) })),
  ),
  removedKeys: v.optional(v.array(v.object({ secret: ref, keys }))),

  verify: v.optional(
    v.object({ urls: v.array(v.string()), timeout: v.number(), hasMore: v.boolean() }),
  ),
  awaitsJob: v.optional(v.boolean()),
  attempt: v.optional(count),
  recovery: v.object({
    timeout: v.number(),
    rollbackOnFailure: v.boolean(),
    cleanupOnFail: v.boolean(),
    postHooks: v.picklist(['after-ready', 'after-apply']),
    test: v.boolean(),
    historyMax: count,
    waitExclude: v.array(v.string()),
    waitForJobs: v.boolean(),
    failFast: v.boolean(),
  }),
  rollbackFlags: v.array(
    v.object({ name: v.string(), value: v.optional(v.string()), commands: v.array(v.string()) }),
  ),
})

export type Journal = v.InferOutput<typeof JOURNAL>
export type StartedHook = v.InferOutput<typeof STARTED_HOOK>

/** The fields that every journal starts with. */
export const NEW_JOURNAL = { format: FORMAT, phase: 'applying' } as const

/** What the journal says once the revision is ready, and has passed any tests. */
export function onceTested({ verify }: Journal): Partial<Journal> {
  return verify ? { phase: 'waiting', verifying: true } : { phase: 'finishing' }
}

function problemWith(value: unknown): string | undefined {
  const format = (value as { format?: unknown } | null)?.format
  if (typeof format === 'number' && format > FORMAT) {
    return `has format ${format}, which only a newer steady-helm can read. Use that version`
  }
  const [issue] = v.safeParse(JOURNAL, value).issues ?? []
  const field = issue && v.getDotPath(issue)
  return issue && `is damaged${field ? ` at "${field}"` : ''}. Check the release by hand`
}

/** `lock` names the object that the text came from. Fields that a later version added are kept. */
export function parseJournal(text: string | undefined, lock: string): Journal | undefined {
  if (!text) return undefined
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    // The schema rejects it below.
  }
  const problem = problemWith(value)
  if (!problem) return value as Journal
  throw new Refusal(
    `The journal that an unfinished run left in ${lock} ${problem}, or delete that object to skip its recovery.`,
  )
}
