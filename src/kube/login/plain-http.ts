// As in client-go, an http:// server gets no credentials. One such as `kubectl proxy` needs none.
import { Readable } from 'node:stream'
import { readWhole } from '../exchange.ts'
import { ApiError, messageIn } from '../faults.ts'
import type { Reply } from '../transport.ts'

const WHY = 'no credentials are sent to an http:// server'

export function isPlainHttp(url: string): boolean {
  return /^http:/i.test(url)
}

/** Gives a rejection its likely cause. A 403 stays a reply, since a run can lack some rights. */
export async function explainRefusal(reply: Reply<Readable>): Promise<Reply<Readable>> {
  if (reply.code !== 401 && reply.code !== 403) return reply
  const { code, body } = await readWhole(reply)
  if (code === 401) {
    throw new ApiError(
      code,
      `The cluster wants a login (401 Unauthorized), but ${WHY}. Put its https:// address in the kubeconfig.`,
    )
  }
  const message = `${messageIn(body.toString()) ?? 'HTTP 403'} (${WHY}: to log in, use its https:// address)`
  const status = { apiVersion: 'v1', kind: 'Status', status: 'Failure', reason: 'Forbidden' }
  return {
    code,
    headers: { 'content-type': 'application/json' },
    body: Readable.from([Buffer.from(JSON.stringify({ ...status, code, message }))]),
  }
}
