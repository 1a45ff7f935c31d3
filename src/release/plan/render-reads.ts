import { forward } from '../../gateway/forward.ts'
import type { AnyReply } from '../../gateway/replies.ts'
import { listsRecords } from '../../helm/storage.ts'
import type { Kube } from '../../kube/client.ts'
import { keyOf, type KubeObject } from '../../kube/object.ts'
import { parsePath } from '../../kube/request-path.ts'
import { isSuccess, type Request } from '../../kube/transport.ts'
import { shortHash } from '../../runtime/hash.ts'
import { inParallel } from '../../runtime/parallel.ts'
import type { Lookup } from './ahead.ts'

interface Read {
  request: Request
  isFound: boolean
  content: string
}

/** Helm asks for each object that is new to the release, to see that nobody else has it. */
export interface NewObjects {
  keys: Set<string>
  /** What the plan has found since, by key. */
  existing: Map<string, KubeObject>
}

/** Where `.Capabilities` has its kinds from. */
const DISCOVERY = '/apis'

/** Without the version of a list, which changes with every write to the cluster. */
function contentOf(reply: AnyReply): string {
  if (!isSuccess(reply) || !Buffer.isBuffer(reply.body)) return `${reply.code}`
  try {
    const found = JSON.parse(reply.body.toString()) as { items?: unknown }
    return shortHash(JSON.stringify(found.items ?? found), 16)
  } catch {
    return shortHash(reply.body.toString(), 16)
  }
}

/** What one render has read of the cluster, apart from the release's history. */
export class RenderReads {
  readonly #reads: Read[] = []
  #hasEnded = false

  note(request: Request, reply: AnyReply): void {
    const isRead =
      request.method === 'GET' && (request.path === DISCOVERY || parsePath(request.path))
    if (this.#hasEnded || listsRecords(request) || !isRead) return
    this.#reads.push({ request, isFound: reply.code !== 404, content: contentOf(reply) })
  }

  /** For a Helm that goes on after its render. */
  end(): void {
    this.#hasEnded = true
  }

  get lookups(): Lookup[] {
    return this.#reads.flatMap(({ request, isFound }) => {
      const subject = parsePath(request.path)
      return subject ? [{ ...subject, isFound }] : []
    })
  }

  /** Whether a render would get the same answers now. */
  async areStillTrue(kube: Kube, { keys, existing }: NewObjects): Promise<boolean> {
    const unchecked = new Set(keys)
    const toRepeat: Read[] = []
    // Helm's own check of an object comes after any `lookup` of it.
    for (const read of this.#reads.toReversed()) {
      const subject = parsePath(read.request.path)
      const ref = subject && (await kube.refAt(subject))
      if (!ref || !unchecked.delete(keyOf(ref))) toRepeat.push(read)
      else if (existing.has(keyOf(ref)) !== read.isFound) return false
    }
    const isSame = async ({ request, content }: Read): Promise<boolean> =>
      contentOf(await forward(kube, request)) === content
    return (await inParallel(toRepeat, isSame)).every(Boolean)
  }
}
