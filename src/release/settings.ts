import type { Assignment } from '../helm/arguments.ts'
import type { ChartSource } from '../helm/fetching.ts'
import type { WaitRules } from '../readiness/exclusion.ts'
import type { VerifySettings } from '../verify/checks.ts'

/**
 * What a recovery obeys. The journal carries it, so that whoever finishes the run does as its
 * author asked.
 */
export interface RecoverySettings extends WaitRules {
  timeout: number
  rollbackOnFailure: boolean
  cleanupOnFail: boolean
  postHooks: 'after-ready' | 'after-apply'
  test: boolean
  historyMax: number
}

/** One layer of values. Without `text`, `name` is a URL for Helm and its plugins to read. */
export interface ValueSource {
  name: string
  text?: string
  isSecret: boolean
}

/** Durations are in milliseconds. */
export interface ReleaseSettings extends RecoverySettings, ChartSource {
  release: string
  namespace: string
  /** In rising order of precedence. */
  values: ValueSource[]
  set: Assignment[]
  setString: Assignment[]
  secretSet: Assignment[]
  queueTimeout: number
  abandonedAfter: number
  createNamespace: boolean
  validate: 'strict' | 'warn' | 'off'
  crds: 'create' | 'update' | 'skip'
  takeOwnership: boolean
  helmArgs: string[]
  kubeContext?: string
  /** What to roll back to. Seven to nine digits can be either, and then the history tells. */
  revision?: number
  revisionCommit?: string
  restart: 'never' | 'config-changed' | 'always'
  /** `Kind/name` patterns. */
  restartExclude: string[]
  deleteData: boolean
  verify: VerifySettings
  environmentUrl?: string
  rollbackOnJobFailure: boolean
  /** `success`, `failure` or `cancelled`, as it was when this step began. */
  jobStatus?: string
}

/** The workflow run that deploys. */
export interface RunIdentity {
  /** How another run's log names this one. */
  title: string
  /** Equal for all runs of one workflow. */
  workflow?: string
  number?: number
  id?: number
  /** 1, unless the run has been started again. */
  attempt: number
  commit?: string
  /** Who started it. */
  actor?: string
  serverUrl: string
  /** `owner/name`. */
  repository?: string
}
