import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { messageOf, Refusal } from '../runtime/errors.ts'
import { decodeText, isTree, parseYaml, readText, type Tree } from '../runtime/yaml.ts'
import { isProxyUrl, proxyFor } from './network/proxy.ts'

export interface ClusterEntry {
  server: string
  'certificate-authority'?: string
  'certificate-authority-data'?: string
  'insecure-skip-tls-verify'?: boolean
  'tls-server-name'?: string
  'proxy-url'?: string
  extensions?: { name: string; extension: unknown }[]
}

export interface ExecEntry {
  apiVersion: string
  command: string
  args?: string[] | null
  env?: { name: string; value: string }[] | null
  provideClusterInfo?: boolean
  installHint?: string
}

export interface UserEntry {
  token?: string
  tokenFile?: string
  username?: string
  password?: string
  'client-certificate'?: string
  'client-certificate-data'?: string
  'client-key'?: string
  'client-key-data'?: string
  as?: string
  'as-uid'?: string
  'as-groups'?: string[]
  'as-user-extra'?: Record<string, string[]>
  exec?: ExecEntry
  'auth-provider'?: { name?: string; config?: Record<string, string> }
}

/** A kubeconfig file, and the name that a user has in it. */
export interface UserOrigin {
  file: string
  user: string
}

/** One cluster and one user, with every merge rule and override already applied. */
export interface Connection {
  cluster: ClusterEntry
  user: UserEntry
  namespace: string
  /** Its name in the kubeconfig. Absent where that does not decide the server. */
  context?: string
  /** Absent unless the user came from a file. */
  origin?: UserOrigin
}

interface Source {
  config: Tree
  /** Relative paths in a kubeconfig start from its own folder. */
  folder: string
  file?: string
}

type Env = NodeJS.ProcessEnv
const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount'
const FORMS = 'a path, the text of a kubeconfig, that text in base64, or "in-cluster"'

function parse(read: () => string, origin: string, folder: string): Source {
  let config: unknown
  try {
    config = parseYaml(read())[0] ?? {}
  } catch (error) {
    throw new Refusal(
      `Cannot read ${origin}: ${messageOf(error)}. Fix it, or set the "kubeconfig" input to ${FORMS}.`,
    )
  }
  if (!isTree(config)) {
    throw new Refusal(`${origin} is not a kubeconfig. Set the "kubeconfig" input to ${FORMS}.`)
  }
  return { config, folder }
}

function readFiles(list: string): Source[] {
  const paths = list.split(delimiter).map((path) => path.replace(/^~(?=\/)/, homedir()))
  return paths
    .filter((path) => existsSync(path))
    .map((path) => ({
      ...parse(() => readText(path), `the kubeconfig ${path}`, dirname(resolve(path))),
      file: resolve(path),
    }))
}

