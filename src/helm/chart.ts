import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { messageOf, Refusal } from '../runtime/errors.ts'
import type { Log } from '../runtime/log.ts'
import { retry, type RetryPolicy, Transient, Unreachable } from '../runtime/retry.ts'
import type { Workspace } from '../runtime/workspace.ts'
import { parseYaml, readText, valueAt } from '../runtime/yaml.ts'
import { extraArgs, type ExtraFlag, isSet } from './arguments.ts'
import { errorIn, isTransient } from './failure.ts'
import type { Helm } from './process.ts'
import { type Login, privateConfiguration } from './repositories.ts'

export interface ChartSource {
  chart: string
  chartVersion?: string
  repo?: string
  login?: Omit<Login, 'url'>
}

/** A chart on disk, which the plan and the upgrade both use. */
export interface Chart {
  path: string
  hasCrds: boolean
}

interface Tools {
  helm: Helm
  workspace: Workspace
  log: Log
  policy: RetryPolicy
  extra: ExtraFlag[]
}

const REPOSITORY_FLAGS = { '--ca-file': 'caFile', '--cert-file': 'certFile', '--key-file': 'keyFile' }

/** A repository takes from its entry what other sources take from flags. */
function repositorySettings(extra: ExtraFlag[]): Record<string, unknown> {
  const files = Object.entries(REPOSITORY_FLAGS).flatMap(([flag, field]) =>
    extra.filter(({ name }) => name === flag).map(({ value }) => [field, value] as const),
  )
  return {
    ...Object.fromEntries(files),
    ...(isSet(extra, '--insecure-skip-tls-verify') && { insecure_skip_tls_verify: true }),
    ...(isSet(extra, '--pass-credentials') && { pass_credentials_all: true }),
  }
}

function fetchWith({ helm, policy }: Tools, args: string[], env?: NodeJS.ProcessEnv): Promise<string> {
  return retry(policy, async () => {
    const { ok, stdout, stderr } = await helm.run(args, { env, signal: policy.signal })
    // Helm 3 reports a repository that it could not update on standard output, and may still succeed.
    const missed = /Unable to get an update.*\n.*/.exec(stdout)?.[0]
    if (ok && !missed) return stdout
    const error = errorIn(missed ?? stderr)
    throw isTransient(error) ? new Transient(error) : new Error(error)
  })
}

/** Helm takes a login for a bare URL only as arguments, which every process on the machine can read. */
function download(url: string, { username, password }: Omit<Login, 'url'>, { policy, workspace }: Tools): Promise<string> {
  const headers = { authorization: `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` }
  const transient = (error: Error): never => {
    throw new Transient(messageOf(error.cause ?? error))
  }
  return retry(policy, async () => {
    const reply = await fetch(url, { headers, signal: policy.signal }).catch(transient)
    if (!reply.ok)
      throw new (reply.status === 429 || reply.status >= 500 ? Transient : Error)(`${reply.status} ${reply.statusText}`)
    return workspace.write('chart.tgz', new Uint8Array(await reply.arrayBuffer().catch(transient)))
  })
}

