import { isDeepStrictEqual } from 'node:util'
import { structuredPatch } from 'diff'
import type { KubeObject } from '../kube/object.ts'
import { CORE, isA } from '../kube/resource.ts'
import type { Difference } from '../release/plan/diff.ts'
import type { Change } from '../release/outcome.ts'
import type { Secrets } from '../runtime/log.ts'
import { formatYaml, isTree, valueAt } from '../runtime/yaml.ts'

// Beyond this many edited lines, finding the shortest diff takes too long and nobody would read it.
const MOST_EDITS = 5000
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

/** One side of a diff, in which a secret shows only as changed or not. */
function textOf(
  object: KubeObject | undefined,
  other: KubeObject | undefined,
  label: string,
  secrets: Secrets,
  isOpaque: boolean,
): string {
  if (!object) return ''
  const masked = mapLeaves(object, (leaf, path) => {
    const counterpart = valueAt(other, path)
    const mask = `(hidden${other && !isDeepStrictEqual(leaf, counterpart) ? `, ${label}` : ''})`
    const isData = isA(CORE.Secret, object) && (path[0] === 'data' || path[0] === 'stringData')
    if (isData || (isOpaque && !IDENTITY.test(path.join('.')))) return mask
    const text = String(leaf)
    const shown = secrets.redact(text)
    if (shown === text) return leaf
    return other && leaf !== counterpart && shown === secrets.redact(String(counterpart))
      ? `${shown} ${mask}`
      : shown
  })
  return formatYaml(masked)
}

/** With `isOpaque`, every field is treated as a secret. */
export function withDiff(
  { change, before, after }: Difference,
  secrets: Secrets,
  isOpaque: boolean,
): Change {
  const [old, fresh] = [
    textOf(before, after, 'before', secrets, isOpaque),
    textOf(after, before, 'changed', secrets, isOpaque),
  ]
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
