// Which of a chart's values are secret.
import type { ReleaseSettings, ValueSource } from '../release/settings.ts'
import { leavesOf, parseYaml, valueAt } from '../runtime/yaml.ts'
import { randomWordsIn } from './pieces.ts'
import type { Certainty } from './redactor.ts'

function documentsOf(sources: ValueSource[], scalars: 'typed' | 'verbatim' = 'typed'): unknown[] {
  return sources.flatMap(({ text }) => {
    try {
      return parseYaml(text ?? '', scalars)
    } catch {
      // Secret values were checked on input. Of the others, Helm is the judge.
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

/**
 * What only the merged values of revisions reveal, the newest first: what a secret value was in
 * earlier ones, and with `isOpaque` what a plugin may have decrypted.
 */
export function secretsInStored(
  configs: unknown[],
  given: Pick<ReleaseSettings, 'values' | 'set' | 'setString' | 'secretSet'> & {
    isOpaque: boolean
  },
): Record<Certainty, unknown[]> {
  const secret = documentsOf(given.values.filter(({ isSecret }) => isSecret))
  const plain = documentsOf(given.values.filter(({ isSecret }) => !isSecret))
  const paths = [
    ...secret.flatMap((document) => [...leavesOf(document)].map(([path]) => path)),
    ...given.secretSet.map(({ path }) => keysOf(path)),
  ]
  const atSecretPaths = paths
    .filter((path) => path.length > 0)
    .map((path) => configs.map((config) => valueAt(config, path)))
  // A value that the newest no longer has may have been a secret one.
  const [newest, ...earlier] = configs
  const dropped = earlier
    .flatMap((config) => [...leavesOf(config)])
    .filter(([path]) => paths.length > 0 && valueAt(newest, path) === undefined)
    .map(([, value]) => value)
  const known = new Set([
    ...[...leavesOf(plain)].map(([, value]) => String(value)),
    ...[...given.set, ...given.setString].map(({ value }) => value),
  ])
  const all = given.isOpaque ? [...leavesOf(configs)].map(([, value]) => value) : []
  const decrypted = all.filter((value) => !known.has(String(value)))
  return { certain: atSecretPaths, possible: [dropped, decrypted] }
}
