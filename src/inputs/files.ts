// The files that an input names, as people write lists of them.
import { existsSync, globSync, statSync } from 'node:fs'
import { parseYaml } from '../runtime/yaml.ts'
import type { InputReader } from './reader.ts'
import type { InputName } from './table.ts'

export const isUrl = (name: string): boolean => /^[a-z][\w+.-]+:\/\//i.test(name)

function namesIn(reader: InputReader, input: InputName): string[] {
  const text = reader.text(input) ?? ''
  if (text.startsWith('[') && globSync(text).length === 0 && !existsSync(text)) {
    try {
      const [list] = parseYaml(text, 'verbatim') as [unknown[]]
      if (list.every((name) => typeof name === 'string')) {
        return list.map((name) => name.trim()).filter(Boolean)
      }
    } catch {
      // Reported below.
    }
    return (
      reader.complain(
        input,
        'starts like a JSON array, but is not a list of paths. Write one path per line',
      ) ?? []
    )
  }
  const tidied = (name: string): string =>
    existsSync(name) ? name : name.replace(/^- +/, '').replace(/^(["'])(.*)\1$/, '$2')
  // A comma between braces belongs to a glob.
  return reader.lines(input).flatMap((line) =>
    existsSync(tidied(line))
      ? tidied(line)
      : line
          .split(/,(?![^{]*\})/)
          .map((name) => tidied(name.trim()))
          .filter(Boolean),
  )
}

/** A glob gives its files sorted by name. One that matches nothing is given as it is. */
export function fileNames(reader: InputReader, input: InputName): string[] {
  return namesIn(reader, input).flatMap((name) => {
    if (isUrl(name) || existsSync(name)) return [name]
    const files = globSync(name).filter((file) =>
      statSync(file, { throwIfNoEntry: false })?.isFile(),
    )
    return files.length > 0 ? files.sort() : [name]
  })
}
