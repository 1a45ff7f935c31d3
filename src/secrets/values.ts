// Which of a chart's values are secret.
import type { ReleaseSettings, ValueSource } from '../release/settings.ts'
import { MARK } from '../release/storage/history/labels.ts'
import type { StoredValues } from '../runtime/log.ts'
import { leavesOf, parseYaml, valueAt } from '../runtime/yaml.ts'
import { secretPathsIn } from './path-labels.ts'
import { randomWordsIn } from './pieces.ts'
import type { Certainty } from './redactor.ts'

function documentsOf(sources: ValueSource[], scalars: 'typed' | 'verbatim' = 'typed'): unknown[] {
  return sources.flatMap(({ text }) => {
    try {
      return parseYaml(text ?? '', scalars)
    } catch {
      // Secret values were checked on input. Of the others, Helm decides.
      return []
    }
  })
}

/** Both as they were written and as Helm reads them, since `0x1F` comes out as 31. */
export function secretValuesIn(values: ValueSource[]): unknown[] {
  const sources = values.filter(({ isSecret }) => isSecret)
  return [documentsOf(sources), documentsOf(sources, 'verbatim')]
}

/** Of a value without quotes, YAML may take a part for a comment, a tag, an anchor or a key. */
export function wordsLostToYaml(values: ValueSource[]): string[] {
  return values
    .flatMap(({ text = '', isSecret }) => (isSecret ? text.split('\n') : []))
    .flatMap((line) => randomWordsIn(/^\s*[^\s#].*?: (.*)/.exec(line)?.[1] ?? ''))
}

/** The keys of a path such as `users[0].key`. */
function keysOf(path: string): string[] {
  return (path.match(/(?:\\.|[^.[\]\\])+/g) ?? []).map((key) => key.replace(/\\(.)/g, '$1'))
}

type Given = Pick<ReleaseSettings, 'values' | 'set' | 'setString' | 'secretSet'>

function givenSecretPaths({ values, secretSet }: Given): string[][] {
  const documents = documentsOf(values.filter(({ isSecret }) => isSecret))
  return [
    ...documents.flatMap((document) => [...leavesOf(document)].map(([path]) => path)),
    ...secretSet.map(({ path }) => keysOf(path)),
  ].filter((path) => path.length > 0)
}

/** The values that the inputs give in the open, as text. */
export function plainValuesIn({ values, set, setString }: Given): Set<string> {
  const documents = documentsOf(values.filter(({ isSecret }) => !isSecret))
  return new Set([
    ...[...leavesOf(documents)].map(([, value]) => String(value)),
    ...[...set, ...setString].map(({ value }) => value),
  ])
}

function valuesIn(config: unknown, { except }: { except: Set<string> }): unknown[] {
  return [...leavesOf(config)].flatMap(([, value]) => (except.has(String(value)) ? [] : [value]))
}

/** What a stored revision's own record says was secret, but for what is `plain` by now. */
export function secretsInRecord(
  { config, labels = {} }: StoredValues,
  plain: Set<string>,
): Record<Certainty, unknown[]> {
  const paths = secretPathsIn(labels, config)
  if (Array.isArray(paths)) {
    const marked = paths.map((path) => valueAt(config, path))
    return { certain: valuesIn(marked, { except: plain }), possible: [] }
  }
  // A record of steady-helm's may have had secrets, even if it does not say which.
  const isUnknown = paths === 'all' || MARK in labels
  return { certain: [], possible: isUnknown ? valuesIn(config, { except: plain }) : [] }
}

/**
 * What only the merged values of revisions reveal, the newest first: what a secret value was in
 * earlier ones, and with `isOpaque` what a plugin may have decrypted.
 */
export function secretsInStored(
  configs: unknown[],
  given: Given & { isOpaque: boolean },
): Record<Certainty, unknown[]> {
  const paths = givenSecretPaths(given)
  const atSecretPaths = paths.map((path) => configs.map((config) => valueAt(config, path)))
  // A value that the newest no longer has may have been a secret one that plain Helm deployed.
  const [newest, ...earlier] = configs
  const dropped = earlier
    .flatMap((config) => [...leavesOf(config)])
    .filter(([path]) => paths.length > 0 && valueAt(newest, path) === undefined)
    .map(([, value]) => value)
  const decrypted = given.isOpaque ? valuesIn(configs, { except: plainValuesIn(given) }) : []
  return { certain: atSecretPaths, possible: [dropped, decrypted] }
}

/** The secret paths of a new revision: those of the inputs, and those that it reuses. */
export function secretPathsOf(
  next: StoredValues,
  previous: StoredValues | undefined,
  given: Given & { isOpaque: boolean },
): string[][] | 'all' {
  if (given.isOpaque) return 'all'
  const plain = plainValuesIn(given)
  const { certain, possible } = secretsInRecord(previous ?? {}, plain)
  const earlier = new Set([...certain, ...possible])
  const reused = [...leavesOf(next.config)].filter(([, value]) => earlier.has(value))
  return [...givenSecretPaths(given), ...reused.map(([path]) => path)]
}
