import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { extraArgs } from './arguments.ts'
import { type ChartSource, type FetchTools, fetchWith, readWith } from './fetching.ts'
import { privateConfiguration } from './repositories.ts'

function declaresDependencies(folder: string): boolean {
  return (
    existsSync(join(folder, 'requirements.yaml')) ||
    readFileSync(join(folder, 'Chart.yaml'), 'utf8').includes('dependencies')
  )
}

/**
 * Fetches the dependencies that a chart's folder lacks into its charts/, at the versions of its
 * Chart.lock.
 */
export async function buildDependencies(
  folder: string,
  { repo, login }: ChartSource,
  tools: FetchTools,
): Promise<void> {
  if (!declaresDependencies(folder)) return
  const rows = (await readWith(tools, ['dependency', 'list', folder, '--max-col-width=4096']))
    .split('\n')
    .slice(1)
  const dependencies = rows
    .map((row) => row.split('\t').map((cell) => cell.trim()))
    .map(([, , repository, status]) => ({ repository, status }))
  // One with no repository is vendored, and Helm takes it in whatever version it is.
  if (
    !dependencies.some(
      ({ repository, status }) =>
        repository && (status === 'missing' || status === 'wrong version'),
    )
  ) {
    return
  }
  tools.log.info('Building the missing dependencies of the chart')
  const remote = dependencies.flatMap(({ repository }) =>
    repository && !repository.startsWith('file://') ? repository : [],
  )
  const url =
    repo ??
    (new Set(remote.map((other) => URL.parse(other)?.host)).size === 1 ? remote[0] : undefined)
  if (login && !url) {
    tools.log.warn(
      'The dependencies come from several hosts, so the login was sent to none of them. Set "repo" to the one that needs it.',
    )
  }
  const repositories = [...new Set(remote)].filter((other) => !other.startsWith('oci://'))
  const { env } = await privateConfiguration(
    tools,
    repositories,
    login && url ? { ...login, url } : undefined,
  )
  await fetchWith(
    tools,
    ['dependency', 'build', folder, ...extraArgs(tools.extra, 'dependency build')],
    env,
  )
}
