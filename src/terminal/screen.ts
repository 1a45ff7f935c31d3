import { tmpdir } from 'node:os'
import { styleText } from 'node:util'
import type { Host } from '../run/host.ts'
import { thisMachine } from '../run/machine.ts'

const COLOURS = { debug: 'gray', warning: 'yellow', error: 'red' } as const

export const terminal: Host = {
  env: process.env,
  machine: thisMachine,
  tempFolder: tmpdir(),
  print(level, text) {
    if (level === 'info') console.log(text)
    else if (level !== 'debug' || process.env.RUNNER_DEBUG === '1') {
      console.error(`${styleText(COLOURS[level], `${level}:`, { stream: process.stderr })} ${text}`)
    }
  },
  // A terminal has no masks, and no later step: the same process recovers.
  mask: () => undefined,
  remember: () => undefined,
}
