import type { Kube } from '../kube/client.ts'
import { DENIAL, messageIn, UNDECODABLE } from '../kube/faults.ts'
import type { Ref } from '../kube/object.ts'
import type { ResourcePath } from '../kube/request-path.ts'
import type { Reply, Request } from '../kube/transport.ts'
import { forward } from './forward.ts'
import type { Policy } from './policy.ts'
import { jsonReply } from './replies.ts'

export interface Write {
  request: Request
  subject: ResourcePath
  /** Left out for a kind that discovery does not know. */
  ref?: Ref
}

/**
 * Whether the update may be invalid only for what it leaves in place. A 500 that comes this far
 * lies in the request, as with a malformed patch.
 */
function mayBeMendable({ code, body }: Reply): boolean {
  const isManifestsFault = [DENIAL, UNDECODABLE].some((cause) => cause.test(body.toString()))
  return (code === 422 || code === 500) && !isManifestsFault
}

function conflictingManagers({ code, body }: Reply): string[] {
  const message = code === 409 ? (messageIn(body.toString()) ?? '') : ''
  return [...message.matchAll(/conflicts? with "(.*?)"/g)].map(([, manager = '']) => manager)
}

/** Helm's patch, apply or replacement of one object of the manifest. */
export async function update(
  kube: Kube,
  policy: Pick<Policy, 'leavesAlone' | 'mayForce' | 'mendRefused' | 'onWrite'>,
  { request: sent, ref }: Write,
): Promise<Reply> {
  if (ref && policy.leavesAlone?.(ref)) return forward(kube, { path: sent.path })
  policy.onWrite?.('object')
  const first = await forward(kube, sent)
  const managers = conflictingManagers(first)
  const forces = ref && managers.length > 0 && (await policy.mayForce?.(ref, managers))
  const request = forces ? { ...sent, query: { ...sent.query, force: true } } : sent
  const reply = forces ? await forward(kube, request) : first
  const mended = ref && mayBeMendable(reply) ? await policy.mendRefused?.(ref) : undefined
  if (!mended) return reply
  // An apply also says which fields are Helm's, so it has to go through itself.
  const isApply = request.contentType?.includes('apply-patch')
  return isApply ? forward(kube, request) : jsonReply(200, mended)
}
