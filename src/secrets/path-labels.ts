// Which of a revision's values were secret, as labels of its record: hashes of their paths, and
// nothing of the values. Helm hands labels on, also in a rollback and a plain `helm upgrade`. Pure.
import { shortHash } from '../runtime/hash.ts'
import { leavesOf } from '../runtime/yaml.ts'

type Labels = Record<string, string>

/** How many numbered labels hold the hashes, or `all`. */
const COUNT = 'steady-helm/secret-paths'
const HASHES_PER_LABEL = 7
const MOST_LABELS = 50

const hashOf = (path: string[]): string => shortHash(JSON.stringify(path))

/** With `all`, any value may be secret. */
export function labelsOfSecretPaths(paths: string[][] | 'all'): Labels {
  const hashes = paths === 'all' ? [] : [...new Set(paths.map(hashOf))].sort()
  const count = Math.ceil(hashes.length / HASHES_PER_LABEL)
  if (paths === 'all' || count > MOST_LABELS) return { [COUNT]: 'all' }
  const numbered = Array.from({ length: count }, (_, index): [string, string] => [
    `${COUNT}-${index + 1}`,
    hashes.slice(index * HASHES_PER_LABEL, (index + 1) * HASHES_PER_LABEL).join('.'),
  ])
  return { [COUNT]: `${count}`, ...Object.fromEntries(numbered) }
}

/** The paths in `config` that the labels mark as secret. Nothing if they do not say. */
export function secretPathsIn(labels: Labels, config: unknown): string[][] | 'all' | undefined {
  const count = labels[COUNT]
  if (count === undefined || count === 'all') return count
  // Those beyond the count were handed on from an earlier revision.
  const numbers = Array.from({ length: Math.min(Number(count), MOST_LABELS) }, (_, at) => at + 1)
  const hashes = new Set(numbers.flatMap((number) => labels[`${COUNT}-${number}`]?.split('.')))
  const paths = hashes.size > 0 ? [...leavesOf(config)].map(([path]) => path) : []
  return paths.filter((path) => hashes.has(hashOf(path)))
}
