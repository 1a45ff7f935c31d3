// The rule for the kinds of operator-table.ts.
import { valuesAt } from '../../kube/json-path.ts'
import type { KubeObject } from '../../kube/object.ts'
import type { Facts, Verdict } from '../verdict.ts'
import { checkCustom, preliminaries } from './custom.ts'
import { readyBy } from './generation.ts'
import { GLOO, OPERATORS, type Signs, type Values } from './operator-table.ts'
import { isBlank, noted, type Rule, text, waiting } from './status.ts'

function valuesOf(object: KubeObject, path: string): string[] {
  return (valuesAt(object, path) ?? []).map((value) =>
    typeof value === 'number' ? `${value}` : text(value),
  )
}

const isAmong = (pattern: string, value: string): boolean =>
  new RegExp(`^(?:${pattern})$`, 'i').test(value)

/** A path as people say it: `phase`, or `Ready` for a condition. */
const nameOfPath = (path: string): string =>
  path.replace(/^.*=="(\w+)"\)\](\.status)?/, '$1').replace(/^\.(status\.)?/, '')

function check({ ready, ifPresent, idle = {} }: Signs, object: KubeObject, facts?: Facts): Verdict {
  const found = (values: Values = {}): { told: string; isListed: boolean }[] =>
    Object.entries(values).flatMap(([path, pattern]) =>
      valuesOf(object, path).map((value) => ({
        told: `${nameOfPath(path)} is ${value}`,
        isListed: isAmong(pattern, value),
      })),
    )
  const rest = found(idle).find(({ isListed }) => isListed)
  const early = preliminaries(object) ?? (rest && noted(rest.told))
  if (early) return early
  const signs = [...found(ready), ...found(ifPresent)]
  const [usual, bad] = [checkCustom(object, facts), signs.find(({ isListed }) => !isListed)]
  // The conventions find the controller's own words for what is wrong.
  const words = usual.state === 'waiting' ? usual.message : text(object.status, 'reason')
  if (bad) {
    return waiting(words.includes(bad.told) ? words : [bad.told, words].filter(Boolean).join('; '))
  }
  if (usual.state === 'waiting') return usual
  const missing = Object.keys(ready ?? {}).find((path) => valuesOf(object, path).length === 0)
  if (missing) return waiting(`its controller has not reported ${nameOfPath(missing)} yet`)
  if (usual.state !== 'silent') return usual
  if (signs.length > 0) return readyBy(object, [], signs.map(({ told }) => told).join(', '))
  return isBlank(object.status) ? waiting('its controller has not reported yet') : usual
}

/** These get a status only in some versions, or once something refers to them. */
function checkIfReported(signs: Signs): Rule {
  return (object, facts) =>
    isBlank(object.status) ? checkCustom(object) : check(signs, object, facts)
}

const asPattern = (kinds: string): RegExp =>
  new RegExp(`^${kinds.replaceAll('.', '\\.').replaceAll('*', '[\\w.-]*')}$`)

export const OPERATOR_RULES: [RegExp, Rule][] = [
  ...OPERATORS.map(([kinds, signs]): [RegExp, Rule] => [
    asPattern(kinds),
    (object, facts) => check(signs, object, facts),
  ]),
  [asPattern('*.(gateway|gloo).solo.io'), checkIfReported(GLOO)],
]
