import type { Evidence } from '../readiness/diagnostics/evidence.ts'
import type { ObjectReport } from '../readiness/watch/release-status.ts'
import type { Check } from '../verify/checks.ts'

export type Status =
  | 'deployed'
  | 'planned'
  | 'uninstalled'
  | 'skipped'
  | 'refused'
  | 'rolled-back'
  | 'removed'
  | 'failed'
  | 'rollback-failed'
export type Action = 'deploy' | 'rollback' | 'uninstall' | 'sweep'

export interface Change {
  change: 'added' | 'changed' | 'removed'
  kind: string
  name: string
  namespace?: string
  hook: boolean
  /** Whether its removal loses data, as that of a PVC, volume, CRD or Namespace does. */
  holdsData: boolean
  /** It leaves the release but stays in the cluster. */
  kept?: boolean
  /** A unified diff, for dry runs. */
  diff?: string
}

export interface Validation {
  result: 'passed' | 'failed' | 'skipped'
  checked: number
  problems: string[]
  /** Objects that could not be checked, each with the reason. */
  unchecked: string[]
}

export interface Left {
  object: string
  reason: string
}

/** What one action found and did. */
export interface Result {
  status: Status
  /** One line. Empty when a deploy went well. */
  reason: string
  changed: boolean
  /** The revision that is deployed now. */
  revision?: number
  /** The revision that was deployed before the run. */
  previousRevision?: number
  failedRevision?: number
  /** The revision whose content a rollback brought back. */
  rolledBackTo?: number
  /** The commit of the deployed revision, where it is known. */
  liveCommit?: string
  /**
   * Whether what is live at the end is ready, and answers at the URLs to verify. Left out if
   * nothing is, or it could not be read.
   */
  healthy?: boolean
  /** What is not ready, if that is so. */
  unhealthyReason?: string
  /** Set when the state of the release could not be read. */
  isUnknown?: boolean
  /** Set when someone else changed the release during the run. */
  isLeftToOthers?: boolean
  /** Set when the post step may yet undo the deploy. */
  awaitsJob?: boolean
  /** Set when the run failed although the release itself is gone. */
  isUninstalled?: boolean
  chart?: string
  url?: string
  objects?: ObjectReport[]
  /** The state of the objects after a rollback. */
  objectsAfter?: ObjectReport[]
  checks?: Check[]
  /** The URLs again, after a rollback. */
  checksAfter?: Check[]
  evidence?: Evidence[]
  changes?: Change[]
  validation?: Validation
  removed?: string[]
  restored?: string[]
  left?: Left[]
  /** What a rollback cannot undo. */
  notUndone?: string[]
  /** What a person should run, when one is needed. */
  commands?: string[]
  notes?: string
}

/** The one value that the log, outputs, summary, comment and report are all made from. */
export interface Outcome extends Result {
  action: Action
  release: string
  namespace: string
  /** The single problems, where `reason` joins several. */
  problems?: string[]
  warnings: string[]
  remarks: string[]
  /** What the run changed in finishing an earlier one, before its own work. */
  takeover?: string
  /** How many spells of API errors the run recovered from. */
  blips: number
  seconds: number
}

export function passes(status: Status): boolean {
  return ['deployed', 'planned', 'uninstalled', 'skipped'].includes(status)
}
