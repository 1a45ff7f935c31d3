import type { Log } from '../runtime/log.ts'
import { retry, type RetryPolicy, Retryable } from '../runtime/retry.ts'
import type { Workspace } from '../runtime/workspace.ts'
import type { ExtraFlag } from './arguments.ts'
import { errorIn, isRetryable } from './failure.ts'
import type { Helm } from './process.ts'

export interface ChartSource {
  chart: string
  chartVersion?: string
  appVersion?: string
  repo?: string
  login?: { username: string; password: string }
}

export interface FetchTools {
  helm: Helm
  workspace: Workspace
  log: Log
  policy: RetryPolicy
  extra: ExtraFlag[]
}

/** The output of a Helm command that reads only the disk, and so is never worth repeating. */
export async function readWith(
  { helm, policy }: FetchTools,
  args: string[],
  env?: NodeJS.ProcessEnv,
): Promise<string> {
  const { ok, stdout, stderr } = await helm.run(args, { env, signal: policy.signal })
  // Helm 3 reports a repository that it could not update on standard output, and may still succeed.
  const missed = /^\.*Unable to get an update.*\n.*/m.exec(stdout)?.[0]
  if (ok && !missed) return stdout
  throw new Error(errorIn(missed ?? stderr))
}

/** The same for a command that downloads. */
export function fetchWith(
  tools: FetchTools,
  args: string[],
  env?: NodeJS.ProcessEnv,
): Promise<string> {
  return retry(tools.policy, () =>
    readWith(tools, args, env).catch((error: Error) => {
      throw isRetryable(error.message) ? new Retryable(error.message) : error
    }),
  )
}
