import type { HistoryEntry } from '../../../helm/records.ts'
import type { Applied } from '../../drift/subjects.ts'

/**
 * Helm's part in the sequence, in its order. Each method throws `Failed` if Helm or a hook fails.
 */
export interface HelmProgress {
  /** Resolves once the record is stored, the pre hooks have run, and every object is applied. */
  apply(): Promise<Applied>
  /** Whether any have yet to run. It is known once `apply` has resolved. */
  readonly hasPostHooks: boolean
  runPostHooks(): Promise<void>
  /**
   * Stores the revision as deployed. `history` must have just been read. `wroteMore` is set if Helm
   * wrote an object after that.
   */
  finish(history: HistoryEntry[]): Promise<{ wroteMore: boolean }>
  /** For every ending. Resolves once Helm is gone. */
  stop(): Promise<void>
  /** How long the next wait may take, where that is not the whole timeout. */
  readonly timeLeft?: number
}
