import { oneLine } from '../runtime/text.ts'
import { Retryable } from '../runtime/retry.ts'

export interface Status {
  code?: number
  reason?: string
  message?: string
}

/** An answer that asking again would not change. */
export class ApiError extends Error {
  readonly code: number

  constructor(code: number, message: string) {
    super(message)
    this.code = code
  }
}

const hasCode =
  (code: number) =>
  (error: unknown): boolean =>
    error instanceof ApiError && error.code === code
export const isForbidden = hasCode(403)
export const isNotFound = hasCode(404)
export const isConflict = hasCode(409)
export const isExpired = hasCode(410)

/** A `catch` handler that turns the named errors into undefined. */
export function ignoring(
  ...expected: ((error: unknown) => boolean)[]
): (error: unknown) => undefined {
  return (error) => {
    if (!expected.some((matches) => matches(error))) throw error
    return undefined
  }
}

// Server-side apply reports a schema mismatch as a 500.
export const SCHEMA_MISMATCH = /failed to create typed (patch|live) object/
export const DENIAL = /denied the request|denied request/

function statusIn(body: string): Status {
  try {
    return (JSON.parse(body) as Status | null) ?? {}
  } catch {
    // A load balancer's HTML page.
    return { message: oneLine(body.replace(/<[^>]*>/g, ' ')).slice(0, 200) }
  }
}

export function faultOfReply(code: number, body: string, retryAfter?: string): Error {
  const message = statusIn(body).message || `HTTP ${code}`
  const passes =
    code === 408 ||
    code === 429 ||
    (code >= 500 && code !== 501 && !SCHEMA_MISMATCH.test(message) && !DENIAL.test(message))
  if (passes) return new Retryable(`${code} ${message}`, (Number(retryAfter) || 0) * 1000)
  if (code === 401) {
    return new ApiError(
      code,
      'The cluster rejected the credentials (401 Unauthorized). Renew them in the kubeconfig.',
    )
  }
  if (code === 407) {
    return new ApiError(code, 'The proxy wants a login (407). Put it in the proxy URL.')
  }
  return new ApiError(code, message)
}

export function faultOfSocket(error: NodeJS.ErrnoException): Error {
  if (!/CERT|SELF_SIGNED|UNABLE_TO_VERIFY|UNKNOWN_CA|ERR_OSSL/.test(error.code ?? '')) {
    return new Retryable(error.message || String(error.code))
  }
  return new ApiError(
    0,
    `A TLS certificate was not accepted (${error.message}). Check the kubeconfig's server, certificate authority and client certificate.`,
  )
}
