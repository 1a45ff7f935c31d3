import { readFileSync } from 'node:fs'
import yaml from 'js-yaml'
import { messageOf } from './errors.ts'

export type Tree = Record<string, unknown>

/** Its message never quotes the source, which may be secret. */
class YamlError extends Error {}

export class YamlLimit extends YamlError {}

const MAX_NODES = 2_000_000
const MAX_CHARACTERS = 64 * 2 ** 20
// The parser's own limits are within reach of a large values file or a deep CRD.
const LIMITS = { maxDepth: 500, maxTotalMergeKeys: MAX_NODES }

// Helm reads YAML 1.1, where `yes` is a boolean and `0755` is octal.
const TRUE = /^(y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/
const FALSE = /^(n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/
const INTEGER = /^[-+]?(0b[01_]+|0o?[0-7_]+|0x[\da-fA-F_]+|\d[\d_]*)$/

function toInteger(text: string): number {
  const digits = text.replace(/[-+_]/g, '')
  return (
    (text.startsWith('-') ? -1 : 1) *
    (/^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits))
  )
}

export function scalar(
  name: string,
  resolve: (text: string) => boolean,
  construct?: (text: string) => unknown,
): yaml.Type {
  return new yaml.Type(`tag:yaml.org,2002:${name}`, { kind: 'scalar', resolve, construct })
}

export const MERGE = scalar('merge', (text) => text === '<<')
const ANY_TAG = (['scalar', 'sequence', 'mapping'] as const).map(
  (kind) => new yaml.Type('', { kind, multi: true }),
)

const SCHEMAS = {
  typed: yaml.CORE_SCHEMA.extend({
    implicit: [
      MERGE,
      scalar('bool', (text) => TRUE.test(text) || FALSE.test(text), TRUE.test.bind(TRUE)),
      scalar('int', INTEGER.test.bind(INTEGER), toInteger),
    ],
    explicit: ANY_TAG,
  }),
  verbatim: yaml.FAILSAFE_SCHEMA.extend({ implicit: [MERGE], explicit: ANY_TAG }),
}

export function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function checkExpansion(documents: unknown[]): void {
  const pending: unknown[] = [documents]
  for (let nodes = 0, characters = 0; pending.length > 0;) {
    const node = pending.pop()
    if (typeof node !== 'object' || node === null) continue
    for (const child of Object.values(node)) {
      if (++nodes > MAX_NODES) {
        throw new YamlLimit(`its aliases expand to more than the limit of ${MAX_NODES} values`)
      }
      if (typeof child === 'string') characters += child.length
      if (characters > MAX_CHARACTERS) {
        throw new YamlLimit('its aliases expand to more than the limit of 64 MiB')
      }
      pending.push(child)
    }
  }
}

/**
 * Every document in the text: `typed` as Helm types it, or `verbatim` with each scalar left as it
 * was written.
 */
export function parseYaml(text: string, scalars: keyof typeof SCHEMAS = 'typed'): unknown[] {
  return loadYaml(text, { schema: SCHEMAS[scalars], json: true })
}

/** Every document in the text, within the limits, and with errors that quote none of it. */
export function loadYaml(text: string, options: yaml.LoadOptions): unknown[] {
  let documents: unknown[]
  try {
    documents = yaml.loadAll(text, undefined, { ...options, ...LIMITS })
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw new YamlError(messageOf(error))
    // The few reasons that quote the source do so after a colon or in quotes.
    const line = (error.mark as yaml.Mark | undefined)?.line ?? 0
    throw new (/exceeded max/.test(error.reason) ? YamlLimit : YamlError)(
      `${error.reason.replace(/(:| "| !<).*/s, '')} at line ${line + 1}`,
    )
  }
  checkExpansion(documents)
  return documents
}

export function formatYaml(value: unknown): string {
  return yaml.dump(value, { sortKeys: true, lineWidth: -1, noRefs: true, skipInvalid: true })
}

/** Each scalar in a value, with the keys that lead to it. */
export function* leavesOf(value: unknown, path: string[] = []): Generator<[string[], unknown]> {
  if (typeof value !== 'object' || value === null) yield [path, value]
  else for (const [key, child] of Object.entries(value)) yield* leavesOf(child, [...path, key])
}

export function valueAt(value: unknown, path: string[]): unknown {
  return path.reduce(
    (node, key) => (typeof node === 'object' && node !== null ? (node as Tree)[key] : undefined),
    value,
  )
}

/** Text as editors and shells save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const encoding =
    bytes[0] === 0xff && bytes[1] === 0xfe
      ? 'utf-16le'
      : bytes[0] === 0xfe && bytes[1] === 0xff
        ? 'utf-16be'
        : 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    throw new YamlError('it is not UTF-8 text, so save it as UTF-8')
  }
}

export function readText(path: string): string {
  return decodeText(readFileSync(path))
}
