import { isDeepStrictEqual } from 'node:util'
import { structuredPatch } from 'diff'
import { isImagePath } from '../kube/images.ts'
import type { KubeObject } from '../kube/object.ts'
import { CORE, isA } from '../kube/resource.ts'
import type { Difference } from '../release/plan/diff.ts'
import type { Change } from '../release/outcome.ts'
import type { Secrets } from '../runtime/log.ts'
import { formatYaml, isTree, leavesOf, valueAt } from '../runtime/yaml.ts'
import { mayNameSecret } from '../secrets/pieces.ts'

// Beyond this many edited lines, finding the shortest diff takes too long and nobody would read it.
const MOST_EDITS = 5000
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
 * stands in the place of a secret.
 */
function mayBeSecretByHand(
  { before, stated }: Difference,
  path: string[],
  secrets: Secrets,
): boolean {
  const leaf = valueAt(before, path)
  if (!stated || typeof leaf !== 'string' || leaf === valueAt(stated, path)) return false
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

/** One side of a diff, in which a secret shows only as changed or not. */
function textOf(side: Side, secrets: Secrets): string {
  const { object, other, label } = side
  if (!object) return ''
  const masked = mapLeaves(object, (leaf, path) => {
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
  return formatYaml(masked)
}

/** With `isOpaque`, every field but names and images is treated as a secret. */
export function withDiff(difference: Difference, secrets: Secrets, isOpaque: boolean): Change {
  const { change, before, after } = difference
  const mayBeSecret = (path: string[]): boolean =>
    isOpaque || mayBeSecretByHand(difference, path, secrets)
  const fields = [...leavesOf([before, after])].flatMap(([path]) => path)
  secrets.show([...new Set(fields)].map((field) => `${field}:`))
  const old = textOf({ object: before, other: after, label: 'before', mayBeSecret }, secrets)
  const fresh = textOf(
    { object: after, other: before, label: 'changed', mayBeSecret: () => isOpaque },
    secrets,
  )
  const patch = structuredPatch('', '', old, fresh, undefined, undefined, {
    context: 3,
    maxEditLength: MOST_EDITS,
  })
  const hunks = patch?.hunks.map(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ])
  return {
    ...change,
    diff: hunks ? hunks.flat().join('\n') : `(more than ${MOST_EDITS} lines differ)`,
  }
}
