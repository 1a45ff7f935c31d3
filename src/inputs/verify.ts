import type { VerifySettings } from '../verify/checks.ts'
import { parseTarget } from '../verify/target.ts'
import { type InputReader, LONGEST_WAIT } from './reader.ts'

function readUrls(reader: InputReader): string[] {
  // As they come from a YAML list that was pasted into the block.
  const lines = reader.lines('verify-urls').map((line) =>
    line
      .replace(/^- +/, '')
      .replace(/\s+#.*/, '')
      .replace(/^(["'])(.*)\1$/, '$2'),
  )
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

export function readVerify(reader: InputReader): VerifySettings {
  const stableFor = reader.duration('stable-for') ?? 0
  const timeout = reader.timeout('verify-timeout')
  if (stableFor > LONGEST_WAIT) {
    reader.complain('stable-for', 'must be at most 24h. A plain number counts seconds')
  }
  return { stableFor, timeout, urls: readUrls(reader), command: reader.block('verify-command') }
}
