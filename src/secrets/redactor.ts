import { oneLine } from '../runtime/text.ts'
import { leavesOf } from '../runtime/yaml.ts'

/**
 * A shorter text is too likely to occur by chance: hiding it would garble the output, and so give
 * it away.
 */
export const SHORTEST_SECRET = 6
const MASK = '***'

// A program prints the password from a connection string or a configuration file, rather than the
// whole.
const EMBEDDED = [
  /:\/\/[^/\s:@]*:([^/\s@]+)@/g,
  /(?:pass(?:word|wd)?|secret|token|key|auth)["']?[ \t]*[:=][ \t]*["']?([^\s"',;]+)/gi,
  // Under any other name, only what is too long to be a plain word.
  /\w["']?[ \t]*(?:=|:(?!\/\/))[ \t]*["']?([^\s"',;]{12,})/g,
]

const escaped = (text: string): string => JSON.stringify(text).slice(1, -1)
const escapedByGo = (text: string): string =>
  escaped(text).replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)

/**
 * How a text shows inside the base64 of anything that holds it: three ways, by where in a group of
 * three bytes it starts.
 */
function base64FormsOf(text: string): string[] {
  const bytes = Buffer.from(text)
  const cores = [0, 1, 2].map((skipped) =>
    bytes.subarray(skipped, bytes.length - ((bytes.length - skipped) % 3)).toString('base64'),
  )
  const whole = [
    bytes.toString('base64'),
    bytes.toString('base64url'),
    Buffer.from(`${text}\n`).toString('base64'),
  ]
  // The base64 command wraps its output at 76 columns.
  return [...whole, ...cores, ...whole.flatMap((form) => form.match(/.{1,76}/g) ?? [])]
}

function formsOf(secret: string): string[] {
  const pieces = [
    ...secret.split(/[\r\n]+/),
    ...EMBEDDED.flatMap((pattern) => [...secret.matchAll(pattern)].map((match) => match[1] ?? '')),
  ]
  const texts = new Set(
    [secret, ...pieces]
      .map((piece) => piece.trim())
      .filter((piece) => piece.length >= SHORTEST_SECRET),
  )
  const spellings = [...texts].flatMap((text) => {
    const quoted = [escaped(text), escapedByGo(text)]
    return [
      text,
      oneLine(text),
      encodeURIComponent(text.toWellFormed()),
      text.replaceAll("'", "''"),
      escaped(text).replaceAll('\\"', '"').replaceAll("'", "\\'"),
      ...quoted,
      ...quoted.map(escaped),
    ]
  })
  return [...spellings, ...base64FormsOf(secret), ...base64FormsOf(secret.trim())].filter(
    (form) => form.length >= SHORTEST_SECRET,
  )
}

/**
 * The one redactor. Everything that leaves the process passes through it, whole, before it is cut
 * to size.
 */
export class Redactor {
  readonly #known = new Set<string>()
  /**
   * Every form of every secret, by its first characters, so that the time taken does not grow with
   * their number.
   */
  readonly #forms = new Map<string, Set<string>>()

  add(value: unknown): void {
    for (const [, leaf] of leavesOf(value)) {
      const secret = typeof leaf === 'string' || typeof leaf === 'number' ? String(leaf) : ''
      if (secret.trim().length < SHORTEST_SECRET || this.#known.has(secret)) continue
      this.#known.add(secret)
      // Helm's templates print a large number from a values file in exponent form.
      const asPrinted =
        typeof leaf === 'number' ? [leaf.toExponential().replace(/e\+(\d)$/, 'e+0$1')] : []
      for (const form of [...formsOf(secret), ...asPrinted]) {
        const start = form.slice(0, SHORTEST_SECRET)
        this.#forms.set(start, (this.#forms.get(start) ?? new Set<string>()).add(form))
      }
    }
  }

  /**
   * Declares texts that are on show anyway, such as the release's name, even if a Secret holds them
   * too.
   */
  exempt(texts: string[]): void {
    for (const text of texts) {
      this.#known.add(text)
      this.#forms.get(text.slice(0, SHORTEST_SECRET))?.delete(text)
    }
  }

  redact(text: string): string {
    if (this.#forms.size === 0) return text
    let shown = ''
    // Secrets can overlap, so what is hidden is their union.
    let hiddenUntil = 0
    for (let at = 0; at < text.length; at++) {
      for (const form of this.#forms.get(text.slice(at, at + SHORTEST_SECRET)) ?? []) {
        if (!text.startsWith(form, at)) continue
        if (at >= hiddenUntil) shown += text.slice(hiddenUntil, at) + MASK
        hiddenUntil = Math.max(hiddenUntil, at + form.length)
      }
    }
    return shown + text.slice(hiddenUntil)
  }
}
