// A create is the one request that is not safe to repeat: the first try may have been stored.
import { randomInt } from 'node:crypto'
import type { Kube } from '../kube/client.ts'
import { ignoring, isForbidden, NotCarriedOut } from '../kube/faults.ts'
import { type KubeObject, nameOfObject, typeOf } from '../kube/object.ts'
import { isSuccess, type Reply, type Request } from '../kube/transport.ts'
import { backoff, retry, Retryable, Unreachable } from '../runtime/retry.ts'
import { valueAt } from '../runtime/yaml.ts'
import { parseReply, tryUpstream } from './forward.ts'
import { jsonReply } from './replies.ts'

/** What had the object's name just before the create, and the collection's version then. */
export interface Before {
  uid?: string
  version?: string
}

export interface Create {
  request: Request
  /** What the request carries, with its name. */
  object: KubeObject
  before?: Before
}

// As the API server makes them.
const NAME = { letters: 'bcdfghjklmnpqrstvwxz2456789', suffix: 5, longest: 63 }
const HELM_ANNOTATIONS = [
  'helm.sh/hook',
  'meta.helm.sh/release-name',
  'meta.helm.sh/release-namespace',
]
const REPLAY_SECONDS = 2
const QUOTA_LAG = 10_000

/** With a name that is known beforehand, a second try cannot make a second object. */
export function withName(object: KubeObject): KubeObject {
  const { name, generateName } = object.metadata
  if (name || !generateName) return object
  const letter = (): string => NAME.letters.charAt(randomInt(NAME.letters.length))
  const suffix = Array.from({ length: NAME.suffix }, letter).join('')
  const chosen = generateName.slice(0, NAME.longest - NAME.suffix) + suffix
  return { ...object, metadata: { ...object.metadata, name: chosen } }
}

/** How soon after its creation a Job can be gone again, in milliseconds. */
export function shortestLifeOf(object: KubeObject): number {
  const ttl = valueAt(object, ['spec', 'ttlSecondsAfterFinished'])
  return typeOf(object) === 'Job.batch' && typeof ttl === 'number' ? ttl * 1000 : Infinity
}

function pathsOf({ request, object }: Create): { collection: string; named: string } {
  const collection = request.method === 'POST' ? request.path : request.path.replace(/\/[^/]*$/, '')
  return { collection, named: `${collection}/${encodeURIComponent(object.metadata.name)}` }
}

const byName = ({ metadata }: KubeObject): string => `metadata.name=${metadata.name}`

async function read(kube: Kube, create: Create): Promise<KubeObject | undefined> {
  const reply = await kube.tryOnce({ path: pathsOf(create).named })
  return isSuccess(reply) ? parseReply(reply) : undefined
}

/** Waits for an earlier object of this name that is being deleted, which Helm 4 would patch. */
export async function lookBefore(kube: Kube, create: Create): Promise<Before> {
  const { object } = create
  const query = { fieldSelector: byName(object) }
  const listed =
    shortestLifeOf(object) < Infinity
      ? await kube
          .request<KubeObject>({ path: pathsOf(create).collection, query })
          .catch(ignoring(isForbidden))
      : undefined
  const terminating = `the earlier ${nameOfObject(object)} is still being deleted`
  const earlier = await retry({ ...kube.policy, onFault: undefined }, async () => {
    const live = await retry(kube.policy, () => read(kube, create))
    if (live?.metadata.deletionTimestamp) throw new Retryable(terminating)
    return live
  }).catch((error: unknown) => {
    const isStuck = error instanceof Unreachable && error.message === terminating
    throw isStuck ? new Error(`${terminating}. See its finalizers`) : error
  })
  return { uid: earlier?.metadata.uid, version: listed?.metadata.resourceVersion }
}

/** Admission may have changed anything else, so only Helm's own marks are compared. */
function isMadeBy({ object, before }: Create, { metadata }: KubeObject): boolean {
  const { annotations, labels = {} } = object.metadata
  const recordLabels = labels.owner === 'helm' ? Object.keys(labels) : []
  return (
    metadata.uid !== before?.uid &&
    HELM_ANNOTATIONS.every((name) => metadata.annotations?.[name] === annotations?.[name]) &&
    recordLabels.every((name) => metadata.labels?.[name] === labels[name])
  )
}

/** The last state of a Job that has been and gone, or undefined if there never was one. */
async function replay(kube: Kube, create: Create): Promise<KubeObject | undefined> {
  const { object, before } = create
  const { clock } = kube.policy
  const unknown = new Error(
    `${nameOfObject(object)} may have run and been removed while the API server was out of reach. Its result is unknown, and it was not run again`,
  )
  if (!before?.version) throw unknown
  const query = {
    watch: true,
    resourceVersion: before.version,
    fieldSelector: byName(object),
    timeoutSeconds: REPLAY_SECONDS,
  }
  const started = clock.now()
  const reply = await kube.tryOnce({ path: pathsOf(create).collection, query })
  if (!isSuccess(reply)) throw unknown
  const lines = reply.body.toString().split('\n').filter(Boolean)
  const events = lines.map((line) =>
    parseReply<{ type: string; object: KubeObject }>({ ...reply, body: Buffer.from(line) }),
  )
  if (events.some(({ type }) => type === 'ERROR')) throw unknown
  const last = events.findLast((event) => isMadeBy(create, event.object))?.object
  const wasCutShort = clock.now() - started < REPLAY_SECONDS * 900
  if (!last && wasCutShort) throw new Retryable('a watch closed early')
  return last
}

/** Creates the object at most once. After a lost reply it reads back before it tries again. */
export function createOnce(kube: Kube, create: Create): Promise<Reply> {
  const { clock } = kube.policy
  let inDoubtSince: number | undefined
  const findEarlierTry = async (): Promise<Reply | undefined> => {
    if (inDoubtSince === undefined) return undefined
    const live = await read(kube, create)
    const mayBeGone = !live && clock.now() - inDoubtSince >= shortestLifeOf(create.object)
    const found = mayBeGone ? await replay(kube, create) : live
    return found && isMadeBy(create, found) ? jsonReply(201, found) : undefined
  }
  return retry(kube.policy, async (faults) => {
    const earlier = await findEarlierTry()
    if (earlier) return earlier
    const sentAt = clock.now()
    const reply = await tryUpstream(kube, create.request, faults).catch((error: unknown) => {
      if (!(error instanceof NotCarriedOut)) inDoubtSince ??= sentAt
      throw error
    })
    // The first try may have been slow, rather than lost.
    return (reply.code === 409 ? await findEarlierTry() : undefined) ?? reply
  })
}

/** For a record. A quota goes on counting the ones that were just pruned, for a moment. */
export async function createOnceThereIsRoom(kube: Kube, create: Create): Promise<Reply> {
  const { clock, signal } = kube.policy
  const deadline = clock.now() + QUOTA_LAG
  for (let tries = 1; ; tries++) {
    const reply = await createOnce(kube, create)
    const isFull = reply.code === 403 && reply.body.includes('exceeded quota')
    if (!isFull || clock.now() >= deadline) return reply
    await clock.sleep(backoff(tries), signal)
  }
}
