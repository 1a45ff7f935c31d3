// The part of JSONPath that a CRD's printer columns use. Pure.
import { isTree } from '../runtime/yaml.ts'

const STEP =
  /\.((?:\\.|[^.[\\])+)|\['([^']*)'\]|\[(-?\d+):?\]|\[(\*)\]|\[\?\(\s*@\.(\w+)\s*==\s*["']([^"']*)["']\s*\)\]|\.(?=\[)/gy

const entriesOf = (value: unknown): unknown[] =>
  value && typeof value === 'object' ? Object.values(value) : []

function follow(
  value: unknown,
  [step, dotted, quoted, index, all, key, wanted]: string[],
): unknown[] {
  const name = dotted?.replaceAll('\\', '') ?? quoted
  if (step === '.') return [value]
  if (all ?? name === '*') return entriesOf(value)
  if (index) return [entriesOf(value).at(Number(index))]
  if (key) return entriesOf(value).filter((item) => isTree(item) && item[key] === wanted)
  return isTree(value) && name && Object.hasOwn(value, name) ? [value[name]] : []
}

/** Every value that the path leads to. Undefined for a path of another form. */
export function valuesAt(root: unknown, path: string): unknown[] | undefined {
  const steps = [...path.matchAll(STEP)]
  if (steps.map(([step]) => step).join('') !== path) return undefined
  return steps
    .reduce((values, step) => values.flatMap((value) => follow(value, step)), [root])
    .filter((value) => value !== undefined && value !== null)
}
