import type { TrialSettings, VerifySettings } from '../verify/checks.ts'
import { parseTarget } from '../verify/target.ts'
import { type InputReader, LONGEST_WAIT } from './reader.ts'

const ABOUT_THE_CONNECTION = /^(connection|upgrade|content-length|transfer-encoding|expect)$/

/** Also as they come from a YAML list that was pasted into the block. */
const unquoted = (line: string): string => line.replace(/^- +/, '').replace(/^(["'])(.*)\1$/, '$2')

function readUrls(reader: InputReader): string[] {
  const lines = reader.lines('verify-urls').map((line) => unquoted(line.replace(/\s+#.*/, '')))
  for (const [index, line] of lines.entries()) {
    // It is not quoted: in a malformed one, there is no telling which part is a password.
    if (parseTarget(line) && !/,(https?:\/\/|service\/)/i.test(line)) continue
    reader.complain(
      'verify-urls',
      `has an entry (number ${index + 1}) that is not one URL. Write one per line, as https://shop.example.com/health or service/NAME:PORT/PATH`,
    )
  }
  return [...new Set(lines)]
}

function problemWithHeader(
  name: string,
  value: string,
  earlier: Map<string, string>,
): string | undefined {
  if (!name) return 'is not a header. Write one per line, as Name: value'
  if (/^(bearer|basic)?$/i.test(value)) {
    return 'has no value. Check that the secret exists and that this run can read it'
  }
  if (/[^\t -~]/.test(value)) return 'has a character that is not plain ASCII. Encode the value'
  if (earlier.has(name)) return 'repeats a name. Put the values on one line'
  if (ABOUT_THE_CONNECTION.test(name)) return 'is one that steady-helm sets itself. Leave it out'
  const isHost = /^[\w.:[\]-]+$/.test(value) && URL.canParse(`http://${value}`)
  return name === 'host' && !isHost
    ? 'is not a host. Write it as Host: shop.example.com'
    : undefined
}

function readHeaders(reader: InputReader): Record<string, string> {
  const headers = new Map<string, string>()
  for (const [index, line] of reader.lines('verify-headers').entries()) {
    const [, typed = '', text = ''] =
      /^([\w!#$%&'*+.^`|~-]+)\s*:(?!\/\/)\s*(.*)$/.exec(unquoted(line)) ?? []
    const [name, value] = [typed.toLowerCase(), text.replace(/^(["'])([^"']*)\1$/, '$2')]
    const problem = problemWithHeader(name, value, headers)
    // It is not quoted, since any part of it may be secret.
    if (problem) {
      reader.complain('verify-headers', `has an entry (number ${index + 1}) that ${problem}`)
    } else headers.set(name, value)
  }
  return Object.fromEntries(headers)
}

export function readVerify(reader: InputReader): VerifySettings {
  const stableFor = reader.duration('stable-for') ?? 0
  const timeout = reader.timeout('verify-timeout')
  if (stableFor > LONGEST_WAIT) {
    reader.complain('stable-for', 'must be at most 24h. A plain number counts seconds')
  }
  const [urls, headers] = [readUrls(reader), readHeaders(reader)]
  return { stableFor, timeout, urls, headers, command: reader.block('verify-command') }
}

export function readTrial(reader: InputReader): TrialSettings | undefined {
  const [text, command] = [reader.text('trial-pod')?.toLowerCase(), reader.block('trial-command')]
  if (text === 'true') return { command }
  const isInStack = reader.text('stack') !== undefined
  if (text === 'false') {
    const problem = 'has no effect without "trial-pod". Set that to true, or remove it'
    return command === undefined || isInStack
      ? undefined
      : reader.complain('trial-command', problem)
  }
  const deployments = reader
    .items('trial-pod')
    .map((item) =>
      unquoted(item.replace(/^\[\s*|\s*\]$/g, '')).replace(/^deploy(ments?)?(\.apps)?\//i, ''),
    )
  const odd = deployments.find(
    (name) => !/^[a-z\d][a-z\d.-]*$/.test(name) || /^(yes|no|on|off|true|false)$/.test(name),
  )
  if (odd !== undefined || deployments.length === 0) {
    return reader.complain(
      'trial-pod',
      `has "${odd ?? text}", but must be true, false or names of Deployments`,
    )
  }
  if (isInStack) {
    reader.complain('trial-pod', 'names Deployments, so set it on their release in the stack')
  }
  return { deployments, command }
}
