import { tmpdir } from 'node:os'
import { styleText } from 'node:util'
import type { Host } from '../run/host.ts'
import { thisMachine } from '../run/machine.ts'
import { inTermsOfFlags } from './commands.ts'
import { WaitTables } from './wait-table.ts'

const COLOURS = { debug: 'gray', warning: 'yellow', error: 'red' } as const
// A diff is indented, and in a stack follows the name of its release.
const LINE_OF_DIFF = /^(?:\[[\w.-]+\] )? {2}([-+]).*$/gm

/** The log goes to stderr, and the result to `results`. */
export function terminal(results: NodeJS.WriteStream): Host {
  const { stderr, env } = process
  const tables = new WaitTables(stderr)
  const withColours = (result: string): string =>
    result.replace(LINE_OF_DIFF, (line, sign) =>
      styleText(sign === '+' ? 'green' : 'red', line, { stream: results }),
    )
  const write = (stream: NodeJS.WriteStream, text: string): void =>
    tables.above(() => stream.write(`${text}\n`))
  // A reader such as `head` may leave early, and that must not end a deploy half-way.
  for (const stream of [stderr, process.stdout]) stream.on('error', () => undefined)
  return {
    env,
    machine: thisMachine,
    tempFolder: tmpdir(),
    print(level, text) {
      if (level === 'result') write(results, withColours(text))
      else if (level === 'info') write(stderr, text)
      else if (level !== 'debug' || env.RUNNER_DEBUG === '1') {
        write(
          stderr,
          `${styleText(COLOURS[level], `${level}:`, { stream: stderr })} ${inTermsOfFlags(text)}`,
        )
      }
    },
    openTable: stderr.isTTY && env.TERM !== 'dumb' ? () => tables.open() : undefined,
    // A terminal has no masks, and no later step: the same process recovers.
    mask: () => undefined,
    remember: () => undefined,
  }
}
