import { FOREIGN_INPUTS, type InputName, INPUTS, type RawInputs } from './table.ts'

export const MIB = 1024 * 1024
const LARGEST_INPUT = MIB
export const LONGEST_WAIT = 24 * 3_600_000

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
 */
export class InputReader {
  readonly problems: string[] = []
  readonly #raw: RawInputs

  constructor(raw: RawInputs) {
    this.#raw = { ...raw }
    for (const [name, value] of Object.entries(raw) as [InputName, string | undefined][]) {
      if (Buffer.byteLength(value ?? '') <= LARGEST_INPUT) continue
      this.complain(name, 'is larger than the limit of 1 MiB. Put its content in a file')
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

  choice<const T extends string>(name: InputName, choices: T[]): T | undefined {
    const text = this.text(name)
    const chosen = choices.find((choice) => choice === text?.toLowerCase())
    return (
      chosen ??
      (text === undefined
        ? undefined
        : this.complain(
            name,
            `is "${text}", but must be ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`,
          ))
    )
  }

  flag(name: InputName): boolean | undefined {
    const chosen = this.choice(name, ['true', 'false'])
    return chosen && chosen === 'true'
  }

  duration(name: InputName): number | undefined {
    const text = this.text(name)
    return text === undefined
      ? undefined
      : (parseDuration(text) ??
          this.complain(name, `is "${text}", but must be a duration such as 300, 90s, 5m or 1h30m`))
  }

  /** A duration that something is given to happen in. */
  timeout(name: InputName): number {
    const timeout = this.duration(name) ?? LONGEST_WAIT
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

  count(name: InputName): number | undefined {
    const text = this.text(name)
    if (text === undefined) return undefined
    return /^\d{1,9}$/.test(text)
      ? Number(text)
      : this.complain(name, `is "${text}", but must be a whole number`)
  }

  matching(name: InputName, pattern: RegExp, form: string): string | undefined {
    const text = this.text(name)
    return text === undefined || pattern.test(text)
      ? text
      : this.complain(name, `is "${text}", but must be ${form}`)
  }
}
