import { kindOfError } from '../helm/failure.ts'
import { ApiError } from '../kube/faults.ts'
import type { Failure } from '../readiness/wait.ts'
import { Cancelled, LockLost, messageOf } from '../runtime/errors.ts'
import { Unreachable } from '../runtime/retry.ts'

/** A verdict: the revision has failed. No later step of its sequence runs. */
export class Failed extends Error {
  readonly failure: Failure

  constructor(cause: string, details: Partial<Failure> = {}) {
    super(cause)
    this.failure = { evidence: [], ...details, cause }
  }

  static of(failure: Failure): Failed {
    return new Failed(failure.cause, failure)
  }
}

/**
 * The revision's checks cannot be made any more, so it must never count as good. But it may have
 * been serving, and nothing is known to be wrong with it, so it is not rolled back.
 */
export class Unchecked extends Failed {
  constructor(cause: string) {
    super(cause, { mustNotUndo: true, isUnchecked: true })
  }
}

/** Nothing is wrong with the revision, but another release of its stack has failed. */
export class Stopped extends Failed {}

export function causeOf(error: unknown): string {
  return error instanceof Unreachable
    ? `An API error outlasted the timeout: ${error.message}`
    : messageOf(error)
}

/** For an error that is to count against the revision. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Failed) return error.failure
  return { cause: causeOf(error), kind: kindOfError(messageOf(error)), evidence: [] }
}

/** Whether an error must end the run where it stands, with nothing more written. */
export function isInterruption(error: unknown): boolean {
  return error instanceof Cancelled || error instanceof LockLost
}

/** Whether an error says only that the API could not be asked, and nothing about the release. */
export function isUnreadable(error: unknown): boolean {
  return error instanceof Unreachable || error instanceof ApiError
}
