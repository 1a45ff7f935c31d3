import { HelmIdle, type StartedCommand } from '../gateway/gateway.ts'
import type { HoldPoint } from '../gateway/holds.ts'
import type { PredictObjects } from '../gateway/objects.ts'
import { WriteRejected } from '../gateway/parallel-writes.ts'
import type { Policy } from '../gateway/policy.ts'
import { errorIn, kindOfError, withAdvice } from '../helm/failure.ts'
import { Failed } from './errors.ts'
import type { Session } from './session.ts'
import { restoreManifests } from './storage/migration/migrate.ts'

type HelmTools = Pick<Session, 'gateway' | 'kube' | 'records' | 'settings' | 'log' | 'remember'>

export interface HelmCommand {
  args: string[]
  policy: Policy
  predictObjects?: PredictObjects
}

export interface StartedHelm {
  /**
   * Lets Helm go on to that point. Throws `Failed` if it fails on the way. That it has `exited`
   * proves nothing: Helm can exit with 0 and leave its record pending.
   */
  runTo(point: HoldPoint | 'exit'): Promise<'held' | 'exited'>
  /** Resolves once Helm is gone, and no request of its own is under way. */
  stop(): Promise<void>
}

function helmFailed(output: string): Failed {
  const error = errorIn(output)
  return new Failed(`Helm failed: ${withAdvice(error)}`, { kind: kindOfError(error) })
}

export function asFailed(error: unknown): never {
  if (error instanceof WriteRejected) throw helmFailed(error.message)
  throw error instanceof HelmIdle ? new Failed(error.message) : error
}

/** For a command that is about to change the cluster. */
export function asStarted(
  session: Pick<Session, 'log' | 'remember'>,
  helm: StartedCommand,
): StartedHelm {
  const { log } = session
  session.remember({ hasStartedHelm: true })
  return {
    async runTo(point) {
      const result = await helm.runTo(point).catch(asFailed)
      if (!result) return 'held'
      if (!result.ok) throw helmFailed(result.stderr)
      const warnings = new Set(result.stderr.match(/\bwarning:? .*/gi))
      for (const warning of warnings) log.info(`Helm: ${warning}`)
      return 'exited'
    },
    stop: () => helm.stop(),
  }
}

/** Starts a Helm command that changes the cluster. */
export async function startHelm(session: HelmTools, command: HelmCommand): Promise<StartedHelm> {
  const { gateway, kube, settings } = session
  await restoreManifests(session)
  return asStarted(session, gateway.start({ ...command, namespace: settings.namespace, kube }))
}

/** The same, for a command that is held nowhere. */
export async function runHelm(session: HelmTools, command: HelmCommand): Promise<void> {
  await (await startHelm(session, command)).runTo('exit')
}
