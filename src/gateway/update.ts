import type { Kube } from '../kube/client.ts'
import { DENIAL, UNDECODABLE } from '../kube/faults.ts'
import { withTimesOfChanges } from '../kube/managers.ts'
import type { KubeObject, Ref } from '../kube/object.ts'
import type { ResourcePath } from '../kube/request-path.ts'
import type { Reply, Request } from '../kube/transport.ts'
import { parseExactly } from '../runtime/json.ts'
import { forward, parseReply } from './forward.ts'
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
function mayBeCorrectable({ code, body }: Reply): boolean {
  const isManifestsFault = [DENIAL, UNDECODABLE].some((cause) => cause.test(body.toString()))
  return (code === 422 || code === 500) && !isManifestsFault
}

/** The fields of an apply that other managers hold, such as `.spec.replicas`. */
function conflictingFields(reply: Reply): string[] {
  if (reply.code !== 409 || !reply.body.includes('FieldManagerConflict')) return []
  const { details } = parseReply<{ details?: { causes?: { field?: string }[] } }>(reply)
  return details?.causes?.map(({ field = '' }) => field) ?? []
}

async function explainConflict(kube: Kube, ref: Ref, reply: Reply): Promise<Reply> {
  const status = parseReply<{ message: string }>(reply)
  const message = withTimesOfChanges(status.message, await kube.get(ref))
  return jsonReply(reply.code, { ...status, message })
}

function withoutAnnotations(request: Request, names: string[]): Request {
  if (names.length === 0 || !Buffer.isBuffer(request.body)) return request
  const body = parseExactly<Partial<KubeObject>>(request.body.toString())
  for (const name of names) delete body.metadata?.annotations?.[name]
  return { ...request, body }
}

/** Helm's patch, apply or replacement of one object of the manifest. */
export async function update(
  kube: Kube,
  policy: Pick<
    Policy,
    'leavesAlone' | 'annotationsToOmit' | 'mayForce' | 'correctRejected' | 'onWrite'
  >,
  { request: asked, ref }: Write,
): Promise<Reply> {
  if (ref && policy.leavesAlone?.(ref)) return forward(kube, { path: asked.path })
  const sent = withoutAnnotations(asked, (ref && policy.annotationsToOmit?.(ref)) ?? [])
  policy.onWrite?.('object')
  const first = await forward(kube, sent)
  const fields = conflictingFields(first)
  const conflicts = ref && fields.length > 0
  if (conflicts && !policy.mayForce?.(ref, fields)) return explainConflict(kube, ref, first)
  const request = conflicts ? { ...sent, query: { ...sent.query, force: true } } : sent
  const reply = conflicts ? await forward(kube, request) : first
  const corrected = ref && mayBeCorrectable(reply) ? await policy.correctRejected?.(ref) : undefined
  if (!corrected) return reply
  // An apply also says which fields are Helm's, so it has to go through itself.
  const isApply = request.contentType?.includes('apply-patch')
  return isApply ? forward(kube, request) : jsonReply(200, corrected)
}

/** The same as a dry run, which corrects nothing. */
export function tryUpdate(kube: Kube, policy: Policy, write: Write): Promise<Reply> {
  const request = { ...write.request, query: { ...write.request.query, dryRun: 'All' } }
  const mayForce = (ref: Ref, fields: string[]): boolean => policy.mayForce?.(ref, fields) ?? false
  return update(kube, { mayForce }, { ...write, request })
}
