import { FOREIGN_INPUTS } from './foreign.ts'
import { type Choice, type InputName, INPUTS, type InputValue, type RawInputs } from './table.ts'

export const MIB = 1024 * 1024
// Linux starts no process with a larger variable or argument.
const LARGEST_INPUT = 128 * 1024
export const LONGEST_WAIT = 24 * 3_600_000

const FLAGS = new Map(Object.entries({ true: true, false: false }))
const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }

/** Milliseconds for a Go duration, with days too, or for plain seconds. */
function parseDuration(text: string): number | undefined {
  const compact = text.replace(/(?<!\d)\s+|\s+(?![\d\s])/g, '').toLowerCase()
  if (/^\d+(\.\d+)?$/.test(compact)) return Number(compact) * 1000
  if (!/^(\d+(\.\d+)?(ms|[smhd]))+$/.test(compact)) return undefined
  return [...compact.matchAll(/([\d.]+)(ms|[smhd])/g)].reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * (UNITS[unit] ?? 0),
    0,
  )
}

/**
 * Reads inputs as people type them, and collects every problem instead of stopping at the first.
 * An invalid input reads as its default.
 */
export class InputReader {
  readonly problems: string[] = []
  /** What relative paths start from. */
  readonly folder: string
  readonly #raw: RawInputs

  constructor(raw: RawInputs, folder = '.') {
    this.folder = folder
    this.#raw = { ...raw }
    for (const [name, value] of Object.entries(raw) as [InputName, string | undefined][]) {
      if (Buffer.byteLength(value ?? '') <= LARGEST_INPUT) continue
      this.complain(name, 'is larger than the limit of 128 KiB. Put its content in a file')
      delete this.#raw[name]
    }
    for (const [name, replacement] of Object.entries(FOREIGN_INPUTS)) {
      if (raw[name as keyof RawInputs]?.trim()) {
        this.problems.push(`"${name}" is an input of another action. Use ${replacement}.`)
      }
    }
  }

  complain(name: InputName, problem: string): undefined {
    this.problems.push(`"${name}" ${problem}.`)
    return undefined
  }

  /** With its indentation. An expression that came out empty means the default. */
  block(name: InputName): string | undefined {
    const text = (this.#raw[name] ?? '').replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
    return text.trim() ? text : INPUTS[name].default
  }

  text(name: InputName): string | undefined {
    return this.block(name)?.trim()
  }

  lines(name: InputName): string[] {
    return (this.block(name) ?? '')
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line && !line.startsWith('#'))
  }

  choice<Name extends InputName>(name: Name): InputValue<Name, Choice<Name>> {
    const choices = INPUTS[name].choices as (Choice<Name> & string)[]
    const form = `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`
    return this.#parsed(name, form, (text) => choices.find((one) => one === text.toLowerCase()))
  }

  flag<Name extends InputName>(name: Name): InputValue<Name, boolean> {
    return this.#parsed(name, 'true or false', (text) => FLAGS.get(text.toLowerCase()))
  }

  duration<Name extends InputName>(name: Name): InputValue<Name, number> {
    return this.#parsed(name, 'a duration such as 300, 90s, 5m or 1h30m', parseDuration)
  }

  /** A duration that something is given to happen in. */
  timeout(name: 'timeout' | 'verify-timeout'): number {
    const timeout = this.duration(name)
    if (timeout < 1000 || timeout > LONGEST_WAIT) {
      this.complain(name, 'must be between 1s and 24h. A plain number counts seconds')
    }
    return timeout
  }

  /** Lines or a comma list, also as they come from a YAML list that was pasted into the block. */
  items(name: InputName): string[] {
    return this.lines(name)
      .flatMap((line) => line.replace(/^- +/, '').split(/\s*,\s*/))
      .filter(Boolean)
  }

  count<Name extends InputName>(name: Name): InputValue<Name, number> {
    return this.#parsed(name, 'a whole number', (text) =>
      /^\d{1,9}$/.test(text) ? Number(text) : undefined,
    )
  }

  matching(name: InputName, pattern: RegExp, form: string): string | undefined {
    return this.#parsed(name, form, (text) => (pattern.test(text) ? text : undefined))
  }

  #parsed<Name extends InputName, T>(
    name: Name,
    form: string,
    parse: (text: string) => T | undefined,
  ): InputValue<Name, T> {
    const read = (text?: string): T | undefined => (text === undefined ? undefined : parse(text))
    const text = this.text(name)
    const value = read(text)
    if (text && value === undefined) this.complain(name, `is "${text}", but must be ${form}`)
    return (value ?? read(INPUTS[name].default)) as InputValue<Name, T>
  }
}
