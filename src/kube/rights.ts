// An API server that has just started answers 403 until it has loaded its roles. Only what the run
// has been allowed before tells that from a right that is missing.
import type { Clock } from '../runtime/clock.ts'
import { DENIAL } from './faults.ts'
import { parsePath } from './request-path.ts'
import { isWatch, type Request } from './transport.ts'

/** How long a 403 is retried, before the right counts as withdrawn. */
const RETRY_FOR = 60_000
// Longer than any pause between tries, so that a later restart gets its own time.
const SEPARATE_AFTER = 15_000
const BY_AUTHORIZER = /forbidden: User |RBAC:|^forbidden\b|^HTTP 403/i

function collectionOf({ path }: Request): string {
  const { apiVersion, namespace, plural } = parsePath(path) ?? { plural: path }
  return `${apiVersion}/${namespace}/${plural}`
}

/** A right to read can be limited to some names, so each read is a case of its own. */
function rightOf(request: Request): string {
  const { method = 'GET', path, query } = request
  if (method !== 'GET') return `${method} ${collectionOf(request)}`
  return `${isWatch(request) ? 'WATCH' : method} ${path} ${query?.fieldSelector ?? ''}`
}

/** Admission, as for a quota or a policy, answers 403 too, but only to writes. */
export function isAboutRights({ method = 'GET' }: Request, message: string): boolean {
  return method === 'GET' || (BY_AUTHORIZER.test(message) && !DENIAL.test(message))
}

/** What the run has been allowed and denied so far. */
export class Rights {
  readonly #known = new Map<string, 'allowed' | 'denied'>()
  readonly #spells = new Map<string, { first: number; last: number }>()
  readonly #reads = new Map<string, Request>()
  readonly #clock: Clock

  constructor(clock: Clock) {
    this.#clock = clock
  }

  of(request: Request): 'allowed' | 'denied' | undefined {
    return this.#known.get(rightOf(request))
  }

  noteAllowed(request: Request): void {
    this.#known.set(rightOf(request), 'allowed')
    this.#spells.delete(rightOf(request))
    const { method = 'GET', path, query } = request
    const subject = parsePath(path)
    if (method !== 'GET' || isWatch(request) || !subject || subject.subresource) return
    const { fieldSelector, labelSelector } = query ?? {}
    this.#reads.set(collectionOf(request), {
      path,
      query: subject.name ? undefined : { fieldSelector, labelSelector, limit: 1 },
    })
  }

  /** For another process of the same run, which gives them to `inherit`. */
  get allowed(): string[] {
    return [...this.#known].flatMap(([right, known]) => (known === 'allowed' ? [right] : []))
  }

  inherit(allowed: string[]): void {
    for (const right of allowed) {
      this.#known.set(right, 'allowed')
      // Only reads by name are kept to try again. A right omits the labels that narrowed a list.
      const [method, path = ''] = right.split(' ')
      if (method === 'GET' && parsePath(path)?.name) this.noteAllowed({ path })
    }
  }

  noteDenied(request: Request): void {
    this.#known.set(rightOf(request), 'denied')
  }

  /** A small read that has been allowed, of the same kind if there was one. */
  allowedReadLike(request: Request): Request | undefined {
    const reads = [this.#reads.get(collectionOf(request)), ...this.#reads.values()]
    return reads.find((read) => read && this.of(read) === 'allowed')
  }

  /** For a 403 that may come from a restart: whether it is still too soon to believe it. */
  mayStillPass(request: Request): boolean {
    const now = this.#clock.now()
    const spell = this.#spells.get(rightOf(request))
    const first = spell && now - spell.last < SEPARATE_AFTER ? spell.first : now
    this.#spells.set(rightOf(request), { first, last: now })
    return now - first < RETRY_FOR
  }
}
