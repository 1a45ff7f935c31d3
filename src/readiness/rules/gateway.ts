// Gateway API spreads its conditions over listeners, and over the parents of a route.
import type { KubeObject } from '../../kube/object.ts'
import type { Verdict } from '../verdict.ts'
import { ageOf, readyBy } from './generation.ts'
import {
  type Condition,
  conditionsOf,
  count,
  describe,
  field,
  holds,
  list,
  silent,
  text,
  waiting,
} from './status.ts'

const MUST_HOLD = ['Accepted', 'ResolvedRefs', 'Programmed']

const refIn = (parent: unknown): unknown =>
  field(parent, 'parentRef') ?? field(parent, 'ancestorRef')

export function checkGateway(object: KubeObject): Verdict {
  const { status } = object
  const own = blockerIn(status)
  if (own) return waiting(describe(own))
  for (const listener of list(status, 'listeners')) {
    const blocker = blockerIn(listener) ?? holds(listener, 'Conflicted')
    if (blocker) return waiting(`listener ${text(listener, 'name')}: ${describe(blocker)}`)
  }
  // Ready was the earlier name for Programmed.
  const programmed = holds(status, 'Programmed') ?? holds(status, 'Ready')
  return programmed
    ? readyBy(object, [programmed])
    : waiting('its controller has not reported Programmed yet')
}

/** A policy too, which calls its parents ancestors. */
export function checkRoute(object: KubeObject): Verdict {
  const parents = [...list(object.status, 'parents'), ...list(object.status, 'ancestors')]
  // No controller answers for a route whose gateway is absent, just as for an Ingress.
  if (parents.length === 0) return silent('no gateway has reported on it')

  const accepted: Condition[] = []
  for (const parent of parents.filter((entry) => !isLeftOver(object, entry, parents))) {
    const name = text(refIn(parent), 'name') || 'its parent'
    const blocker = blockerIn(parent) ?? holds(parent, 'PartiallyInvalid')
    if (blocker) return waiting(`${name}: ${describe(blocker)}`)
    const condition = holds(parent, 'Accepted')
    if (!condition) return waiting(`${name} has not accepted it yet`)
    accepted.push(condition)
  }
  if (accepted.length === 0) return silent('its present gateways have not reported on it')
  return readyBy(object, accepted, `accepted by ${accepted.length} of ${accepted.length} parents`)
}

function blockerIn(status: unknown): Condition | undefined {
  return [...conditionsOf(status).values()].find(
    ({ type, status }) => MUST_HOLD.includes(type) && status !== 'True',
  )
}

/** A reference with its defaults filled in. */
function addressOf(route: KubeObject, ref: unknown): string {
  const namespace = text(ref, 'namespace') || route.metadata.namespace
  return [
    text(ref, 'kind') || 'Gateway',
    namespace,
    text(ref, 'name'),
    text(ref, 'sectionName'),
    count(ref, 'port'),
  ].join('/')
}

/**
 * Only its own controller may clear an entry, and need not, when the route moves to another gateway
 * or controller.
 */
function isLeftOver(route: KubeObject, parent: unknown, parents: unknown[]): boolean {
  const isStale = (entry: unknown): boolean =>
    [...conditionsOf(entry).values()].some((condition) => ageOf(route, condition) === 'stale')
  const isSame = (ref: unknown): boolean =>
    addressOf(route, ref) === addressOf(route, refIn(parent))
  // A policy does not list its ancestors, so none can be told to be a former one.
  const isFormer =
    field(parent, 'parentRef') !== undefined && !list(route.spec, 'parentRefs').some(isSame)
  return (
    isStale(parent) &&
    (isFormer || parents.some((other) => !isStale(other) && isSame(refIn(other))))
  )
}
