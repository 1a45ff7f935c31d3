import { type HistoryEntry, isPending } from '../../../helm/records.ts'
import type { Wait } from '../../../readiness/wait.ts'
import { findEdits } from '../../drift/find-edits.ts'
import type { Applied } from '../../drift/subjects.ts'
import { Failed } from '../../errors.ts'
import { deletedByPostHooks } from '../../hooks/deleted-by-hooks.ts'
import { HookRuns } from '../../hooks/hook-runs.ts'
import { runMissedPostHooks } from '../../hooks/post-hooks.ts'
import type { Session } from '../../session.ts'
import { repairHistory } from '../../storage/history/repair.ts'
import { hooksOn, without } from '../../storage/history/revision.ts'
import type { Journal } from '../../storage/journal/journal.ts'
import type { HelmProgress } from './progress.ts'

// However old the revision is, a pod that happens to be starting gets this long.
const SHORTEST_WAIT = 30_000

export interface LeftByHelm {
  operation: 'install' | 'upgrade' | 'rollback'
  record: HistoryEntry
  applied: Applied
  wait: Wait
}

/** Stands in for a Helm that had applied its revision, and did not get to the end. */
export class LostHelm implements HelmProgress {
  readonly hasPostHooks: boolean
  #hasRunHooks = false
  readonly #hooks: HookRuns
  readonly #session: Session
  readonly #journal: Journal
  readonly #left: LeftByHelm

  constructor(session: Session, journal: Journal, left: LeftByHelm) {
    const { operation, record, applied, wait } = left
    this.#session = session
    this.#journal = journal
    this.#left = left
    this.#hooks = new HookRuns(session, { wait, operation, journal })
    const postHooks = hooksOn(session.settings, applied.revision, `post-${operation}`)
    this.hasPostHooks = isPending(record) && postHooks.length > 0
  }

  /** What the revision has not used up. Whatever hooks have only just set going gets it all. */
  get timeLeft(): number | undefined {
    if (this.#hasRunHooks) return undefined
    const { plan, serverTime } = this.#journal
    const { timeout } = plan.settings
    const age = Date.parse(serverTime) - Date.parse(this.#left.record.created)
    return Math.min(timeout, Math.max(SHORTEST_WAIT, timeout - age))
  }

  /** Applies nothing. It sees to their end the hooks that Helm had started. */
  async apply(): Promise<Applied> {
    const { applied } = this.#left
    await this.#journal.markApplied()
    // Before the correction of drift, which would write over some of their changes.
    const edits = await findEdits(this.#session, this.#journal, applied)
    if (edits) throw new Failed(edits, { mustNotUndo: true })
    await this.#hooks.awaitStartedBefore()
    const event = `post-${this.#left.operation}`
    if (!this.#journal.hooks.some((hook) => hook.event === event)) return applied
    const deleted = await deletedByPostHooks(this.#session, applied.revision.objects)
    return { ...applied, revision: without(deleted, applied.revision) }
  }

  async runPostHooks(): Promise<void> {
    if (!this.hasPostHooks) return
    const { operation, applied } = this.#left
    const request = { revision: applied.revision, operation, hooks: this.#hooks }
    await runMissedPostHooks(this.#session, this.#journal, request)
    this.#hasRunHooks = true
  }

  async finish(history: HistoryEntry[]): Promise<{ wroteMore: boolean }> {
    const journal = this.#journal
    await repairHistory(this.#session, { history, journal }, this.#left.record.number)
    return { wroteMore: false }
  }

  stop(): Promise<void> {
    return Promise.resolve()
  }
}
