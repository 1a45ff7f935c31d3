// The single edits between two versions of an object, named so that they compare across objects.
import { isDeepStrictEqual } from 'node:util'
import { fieldOf } from '../release/drift/content.ts'
import { isTree } from '../runtime/yaml.ts'
import type { Sides } from './masking.ts'

export interface Edit extends Sides {
  field: string
}

// The way to a label, a pod or its only container differs from object to object.
const WAY_THERE = /^(.*\.metadata\.|.*\.containers\[\]\.|.*\.template\.spec\.|\.)/

/** By their step in a path: the fields of a map, or the items of a list if each has its own name. */
function partsOf(value: unknown): Map<string, unknown> | undefined {
  if (isTree(value)) return new Map(Object.entries(value).map(([key, part]) => [`.${key}`, part]))
  if (!Array.isArray(value)) return undefined
  const named = value.filter((item) => typeof fieldOf(item, 'name') === 'string')
  const parts = new Map(named.map((item: { name: string }) => [`[${item.name}]`, item]))
  return parts.size === value.length ? parts : undefined
}

/** Nothing for two values that can only be compared whole. */
function pairUp({ before, after }: Sides): Map<string, Sides> | undefined {
  const [old, fresh] = [partsOf(before), partsOf(after)]
  if (!old || !fresh || isTree(before) !== isTree(after)) return undefined
  const steps = [...old.keys(), ...fresh.keys()]
  return new Map(steps.map((step) => [step, { before: old.get(step), after: fresh.get(step) }]))
}

function pathTo(step: string, path: string, pairs: Map<string, Sides>): string {
  return path + (path.endsWith('.containers') && pairs.size === 1 ? '[]' : step)
}

function editAt(path: string, { before, after }: Sides): Edit {
  return { field: path.replace(WAY_THERE, ''), before, after }
}

export function editsBetween(sides: Sides, path = ''): Edit[] {
  if (isDeepStrictEqual(sides.before, sides.after)) return []
  const pairs = pairUp(sides)
  if (!pairs) return [editAt(path, sides)]
  return [...pairs].flatMap(([step, pair]) => editsBetween(pair, pathTo(step, path, pairs)))
}

/** Both versions, without the fields of the edits that `isLeftOut` picks. */
export function withoutEdits(sides: Sides, isLeftOut: (edit: Edit) => boolean, path = ''): Sides {
  if (isDeepStrictEqual(sides.before, sides.after)) return sides
  const pairs = pairUp(sides)
  if (!pairs) {
    return isLeftOut(editAt(path, sides)) ? { before: undefined, after: undefined } : sides
  }
  const rest = new Map(
    [...pairs].map(([step, pair]) => [
      step,
      withoutEdits(pair, isLeftOut, pathTo(step, path, pairs)),
    ]),
  )
  const rebuilt = (side: keyof Sides): unknown => {
    const entries = [...(partsOf(sides[side])?.keys() ?? [])]
      .map((step): [string, unknown] => [step.slice(1), rest.get(step)?.[side]])
      .filter(([, part]) => part !== undefined)
    return isTree(sides[side]) ? Object.fromEntries(entries) : entries.map(([, part]) => part)
  }
  return { before: rebuilt('before'), after: rebuilt('after') }
}
