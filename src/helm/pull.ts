import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { parseYaml, valueAt } from '../runtime/yaml.ts'
import { extraArgs } from './arguments.ts'
import { type ChartSource, type FetchTools, fetchWith, readWith } from './fetching.ts'
import { indexJust, privateConfiguration } from './repositories.ts'

interface ReferenceAndEnv {
  reference: string
  env?: NodeJS.ProcessEnv
}

async function inRepository(
  repository: string,
  { chart, login }: ChartSource,
  tools: FetchTools,
): Promise<ReferenceAndEnv> {
  const { env, names } = await privateConfiguration(
    tools,
    [repository],
    login && { ...login, url: repository },
  )
  if (!names[0]) {
    throw new Error(
      'there is no such folder or file, and no repository of that name has been added',
    )
  }
  await fetchWith(tools, ['repo', 'update'], env)
  return { reference: `${names[0]}/${chart.split('/').at(-1)}`, env }
}

async function resolveReference(source: ChartSource, tools: FetchTools): Promise<ReferenceAndEnv> {
  const { chart, repo, login } = source
  const isName = !chart.includes('://')
  if (isName && !repo?.startsWith('oci://')) {
    return inRepository(repo ?? `@${chart.split('/')[0]}`, source, tools)
  }
  const reference = isName ? `${repo?.replace(/\/+$/, '')}/${chart}` : chart
  // With no login of ours, Helm finds those of earlier steps by itself.
  if (!login) {
    return { reference, env: { HELM_CONTENT_CACHE: tools.workspace.path('content-cache') } }
  }
  const isRegistry = reference.startsWith('oci://')
  const { env, names } = await privateConfiguration(tools, isRegistry ? [] : [reference], {
    ...login,
    url: reference,
  })
  if (names[0]) indexJust(tools.workspace, names[0], reference)
  return { reference, env }
}

/** Downloads a chart, and gives the path of its archive. */
export async function pull(source: ChartSource, tools: FetchTools): Promise<string> {
  const { chartVersion } = source
  const { reference, env } = await resolveReference(source, tools)
  const folder = tools.workspace.path('chart')
  mkdirSync(folder)
  const version = chartVersion ? [`--version=${chartVersion}`] : []
  await fetchWith(
    tools,
    ['pull', reference, `--destination=${folder}`, ...version, ...extraArgs(tools.extra, 'pull')],
    env,
  )
  const path = join(folder, readdirSync(folder).find((file) => !file.endsWith('.prov')) ?? '')
  const namesItsVersion = /^https?:\/\/|^oci:\/\/.*\/[^/]*[:@]/.test(reference)
  if (!chartVersion && !namesItsVersion) {
    const taken = valueAt(
      parseYaml(await readWith(tools, ['show', 'chart', path]), 'verbatim')[0],
      ['version'],
    ) as string
    tools.log.warn(
      `No "chart-version" was given, so the newest was taken: ${taken}. Set it, so that a later run deploys the same version.`,
    )
  }
  return path
}