async function pull({ chart, chartVersion, repo, login }: ChartSource, tools: Tools): Promise<string> {
  const { helm, workspace, extra } = tools
  let reference = repo?.startsWith('oci://') && !chart.includes('://') ? `${repo.replace(/\/+$/, '')}/${chart}` : chart
  if (login && /^https?:\/\//.test(reference)) return download(reference, login, tools)
  const [, alias, name = reference] = repo ? [] : (/^([^/:]+)\/([^/]+)$/.exec(reference) ?? [])
  const repository = reference.includes('://') ? undefined : (repo ?? `@${alias}`)
  const access = { login: login && { ...login, url: repository ?? reference }, settings: repositorySettings(extra) }
  const { env, names } = await privateConfiguration(helm, workspace, repository ? [repository] : [], access)
  if (repository) {
    if (!names[0]) throw new Error('there is no such folder or file, and no repository of that name has been added')
    await fetchWith(tools, ['repo', 'update'], env)
    reference = `${names[0]}/${name}`
  }
  const folder = workspace.path('chart')
  mkdirSync(folder)
  const args = [
    'pull',
    reference,
    `--destination=${folder}`,
    ...(chartVersion ? [`--version=${chartVersion}`] : []),
    ...extraArgs(extra, 'pull'),
  ]
  // For a bare URL, Helm looks among the user's own repositories for a login.
  await fetchWith(tools, args, repository || login ? env : undefined)
  return join(folder, readdirSync(folder).find((file) => !file.endsWith('.prov')) ?? '')
}

async function buildDependencies(folder: string, { repo, login }: ChartSource, tools: Tools): Promise<void> {
  const declared = ['Chart.yaml', 'requirements.yaml'].map((name) => join(folder, name)).filter((path) => existsSync(path))
  const dependencies = declared.flatMap(
    (path) => (valueAt(parseYaml(readText(path))[0], ['dependencies']) ?? []) as { repository?: string }[],
  )
  if (dependencies.length === 0) return
  const listing = await fetchWith(tools, ['dependency', 'list', folder])
  if (!/\t(missing|wrong version)\s*$/m.test(listing)) return
  tools.log.info('Building the missing dependencies of the chart')
  const remote = [...new Set(dependencies.map(({ repository = '' }) => repository))].filter(
    (url) => url && !url.startsWith('file://'),
  )
  const hosts = new Set(remote.map((url) => URL.parse(url)?.host))
  const loginFor = repo ?? (hosts.size === 1 ? remote[0] : undefined)
  if (login && !loginFor)
    tools.log.warn('The dependencies come from several hosts, so none was given the login. Set "repo" to the one that needs it.')
  const access = { login: login && loginFor ? { ...login, url: loginFor } : undefined, settings: repositorySettings(tools.extra) }
  const repositories = remote.filter((url) => !url.startsWith('oci://'))
  const { env } = await privateConfiguration(tools.helm, tools.workspace, repositories, access)
  await fetchWith(tools, ['dependency', 'build', folder, ...extraArgs(tools.extra, 'dependency build')], env)
}

async function locate(source: ChartSource, tools: Tools): Promise<string> {
  const { chart, chartVersion, repo } = source
  const isPath = /^\.{0,2}\//.test(chart)
  // With `repo`, a bare name means the chart in it, even if a folder here has that name too.
  if (existsSync(chart) && (isPath || !repo || chart.includes('/'))) {
    if (!statSync(chart).isDirectory()) return resolve(chart)
    if (!existsSync(join(chart, 'Chart.yaml'))) throw new Error('that folder has no Chart.yaml')
    await buildDependencies(resolve(chart), source, tools)
    return resolve(chart)
  }
  if (isPath || (!repo && !/^[^/]+\/[^/]+$|:\/\//.test(chart)))
    throw new Error('there is no such folder or file; a chart in the repository needs actions/checkout first')
  const path = await pull(source, tools)
  if (!chartVersion && !/^https?:\/\/|^oci:\/\/.*\/[^/]*[:@]/.test(chart)) {
    const version = valueAt(parseYaml(await fetchWith(tools, ['show', 'chart', path]), 'verbatim')[0], ['version']) as string
    tools.log.warn(
      `No "chart-version" was given, so the newest was taken: ${version}. Set it, so that a later run deploys the same chart.`,
    )
  }
  return path
}

/** Brings the chart to disk, with its dependencies, and checks that Helm can load it. */
export async function fetchChart(source: ChartSource, tools: Tools): Promise<Chart> {
  try {
    const path = await locate(source, tools)
    return { path, hasCrds: (await fetchWith(tools, ['show', 'crds', path])).trim() !== '' }
  } catch (error) {
    tools.policy.signal?.throwIfAborted()
    if (error instanceof Refusal) throw error
    const needsLogin = /\b40[13]\b|unauthorized|credential/i.test(messageOf(error))
    const inputs = needsLogin
      ? '"repo-username" and "repo-password"'
      : source.repo
        ? '"chart", "chart-version" and "repo"'
        : 'the "chart" input'
    const fix = error instanceof Unreachable ? 'Check its address, and try again when it is back' : `Check ${inputs}`
    throw new Refusal(`Cannot read the chart ${source.chart}: ${messageOf(error).replace(/\.$/, '')}. ${fix}.`)
  }
}
