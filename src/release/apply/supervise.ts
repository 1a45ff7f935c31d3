import { errorIn, isFinal, isRetryable, isUnauthorized, withAdvice } from '../../helm/failure.ts'
import type { Failure, Wait } from '../../readiness/wait.ts'
import { retry, Retryable } from '../../runtime/retry.ts'
import type { Session } from '../session.ts'

/** One Helm command that changes the cluster, and how to pick up after it. */
export interface Command {
  wait: Wait
  isHolding?: boolean
  /** Makes the cluster fit for a try, and gives its arguments. */
  prepare(faults: number): Promise<string[]>
  /** After Helm has failed: whether the records show that it did its work all the same. */
  isDone(): Promise<boolean>
  /** After a fault that may pass, once no hook is running. */
  setBack?(error: string): Promise<void>
}

// A second blip must not use up a deadline that a long hook has let pass.
const LEAST_TRIES = 4
const STALLED = 'it stopped making progress'

/** Whether an error of Helm's is worth another try, after `faults` earlier ones. */
export async function mayPass(
  { renewable, kube }: Session,
  error: string,
  faults: number,
): Promise<boolean> {
  if (isRetryable(error)) return true
  // The rest can come from a passing fault, but is far more often real.
  if (faults >= (error === STALLED ? LEAST_TRIES - 1 : 2)) return false
  const [, kind, apiVersion] = /no matches for kind "(.+?)" in version "(.+?)"/.exec(error) ?? []
  if (kind && apiVersion) return (await kube.resourceOf({ apiVersion, kind })) !== undefined
  return isUnauthorized(error) ? renewable : !isFinal(error)
}

async function runOnce(
  { helm, settings, log }: Session,
  { wait, isHolding = false }: Command,
  args: string[],
): Promise<Failure | string | undefined> {
  const running = helm.start([...args, ...helm.clusterArgs(settings.namespace)])
  try {
    const failure = await wait.whileHelmRuns({ ...running, isHolding })
    if (failure) return failure === 'stalled' ? STALLED : failure
    const { ok, stderr } = await running.exited
    if (!ok) return errorIn(stderr)
    for (const warning of new Set(stderr.match(/\bwarning:? .*/gi))) log.info(`Helm: ${warning}`)
    return undefined
  } finally {
    await running.stop()
  }
}

/** Runs the command under the wait's eye, and again after each passing fault. Helm is gone when this settles. */
export function supervise(session: Session, command: Command): Promise<Failure | undefined> {
  return retry({ ...session.kube.policy, leastTries: LEAST_TRIES }, async (faults) => {
    const error = await runOnce(session, command, await command.prepare(faults))
    if (typeof error !== 'string') return error
    session.signal.throwIfAborted()
    if (await command.isDone()) return undefined
    const passes = await mayPass(session, error, faults)
    // Running Helm again would delete a live hook, and a hook that has failed is the real cause.
    const hookFailure = await command.wait.failedHook(passes)
    if (hookFailure || !passes) {
      return hookFailure ?? { cause: `Helm failed: ${withAdvice(error)}`, evidence: [] }
    }
    await command.setBack?.(error)
    throw new Retryable(`Helm: ${error}`)
  })
}
