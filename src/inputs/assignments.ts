// `set`, `set-string` and `secret-set`. Each line is one value, and that is plain text.
import type { Assignment } from '../helm/arguments.ts'
import { mayNameSecret } from '../secrets/pieces.ts'
import type { InputReader } from './reader.ts'

// Linux takes 128 KiB for one argument, and escaping can double a value.
const LONGEST_ASSIGNMENT = 60_000
const BEFORE_ASSIGNMENT = /(?<!\\),\s*(?=[a-z_][\w.[\]\\/-]*=)/i
const LIST = /^\{([^"{}]+|"[^",]*"(?:,\s*"[^",]*")*)\}$/
// A password or a connection string may well have `,x=` in it. But it hardly has a nested path, or
// a plain word and then another secret.
const SEVERAL_SECRETS =
  /,\s*[a-z]{2,}\w*(\.[a-z]{2,}\w*)+=|^[^:;=,]*,\s*[a-zA-Z_]*([pP]assword|[sS]ecret|[tT]oken|[kK]ey)=/

/** What Helm or a shell would make of a line, where that is not the text as it stands. */
function otherReadingOf({ path, value }: Assignment): string[] | undefined {
  const [first = '', ...others] = value.split(BEFORE_ASSIGNMENT)
  // In `selector=app=web,tier=db`, the value is itself a list of pairs.
  if (others.length > 0 && !/^[\w./-]+=/.test(first)) {
    return [`${path}=${first}`, ...others].flatMap((line) => {
      const assignment = assignmentIn(line)
      return (assignment && otherReadingOf(assignment)) ?? line
    })
  }
  const items = LIST.exec(value)?.[1]?.replaceAll('"', '').split(',')
  if (items) return items.map((item, index) => `${path}[${index}]=${item.trim()}`)
  const unquoted = /^(["'])([^"']*)\1$/.exec(value)?.[2]
  if (unquoted !== undefined) return [`${path}=${unquoted}`]
  const escapesOnlyCommas = value.includes('\\,') && !/\\(?!,)/.test(value)
  return escapesOnlyCommas ? [`${path}=${value.replaceAll('\\,', ',')}`] : undefined
}

function assignmentIn(line: string): Assignment | undefined {
  const [, path, value = ''] = /^((?:\\.|[^=\\])+?)\s*=\s*(.*)$/s.exec(line) ?? []
  return path ? { path, value } : undefined
}

function ambiguityOf(assignment: Assignment): string | undefined {
  const lines = otherReadingOf(assignment)
  if (!lines) return undefined
  const { path, value } = assignment
  // The runner masks a secret only where it stands whole, and these lines have it in pieces.
  const mayBeSecret = mayNameSecret(`${path}=${value}`)
  const asMeant = lines.length > 1 ? `these lines: ${lines.join(' and ')}` : lines[0]
  const advice = mayBeSecret
    ? 'Write one path=value per line, with no quotes, braces or escapes. A secret goes in "secret-set"'
    : `Write ${asMeant} instead`
  return `has a value for ${path} that Helm's command line would not take as plain text. ${advice}. If you do mean the text as it stands, put it in "values", in quotes`
}

export function readAssignments(
  reader: InputReader,
  input: 'set' | 'set-string' | 'secret-set',
): Assignment[] {
  const isSecret = input === 'secret-set'
  const forYaml = isSecret ? '"secret-values"' : '"values"'
  const complain = (problem: string): never[] => reader.complain(input, problem) ?? []
  return reader.lines(input).flatMap((line, index) => {
    if (Buffer.byteLength(line) > LONGEST_ASSIGNMENT) {
      return complain(`has a line that is over the limit of 60,000 bytes. Put it in ${forYaml}`)
    }
    // The last line of wrapped base64 would pass for a path, and paths are not hidden.
    const isRestOfSecret = isSecret && index > 0 && /^[a-z\d+/]{20,}={1,2}$|^[^=]*==$/i.test(line)
    const assignment = assignmentIn(line)
    // It is not quoted, since there is no telling which part of it is a secret.
    if (!assignment || /: |^[-"']/.test(assignment.path) || isRestOfSecret) {
      return complain(
        `needs one path=value per line, with no quotes around it, and its entry ${index + 1} is not that. YAML, or a value of several lines, goes in ${forYaml}`,
      )
    }
    if (isSecret && SEVERAL_SECRETS.test(assignment.value)) {
      return complain(
        `seems to have several assignments in its entry ${index + 1}. Put each on its own line. If it is one value, set it in ${forYaml}`,
      )
    }
    const ambiguity = isSecret ? undefined : ambiguityOf(assignment)
    return ambiguity ? complain(ambiguity) : [assignment]
  })
}
