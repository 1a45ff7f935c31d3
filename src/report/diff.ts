// The diffs of a dry run or a status: one for each object, and once what many objects share.
import { structuredPatch } from 'diff'
import { nameOf } from '../kube/object.ts'
import type { Change, Changes, SharedChange } from '../release/outcome.ts'
import type { Compared } from '../release/plan/diff.ts'
import type { Secrets } from '../runtime/log.ts'
import { formatYaml } from '../runtime/yaml.ts'
import { type Edit, editsBetween, withoutEdits } from './edits.ts'
import { masked, type Sides } from './masking.ts'

// Beyond this many edited lines, finding the shortest diff takes too long and nobody would read it.
const MOST_EDITS = 5000
const FEWEST_SHARING = 3

interface Shown extends Sides {
  change: Change
}

interface Shared {
  edit: Edit
  changes: Set<Change>
}

function diffOf({ before, after }: Sides): string {
  const [old = '', fresh = ''] = [before, after].map((side) => (side ? formatYaml(side) : ''))
  const patch = structuredPatch('', '', old, fresh, undefined, undefined, {
    context: 3,
    maxEditLength: MOST_EDITS,
  })
  const hunks = patch?.hunks.map(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ])
  return hunks ? hunks.flat().join('\n') : `(more than ${MOST_EDITS} lines differ)`
}

const keyOfEdit = ({ field, before, after }: Edit): string => formatYaml({ field, before, after })

/** Two hidden values look alike, whatever they are. Labels are hidden only when all else is too. */
const isComparable = (edit: Edit, key: string): boolean =>
  edit.field.startsWith('labels.') || !/\(hidden|\*\*\*/.test(key)

/** By the key of the edit. */
function findShared(all: Shown[]): Map<string, Shared> {
  const found = new Map<string, Shared>()
  for (const one of all.filter(({ before, after }) => before && after)) {
    for (const edit of editsBetween(one)) {
      const key = keyOfEdit(edit)
      if (!isComparable(edit, key)) continue
      const shared = found.get(key) ?? { edit, changes: new Set() }
      shared.changes.add(one.change)
      found.set(key, shared)
    }
  }
  return new Map([...found].filter(([, { changes }]) => changes.size >= FEWEST_SHARING))
}

/** The edits that the same objects share stand together. */
function describeShared(shared: Shared[]): SharedChange[] {
  const named = shared.map(({ edit, changes }) => ({ edit, objects: [...changes].map(nameOf) }))
  const diffOfEdit = ({ field, before, after }: Edit): string => {
    const asTree = (value: unknown): unknown => value !== undefined && { [field]: value }
    return diffOf({ before: asTree(before), after: asTree(after) }).replace(/^@@.*\n/, '')
  }
  return [...Map.groupBy(named, ({ objects }) => objects.join()).values()].map((alike) => ({
    objects: alike[0]?.objects ?? [],
    diff: alike.map(({ edit }) => diffOfEdit(edit)).join('\n'),
  }))
}

export function diffsOf(
  { differences, isOpaque }: Omit<Compared, 'result'>,
  secrets: Secrets,
): Pick<Changes, 'changes' | 'sharedChanges'> {
  const all = differences.map((one) => ({ change: one.change, ...masked(one, secrets, isOpaque) }))
  const shared = findShared(all)
  const sharing = new Set([...shared.values()].flatMap(({ changes }) => [...changes]))
  const changes = all.map(({ change, ...sides }): Change => {
    if (!sharing.has(change)) return { ...change, diff: diffOf(sides) }
    const own = withoutEdits(sides, (edit) => shared.has(keyOfEdit(edit)))
    return { ...change, diff: diffOf(sides), ownDiff: diffOf(own) }
  })
  return { changes, sharedChanges: describeShared([...shared.values()]) }
}
