import type { IncomingHttpHeaders } from 'node:http'
import type { Readable } from 'node:stream'

export interface Request {
  /** GET if left out. */
  method?: string
  path: string
  query?: Record<string, string | number | boolean | undefined>
  /** Bytes are sent as they are, and anything else as JSON. */
  body?: unknown
  contentType?: string
  accept?: string
  /** The API server names the field manager after it. */
  userAgent?: string
  /** For the application behind the API server's proxy. */
  headers?: Record<string, string>
  /** Upgrades the connection. The reply is then a 101, whose body is a duplex of messages. */
  webSocketProtocol?: string
  /** How long the connection may stay quiet, where the default is too long. */
  silence?: number
}

export interface Reply<Body = Buffer> {
  code: number
  headers: IncomingHttpHeaders
  body: Body
  /** Set for a write that took so long that a webhook may have timed out. */
  tookLong?: 'alone' | 'beside others'
}

/** The way to one API server. */
export interface Transport {
  /**
   * One try. It resolves once a reply has begun, whatever its code. `silence` is how long the
   * connection may stay quiet; 0 is for ever. Once `signal` aborts, nothing more is sent.
   */
  send(request: Request, silence: number, signal?: AbortSignal): Promise<Reply<Readable>>
}

export function isWrite({ method = 'GET', query }: Request): boolean {
  return method !== 'GET' && !query?.dryRun
}

export function isWatch({ query }: Request): boolean {
  return ['true', '1'].includes(String(query?.watch))
}

/** Whether its reply does not end. */
export function isStream(request: Request): boolean {
  return isWatch(request) || String(request.query?.follow) === 'true'
}

export function isSuccess({ code }: Reply<unknown>): boolean {
  return code >= 200 && code < 300
}
