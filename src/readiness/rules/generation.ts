import type { KubeObject } from '../../kube/object.ts'
import { leavesOf } from '../../runtime/yaml.ts'
import type { Verdict } from '../verdict.ts'
import { type Condition, count, describe, failed, holds, ready, waiting } from './status.ts'

/** Whether a report is about the object's present spec. */
export type Age = 'current' | 'stale' | 'undated'

/** The age of a condition, or with none given, of the status as a whole. */
export function ageOf(object: KubeObject, condition?: Condition): Age {
  const generation = count(object.metadata, 'generation')
  // Zero is what Go writes for a field that the controller never sets.
  const observed = condition?.observedGeneration || count(object.status, 'observedGeneration')
  if (generation === undefined) return 'undated'
  // A number from the future is a hash, as in old Argo Rollouts. A first generation has no earlier
  // spec to be about.
  if (!observed || observed > generation) return generation === 1 ? 'current' : 'undated'
  return observed === generation ? 'current' : 'stale'
}

/** Whether there are conditions, at any depth, and each of them is about an earlier spec. */
export function hasOnlyStaleConditions(object: KubeObject): boolean {
  const observed = [...leavesOf(object.status)]
    .filter(([path]) => path.at(-1) === 'observedGeneration' && path.at(-3) === 'conditions')
    .map(([, value]) => Number(value))
  const generation = count(object.metadata, 'generation') ?? 0
  return observed.length > 0 && observed.every((one) => one > 0 && one < generation)
}

export function unobserved(object: KubeObject): Verdict {
  return waiting(
    `its controller has not yet observed generation ${count(object.metadata, 'generation') ?? 1}`,
  )
}

/** `ready` on the word of these conditions, unless one of them is about an earlier spec. */
export function readyBy(object: KubeObject, conditions: Condition[], message?: string): Verdict {
  const ages =
    conditions.length > 0
      ? conditions.map((condition) => ageOf(object, condition))
      : [ageOf(object)]
  if (ages.includes('stale')) return unobserved(object)
  const verdict = ready(
    message ?? conditions.map(({ type, status }) => `${type}=${status}`).join(', '),
  )
  return ages.includes('current') ? verdict : { ...verdict, undated: true }
}

/** `Stalled` is a controller's way to give up, but only on the spec that it has seen. */
export function stalled(object: KubeObject): Verdict | undefined {
  const condition = holds(object.status, 'Stalled')
  if (!condition) return undefined
  const age = ageOf(object, condition)
  if (age === 'current') {
    return failed(describe(condition), `${count(object.metadata, 'generation')} ${condition.time}`)
  }
  return age === 'stale' ? unobserved(object) : waiting(describe(condition))
}