function readInput(input: string): Source[] {
  const isText = (text: string): boolean => /(^|[\s{,])"?clusters"?\s*:/.test(text)
  const fromText = (read: () => string): Source[] => [
    parse(read, 'the "kubeconfig" input', process.cwd()),
  ]
  if (isText(input)) return fromText(() => input)
  const files = readFiles(input.trim())
  if (files.length > 0) return files
  const decoded = Buffer.from(input, 'base64')
  if (isText(decoded.toString().replaceAll('\0', ''))) return fromText(() => decodeText(decoded))
  // Only what looks like a path is echoed: anything else may be a mangled credential.
  const shown = /^[./~].{0,200}$|^.{1,100}\.(ya?ml|conf|config)$/.test(input.trim())
    ? ` (${input.trim()})`
    : ''
  throw new Refusal(
    `The "kubeconfig" input${shown} is neither an existing file nor a kubeconfig. Give ${FORMS}.`,
  )
}

/** As in kubectl, the first file to use a name defines it. */
function find(
  sources: Source[],
  section: 'cluster' | 'user' | 'context',
  name: unknown,
): { entry: Tree; folder: string; file?: string } | undefined {
  for (const { config, folder, file } of sources) {
    const found = entriesOf(config, section).findLast((item) => item.name === name)
    if (found) return { entry: isTree(found[section]) ? { ...found[section] } : {}, folder, file }
  }
}

function entriesOf(config: Tree, section: string): Tree[] {
  const list = config[`${section}s`]
  return Array.isArray(list) ? list.filter(isTree) : []
}

function withAbsolutePaths(found: { entry: Tree; folder: string } | undefined): Tree {
  if (!found) return {}
  const { entry, folder } = found
  for (const field of ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile']) {
    if (typeof entry[field] === 'string' && entry[field]) {
      entry[field] = resolve(folder, entry[field])
    }
  }
  const exec = entry.exec as ExecEntry | undefined
  if (exec?.command?.includes('/')) entry.exec = { ...exec, command: resolve(folder, exec.command) }
  return entry
}

function select(sources: Source[], wanted: string | undefined, env: Env): Connection {
  const name =
    wanted ||
    (sources.map(({ config }) => config['current-context']).find(Boolean) as string | undefined)
  const context = find(sources, 'context', name)?.entry
  if (!context && (name || !env.HELM_KUBEAPISERVER)) {
    const known = sources.flatMap(({ config }) =>
      entriesOf(config, 'context').map((item) => item.name as string),
    )
    const problem = name ? `has no context "${name}"` : 'has no current context'
    throw new Refusal(
      `The kubeconfig ${problem}. Set "kube-context" to one of its contexts: ${known.join(', ') || 'it has none'}.`,
    )
  }
  const user = find(sources, 'user', context?.user)
  if (context?.user && !user) {
    throw new Refusal(
      `The context "${name}" names a user that the kubeconfig lacks. Add that user.`,
    )
  }
  return {
    cluster: withAbsolutePaths(
      find(sources, 'cluster', context?.cluster),
    ) as unknown as ClusterEntry,
    user: withAbsolutePaths(user),
    namespace: (context?.namespace as string | undefined) || 'default',
    context: env.HELM_KUBEAPISERVER ? undefined : name,
    origin: user?.file ? { file: user.file, user: context?.user as string } : undefined,
  }
}

function inCluster({
  KUBERNETES_SERVICE_HOST: host,
  KUBERNETES_SERVICE_PORT: port = '443',
}: Env): Connection {
  if (!host || !existsSync(`${SERVICE_ACCOUNT}/token`)) {
    throw new Refusal(
      '"kubeconfig" is "in-cluster", but this is not a pod with a service account token. Mount one, or give a kubeconfig.',
    )
  }
  return {
    cluster: {
      server: `https://${host.includes(':') ? `[${host}]` : host}:${port}`,
      'certificate-authority': `${SERVICE_ACCOUNT}/ca.crt`,
    },
    user: { tokenFile: `${SERVICE_ACCOUNT}/token` },
    namespace: readText(`${SERVICE_ACCOUNT}/namespace`).trim(),
  }
}

function withHelmVariables({ cluster, user, namespace }: Connection, env: Env): Connection {
  const insecure = /^(1|t|true)$/i.test(env.HELM_KUBEINSECURE_SKIP_TLS_VERIFY ?? '')
  if (env.HELM_KUBEAPISERVER) cluster = { ...cluster, server: env.HELM_KUBEAPISERVER }
  if (env.HELM_KUBETLS_SERVER_NAME || env.HELM_KUBEAPISERVER) {
    cluster = { ...cluster, 'tls-server-name': env.HELM_KUBETLS_SERVER_NAME }
  }
  if (insecure || env.HELM_KUBECAFILE) {
    const file = env.HELM_KUBECAFILE && !insecure ? resolve(env.HELM_KUBECAFILE) : undefined
    cluster = {
      ...cluster,
      'insecure-skip-tls-verify': insecure,
      'certificate-authority': file,
      'certificate-authority-data': undefined,
    }
  }
  if (env.HELM_KUBETOKEN) user = { ...user, token: env.HELM_KUBETOKEN.trim(), tokenFile: undefined }
  if (env.HELM_KUBEASUSER) user = { ...user, as: env.HELM_KUBEASUSER }
  if (env.HELM_KUBEASGROUPS) {
    user = { ...user, 'as-groups': env.HELM_KUBEASGROUPS.split(',').filter(Boolean) }
  }
  return { cluster, user, namespace: env.HELM_NAMESPACE || namespace }
}

/**
 * Decides, once, which cluster the run talks to. Nothing falls back to a service account or to
 * localhost.
 */
export function resolveConnection(
  input: { kubeconfig?: string; kubeContext?: string },
  env: Env,
): Connection {
  let chosen: Connection
  if (input.kubeconfig?.trim() === 'in-cluster') chosen = inCluster(env)
  else {
    const ambient = env.KUBECONFIG || join(env.HOME ?? homedir(), '.kube', 'config')
    const sources = input.kubeconfig ? readInput(input.kubeconfig) : readFiles(ambient)
    if (sources.length === 0 && !env.HELM_KUBEAPISERVER) {
      throw new Refusal(
        `There is no kubeconfig at ${ambient}. Log in to the cluster first, or set "kubeconfig" to ${FORMS}.`,
      )
    }
    chosen = select(sources, input.kubeContext || env.HELM_KUBECONTEXT, env)
  }
  const { cluster, user, namespace } = withHelmVariables(chosen, env)
  const server = /^https?:\/\//i.test(cluster.server) ? cluster.server : `https://${cluster.server}`
  if (!cluster.server || !URL.canParse(server)) {
    throw new Refusal(
      'The kubeconfig gives no valid "server" for the chosen context. Add its cluster.',
    )
  }
  const proxy = cluster['proxy-url'] || proxyFor(new URL(server), env)
  if (proxy && !isProxyUrl(proxy)) {
    // The URL is not quoted: in a malformed one, there is no telling which part is the password.
    throw new Refusal(
      `${cluster['proxy-url'] ? 'The kubeconfig\'s "proxy-url"' : 'HTTPS_PROXY or HTTP_PROXY'} is not a valid proxy URL. ` +
        'Write it as http://user:password@host:port, with special characters in the login percent-encoded.',
    )
  }
  return {
    cluster: { ...cluster, server, 'proxy-url': proxy },
    user,
    namespace,
    ...(chosen.context && { context: chosen.context }),
    ...(chosen.origin && { origin: chosen.origin }),
  }
}

/** What a pair of fields such as `client-key-data` and `client-key` holds. */
export function contentOf(data: string | undefined, file: string | undefined): string | undefined {
  try {
    return data
      ? Buffer.from(data, 'base64').toString()
      : file
        ? readFileSync(file, 'utf8')
        : undefined
  } catch (error) {
    throw new Refusal(
      `The kubeconfig names a file that cannot be read (${messageOf(error)}). Fix that path.`,
    )
  }
}

/** A kubeconfig that holds this connection and nothing else, for the post step. */
export function toKubeconfig({ cluster, user, namespace }: Connection): string {
  const name = 'steady-helm'
  return JSON.stringify({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': name,
    clusters: [{ name, cluster }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
  })
}
