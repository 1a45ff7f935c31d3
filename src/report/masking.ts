// The two sides of a diff, in which a secret shows only as changed or not.
import { isDeepStrictEqual } from 'node:util'
import { isImagePath } from '../kube/images.ts'
import type { KubeObject } from '../kube/object.ts'
import { CORE, isA } from '../kube/resource.ts'
import type { Difference } from '../release/plan/diff.ts'
import type { Secrets } from '../runtime/log.ts'
import { isTree, leavesOf, valueAt } from '../runtime/yaml.ts'
import { mayNameSecret } from '../secrets/pieces.ts'

const LOGIN = /:[^\s:@]+@/
const IDENTITY = /^(apiVersion|kind|metadata\.(name|namespace))$/

function mapLeaves(
  value: unknown,
  change: (leaf: unknown, path: string[]) => unknown,
  path: string[] = [],
): unknown {
  if (Array.isArray(value)) {
    return value.map((item, index) => mapLeaves(item, change, [...path, String(index)]))
  }
  if (isTree(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change, [...path, key])]),
    )
  }
  return change(value, path)
}

/**
 * The redactor knows no value that was set by hand. One may be secret if its name says so, or if it
 * stands in the place of a secret. Any that an adopted object is to lose may be its owner's secret.
 */
function mayBeSecretByHand(
  { before, stated, change }: Difference,
  path: string[],
  secrets: Secrets,
): boolean {
  const leaf = valueAt(before, path)
  if (!stated || typeof leaf !== 'string' || leaf === valueAt(stated, path)) return false
  if (change.adoptedFrom) return true
  const parent = valueAt(stated, path.slice(0, -1))
  const replaced = Array.isArray(parent) ? parent : valueAt(stated, path)
  const siblings = ['name', `${Number(path.at(-1)) - 1}`].map((key) =>
    valueAt(before, [...path.slice(0, -1), key]),
  )
  const names = [path.at(-1), ...siblings, leaf]
  return (
    LOGIN.test(leaf) ||
    mayNameSecret(names.join(' ')) ||
    [...leavesOf(replaced)].some(([, value]) => secrets.redact(String(value)) !== String(value))
  )
}

interface Side {
  object: KubeObject | undefined
  other: KubeObject | undefined
  label: string
  mayBeSecret(path: string[]): boolean
}

function maskedSide(side: Side, secrets: Secrets): unknown {
  const { object, other, label } = side
  if (!object) return undefined
  return mapLeaves(object, (leaf, path) => {
    const counterpart = valueAt(other, path)
    const mask = `(hidden${other && !isDeepStrictEqual(leaf, counterpart) ? `, ${label}` : ''})`
    const isData = isA(CORE.Secret, object) && (path[0] === 'data' || path[0] === 'stringData')
    if (
      isData ||
      (side.mayBeSecret(path) && !IDENTITY.test(path.join('.')) && !isImagePath(path))
    ) {
      return mask
    }
    const text = String(leaf)
    const shown = secrets.redact(text)
    if (shown === text) return leaf
    return other && leaf !== counterpart && shown === secrets.redact(String(counterpart))
      ? `${shown} ${mask}`
      : shown
  })
}

export interface Sides {
  before: unknown
  after: unknown
}

/** With `isOpaque`, every field but names and images is treated as a secret. */
export function masked(difference: Difference, secrets: Secrets, isOpaque: boolean): Sides {
  const { before, after } = difference
  const mayBeSecret = (path: string[]): boolean =>
    isOpaque || mayBeSecretByHand(difference, path, secrets)
  const fields = [...leavesOf([before, after])].flatMap(([path]) => path)
  secrets.show([...new Set(fields)].map((field) => `${field}:`))
  return {
    before: maskedSide({ object: before, other: after, label: 'before', mayBeSecret }, secrets),
    after: maskedSide(
      { object: after, other: before, label: 'changed', mayBeSecret: () => isOpaque },
      secrets,
    ),
  }
}
