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

/** A retryable error after which a write is certain not to have been stored. */
export class NotCarriedOut extends Retryable {}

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

/** What the body of a refusal says. */
export function messageIn(body: string): string | undefined {
  try {
    return (JSON.parse(body) as Status | null)?.message || undefined
  } catch {
    // A load balancer's HTML page.
    return oneLine(body.replace(/<[^>]*>/g, ' ')).slice(0, 200) || undefined
  }
}

export function faultOfReply(code: number, body: string, retryAfter?: string): Error {
  const message = messageIn(body) ?? `HTTP ${code}`
  const passes =
    code === 408 ||
    code === 429 ||
    (code >= 500 && code !== 501 && !SCHEMA_MISMATCH.test(message) && !DENIAL.test(message))
  if (passes) {
    const wasTurnedAway = code === 429 || message.includes('failed calling webhook')
    const pause = (Number(retryAfter) || 0) * 1000
    return new (wasTurnedAway ? NotCarriedOut : Retryable)(`${code} ${message}`, pause)
  }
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
    const neverConnected = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN)$/.test(error.code ?? '')
    return new (neverConnected ? NotCarriedOut : Retryable)(error.message || String(error.code))
  }
  return new ApiError(
    0,
    `A TLS certificate was not accepted (${error.message}). Check the kubeconfig's server, certificate authority and client certificate.`,
  )
}
