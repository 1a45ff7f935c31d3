// The `oidc` auth-provider. client-node's cannot refresh: it passes its OIDC library text for a
// URL, and never sends the client secret.
import { messageOf } from '../../runtime/errors.ts'
import type { Secrets } from '../../runtime/log.ts'
import { Retryable } from '../../runtime/retry.ts'
import { oneLine } from '../../runtime/text.ts'
import { isTree, type Tree } from '../../runtime/yaml.ts'
import { contentOf } from '../config.ts'
import { readWhole } from '../exchange.ts'
import { ApiError, faultOfReply, NotCarriedOut } from '../faults.ts'
import { HttpTransport } from '../network/http-transport.ts'
import { proxyFor } from '../network/proxy.ts'
import { isSuccess, type Reply, type Request } from '../transport.ts'
import type { Identity } from './identity.ts'
import { Trust } from './trust.ts'

export interface OidcTokens {
  'id-token'?: string
  'refresh-token'?: string
}

/** Where tokens outlive the process. A provider may accept each refresh token only once. */
export interface TokenStore {
  /** The newest tokens, which another program may have refreshed. */
  loadTokens(): OidcTokens
  saveTokens(tokens: OidcTokens): void
}

const SILENCE = 30_000
// As in client-go: a token that is about to expire may have done so by the server's clock.
const EARLY = 10_000
const MOST_REDIRECTS = 5
const PROVIDER = "The kubeconfig's OIDC provider"

function objectIn(json: Buffer): Tree {
  try {
    const value: unknown = JSON.parse(json.toString())
    return isTree(value) ? value : {}
  } catch {
    return {}
  }
}

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined

/** Unverified: that is the API server's job. */
export function claimsOf(token = ''): Tree {
  return objectIn(Buffer.from(token.split('.')[1] ?? '', 'base64url'))
}

const expiryOf = (token: string | undefined): number =>
  (Number(claimsOf(token).exp) || 0) * 1000 - EARLY

// Not a Refusal, which would say that nothing was changed: a token can expire in mid-run.
const loginFailed = (message: string): ApiError => new ApiError(401, message)

/** One user's ID token, refreshed when it has expired. Calls must not overlap. */
export class OidcLogin {
  #config: Record<string, string | undefined>
  readonly #trust = new Trust()
  readonly #env: NodeJS.ProcessEnv
  readonly #secrets: Secrets
  readonly #store: TokenStore | undefined

  constructor(
    config: Record<string, string>,
    env: NodeJS.ProcessEnv,
    secrets: Secrets,
    store?: TokenStore,
  ) {
    this.#config = config
    this.#env = env
    this.#secrets = secrets
    this.#store = store
  }

  async idToken(): Promise<{ token?: string; expires: number }> {
    const hasExpired = (): boolean => expiryOf(this.#config['id-token']) <= Date.now()
    if (hasExpired()) this.#config = { ...this.#config, ...this.#store?.loadTokens() }
    if (hasExpired()) await this.#refresh()
    const token = this.#config['id-token']
    return { token, expires: expiryOf(token) }
  }

  async #refresh(): Promise<void> {
    const {
      'idp-issuer-url': issuer,
      'client-id': client,
      'refresh-token': refreshToken,
    } = this.#config
    if (!issuer || !client || !refreshToken) {
      throw loginFailed(
        'The kubeconfig has no valid OIDC "id-token", and needs "refresh-token", "client-id" and "idp-issuer-url" to get one. Log in again.',
      )
    }
    const reply = await this.#redeem(await this.#tokenEndpoint(issuer), client, refreshToken)
    const answer = objectIn(reply.body)
    if (!isSuccess(reply)) {
      const cause = [reply.code, textOf(answer.error), textOf(answer.error_description)]
      throw loginFailed(
        `${PROVIDER} rejected the refresh token (${oneLine(cause.filter(Boolean).join(' '))}). It may have expired or been used already. Log in again.`,
      )
    }
    const tokens = {
      'id-token': textOf(answer.id_token) ?? this.#config['id-token'],
      'refresh-token': textOf(answer.refresh_token) ?? refreshToken,
    }
    // Kept even without an ID token, since the old refresh token is spent either way.
    this.#secrets.add(tokens)
    this.#config = { ...this.#config, ...tokens }
    this.#store?.saveTokens(tokens)
    if (!textOf(answer.id_token)) {
      throw loginFailed(`${PROVIDER} gave no ID token. Log in again, with the scope "openid".`)
    }
  }

  async #tokenEndpoint(issuer: string): Promise<string> {
    let url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`
    for (let redirects = 0; ; redirects++) {
      const { code, headers, body } = await this.#send(url)
      if (code >= 300 && code < 400 && headers.location && redirects < MOST_REDIRECTS) {
        url = URL.parse(headers.location, url)?.href ?? headers.location
        continue
      }
      const endpoint = textOf(objectIn(body).token_endpoint)
      if (endpoint) return endpoint
      throw loginFailed(
        `${PROVIDER} names no token endpoint at ${url} (HTTP ${code}). Check "idp-issuer-url".`,
      )
    }
  }

  /** Providers take the client's login in a header or in the form. kubectl tries both too. */
  async #redeem(endpoint: string, client: string, refreshToken: string): Promise<Reply> {
    const secret = this.#config['client-secret'] ?? ''
    const post = (
      fields: Record<string, string>,
      headers?: Identity['headers'],
    ): Promise<Reply> => {
      const form = new URLSearchParams({
        grant_type: 'refresh_token',
        refresh_token: refreshToken,
        ...fields,
      })
      const contentType = 'application/x-www-form-urlencoded'
      return this.#send(
        endpoint,
        { method: 'POST', contentType, body: Buffer.from(form.toString()) },
        headers,
      )
    }
    const login = btoa([client, secret].map(encodeURIComponent).join(':'))
    const reply = await post({}, { authorization: `Basic ${login}` })
    if (isSuccess(reply)) return reply
    const second = await post({ client_id: client, ...(secret && { client_secret: secret }) })
    // A provider that understood the first try has said more about the token there.
    return objectIn(second.body).error === 'invalid_client' ? reply : second
  }

  async #send(
    address: string,
    request: Omit<Request, 'path'> = {},
    headers: Identity['headers'] = {},
  ): Promise<Reply> {
    const url = URL.parse(address)
    if (url?.protocol !== 'https:') {
      throw loginFailed(
        `${PROVIDER} is at ${address}, but tokens are sent only to an https:// address. Check "idp-issuer-url".`,
      )
    }
    const ca = contentOf(
      this.#config['idp-certificate-authority-data'],
      this.#config['idp-certificate-authority'],
    )
    const identity = { headers, tls: this.#trust.optionsFor({ ca }), expires: Infinity }
    const transport = new HttpTransport(
      { server: url.origin, 'proxy-url': proxyFor(url, this.#env) },
      { get: () => Promise.resolve(identity) },
    )
    try {
      const path = url.pathname + url.search
      const reply = await readWhole(
        await transport.send({ ...request, path, accept: 'application/json' }, SILENCE),
      )
      const fault = faultOfReply(reply.code, '')
      if (fault instanceof Retryable) throw fault
      return reply
    } catch (error) {
      // The request to the cluster that needed the token has not been sent.
      if (error instanceof Retryable) {
        throw new NotCarriedOut(`the OIDC provider ${url.host}: ${error.message}`)
      }
      throw loginFailed(
        `${PROVIDER} ${url.host} cannot be used. ${messageOf(error)} The provider's authority goes in "idp-certificate-authority".`,
      )
    } finally {
      await transport.close()
    }
  }
}
