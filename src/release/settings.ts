import type { Assignment, ExtraFlag } from '../helm/arguments.ts'
import type { ChartSource } from '../helm/fetching.ts'
import type { WaitRules } from '../readiness/exclusion.ts'
import type { TrialSettings, VerifySettings } from '../verify/checks.ts'

export interface Owner {
  release: string
  namespace: string
}

/** One layer of values. Without `text`, `name` is a URL for Helm and its plugins to read. */
export interface ValueSource {
  name: string
  text?: string
  isSecret: boolean
}

/** Durations are in milliseconds. */
export interface ReleaseSettings extends Owner, ChartSource, WaitRules {
  /** In rising order of precedence. */
  values: ValueSource[]
  set: Assignment[]
  setString: Assignment[]
  secretSet: Assignment[]
  timeout: number
  queueTimeout: number
  abandonedAfter: number
  createNamespace: boolean
  validate: 'strict' | 'warn' | 'off'
  crds: 'create' | 'update' | 'skip'
  takeOwnership: boolean
  /** The flags of `helm-args`. */
  extra: ExtraFlag[]
  postHooks: 'after-ready' | 'after-apply'
  test: boolean
  rollbackOnFailure: boolean
  cleanupOnFail: boolean
  historyMax: number
  kubeContext?: string
  /** What to roll back to. Seven to nine digits can be either, and then the history tells. */
  revision?: number
  revisionCommit?: string
  restart: 'never' | 'config-changed' | 'always'
  /** `Kind/name` patterns. */
  restartExclude: string[]
  deleteData: boolean
  verify: VerifySettings
  trial?: TrialSettings
  environmentUrl?: string
  rollbackOnJobFailure: boolean
  /** `success`, `failure` or `cancelled`, as it was when this step began. */
  jobStatus?: string
}

/** The workflow run that deploys. */
export interface RunIdentity {
  /** Names this run in locks. It is random. */
  holder: string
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
