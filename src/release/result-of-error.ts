import { ApiError } from '../kube/faults.ts'
import { LockLost, messageOf, Refusal, Skip } from '../runtime/errors.ts'
import { Unreachable } from '../runtime/retry.ts'
import type { Result } from './outcome.ts'

function reasonOf(error: unknown): string {
  const message = messageOf(error)
  if (error instanceof Unreachable) {
    return `The cluster could not be reached before the timeout: ${message}. Check the kubeconfig's server, and that this machine can reach it.`
  }
  if (error instanceof ApiError && error.code === 403) {
    return `${message}. Grant that right to the deploying account.`
  }
  if (error instanceof LockLost) return `${message}, so it stopped Helm and touched nothing more.`
  return message
}

/**
 * The result of a run that ended in an exception. It is `refused` only if no Helm had been started
 * to change anything.
 */
export function resultOfError(error: unknown, hasStartedHelm = false): Result {
  if (error instanceof Skip) return { status: 'skipped', reason: error.message, changed: false }
  const isUntouched = error instanceof Refusal || (!hasStartedHelm && !(error instanceof LockLost))
  return {
    status: isUntouched ? 'refused' : 'failed',
    reason: reasonOf(error),
    changed: !isUntouched,
  }
}
