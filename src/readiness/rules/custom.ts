// The rule for a custom resource that no family claims: the conventions, from the firmest to the
// loosest.
import type { KubeObject } from '../../kube/object.ts'
import type { Facts, Verdict } from '../verdict.ts'
import { byColumns } from './columns.ts'
import { ageOf, readyBy, stalled, unobserved } from './generation.ts'
import {
  type Condition,
  conditionsOf,
  count,
  describe,
  field,
  holds,
  isBlank,
  noted,
  silent,
  text,
  waiting,
} from './status.ts'
import {
  BAD_REASON,
  COUNTS,
  DETAIL_FIELD,
  GOOD,
  meaningOf,
  PART,
  PAST,
  PAUSE,
  PAUSE_ANNOTATIONS,
  PHASE_FIELDS,
  READY_FLAGS,
  TROUBLE,
} from './vocabulary.ts'

export function checkCustom(object: KubeObject, { columns = [] }: Facts = {}): Verdict {
  return (
    preliminaries(object) ?? byReady(object) ?? byColumns(object, columns, byConventions(object))
  )
}

/** What settles a custom resource before any sign of health is read. */
export function preliminaries(object: KubeObject): Verdict | undefined {
  // A paused controller observes no new generation, so this comes first.
  const pause = ['suspend', 'suspended', 'paused'].find((name) => field(object.spec, name) === true)
  if (pause) return noted(`spec.${pause} is set`)
  const order = PAUSE_ANNOTATIONS.find(
    ([name, value]) => text(object.metadata, 'annotations', name).toLowerCase() === value,
  )
  if (order) return noted(`${order[0]} is "${order[1]}"`)
  const stall = stalled(object)
  if (stall) return stall
  const paused = PAUSE.map((type) => holds(object.status, type)).find(Boolean)
  if (paused && ageOf(object, paused) !== 'stale') return noted(describe(paused))
  if (ageOf(object) === 'stale') return withKnownCause(object)
  const phase = PHASE_FIELDS.find((name) => meaningOf(text(object.status, name)) === 'paused')
  if (phase) return noted(`${phase} is ${text(object.status, phase)}`)
  const reconciling = holds(object.status, 'Reconciling')
  return reconciling && waiting(describe(unmet(object, 'Ready') ?? reconciling))
}

/**
 * Many controllers advance `observedGeneration` only on success, and explain the delay in `Ready`.
 */
function withKnownCause(object: KubeObject): Verdict {
  const cause = unmet(object, 'Ready')
  return cause ? waiting(`${unobserved(object).message}; ${describe(cause)}`) : unobserved(object)
}

function unmet({ status }: KubeObject, type: string): Condition | undefined {
  const condition = conditionsOf(status).get(type)
  return condition?.status === 'True' ? undefined : condition
}

/** `Ready` is the controller's own summary, so it outranks every other sign but one. */
function byReady(object: KubeObject): Verdict | undefined {
  const condition = conditionsOf(object.status).get('Ready')
  if (!condition) return undefined
  // Crossplane's composites, in any group, stay Ready on the old spec while the new one cannot be
  // applied.
  const blocker = unmet(object, 'Ready') ?? unmet(object, 'Synced')
  return blocker ? waiting(describe(blocker)) : readyBy(object, [condition])
}

/** Without a summary, one bad sign outweighs any number of good ones. */
function byConventions(object: KubeObject): Verdict {
  const { spec, status } = object
  if (count(spec, 'replicas') === 0) return noted('scaled to zero replicas')

  const conditions = [...conditionsOf(status).values()]
  const blocker = conditions.find(isBlocker)
  if (blocker) return waiting(describe(blocker))

  const signs = [...phasesOf(status), ...flagsOf(status), ...replicasOf(object)]
  const bad = signs.find(({ good }) => !good)
  if (bad) {
    return waiting(
      [bad.message, text(status, 'message') || text(status, 'reason')].filter(Boolean).join(': '),
    )
  }

  const good = conditions.filter(
    ({ type, status }) => status === 'True' && (GOOD.test(type) || PART.test(type)),
  )
  if (good.length > 0) return readyBy(object, good)
  if (signs[0]) return readyBy(object, [], signs[0].message)
  // Too loose to call anything ready, but enough to hold it back.
  const detail = troubleInDetails(status)
  if (detail) return waiting(detail)
  return silent(isBlank(status) ? 'has no status' : 'its status does not say whether it is ready')
}

function isBlocker({ type, status, reason, message }: Condition): boolean {
  if (TROUBLE.test(type)) return status === 'True'
  // This is how an operator that is written in Ansible says that it is at work.
  if (type === 'Running' && reason === 'Running' && /reconcil/i.test(message)) return true
  if (status !== 'True' && BAD_REASON.test(reason) && !PAST.test(type)) return true
  // A part that does not apply is often left Unknown for good.
  return GOOD.test(type) ? status !== 'True' : PART.test(type) && status === 'False'
}

interface Sign {
  good: boolean
  message: string
}

function phasesOf(status: unknown): Sign[] {
  return PHASE_FIELDS.flatMap((name) => {
    const meaning = meaningOf(text(status, name))
    return meaning
      ? [{ good: meaning === 'good', message: `${name} is ${text(status, name)}` }]
      : []
  })
}

function flagsOf(status: unknown): Sign[] {
  return READY_FLAGS.flatMap((name) => {
    const flag = field(status, name)
    return typeof flag === 'boolean' ? [{ good: flag, message: `${name} is ${flag}` }] : []
  })
}

function countsIn(section: unknown): Sign[] {
  return COUNTS.flatMap(([ofReady, ofAll]) => {
    const [ready, all] = [count(section, ofReady), count(section, ofAll)]
    const message = `${ofReady} is ${ready} of ${all}`
    return ready === undefined || !all ? [] : [{ good: ready >= all, message }]
  })
}

function replicasOf({ spec, status }: KubeObject): Sign[] {
  const desired = count(spec, 'replicas')
  const ready = count(status, 'readyReplicas') ?? count(status, 'availableReplicas')
  if (desired === undefined || ready === undefined) return countsIn(status)
  const updated = count(status, 'updatedReplicas') ?? desired
  // An update strategy may hold replicas back on purpose.
  if (updated < desired && field(spec, 'updateStrategy') === undefined) {
    return [{ good: false, message: `${updated} of ${desired} replicas updated` }]
  }
  return [{ good: ready >= desired, message: `${ready} of ${desired} replicas ready` }]
}

/**
 * Too few ready, or a bad phase under another name or in a section of the status, such as `applicationState.state`.
 */
function troubleInDetails(section: unknown, path: string[] = []): string | undefined {
  if (!section || typeof section !== 'object' || Array.isArray(section) || path.length > 2) {
    return undefined
  }
  const short = countsIn(section).find(({ good }) => !good)
  if (short) return [...path, short.message].join('.')
  for (const [name, value] of Object.entries(section).filter(([name]) => !PAST.test(name))) {
    const here = [...path, name]
    // A part that does not apply is often left unknown for good.
    const isBad = meaningOf(text(value)) === 'bad' && !/^unknown$/i.test(text(value))
    if (DETAIL_FIELD.test(name) && isBad) {
      return `${here.join('.')} is ${text(value)}`
    }
    const deeper = troubleInDetails(value, here)
    if (deeper) return deeper
  }
  return undefined
}
