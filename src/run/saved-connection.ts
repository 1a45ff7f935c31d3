import { type Connection, resolveConnection, toKubeconfig } from '../kube/config.ts'
import { claimsOf, type OidcTokens, type TokenStore } from '../kube/login/oidc.ts'
import { readProvider, writeTokens } from '../kube/login/stored-tokens.ts'
import { messageOf } from '../runtime/errors.ts'
import type { Context } from './context.ts'

type Keeper = Pick<Context, 'workspace' | 'state' | 'saveState' | 'secrets' | 'log'>

const FILE = 'kubeconfig'
const PLUGIN_ENV = 'plugin-environment.json'
export const SAVED_CONNECTION = [FILE, PLUGIN_ENV]

/**
 * The run's connection, kept for the post step, since later steps may change the ambient
 * kubeconfig. Refreshed OIDC tokens go into that copy, and back to the user's own file.
 */
export class SavedConnection implements TokenStore {
  connection: Connection
  #hasWarned = false
  readonly #context: Keeper

  private constructor(context: Keeper, connection: Connection) {
    this.#context = context
    this.connection = connection
  }

  static create(context: Keeper, connection: Connection): SavedConnection {
    const saved = new SavedConnection(context, connection)
    saved.#save()
    return saved
  }

  static restore(context: Keeper): SavedConnection {
    const copy = resolveConnection({ kubeconfig: context.workspace.path(FILE) }, {})
    return new SavedConnection(context, { ...copy, origin: context.state.userOrigin })
  }

  /** For a job that goes on, and may log in to another cloud account before the post step. */
  savePluginEnv(env: NodeJS.ProcessEnv): void {
    if (this.connection.user.exec) this.#context.workspace.write(PLUGIN_ENV, JSON.stringify(env))
  }

  get earlierEnv(): NodeJS.ProcessEnv | undefined {
    const text = this.#context.workspace.read(PLUGIN_ENV)
    return text ? (JSON.parse(text) as NodeJS.ProcessEnv) : undefined
  }

  loadTokens(): OidcTokens {
    const stored = this.#storedTokens()
    if (stored && stored['refresh-token'] !== this.#provider['refresh-token']) this.#take(stored)
    const { 'id-token': id, 'refresh-token': refresh } = this.#provider
    return { 'id-token': id, 'refresh-token': refresh }
  }

  saveTokens(tokens: OidcTokens): void {
    const isRotated = tokens['refresh-token'] !== this.#provider['refresh-token']
    const problem = this.#writeBack(tokens)
    // A file that has fallen behind must not be taken for one that has moved ahead.
    if (problem && isRotated) this.connection = { ...this.connection, origin: undefined }
    this.#take(tokens)
    if (!problem || !isRotated || this.#hasWarned) return
    this.#hasWarned = true
    this.#context.log.warn(
      `The OIDC provider replaced the refresh token, but ${problem}. Later commands may have to log in again.`,
    )
  }

  get #provider(): Record<string, string | undefined> {
    return this.connection.user['auth-provider']?.config ?? {}
  }

  /** Nothing if the file is gone, or by now holds another login under that user's name. */
  #storedTokens(): OidcTokens | undefined {
    const { origin } = this.connection
    const [stored, own] = [origin ? readProvider(origin) : {}, this.#provider]
    const subjects = [stored, own].map((config) => claimsOf(config['id-token']).sub).filter(Boolean)
    const isSameLogin =
      new Set(subjects).size <= 1 &&
      ['idp-issuer-url', 'client-id'].every((name) => stored[name] === own[name])
    if (!isSameLogin || !stored['refresh-token']) return undefined
    return { 'id-token': stored['id-token'], 'refresh-token': stored['refresh-token'] }
  }

  /** Gives what stood in the way, if anything did. */
  #writeBack(tokens: OidcTokens): string | undefined {
    const { origin } = this.connection
    if (!origin) return 'there is no kubeconfig file to save it to'
    if (!this.#storedTokens()) return `${origin.file} no longer holds that login`
    try {
      writeTokens(origin, tokens)
      return undefined
    } catch (error) {
      return `it could not be saved to ${origin.file} (${messageOf(error)})`
    }
  }

  #take(tokens: OidcTokens): void {
    const config = { ...this.#provider, ...tokens } as Record<string, string>
    const user = { ...this.connection.user, 'auth-provider': { name: 'oidc', config } }
    this.connection = { ...this.connection, user }
    this.#context.secrets.addConnection(this.connection)
    this.#save()
  }

  #save(): void {
    this.#context.saveState({ userOrigin: this.connection.origin })
    this.#context.workspace.write(FILE, toKubeconfig(this.connection))
  }
}
