// The files that an input names, as people write lists of them.
import { existsSync, globSync, statSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { parseYaml } from '../runtime/yaml.ts'
import type { InputReader } from './reader.ts'
import type { InputName } from './table.ts'

export const isUrl = (name: string): boolean => /^[a-z][\w+.-]+:\/\//i.test(name)

/** A path as seen from the working directory. That of a helm-secrets URL counts too. */
export function pathFrom(folder: string, name: string): string {
  const [, scheme = '', path = name] = /^(secrets:\/\/)([^?:]+)$/.exec(name) ?? []
  return folder === '.' || isUrl(path) || isAbsolute(path) ? name : scheme + join(folder, path)
}

function namesIn(reader: InputReader, input: InputName): string[] {
  const exists = (name: string): boolean => existsSync(pathFrom(reader.folder, name))
  const text = reader.text(input) ?? ''
  if (
    text.startsWith('[') &&
    globSync(text, { cwd: reader.folder }).length === 0 &&
    !exists(text)
  ) {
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
    exists(name) ? name : name.replace(/^- +/, '').replace(/^(["'])(.*)\1$/, '$2')
  // A comma between braces belongs to a glob.
  return reader.lines(input).flatMap((line) =>
    exists(tidied(line))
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
    const path = pathFrom(reader.folder, name)
    if (isUrl(path) || existsSync(path)) return [path]
    const files = globSync(name, { cwd: reader.folder })
      .map((file) => pathFrom(reader.folder, file))
      .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    return files.length > 0 ? files.sort() : [path]
  })
}
