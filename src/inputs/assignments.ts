// `set`, `set-string` and `secret-set`. No line is ever quoted, since people put secrets in all.
import type { Assignment } from '../helm/arguments.ts'
import type { InputReader } from './reader.ts'

// Linux takes 128 KiB for one argument, and escaping can double a value.
const LONGEST_ASSIGNMENT = 60_000
const LOOKS_LIKE_SEVERAL = /,\s*[\w.[\]\\/-]+=/
const LOOKS_LIKE_LIST = /^\{[^"{}]+\}$/

export function readAssignments(
  reader: InputReader,
  input: 'set' | 'set-string' | 'secret-set',
): Assignment[] {
  const isSecret = input === 'secret-set'
  const forYaml = isSecret ? '"secret-values"' : '"values"'
  const complain = (problem: string): never[] => reader.complain(input, problem) ?? []
  return reader.lines(input).flatMap((line, index) => {
    const [, path, value = ''] = /^((?:\\.|[^=\\])+?)\s*=\s*(.*)$/s.exec(line) ?? []
    if (Buffer.byteLength(line) > LONGEST_ASSIGNMENT) {
      return complain(`has a line that is over the limit of 60,000 bytes. Put it in ${forYaml}`)
    }
    // The last line of wrapped base64 would pass for a path, and paths are not hidden.
    const isRestOfSecret = isSecret && index > 0 && /^[a-z\d+/]{20,}={1,2}$|^[^=]*==$/i.test(line)
    if (!path || /: |^-/.test(path) || isRestOfSecret) {
      return complain(
        `needs one path=value per line, and its entry ${index + 1} is not that. YAML, or a value of several lines, goes in ${forYaml}`,
      )
    }
    if (!isSecret && LOOKS_LIKE_SEVERAL.test(value)) {
      reader.warnings.push(
        `The value of ${path} in "${input}" looks like Helm's a=1,b=2, but is taken as one value. If you meant several, put each on its own line.`,
      )
    }
    if (!isSecret && LOOKS_LIKE_LIST.test(value)) {
      reader.warnings.push(
        `The value of ${path} in "${input}" looks like Helm's list {a,b}, but is taken as text. If you meant a list, write it as YAML in "values".`,
      )
    }
    return [{ path, value }]
  })
}
