// Passes Helm's requests on under the one retry policy, so that Helm sees only final answers.
import { PassThrough, type Readable } from 'node:stream'
import type { Kube } from '../kube/client.ts'
import { messageIn, NotCarriedOut } from '../kube/faults.ts'
import type { KubeObject } from '../kube/object.ts'
import { isSuccess, isWatch, type Reply, type Request } from '../kube/transport.ts'
import { retry, Retryable } from '../runtime/retry.ts'
import { isProtobuf, objectIn } from './body.ts'

// A manifest that names a resourceVersion of its own conflicts for ever.
const MOST_CONFLICTS = 10
// Helm takes a watch up again where it ended, so ending a healthy one costs a request.
const WATCH_SILENCE = 8000

/** A write that lost a race. A JSON patch is about one version, so Helm must make that again. */
function isRace({ contentType }: Request, { code, body }: Reply): boolean {
  const isJsonPatch = contentType?.includes('json-patch') ?? false
  return code === 409 && !isJsonPatch && body.includes('Operation cannot be fulfilled')
}

/** One try, with a write conflict as a retryable error. */
export async function tryUpstream(kube: Kube, request: Request, faults: number): Promise<Reply> {
  const reply = await kube.tryOnce(request, faults)
  if (faults >= MOST_CONFLICTS || !isRace(request, reply)) return reply
  throw new NotCarriedOut(`409 ${messageIn(reply.body.toString())}`)
}

export function parseReply<T = KubeObject>({ body }: Reply): T {
  try {
    return JSON.parse(body.toString()) as T
  } catch {
    throw new Retryable('the reply was not JSON')
  }
}

/** `--force` means to overwrite whatever is there, which may by now be its own first try. */
async function overLiveVersion(kube: Kube, request: Request): Promise<Request> {
  const object = request.method === 'PUT' && !isProtobuf(request) ? objectIn(request) : undefined
  if (!object?.metadata.resourceVersion) return request
  const live = await kube.tryOnce({ path: request.path })
  if (!isSuccess(live)) return request
  const { resourceVersion } = parseReply(live).metadata
  return { ...request, body: { ...object, metadata: { ...object.metadata, resourceVersion } } }
}

/** For a request that is safe to repeat. */
export function forward(kube: Kube, request: Request): Promise<Reply> {
  return retry(kube.policy, async (faults) =>
    tryUpstream(kube, faults > 0 ? await overLiveVersion(kube, request) : request, faults),
  )
}

/** For a reply that does not end. A watch that breaks or falls silent is ended in good order. */
export async function forwardStream(
  kube: Kube,
  request: Request,
  signal: AbortSignal,
): Promise<Reply<Readable>> {
  const silence = isWatch(request) ? WATCH_SILENCE : 0
  const reply = await retry(kube.policy, () => kube.open({ ...request, silence }, signal))
  const body = new PassThrough()
  reply.body.on('error', () => body.end()).pipe(body)
  return { ...reply, body }
}
