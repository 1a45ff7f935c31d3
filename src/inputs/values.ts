import { existsSync, statSync } from 'node:fs'
import type { ValueSource } from '../release/settings.ts'
import { messageOf } from '../runtime/errors.ts'
import { isTree, parseYaml, readText, YamlLimit } from '../runtime/yaml.ts'
import { fileNames, isUrl } from './files.ts'
import { type InputReader, MIB } from './reader.ts'
import type { InputName } from './table.ts'

const LARGEST_FILE = 16 * MIB

function check(
  reader: InputReader,
  input: InputName,
  source: ValueSource,
  isFile: boolean,
): ValueSource[] {
  const where = isFile ? `names ${source.name}, which ` : ''
  const complain = (problem: string): never[] => reader.complain(input, where + problem) ?? []
  let documents: unknown[]
  try {
    documents = parseYaml(source.text ?? '').filter(
      (document) => document !== null && document !== undefined,
    )
  } catch (error) {
    if (error instanceof YamlLimit) {
      return complain(`is too large: ${error.message}. Use fewer nested aliases`)
    }
    if (/^\s*[\w.[\]-]+=/m.test(source.text ?? '')) documents = [source.text]
    // Helm may accept a file that this parser does not. But it would quote a secret one in its
    // error.
    else {
      return isFile && !source.isSecret
        ? [source]
        : complain(`is not valid YAML: ${messageOf(error)}. Fix that line`)
    }
  }
  const isAssignment = (text: string): boolean => /^\s*(--set\S* +)?[\w.[\]\\/-]+\s*=/m.test(text)
  if (
    documents.some((document) =>
      isTree(document) ? Object.keys(document).some(isAssignment) : isAssignment(String(document)),
    )
  ) {
    return complain(
      `has key=value text, but takes YAML. Write "key: value"${source.isSecret ? '' : ', or use the "set" input'}`,
    )
  }
  if (!documents.every(isTree)) {
    return complain(
      `must be YAML of the form "key: value"${isFile ? '' : `. A file's path goes in "${source.isSecret ? 'secret-' : ''}value-files"`}`,
    )
  }
  return [source]
}

function readFiles(reader: InputReader, input: InputName, isSecret: boolean): ValueSource[] {
  return fileNames(reader, input).flatMap((name) => {
    const complain = (problem: string): never[] => reader.complain(input, problem) ?? []
    if (isUrl(name)) return [{ name, isSecret }]
    // What was meant for "secret-values" must not be echoed.
    if (isSecret && /[:=]/.test(name) && !existsSync(name)) {
      return complain('has a line that is not a path. Inline YAML goes in "secret-values"')
    }
    if (!existsSync(name)) {
      return complain(
        `names ${name}, which ${/[*?]/.test(name) ? 'matches no file' : 'does not exist'}. Check the path, and that there is a checkout of the repository`,
      )
    }
    if (statSync(name).size > LARGEST_FILE) {
      return complain(`names ${name}, which is larger than the limit of 16 MiB. Make it smaller`)
    }
    try {
      return check(
        reader,
        input,
        { name, isSecret, text: readText(name).replaceAll('\r\n', '\n') },
        true,
      )
    } catch (error) {
      return complain(`names ${name}, which cannot be read: ${messageOf(error)}`)
    }
  })
}

function readInline(reader: InputReader, input: InputName, isSecret: boolean): ValueSource[] {
  const text = reader.block(input)
  return text === undefined
    ? []
    : check(reader, input, { name: `"${input}"`, isSecret, text }, false)
}

/** Also for an action that applies no values, since its pods may still print them. */
export function readInlineSecrets(reader: InputReader): ValueSource[] {
  return readInline(reader, 'secret-values', true)
}

/** In rising order of precedence. */
export function readValues(reader: InputReader): ValueSource[] {
  return [
    ...readFiles(reader, 'value-files', false),
    ...readFiles(reader, 'secret-value-files', true),
    ...readInline(reader, 'values', false),
    ...readInlineSecrets(reader),
  ]
}
