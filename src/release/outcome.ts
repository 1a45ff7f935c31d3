import type { Images } from '../kube/images.ts'
import type { Impact } from '../readiness/diagnostics/availability.ts'
import type { Evidence } from '../readiness/diagnostics/evidence.ts'
import type { ObjectReport } from '../readiness/watch/release-status.ts'
import type { Span } from '../runtime/timeline.ts'
import type { Check, Trial } from '../verify/checks.ts'

export type Status =
  | 'deployed'
  | 'planned'
  | 'reported'
  | 'uninstalled'
  | 'skipped'
  | 'refused'
  | 'rolled-back'
  | 'removed'
  | 'failed'
  | 'rollback-failed'

export type Action = 'deploy' | 'rollback' | 'uninstall' | 'status' | 'history' | 'list' | 'sweep'

/** The other two find their releases in the cluster. */
export const takesRelease = (action: Action): boolean => action !== 'list' && action !== 'sweep'

export const onlyReads = (action: Action): boolean => ['status', 'history', 'list'].includes(action)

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
  /** It undoes, or goes over, a change that was made by hand. */
  drift?: boolean
  /** Whose it was, if it is in the cluster already. */
  adoptedFrom?: string
  /** A unified diff, for dry runs. */
  diff?: string
  /** The same without the `sharedChanges`. Left out if it has none of those. */
  ownDiff?: string
}

/** What changes in the same way in many objects, as a version label does. */
export interface SharedChange {
  objects: string[]
  diff: string
}

/** What the reviewer of a dry run needs to know first. What is deleted is in its `changes`. */
export interface Overview {
  podsReplaced: string[]
  imageChanges: { object: string; from?: string; to?: string }[]
  hooksToRun: { hook: string; events: string[] }[]
  adopted: { object: string; from: string }[]
  driftUndone: Drift[]
}

/** An object that someone has changed or deleted since it was deployed. */
export interface Drift {
  kind: string
  name: string
  namespace?: string
  isDeleted: boolean
  fields: string[]
  /** Who has written which of those, and when last. The cluster notes nobody for a removal. */
  changedBy: { manager: string; time?: string; fields: string[] }[]
  /** The least that ends it. */
  advice: string
}

/** A revision, as people know it. */
export interface Version extends Images {
  revision: number
  commit?: string
  commitUrl?: string
  chart?: string
  appVersion?: string
  /** Who deployed it. For a rollback, who deployed the revision that it brought back. */
  actor?: string
  runUrl?: string
  rollback?: { to: number; actor?: string; runUrl?: string }
}

export interface PastVersion extends Version {
  status: string
  /** When its record was made. */
  time: string
  cause?: string
}

/** The newest revision of a release. */
export interface Listed extends PastVersion {
  release: string
  namespace: string
}

/** A Job or Pod that ran as a hook of a revision that then failed. */
export interface HookRun {
  hook: string
  isCertain: boolean
  /** The last lines of one that succeeded. Those of one that failed are evidence. */
  log?: string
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
  /** Set for data that has left the release, and is still in the cluster. */
  isData?: boolean
  /** How to delete it, if nothing needs it. */
  command?: string
}

/** How an action ended. */
export interface Conclusion {
  status: Status
  /** One line. Empty when a deploy went well. */
  reason: string
  changed: boolean
  /** Set when the state of the release could not be read. */
  isUnknown?: boolean
  /** Set when someone else changed the release during the run. */
  isLeftToOthers?: boolean
  /** Set when the post step may yet undo the deploy. */
  awaitsJob?: boolean
  /** Set when the run failed although the release itself is gone. */
  isUninstalled?: boolean
  /** Set for a release of a stack that was skipped, since it had nothing to change. */
  isUnchanged?: boolean
  /** Set for a release that was undone only because another of its stack had failed. */
  fellWithStack?: boolean
  /** What a person should run, when one is needed. */
  commands?: string[]
}

/** The revisions that it was about. */
export interface Versions {
  /** The revision that is deployed now. */
  revision?: number
  /** The revision that was deployed before the run. */
  previousRevision?: number
  failedRevision?: number
  /** The revision whose content a rollback brought back. */
  rolledBackTo?: number
  /** The commit of the deployed revision, where it is known. */
  liveCommit?: string
  /** What the cluster runs at the end, where that is known. */
  live?: Version
  /** What it ran before a run that passed. */
  before?: Version
  failed?: Version
  /** What the dry run of a rollback would bring back. */
  target?: Version
  /** The newest first. */
  history?: PastVersion[]
  listed?: Listed[]
  chart?: string
  url?: string
  notes?: string
}

/** What the waits and the checks saw. */
export interface Health {
  /**
   * Whether what is live at the end is ready, and answers at the URLs to verify. Left out if
   * nothing is, or it could not be read.
   */
  healthy?: boolean
  /** What is not ready, if that is so. */
  unhealthyReason?: string
  objects?: ObjectReport[]
  /** The state of the objects after a rollback. */
  objectsAfter?: ObjectReport[]
  trials?: Trial[]
  /** Set if the run ended while its trial still held back every change that users would notice. */
  gotNoTraffic?: boolean
  checks?: Check[]
  /** The URLs again, after a rollback. */
  checksAfter?: Check[]
  evidence?: Evidence[]
  impact?: Impact
}

/** What it changed, or would change. */
export interface Changes {
  changes?: Change[]
  sharedChanges?: SharedChange[]
  overview?: Overview
  planId?: string
  validation?: Validation
  /** As it was before the run. Left out if it was not looked for. */
  drift?: Drift[]
  restarted?: string[]
  hooksRun?: HookRun[]
  /** What a rollback cannot undo. */
  notUndone?: string[]
}

/** What it deleted or put back, and what it left. */
export interface Cleared {
  removed?: string[]
  restored?: string[]
  left?: Left[]
}

/** What a stack adds. Of the other fields, it has only those that hold for it as a whole. */
export interface OfStack {
  /** In the order of the file. */
  releases?: ReleaseResult[]
  /** Set if `only` has left some out. */
  isPartial?: boolean
  /** The name of the release that made the stack fail. */
  failedRelease?: string
  /** Those of all the releases, where each is known. */
  images?: string[]
}

export interface ReleaseResult extends Result {
  /** Its key in the stack's file. */
  name: string
  release: string
  namespace: string
}

/** What one action found and did. Each of these is a field of the report. */
export type Result = Conclusion & Versions & Health & Changes & Cleared & OfStack

/** The one value that the log, outputs, summary, comment and report are all made from. */
export interface Outcome extends Result {
  action: Action
  release: string
  namespace: string
  /** The kubeconfig's context, or else the server's host. */
  cluster?: string
  /** The single problems, where `reason` joins several. */
  problems?: string[]
  warnings: string[]
  remarks: string[]
  /** What the run changed in finishing an earlier one, before its own work. */
  takeover?: string
  timeline: Span[]
  /** How many spells of API errors the run recovered from. */
  blips: number
  seconds: number
}

export function passes(status: Status): boolean {
  return ['deployed', 'planned', 'reported', 'uninstalled', 'skipped'].includes(status)
}
