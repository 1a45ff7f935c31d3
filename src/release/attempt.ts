import type { Failure } from '../readiness/wait.ts'
import { Cancelled, LockLost, messageOf } from '../runtime/errors.ts'
import { Unreachable } from '../runtime/retry.ts'

export function causeOf(error: unknown): string {
  return error instanceof Unreachable
    ? `An API fault outlasted the timeout: ${error.message}`
    : messageOf(error)
}

/** Whether an error must end the run where it stands, with nothing more touched. */
export function isInterruption(error: unknown): boolean {
  return error instanceof Cancelled || error instanceof LockLost
}

/** Once the release has been touched, whatever goes wrong is a failure to recover from. */
export async function attempt(
  step: () => Promise<Failure | undefined>,
): Promise<Failure | undefined> {
  try {
    return await step()
  } catch (error) {
    if (isInterruption(error)) throw error
    return { cause: causeOf(error), evidence: [] }
  }
}
