import { HelmIdle } from '../gateway/gateway.ts'
import type { PredictObjects } from '../gateway/objects.ts'
import { WriteRejected } from '../gateway/parallel-writes.ts'
import type { Policy } from '../gateway/policy.ts'
import { errorIn, withAdvice } from '../helm/failure.ts'
import type { Failure } from '../readiness/wait.ts'
import { restoreManifests } from './storage/history/repair.ts'
import type { Session } from './session.ts'

/** Thrown from a gateway policy to stop Helm, because the release has failed. */
export class Rejection extends Error {
  readonly failure: Failure

  constructor(failure: Failure) {
    super(failure.cause)
    this.failure = failure
  }
}

function failureOf(error: string): Failure {
  return { cause: `Helm failed: ${withAdvice(errorIn(error))}`, evidence: [] }
}

/**
 * Runs a Helm command that changes the cluster, once. Gives the failure that stopped it, or that
 * Helm reported. No failure proves nothing: Helm can exit with 0 and leave its record pending.
 */
export async function runHelm(
  session: Session,
  args: string[],
  policy: Policy,
  predictObjects?: PredictObjects,
): Promise<Failure | undefined> {
  const { gateway, kube, settings, log } = session
  await restoreManifests(session)
  session.onHelmStart()
  try {
    const { ok, stderr } = await gateway.run({
      args,
      namespace: settings.namespace,
      kube,
      policy,
      predictObjects,
    })
    if (!ok) return failureOf(stderr)
    for (const warning of new Set(stderr.match(/\bwarning:? .*/gi))) log.info(`Helm: ${warning}`)
    return undefined
  } catch (error) {
    if (error instanceof Rejection) return error.failure
    if (error instanceof WriteRejected) return failureOf(error.message)
    if (error instanceof HelmIdle) return { cause: error.message, evidence: [] }
    throw error
  }
}
