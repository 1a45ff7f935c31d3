import type { RequestOptions } from 'node:https'
import type { SecureContext } from 'node:tls'

export type TlsOptions = Pick<RequestOptions, 'cert' | 'servername' | 'rejectUnauthorized'> & {
  ca?: string
  secureContext?: SecureContext
}

/** What one request needs to prove who sends it, and to whom. */
export interface Identity {
  headers: Record<string, string | string[]>
  tls: TlsOptions
  /** On the wall clock, which is what a plugin states. */
  expires: number
}

export interface IdentitySource {
  get(): Promise<Identity>
  /** Whether `get` can give another identity after `reject`. */
  readonly renewable?: boolean
  reject?(identity: Identity): void
}
