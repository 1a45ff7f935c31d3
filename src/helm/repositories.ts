import { existsSync, mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { shortHash } from '../runtime/hash.ts'
import type { Workspace } from '../runtime/workspace.ts'
import { parseYaml, readText, valueAt } from '../runtime/yaml.ts'
import { type ExtraFlag, isSet } from './arguments.ts'
import type { FetchTools } from './fetching.ts'

interface Login {
  /** The repository or registry that the login is for. No other host is ever given it. */
  url: string
  username: string
  password: string
}

interface RepositoryEntry {
  name: string
  url: string
  [field: string]: unknown
}

interface RegistryConfig {
  auths?: Record<string, unknown>
  credsStore?: string
  credHelpers?: Record<string, string>
}

const CACHE = 'repository-cache'

const sameUrl = (a: string, b: string): boolean => a.replace(/\/+$/, '') === b.replace(/\/+$/, '')
const sameHost = (a: string, b: string): boolean =>
  a.split('/', 3).join('/') === b.split('/', 3).join('/')
const readConfig = (path: string | undefined): unknown =>
  path && existsSync(path) ? parseYaml(readText(path))[0] : undefined

/** A repository takes from its entry what other sources take from flags. */
function settingsFrom(extra: ExtraFlag[]): Record<string, unknown> {
  const valueOf = (flag: string): string | undefined =>
    extra.findLast(({ name }) => name === flag)?.value
  const settings = {
    caFile: valueOf('--ca-file'),
    certFile: valueOf('--cert-file'),
    keyFile: valueOf('--key-file'),
    insecure_skip_tls_verify: isSet(extra, '--insecure-skip-tls-verify'),
    pass_credentials_all: isSet(extra, '--pass-credentials'),
  }
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value))
}

/**
 * Helm takes a login for a bare URL only as arguments, or from a repository whose index lists that
 * URL. This writes one.
 */
export function indexJust(workspace: Workspace, repository: string, url: string): void {
  const chart = { apiVersion: 'v2', name: 'chart', version: '0.0.0', urls: [url] }
  mkdirSync(workspace.path(CACHE), { recursive: true })
  workspace.write(
    join(CACHE, `${repository}-index.yaml`),
    JSON.stringify({ apiVersion: 'v1', entries: { chart: [chart] } }),
  )
}

function withLogin(
  { credsStore, auths = {}, credHelpers }: RegistryConfig,
  { url, username, password }: Login,
): RegistryConfig {
  const host = url.replace(/^oci:\/\//, '').split('/')[0] ?? ''
  // Docker Hub's logins go under a key of their own.
  const keys = /(^|\.)docker\.io$/.test(host) ? [host, 'https://index.docker.io/v1/'] : [host]
  // A store for all hosts would be asked before this file, so it is narrowed to the hosts that it
  // holds.
  const helpers = {
    ...(credsStore && Object.fromEntries(Object.keys(auths).map((other) => [other, credsStore]))),
    ...credHelpers,
  }
  const auth = Buffer.from(`${username}:${password}`).toString('base64')
  return {
    auths: { ...auths, ...Object.fromEntries(keys.map((key) => [key, { auth }])) },
    credHelpers: Object.fromEntries(
      Object.entries(helpers).filter(([other]) => !keys.includes(other)),
    ),
  }
}

/**
 * A private copy of Helm's configuration that holds just these repositories (URLs, or `@name` for
 * one of the user's), with the logins of earlier steps and this run's own. Returns the variables
 * that select it, and each repository's name.
 */
export async function privateConfiguration(
  { helm, workspace, extra }: FetchTools,
  repositories: string[],
  login: Login | undefined,
): Promise<{ env: NodeJS.ProcessEnv; names: string[] }> {
  const { stdout } = await helm.run(['env'])
  const pathOf = (variable: string): string | undefined =>
    new RegExp(`^${variable}="(.*)"$`, 'm').exec(stdout)?.[1]
  const known = (valueAt(readConfig(pathOf('HELM_REPOSITORY_CONFIG')), ['repositories']) ??
    []) as RepositoryEntry[]
  const entries = repositories.flatMap((wanted): RepositoryEntry[] => {
    const alias = /^(?:@|alias:)(.+)/.exec(wanted)?.[1]
    const existing = known.find(({ name, url }) => (alias ? name === alias : sameUrl(url, wanted)))
    if (alias && !existing) return []
    const entry = existing ?? { name: `repository-${shortHash(wanted)}`, url: wanted }
    const isOurs = login && (login.url === wanted || sameHost(login.url, entry.url))
    return [
      {
        ...entry,
        ...settingsFrom(extra),
        ...(isOurs && { username: login.username, password: login.password }),
      },
    ]
  })
  const distinct = [...new Map(entries.map((entry) => [entry.name, entry])).values()]
  const env: NodeJS.ProcessEnv = {
    HELM_REPOSITORY_CONFIG: workspace.write(
      'repositories.yaml',
      JSON.stringify({ apiVersion: 'v1', repositories: distinct }),
    ),
    HELM_REPOSITORY_CACHE: workspace.path(CACHE),
    HELM_CONTENT_CACHE: workspace.path('content-cache'),
  }
  if (login?.url.startsWith('oci://')) {
    const docker = join(process.env.DOCKER_CONFIG ?? join(homedir(), '.docker'), 'config.json')
    const earlier = readConfig(pathOf('HELM_REGISTRY_CONFIG')) ?? readConfig(docker) ?? {}
    env.HELM_REGISTRY_CONFIG = workspace.write(
      'registry.json',
      JSON.stringify(withLogin(earlier, login)),
    )
  }
  return { env, names: entries.map(({ name }) => name) }
}
