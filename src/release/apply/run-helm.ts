import { HelmIdle } from '../../gateway/gateway.ts'
import type { Policy } from '../../gateway/policy.ts'
import { errorIn, withAdvice } from '../../helm/failure.ts'
import type { Failure } from '../../readiness/wait.ts'
import { restoreManifests } from '../history/repair.ts'
import type { Session } from '../session.ts'

/** Thrown from a gateway policy to stop Helm, because the release has failed. */
export class Rejection extends Error {
  readonly failure: Failure

  constructor(failure: Failure) {
    super(failure.cause)
    this.failure = failure
  }
}

/**
 * Runs a Helm command that changes the cluster, once. Gives the failure that stopped it, or that
 * Helm reported. No failure proves nothing: Helm can exit with 0 and leave its record pending.
 */
export async function runHelm(
  session: Session,
  args: string[],
  policy: Policy,
): Promise<Failure | undefined> {
  const { gateway, kube, settings, log } = session
  await restoreManifests(session)
  session.onHelmStart()
  try {
    const { ok, stderr } = await gateway.run({ args, namespace: settings.namespace, kube, policy })
    if (!ok) return { cause: `Helm failed: ${withAdvice(errorIn(stderr))}`, evidence: [] }
    for (const warning of new Set(stderr.match(/\bwarning:? .*/gi))) log.info(`Helm: ${warning}`)
    return undefined
  } catch (error) {
    if (error instanceof Rejection) return error.failure
    if (error instanceof HelmIdle) return { cause: error.message, evidence: [] }
    throw error
  }
}
