// Values that reach the chart as something else than was written.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { ChartRequest } from '../../helm/arguments.ts'
import { type Release, templatesOf } from '../../helm/records.ts'
import { ignoring } from '../../kube/faults.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { isRefusal } from '../../runtime/errors.ts'
import { isTree, leavesOf, parseYaml, readText, type Tree, valueAt } from '../../runtime/yaml.ts'
import type { Session } from '../session.ts'
import type { ReleaseSettings, ValueSource } from '../settings.ts'
import { objectsOf, type Revision } from '../storage/history/revision.ts'
import { renderLike } from './render.ts'
import { reusesValues } from './values.ts'

const NAMES_SOMETHING =
  /(^| )(tag|version|ver|sha|hash|commit|build|revision|digest|release|id|account)s?( number)?$/

/** A number that stands for a name, and that a template prints differently. */
export interface NumericName {
  /** It begins with the number of the YAML document. */
  path: string[]
  written: string
}

function documentsIn(text: string | undefined, scalars?: 'verbatim'): unknown[] {
  try {
    return parseYaml(text ?? '', scalars)
  } catch {
    // Helm has accepted it all the same.
    return []
  }
}

/** The key of a value, or for an item of `env` the name beside it, as lower-case words. */
function wordsFor(documents: unknown[], path: string[]): string {
  const key = path.findLast((one) => !/^\d+$/.test(one))
  const name = key === 'value' ? valueAt(documents, [...path.slice(0, -1), 'name']) : key
  return String(name)
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[^a-z\d]+/gi, ' ')
    .toLowerCase()
}

/** Unquoted, `1.10` reaches a template as 1.1, and `12345678` as 1.2345678e+07. Pure. */
export function numericNamesIn(text: string | undefined): NumericName[] {
  const documents = documentsIn(text)
  const numbers = [...leavesOf(documents)].filter(
    ([path, value]) => typeof value === 'number' && NAMES_SOMETHING.test(wordsFor(documents, path)),
  )
  const verbatim = numbers.length > 0 ? documentsIn(text, 'verbatim') : []
  return numbers.flatMap(([path, value]) => {
    const written = String(valueAt(verbatim, path))
    return written === String(value) && Math.abs(Number(value)) < 1e6 ? [] : [{ path, written }]
  })
}

function withQuotes(text: string | undefined, names: NumericName[]): string {
  const documents = documentsIn(text)
  for (const { path, written } of names) {
    const parent = valueAt(documents, path.slice(0, -1)) as Tree
    parent[path.at(-1) as string] = written
  }
  return documents.map((document) => JSON.stringify(document)).join('\n---\n')
}

/** As parsed, since `1.2e+07` in a field that takes a number is the very number. */
function textOf({ objects, hooks }: Revision): string {
  const all = [...objects, ...objectsOf(hooks)]
  const secrets = all.filter((object) => isA(CORE.Secret, object))
  const decoded = secrets.flatMap(({ data }) =>
    Object.values(data ?? {}).map((value) => Buffer.from(String(value), 'base64').toString()),
  )
  return [JSON.stringify(all), ...decoded].join('\n')
}

/** The defaults of a chart in a local folder are the user's own writing too. */
function defaultsOf(settings: ReleaseSettings): ValueSource {
  const name = join(settings.chart, 'values.yaml')
  return { name, text: existsSync(name) ? readText(name) : undefined, isSecret: false }
}

/** One such number, and the file or input that has it. */
type Suspect = NumericName & { source: ValueSource }

/**
 * The chart may convert such a number rightly, or not use it, or a later file may override it. So
 * the chart is rendered again with quotes, to see whether what was written then shows more often.
 */
async function findMangled(
  session: Session,
  { request, next, sources }: { request: ChartRequest; next: Revision; sources: ValueSource[] },
  suspects: Suspect[],
): Promise<Suspect[]> {
  const { workspace } = session
  const [defaults, ...given] = sources.map((source, index) => {
    const names = suspects.filter((suspect) => suspect.source === source)
    return names.length > 0
      ? workspace.write(`quoted-${index}.yaml`, withQuotes(source.text, names))
      : undefined
  })
  const reused = reusesValues(session.settings)
    ? workspace.write('quoted-reused.json', JSON.stringify(next.release.config ?? {}))
    : undefined
  const valueFiles = [
    defaults,
    reused,
    ...request.valueFiles.map((file, index) => given[index] ?? file),
  ].filter((file) => file !== undefined)
  const quoted = await renderLike(session, { ...request, valueFiles }, next).catch(
    ignoring(isRefusal),
  )
  if (quoted) {
    const [asIs, asQuoted] = [textOf(next), textOf(quoted)]
    return suspects.filter(
      ({ written }) => asQuoted.split(written).length > asIs.split(written).length,
    )
  }
  // The chart insists on a number for at least one of them, and that one is meant as a number.
  if (suspects.length === 1) return []
  const half = Math.ceil(suspects.length / 2)
  const chart = { request, next, sources }
  const inFirstHalf = await findMangled(session, chart, suspects.slice(0, half))
  return [...inFirstHalf, ...(await findMangled(session, chart, suspects.slice(half)))]
}

async function mangledNumbers(
  session: Session,
  request: ChartRequest,
  next: Revision,
): Promise<string[]> {
  const sources = [defaultsOf(session.settings), ...session.settings.values]
  const suspects = sources.flatMap((source) =>
    numericNamesIn(source.text).map((name) => ({ ...name, source })),
  )
  if (suspects.length === 0) return []
  const mangled = await findMangled(session, { request, next, sources }, suspects)
  return mangled.map(({ path, written, source }) => {
    const value = `"${source.isSecret ? '…' : written}"`
    const line = /^\d+$/.test(path.at(-1) ?? '') ? `- ${value}` : `${path.at(-1)}: ${value}`
    return `${path.slice(1).join('.')} in ${source.name} is a number to YAML, and the chart does not render it as it is written. Put it in quotes: ${line}`
  })
}

/** The keys such as `image.tag` that are meant as a path, going by what the chart reads. Pure. */
export function keysMeantAsPaths(text: string | undefined, release: Release): string[] {
  const dotted = documentsIn(text)
    .flatMap((document) => (isTree(document) ? Object.keys(document) : []))
    .filter((key) => /^[\w-]+(\.[\w-]+)+$/.test(key))
  if (dotted.length === 0) return []
  const { values, metadata } = release.chart ?? {}
  const templates = [...templatesOf(release).values()].join('\n')
  const subcharts = metadata?.dependencies?.map(({ name, alias }) => alias ?? name) ?? []
  const isPath = (key: string): boolean => {
    const [first = ''] = key.split('.')
    if (valueAt(values, [key]) !== undefined || templates.includes(`"${key}"`)) return false
    return (
      isTree(values?.[first]) ||
      subcharts.includes(first) ||
      templates.includes(`.Values.${first}.`)
    )
  }
  return dotted.filter(isPath)
}

/** A problem, with the line to write, for each value that does not arrive as it was meant. */
export async function findMisreadValues(
  session: Session,
  request: ChartRequest,
  next: Revision,
): Promise<string[]> {
  const paths = session.settings.values.flatMap(({ name, text }) =>
    keysMeantAsPaths(text, next.release).map((key) => {
      const nested = key.split('.').reduceRight((inner, outer) => `{ ${outer}: ${inner} }`, '…')
      return `${key} in ${name} is one key with dots in its name, which the chart does not read. Nest it: ${nested.slice(2, -2)}`
    }),
  )
  return [...paths, ...(await mangledNumbers(session, request, next))]
}
