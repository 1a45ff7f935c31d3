import { Refusal } from '../../runtime/errors.ts'
import type { Secrets } from '../../runtime/log.ts'
import { Retryable } from '../../runtime/retry.ts'
import { type Connection, contentOf, type UserEntry } from '../config.ts'
import { runExecPlugin } from './exec-plugin.ts'
import type { Identity, IdentitySource } from './identity.ts'
import { OidcLogin, type TokenStore } from './oidc.ts'
import { isPlainHttp } from './plain-http.ts'
import { Trust } from './trust.ts'

const PLUGIN_LIMIT = 30_000
// A plugin that fails this often before it has ever worked is misconfigured, not unlucky.
const PLUGIN_TRIES = 3
// As in client-go: the file of a projected token is replaced while it is in use.
const REREAD = 60_000

/** Like client-go, even if the user has another credential too. */
function checkAuthProvider({ 'auth-provider': provider }: UserEntry): void {
  if (!provider || provider.name === 'oidc') return
  throw new Refusal(
    `The kubeconfig's user has the auth-provider "${provider.name ?? ''}", but Helm and steady-helm support only "oidc". ` +
      'Replace it with a credential plugin ("exec"): gke-gcloud-auth-plugin for GKE, or kubelogin for AKS.',
  )
}

function impersonation(user: UserEntry): Identity['headers'] {
  const extras = Object.entries(user['as-user-extra'] ?? {}).map(([key, values]) => [
    `impersonate-extra-${encodeURIComponent(key)}`,
    values,
  ])
  const all = [
    ['impersonate-user', user.as],
    ['impersonate-uid', user['as-uid']],
    ['impersonate-group', user['as-groups']],
    ...extras,
  ]
  return Object.fromEntries(all.filter(([, value]) => value?.length)) as Identity['headers']
}

/**
 * Keeps one identity for all requests, and renews it on expiry or rejection. Concurrent callers
 * share one renewal.
 */
export class Credentials implements IdentitySource {
  #current: Identity | undefined
  #renewal: Promise<Identity> | undefined
  #pluginFailures = 0
  /** For the plugin, which gets the first. They take turns, since a rejection may be a passing one. */
  readonly #envs: [NodeJS.ProcessEnv, ...NodeJS.ProcessEnv[]]
  readonly #trust = new Trust()
  readonly #oidc: OidcLogin | undefined
  readonly #connection: Connection
  readonly #secrets: Secrets

  constructor(
    connection: Connection,
    env: NodeJS.ProcessEnv,
    secrets: Secrets,
    store?: TokenStore & { earlierEnv?: NodeJS.ProcessEnv },
  ) {
    const provider = connection.user['auth-provider']
    this.#oidc =
      provider?.name === 'oidc'
        ? new OidcLogin(provider.config ?? {}, env, secrets, store)
        : undefined
    this.#connection = connection
    this.#envs = store?.earlierEnv ? [store.earlierEnv, env] : [env]
    this.#secrets = secrets
  }

  get renewable(): boolean {
    const { user } = this.#connection
    return Boolean(user.exec ?? user.tokenFile ?? user['auth-provider'])
  }

  async get(): Promise<Identity> {
    if (this.#current && Date.now() < this.#current.expires) return this.#current
    this.#renewal ??= this.#renew().finally(() => (this.#renewal = undefined))
    return (this.#current = await this.#renewal)
  }

  reject(identity: Identity): void {
    if (this.#current !== identity) return
    this.#current = undefined
    this.#envs.reverse()
  }

  async #renew(): Promise<Identity> {
    const { cluster, user } = this.#connection
    if (isPlainHttp(cluster.server)) {
      return { headers: impersonation(user), tls: {}, expires: Infinity }
    }
    checkAuthProvider(user)
    const ca = contentOf(cluster['certificate-authority-data'], cluster['certificate-authority'])
    let token = contentOf(undefined, user.tokenFile)?.trim() ?? user.token
    let cert = contentOf(user['client-certificate-data'], user['client-certificate'])
    let key = contentOf(user['client-key-data'], user['client-key'])
    let expires = user.tokenFile ? Date.now() + REREAD : Infinity
    if (!token && this.#oidc) ({ token, expires } = await this.#oidc.idToken())
    // As in client-go, a plugin is not asked when the kubeconfig has a credential of its own.
    if (!token && !key && !user.username && user.exec) {
      const issued = await runExecPlugin(user.exec, cluster, this.#envs[0], PLUGIN_LIMIT).catch(
        (error: unknown) => {
          this.#envs.reverse()
          throw error instanceof Retryable && ++this.#pluginFailures >= PLUGIN_TRIES
            ? new Refusal(`${error.message}. Check its login.`)
            : error
        },
      )
      this.#pluginFailures = -Infinity
      ;({ token, clientCertificateData: cert, clientKeyData: key } = issued)
      expires = Date.parse(issued.expirationTimestamp ?? '') || Infinity
    }
    this.#secrets.add([token, key])
    const basic =
      user.username &&
      `Basic ${Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64')}`
    const authorization = token ? `Bearer ${token}` : basic
    const name = cluster['tls-server-name']
    return {
      headers: { ...impersonation(user), ...(authorization && { authorization }) },
      tls: {
        ...this.#trust.optionsFor({ ca, cert, key }),
        rejectUnauthorized: !cluster['insecure-skip-tls-verify'],
        ...(name && { servername: name }),
      },
      expires,
    }
  }
}
