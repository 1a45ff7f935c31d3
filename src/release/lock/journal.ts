import type { ExtraFlag } from '../../helm/arguments.ts'
import type { Ref } from '../../kube/object.ts'
import { Refusal } from '../../runtime/errors.ts'
import type { Revisions } from '../history/read.ts'
import type { AddedKeys } from '../apply/leftover-fields.ts'
import type { Pin } from '../deletion/scale-down.ts'
import type { Session } from '../session.ts'
import type { RecoverySettings } from '../settings.ts'
import type { Locked } from '../with-lock.ts'

const FORMAT = 1

/** All that another process needs to finish a run. It never holds values or Secret data. docs/lock-and-journal.md describes each field. */
export interface Journal {
  format: typeof FORMAT
  action: 'deploy' | 'rollback'
  phase: 'applying' | 'waiting' | 'testing' | 'finishing' | 'recovering'
  author: string
  since: string
  base: number
  baseStatus?: string
  revision: number
  previous?: number
  target?: number
  rollbackRevision?: number
  isInstall: boolean
  touched?: boolean
  applied?: boolean
  disguised?: number
  cause?: string
  existed: string[]
  absent: Ref[]
  adopted: Ref[]
  unhealthy: string[]
  dropped: Ref[]
  guarded: Ref[]
  pinned?: Pin[]
  addedKeys?: AddedKeys[]
  recovery: RecoverySettings
  rollbackFlags: ExtraFlag[]
}

/** The cluster before the run, as far as a recovery or a prune will need to know it. */
export type StateBefore = Pick<
  Journal,
  'existed' | 'absent' | 'adopted' | 'unhealthy' | 'dropped' | 'guarded'
>

/** The journal of a deploy that is about to begin. */
export function openJournal(
  { settings, extra, holder }: Session,
  { lock, history }: Locked,
  revisions: Revisions,
  stateBefore: StateBefore,
): Journal {
  const {
    timeout,
    rollbackOnFailure,
    cleanupOnFail,
    postHooks,
    test,
    historyMax,
    waitExclude,
    waitForJobs,
    failFast,
  } = settings
  const { number: base = 0, status: baseStatus } = history.at(-1) ?? {}
  const good = revisions.good?.release.version
  return {
    format: FORMAT,
    action: 'deploy',
    phase: 'applying',
    author: holder,
    since: lock.since,
    base,
    baseStatus,
    revision: base + 1,
    previous: good,
    target: good,
    isInstall: revisions.operation === 'install',
    ...stateBefore,
    recovery: {
      timeout,
      rollbackOnFailure,
      cleanupOnFail,
      postHooks,
      test,
      historyMax,
      waitExclude,
      waitForJobs,
      failFast,
    },
    rollbackFlags: extra.filter(({ commands }) => commands.includes('rollback')),
  }
}

/** `lock` names the object that the text came from. */
export function parseJournal(text: string | undefined, lock: string): Journal | undefined {
  if (!text) return undefined
  let format: unknown
  try {
    const journal = JSON.parse(text) as Journal
    if ((format = journal.format) === FORMAT) return journal
  } catch {
    // Reported below, as a journal of no known format.
  }
  const problem =
    typeof format === 'number'
      ? `has format ${format}, which only a newer steady-helm can read. Use that version`
      : 'is damaged. Check the release by hand'
  throw new Refusal(
    `The journal that an unfinished run left in ${lock} ${problem}, or delete that object to give up its recovery.`,
  )
}
