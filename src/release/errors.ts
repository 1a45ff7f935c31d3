import { ApiError } from '../kube/faults.ts'
import { Cancelled, LockLost, messageOf } from '../runtime/errors.ts'
import { Unreachable } from '../runtime/retry.ts'

export function causeOf(error: unknown): string {
  return error instanceof Unreachable
    ? `An API error outlasted the timeout: ${error.message}`
    : messageOf(error)
}

/** Whether an error must end the run where it stands, with nothing more written. */
export function isInterruption(error: unknown): boolean {
  return error instanceof Cancelled || error instanceof LockLost
}

/** Whether an error says only that the API could not be asked, and nothing about the release. */
export function isUnreadable(error: unknown): boolean {
  return error instanceof Unreachable || error instanceof ApiError
}
