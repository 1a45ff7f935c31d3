import { Retryable } from '../runtime/retry.ts'
import { oneLine } from '../runtime/text.ts'
import { withoutLongValues } from './quoted-values.ts'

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

/** The connection stayed quiet for too long. */
export class NoAnswer extends Retryable {}

/** A 429. */
export class Throttled extends NotCarriedOut {}

const hasCode =
  (code: number) =>
  (error: unknown): boolean =>
    error instanceof ApiError && error.code === code
export const isUnauthorized = hasCode(401)
export const isForbidden = hasCode(403)
export const isNotFound = hasCode(404)
export const isConflict = hasCode(409)
export const isExpired = hasCode(410)

/**
 * Whether the server has turned this very request down, rather than the connection or the login.
 */
export function isRejection(error: unknown): error is ApiError {
  return error instanceof ApiError && error.code !== 0 && error.code !== 401
}

/** A `catch` handler that turns the named errors into undefined. */
export function ignoring(
  ...expected: ((error: unknown) => boolean)[]
): (error: unknown) => undefined {
  return (error) => {
    if (!expected.some((matches) => matches(error))) throw error
    return undefined
  }
}

export const DENIAL = /denied the request|denied request/
const WEBHOOK_FAILURE = /failed calling webhook/

/** Whether admission has turned a write away, by a denial or for a webhook that does not answer. */
export function isFromAdmission(error: unknown): error is Error {
  const isReply = error instanceof ApiError || error instanceof NotCarriedOut
  return isReply && [DENIAL, WEBHOOK_FAILURE].some((cause) => cause.test(error.message))
}

/** The object does not fit its schema, or its Go type. */
export const UNDECODABLE =
  /failed to create typed (patch|live) object|strict decoding error|unknown field|cannot unmarshal|cannot be handled as a|error decoding|illegal base64|failed to convert new object|quantities must match/
const UNPATCHABLE = /\$setElementOrder|declared merge key|cannot restore \w+ from|unrecognized type/
const UNSTORABLE = /request is too large|message larger than max|failed to allocate requested/

/**
 * The server answers 500 to any error that has no code of its own, also to one that lies in the
 * request. One that is not known here is retried, since that only costs time.
 */
function liesInRequest(message: string): boolean {
  if (WEBHOOK_FAILURE.test(message) || message.includes('conversion webhook')) return false
  return [DENIAL, UNDECODABLE, UNPATCHABLE, UNSTORABLE].some((cause) => cause.test(message))
}

/** What the body of a rejection says. */
export function messageIn(body: string): string | undefined {
  try {
    return (JSON.parse(body) as Status | null)?.message || undefined
  } catch {
    // A load balancer's HTML page.
    return oneLine(body.replace(/<[^>]*>/g, ' ')).slice(0, 200) || undefined
  }
}

export function faultOfReply(code: number, body: string, retryAfter?: string): Error {
  const message = withoutLongValues(messageIn(body) ?? `HTTP ${code}`)
  const passes =
    code === 408 || code === 429 || (code >= 500 && code !== 501 && !liesInRequest(message))
  if (passes) {
    const pause = (Number(retryAfter) || 0) * 1000
    if (code === 429) return new Throttled(`${code} ${message}`, pause)
    const wasTurnedAway = WEBHOOK_FAILURE.test(message)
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
