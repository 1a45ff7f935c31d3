// `ready-rules`: CEL expressions in the form of Flux's `healthCheckExprs`.
import { groupOf, type KubeObject } from '../../kube/object.ts'
import { messageOf, Refusal } from '../../runtime/errors.ts'
import { isTree } from '../../runtime/yaml.ts'
import type { Verdict } from '../verdict.ts'
import { checkCustom } from './custom.ts'
import { ageOf, hasOnlyStaleConditions, readyBy, unobserved } from './generation.ts'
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
  const isOwn = ({ kind }: ReadyRule): boolean => kind?.toLowerCase() === object.kind.toLowerCase()
  return ofGroup.find(isOwn) ?? ofGroup.find(({ kind }) => !kind)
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

/** The conditions that the expression names count, or all if it names none. */
function isStale(object: KubeObject, source = ''): boolean {
  if (!source.includes('conditions')) return ageOf(object) === 'stale'
  const all = [...conditionsOf(object.status).values()]
  const named = all.filter(
    ({ type }) => source.includes(`'${type}'`) || source.includes(`"${type}"`),
  )
  const counted = named.length > 0 || /\.type\s*(==|in\b)/.test(source) ? named : all
  return (
    [undefined, ...counted].some((condition) => ageOf(object, condition) === 'stale') ||
    (all.length === 0 && hasOnlyStaleConditions(object))
  )
}

/** The usual form of a published rule. It is true too while there is no such condition. */
const ALL_OF_TYPE =
  /^status\.conditions\.filter\(\w+,\w+\.type==['"](\w+)['"]\)\.all\(\w+,\w+\.status==['"]True['"]\)$/

function byCurrent({ current }: ReadyRule, object: KubeObject): Verdict {
  const type = ALL_OF_TYPE.exec(current.replace(/\s/g, ''))?.[1]
  return type && !conditionsOf(object.status).has(type)
    ? waiting(`its controller has not reported ${type} yet`)
    : readyBy(object, [], 'its rule\'s "current" is true')
}

/** With the controller's own words, if it has any. */
function explained(message: string, object: KubeObject): string {
  const usual = checkCustom(object)
  return ['waiting', 'failed'].includes(usual.state) ? `${message}; ${usual.message}` : message
}

function apply(rule: ReadyRule, programs: Programs, object: KubeObject): Verdict {
  if (isStale(object, rule.current)) return unobserved(object)
  const variables = forCel(object) as object
  const holding = new Set<string>()
  const told = (name: (typeof EXPRESSIONS)[number]): string =>
    explained(`its rule's "${name}" is ${holding.has(name)}: ${rule[name]}`, object)
  for (const name of EXPRESSIONS) {
    try {
      const value = programs[name]?.(variables) ?? false
      if (typeof value !== 'boolean') throw new Error('it gives neither true nor false')
      if (value) holding.add(name)
    } catch (error) {
      return waiting(`its rule's "${name}" cannot be evaluated: ${firstLineOf(error)}`)
    }
    if (holding.has('inProgress')) return waiting(told('inProgress'))
  }
  if (holding.size === 2) {
    return waiting(
      'its rule\'s "current" and "failed" are both true, as while a condition is absent',
    )
  }
  if (holding.has('current')) return byCurrent(rule, object)
  if (!holding.has('failed')) return waiting(told('current'))
  return isStale(object, rule.failed)
    ? unobserved(object)
    : failed(told('failed'), JSON.stringify(object.status ?? null))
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
