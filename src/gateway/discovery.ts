// Helm gives up on discovery after 32 s, whatever its --timeout, and asks for schemas only when it
// reaches a hook. So those replies are kept, and an outage cannot stop it half-way.
import type { Kube } from '../kube/client.ts'
import { rootOf } from '../kube/resource.ts'
import { SCHEMA_INDEX, schemaPathOf } from '../kube/schema.ts'
import { isSuccess, type Reply, type Request } from '../kube/transport.ts'
import { within } from '../runtime/clock.ts'
import { retry, Retryable } from '../runtime/retry.ts'
import { parseReply } from './forward.ts'
import { rejection } from './replies.ts'

const USE_EARLIER_AFTER = 20_000
const DISCOVERY = /^\/(version|api(\/[^/]+)?|apis(\/[^/]+){0,2}|openapi\/.*)$/
const OF_ONE_GROUP = /^(\/openapi\/v3)?\/apis\/[^/]+\/[^/]+$/

export function isDiscovery({ method, path }: Request): boolean {
  return method === 'GET' && DISCOVERY.test(path)
}

/** An aggregated API can be down for good, and Helm does without it. */
function ask(kube: Kube, request: Request): Promise<Reply> {
  const isOfOneGroup = (error: unknown): boolean =>
    error instanceof Retryable &&
    error.message.startsWith('503 ') &&
    OF_ONE_GROUP.test(request.path)
  return retry(kube.policy, async (faults) => {
    try {
      return await kube.tryOnce(request, faults)
    } catch (error) {
      if (!isOfOneGroup(error)) throw error
    }
    // This throws if it is the whole API server that is down.
    await kube.tryOnce({ path: '/version' })
    return kube.tryOnce(request, faults).catch((error: Error) => {
      if (!isOfOneGroup(error)) throw error
      return rejection(503, 'ServiceUnavailable', error.message)
    })
  })
}

export class DiscoveryReplies {
  readonly #earlier = new Map<string, Reply>()
  readonly #schemas = new Map<string, Reply>()

  async answer(kube: Kube, request: Request): Promise<Reply> {
    const schema = this.#schemas.get(request.path)
    if (schema && request.accept?.startsWith('application/json')) return schema
    const isVersion = request.path === '/version'
    const key = isVersion ? request.path : `${request.path} ${request.accept}`
    const earlier = this.#earlier.get(key)
    // Each command asks for it three times, one after the other.
    if (earlier && isVersion) return earlier
    const asking = ask(kube, request)
    const reply = earlier
      ? ((await within(kube.policy.clock, USE_EARLIER_AFTER, asking)) ?? earlier)
      : await asking
    if (isSuccess(reply)) this.#earlier.set(key, reply)
    return reply
  }

  /** Fetches the schemas that Helm will ask for to check objects of these API versions. */
  async fetchSchemas(kube: Kube, apiVersions: Set<string>): Promise<void> {
    if (apiVersions.size === 0) return
    const fetch = async (path: string): Promise<Reply> => {
      const reply = await ask(kube, { path, accept: 'application/json' })
      if (isSuccess(reply)) this.#schemas.set(path, reply)
      return reply
    }
    const index = await fetch(SCHEMA_INDEX)
    const { paths = {} } = isSuccess(index) ? parseReply<{ paths?: object }>(index) : {}
    const listed = [...apiVersions].filter((version) => rootOf(version).slice(1) in paths)
    // The kind may come with this very release, and the index would then be out of date.
    if (listed.length < apiVersions.size) this.#schemas.delete(SCHEMA_INDEX)
    await Promise.all(listed.map(schemaPathOf).map(fetch))
  }
}
