import { existsSync, statSync } from 'node:fs'
import { typeOf } from '../kube/object.ts'
import { EXPRESSIONS, type ReadyRule } from '../readiness/rules/user-rules.ts'
import { messageOf } from '../runtime/errors.ts'
import { nearest } from '../runtime/nearest.ts'
import { isTree, parseYaml, readText, valueAt } from '../runtime/yaml.ts'
import { pathFrom } from './files.ts'
import type { InputReader } from './reader.ts'

const KEYS = ['apiVersion', 'kind', ...EXPRESSIONS]
// They go into the journal.
const LARGEST_FILE = 128 * 1024

function textOf(reader: InputReader, input: string): string {
  if (/\n|^[[{]|:\s/.test(input.trim())) return input
  const path = pathFrom(reader.folder, input.trim())
  if (!existsSync(path)) {
    throw new Error(
      `${path} does not exist. Check the path, and that there is a checkout of the repository`,
    )
  }
  if (statSync(path).size > LARGEST_FILE) {
    throw new Error(`${path} is larger than the limit of 128 KiB`)
  }
  return readText(path)
}

function problemWith(entry: unknown): string | undefined {
  if (!isTree(entry)) return 'is no mapping of "apiVersion", "kind" and "current"'
  const unknown = Object.keys(entry).find((key) => !KEYS.includes(key))
  if (unknown !== undefined) {
    const meant = nearest(unknown, KEYS)
    return `has the key "${unknown}". ${meant ? `Write "${meant}"` : `It takes ${KEYS.join(', ')}`}`
  }
  const missing = ['apiVersion', 'current'].find((key) => !entry[key])
  if (missing) return `lacks "${missing}"`
  const odd = KEYS.find((key) => entry[key] && typeof entry[key] !== 'string')
  if (odd) return `has a "${odd}" that YAML does not read as text. Put it in quotes`
  return /^(v1|[\w.-]+\/\w+)$/.test(entry.apiVersion as string)
    ? undefined
    : 'has an "apiVersion" without a version. Write it as in the manifest, such as example.com/v1'
}

/** A list, one rule, or what holds `healthCheckExprs`, such as a whole Kustomization of Flux. */
export function readReadyRules(reader: InputReader): ReadyRule[] {
  const input = reader.block('ready-rules')
  let documents: unknown[]
  try {
    documents = input === undefined ? [] : parseYaml(textOf(reader, input), 'verbatim')
  } catch (error) {
    return reader.complain('ready-rules', `cannot be read: ${messageOf(error)}`) ?? []
  }
  const entries = documents.flatMap(
    (one) =>
      valueAt(one, ['spec', 'healthCheckExprs']) ?? valueAt(one, ['healthCheckExprs']) ?? one ?? [],
  )
  const rules = new Map<string, ReadyRule>()
  for (const [index, entry] of entries.entries()) {
    const complain = (problem: string): undefined =>
      reader.complain('ready-rules', `has an entry (number ${index + 1}) that ${problem}`)
    const problem = problemWith(entry)
    if (problem) complain(problem)
    else {
      const given = Object.entries(entry as Record<string, string | null>).filter(([, text]) =>
        text?.trim(),
      )
      const rule = Object.fromEntries(
        given.map(([key, text]) => [key, text?.trim()]),
      ) as unknown as ReadyRule
      const subject = typeOf({ kind: '*', ...rule })
      if (rules.has(subject)) complain(`is a second rule for ${subject}. Keep one`)
      rules.set(subject, rule)
    }
  }
  return [...rules.values()]
}
