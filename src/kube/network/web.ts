// GETs of sites other than the cluster, under the same proxy rules and authorities as its client.
import http from 'node:http'
import https from 'node:https'
import type { Readable } from 'node:stream'
import { Trust } from '../login/trust.ts'
import type { Reply } from '../transport.ts'
import { agentFor, LARGEST_HEADERS } from './agent.ts'
import { proxyFor } from './proxy.ts'

export const MOST_REDIRECTS = 5

export interface WebOptions {
  env: NodeJS.ProcessEnv
  signal?: AbortSignal
  /** For the first host alone. */
  headers?: Record<string, string>
}

/** Like curl and Go, it takes lines that end without a CR. No connection is used twice. */
const LENIENT = { maxHeaderSize: LARGEST_HEADERS, insecureHTTPParser: true }

const trust = new Trust()

/** One GET, over whichever agent or connection the options name. */
export function sendGet(url: URL, options: https.RequestOptions): Promise<Reply<Readable>> {
  const headers = { 'user-agent': 'steady-helm', accept: '*/*', ...options.headers }
  return new Promise((resolve, reject) => {
    const client = url.protocol === 'https:' ? https : http
    client
      .get(url, { ...options, headers, ...LENIENT }, (body) =>
        resolve({ code: body.statusCode ?? 0, headers: body.headers, body }),
      )
      .on('error', reject)
  })
}

export function redirectOf({ code, headers }: Reply<unknown>, from: URL): URL | undefined {
  const isRedirect = code >= 300 && code < 400 && headers.location
  return (isRedirect && URL.parse(headers.location ?? '', from.href)) || undefined
}

/** A move from http:// to https:// stays with the host, but another port does not. */
function isSameHost(first: URL, url: URL): boolean {
  return url.host === first.host && [first.protocol, 'https:'].includes(url.protocol)
}

/** Follows redirects. Each request gets a new connection, and so may reach another replica. */
export async function getUrl(
  first: URL,
  { env, signal, headers }: WebOptions,
): Promise<Reply<Readable>> {
  for (let url = first, redirects = 0; ; redirects++) {
    const reply = await sendGet(url, {
      ...(url.protocol === 'https:' && trust.optionsFor({})),
      agent: await agentFor(url.href, { proxy: proxyFor(url, env), keepAlive: false }),
      headers: isSameHost(first, url) ? headers : {},
      signal,
    })
    const next = redirectOf(reply, url)
    if (!next || redirects === MOST_REDIRECTS) return reply
    reply.body.destroy()
    url = next
  }
}
