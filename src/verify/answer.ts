// What one GET of a URL to verify can come to.
import { STATUS_CODES } from 'node:http'
import type { Readable } from 'node:stream'
import type { Kube } from '../kube/client.ts'
import { isSuccess, type Reply } from '../kube/transport.ts'
import { formatDuration, within } from '../runtime/clock.ts'
import { Retryable } from '../runtime/retry.ts'
import type { Endpoint } from './endpoints.ts'

/** What the application, or its Service, has made of the request. */
export interface Answer {
  isOk: boolean
  /** The status, or why there was none. */
  summary: string
  body?: string
  /** Set if the pod has refused the connection. */
  isRefused?: boolean
}

/** The request has not come as far as the pod. That says nothing about the release. */
export class NoRoute extends Retryable {}

export interface RequestTools {
  kube: Kube
  env: NodeJS.ProcessEnv
  signal: AbortSignal
  settings: { namespace: string }
  headers: Record<string, string>
  /** The one pod to ask, in place of those that the Service sends traffic to. */
  endpoint?: Endpoint
}

const LONGEST_BODY = 65_536

export const badAnswer = (summary: string): Answer => ({ isOk: false, summary })

export const silentFor = (limit: number): Answer =>
  badAnswer(`no answer within ${formatDuration(limit)}`)

/** Only that of a failure is read. One that is long or breaks off is left out whole. */
async function bodyOf(reply: Reply<Readable>): Promise<string | undefined> {
  let text = ''
  try {
    if (isSuccess(reply)) return undefined
    for await (const chunk of reply.body.setEncoding('utf8')) {
      text += chunk as string
      if (text.length > LONGEST_BODY) return undefined
    }
    return text
  } catch {
    return undefined
  } finally {
    reply.body.destroy()
  }
}

export async function answerOf(reply: Reply<Readable>): Promise<Answer> {
  const summary = `${reply.code} ${STATUS_CODES[reply.code] ?? ''}`.trim()
  return { isOk: isSuccess(reply), summary, body: await bodyOf(reply) }
}

/** Gives nothing if `limit` passes first. However it ends, the signal that `work` got is aborted. */
export async function withinLimit<T>(
  { kube, signal: outer }: Pick<RequestTools, 'kube' | 'signal'>,
  limit: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const end = new AbortController()
  const signal = AbortSignal.any([outer, end.signal])
  try {
    return await within(kube.policy.clock, limit, work(signal))
  } catch (error) {
    outer.throwIfAborted()
    throw error
  } finally {
    end.abort()
  }
}
