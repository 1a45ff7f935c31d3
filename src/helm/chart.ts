import { existsSync, readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { messageOf, Refusal } from '../runtime/errors.ts'
import { Unreachable } from '../runtime/retry.ts'
import { isTree, parseYaml, readText } from '../runtime/yaml.ts'
import { buildDependencies } from './dependencies.ts'
import { type ChartSource, type FetchTools, readWith } from './fetching.ts'
import { pull } from './pull.ts'

async function locate(source: ChartSource, tools: FetchTools): Promise<string> {
  const { chart, repo } = source
  const isPath = /^\.{0,2}\//.test(chart)
  // With `repo`, a bare name means the chart in it, even if a folder here has that name too.
  if (!existsSync(chart) || (repo && !chart.includes('/'))) {
    if (!isPath && (repo || /^[^/]+\/[^/]+$|:\/\//.test(chart))) return pull(source, tools)
    throw new Error(
      'there is no such folder or file; a chart in the repository needs a checkout first',
    )
  }
  if (statSync(chart).isDirectory()) {
    if (!existsSync(join(chart, 'Chart.yaml'))) throw new Error('that folder has no Chart.yaml')
    await buildDependencies(resolve(chart), source, tools)
  }
  return resolve(chart)
}

/** A copy of the chart with another `appVersion`. */
async function stamped(path: string, appVersion: string, tools: FetchTools): Promise<string> {
  if (!statSync(path).isDirectory()) {
    throw new Refusal(
      '"app-version" needs a chart in a local folder, but this one is packaged. Leave it out, or unpack the chart first.',
    )
  }
  const folder = tools.workspace.path('stamped-chart')
  await readWith(tools, ['package', path, `--app-version=${appVersion}`, `--destination=${folder}`])
  return join(folder, readdirSync(folder)[0] ?? '')
}

/**
 * Whether a look shows a chart with no CRDs and a sound Chart.yaml, so that Helm need not be
 * started to say so.
 */
function isPlainFolder(path: string): boolean {
  try {
    const [metadata] = parseYaml(readText(join(path, 'Chart.yaml')))
    const isEmpty = (folder: string): boolean =>
      !existsSync(join(path, folder)) || readdirSync(join(path, folder)).length === 0
    return (
      isTree(metadata) &&
      Boolean(metadata.name && metadata.version) &&
      ['crds', 'charts'].every(isEmpty)
    )
  } catch {
    return false
  }
}

function fixFor(error: unknown, { repo }: ChartSource): string {
  if (error instanceof Unreachable) return 'Check its address, and try again when it is back'
  if (/\b40[13]\b|unauthorized|credential/i.test(messageOf(error))) {
    return 'Check "repo-username" and "repo-password"'
  }
  return repo
    ? 'Check "chart", "chart-version" and "repo"'
    : 'Check the "chart" input, and the files that it names'
}

async function refusingUnreadable<T>(
  source: ChartSource,
  tools: FetchTools,
  read: () => Promise<T>,
): Promise<T> {
  try {
    return await read()
  } catch (error) {
    tools.policy.signal?.throwIfAborted()
    if (error instanceof Refusal) throw error
    throw new Refusal(
      `Cannot read the chart ${source.chart}: ${messageOf(error).replace(/\.$/, '')}. ${fixFor(error, source)}.`,
    )
  }
}

/** Brings the chart to disk, with its dependencies, and gives its path. */
export function fetchChart(source: ChartSource, tools: FetchTools): Promise<string> {
  return refusingUnreadable(source, tools, async () => {
    const path = await locate(source, tools)
    return source.appVersion ? stamped(path, source.appVersion, tools) : path
  })
}

/** Whether it has anything in a crds/ folder. It refuses a chart that Helm cannot load. */
export async function hasCrds(
  path: string,
  source: ChartSource,
  tools: FetchTools,
): Promise<boolean> {
  if (isPlainFolder(path)) return false
  const shown = refusingUnreadable(source, tools, () => readWith(tools, ['show', 'crds', path]))
  return (await shown).trim() !== ''
}
