// `ready-rules`: CEL expressions in the form of Flux's `healthCheckExprs`.
import { groupOf, type KubeObject } from '../../kube/object.ts'
import { messageOf, Refusal } from '../../runtime/errors.ts'
import { isTree } from '../../runtime/yaml.ts'
import type { Verdict } from '../verdict.ts'
import { ageOf, readyBy, unobserved } from './generation.ts'
import { conditionsOf, failed, waiting } from './status.ts'

export interface ReadyRule {
  /** Only its group counts, since every version serves the same object. */
  apiVersion: string
  /** Without it, every kind of the group. */
  kind?: string
  current: string
  failed?: string
  inProgress?: string
}

export const EXPRESSIONS = ['inProgress', 'failed', 'current'] as const

type Program = (variables: object) => unknown
type Programs = Partial<Record<(typeof EXPRESSIONS)[number], Program>>

export function ruleFor(
  object: { apiVersion: string; kind: string },
  rules: ReadyRule[] = [],
): ReadyRule | undefined {
  const ofGroup = rules.filter((rule) => groupOf(rule) === groupOf(object))
  return ofGroup.find(({ kind }) => kind === object.kind) ?? ofGroup.find(({ kind }) => !kind)
}

/** The library goes on to quote the expression, over several lines. */
const firstLineOf = (error: unknown): string => messageOf(error).replace(/\n[^]*/, '')

/** CEL tells integers from other numbers, and JSON does not. */
function forCel(value: unknown): unknown {
  if (Number.isInteger(value)) return BigInt(value as number)
  if (Array.isArray(value)) return value.map(forCel)
  if (!isTree(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, forCel(inner)]))
}

/** The conditions that the rule names count, or all if it names none. */
function isStale(rule: ReadyRule, object: KubeObject): boolean {
  const source = EXPRESSIONS.map((name) => rule[name]).join()
  const all = source.includes('conditions') ? [...conditionsOf(object.status).values()] : []
  const named = all.filter(
    ({ type }) => source.includes(`'${type}'`) || source.includes(`"${type}"`),
  )
  const namesOthers = /\.type\s*(==|in\b)/.test(source)
  const counted = named.length > 0 || namesOthers ? named : all
  return [undefined, ...counted].some((condition) => ageOf(object, condition) === 'stale')
}

function apply(rule: ReadyRule, programs: Programs, object: KubeObject): Verdict {
  if (isStale(rule, object)) return unobserved(object)
  const variables = forCel(object) as object
  const holding = new Set<string>()
  for (const name of EXPRESSIONS) {
    try {
      const value = programs[name]?.(variables) ?? false
      if (typeof value !== 'boolean') throw new Error('it gives neither true nor false')
      if (value) holding.add(name)
    } catch (error) {
      return waiting(`its rule's "${name}" cannot be evaluated: ${firstLineOf(error)}`)
    }
    if (holding.has('inProgress')) {
      return waiting(`its rule's "inProgress" is true: ${rule.inProgress}`)
    }
  }
  if (holding.size === 2) {
    return waiting(
      'its rule\'s "current" and "failed" are both true, as while a condition is absent',
    )
  }
  if (holding.has('failed')) {
    return failed(
      `its rule's "failed" is true: ${rule.failed}`,
      JSON.stringify(object.status ?? null),
    )
  }
  return holding.has('current')
    ? readyBy(object, [], 'its rule\'s "current" is true')
    : waiting(`its rule's "current" is false: ${rule.current}`)
}

/** Throws a `Refusal` for an expression that is no sound CEL. */
export async function compile(rule: ReadyRule): Promise<(object: KubeObject) => Verdict> {
  const { Environment } = await import('@marcbachmann/cel-js')
  const options = {
    unlistedVariablesAreDyn: true,
    enableOptionalTypes: true,
    homogeneousAggregateLiterals: false,
  }
  const environment = new Environment(options)
  const programs: Programs = {}
  for (const name of EXPRESSIONS) {
    const source = rule[name]
    if (source === undefined) continue
    const { error, type = 'dyn' } = environment.check(source)
    const problem = error
      ? firstLineOf(error)
      : !['bool', 'dyn'].includes(type) && `it gives a ${type}`
    if (problem) {
      throw new Refusal(
        `"ready-rules": "${name}" of ${rule.kind ?? rule.apiVersion} is no CEL expression for true or false (${problem}). Write one such as status.phase == 'Ready'.`,
      )
    }
    programs[name] = environment.parse(source) as Program
  }
  return (object) => apply(rule, programs, object)
}
