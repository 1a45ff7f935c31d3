import type { Failure } from '../readiness/wait.ts'

/** What a ready release still has to pass. Durations are in milliseconds. */
export interface VerifySettings {
  stableFor: number
  urls: string[]
  /** For the URLs, by name in lower case. */
  headers: Record<string, string>
  command?: string
  /** Where the command runs, if not in the working directory. */
  folder?: string
  /** For each URL, and for the command. */
  timeout: number
}

export interface TrialSettings {
  /** Without names, those that a Service of the release selects. */
  deployments?: string[]
  command?: string
  /** Where the command runs, if not in the working directory. */
  folder?: string
}

/** One Deployment's trial, as the summary lists it. One that is `impossible` blames nobody. */
export interface Trial {
  deployment: string
  pod?: string
  result: 'planned' | 'passed' | 'failed' | 'impossible' | 'stopped'
  checks: Check[]
}

/** One check, as the summary lists it. A check is `stopped` by the failure of another. */
export interface Check {
  name: string
  result: 'passed' | 'failed' | 'stopped' | 'skipped'
  detail: string
}

export function hasChecks({ stableFor, urls, command }: VerifySettings): boolean {
  return stableFor > 0 || urls.length > 0 || command !== undefined
}

/** Ends the verify stage. The cause holds nothing that the application or the command printed. */
export class CheckFailed extends Error {
  readonly failure: Failure

  constructor(failure: Failure) {
    super(failure.cause)
    this.failure = failure
  }
}
