import { decodeHTMLStrict } from 'entities/decode'
import { leavesOf } from '../runtime/yaml.ts'
import {
  isDistinct,
  Pattern,
  SHORTEST_CERTAIN,
  SHORTEST_SECRET,
  standsAlone,
  wordsOf,
} from './pattern.ts'
import { PatternTree } from './pattern-tree.ts'
import { base64FormsOf, piecesOf } from './pieces.ts'

const MASK = '***'
const FEW_PIECES = 10
const SETTING_WORD = /^(true|false|null)$/i
const ORDINARY_WORD = /^([A-Z]?[a-z]+|[A-Z]+|[\d.]+)$/
const NUMBERED_ENTITY = /&#(\d{1,7}|x[\da-f]{1,6});/gi

/**
 * - `certain`: the user has said that it is secret, or it is a credential.
 * - `possible`: it is part of a secret, or was found where secrets are kept. Host names, project
 * names and image tags are found there too.
 */
export type Certainty = 'certain' | 'possible'

/** One form of a secret. */
class Entry extends Pattern {
  certainty: Certainty = 'possible'

  /** For a short secret that may occur by chance within a name, a hash or a number. */
  get isOnlyWholeWord(): boolean {
    const form = this.secret
    return form.length < SHORTEST_SECRET && (ORDINARY_WORD.test(form) || /^[\da-f]+$/.test(form))
  }
}

function formsOf(texts: string[]): string[] {
  const trimmed = texts.filter((form) => wordsOf(form) !== form && isDistinct(form)).map(wordsOf)
  return [...texts, ...trimmed].filter((form) => form.length >= SHORTEST_SECRET)
}

function wholeFormsOf(secret: string | number): string[] {
  const text = String(secret)
  // Helm's templates print a large number from a values file in exponent form.
  const asPrinted =
    typeof secret === 'number' ? [secret.toExponential().replace(/e\+(\d)$/, 'e+0$1')] : []
  return formsOf([
    text.trim(),
    ...asPrinted,
    ...[...new Set([text, text.trim()])].flatMap(base64FormsOf),
  ])
}

/** The few pieces of a URL or a login may be encoded again, as for basic authentication. */
function formsOfPieces(secret: string): string[] {
  const pieces = [...piecesOf(secret)]
  return formsOf([...pieces, ...(pieces.length <= FEW_PIECES ? pieces.flatMap(base64FormsOf) : [])])
}

/** The text with letters and digits in place of their entities, and where each character was. */
function withLettersDecoded(text: string): { plain: string; offsets?: number[] } {
  const letters = [...text.matchAll(NUMBERED_ENTITY)].filter(([entity]) =>
    /^[a-z\d]$/i.test(decodeHTMLStrict(entity)),
  )
  if (letters.length === 0) return { plain: text }
  const entities = new Map(letters.map((match) => [match.index, match[0]]))
  const offsets: number[] = []
  let plain = ''
  for (let at = 0; at < text.length;) {
    const character = entities.get(at) ?? text.charAt(at)
    offsets.push(at)
    plain += decodeHTMLStrict(character)
    at += character.length
  }
  return { plain, offsets: [...offsets, text.length] }
}

/**
 * The one redactor. Everything that leaves the process passes through it, whole, before it is cut
 * to size.
 */
export class Redactor {
  readonly #added = new Set<string>()
  readonly #entries = new Map<string, Entry>()
  /** So that the time taken does not grow with the number of secrets. */
  readonly #tree = new PatternTree<Entry>()
  readonly #neverSecret = new Set<string>()
  readonly #onShow = new Set<string>()
  /** The texts on show that hold a match, by that match. */
  readonly #holders = new Map<string, string[]>()

  add(value: unknown, certainty: Certainty = 'certain'): void {
    for (const [, leaf] of leavesOf(value)) {
      if (typeof leaf !== 'string' && typeof leaf !== 'number') continue
      const id = `${certainty} ${typeof leaf} ${leaf}`
      const text = String(leaf).trim()
      const shortest = certainty === 'certain' ? SHORTEST_CERTAIN : SHORTEST_SECRET
      if (text.length < shortest || SETTING_WORD.test(text) || this.#added.has(id)) continue
      this.#added.add(id)
      // A word such as `prod` is in names too, and those stay readable.
      if (text.length < SHORTEST_SECRET) {
        this.#addForm(text, ORDINARY_WORD.test(text) ? 'possible' : 'certain')
      }
      for (const form of wholeFormsOf(leaf)) this.#addForm(form, certainty)
      for (const form of formsOfPieces(String(leaf))) this.#addForm(form, 'possible')
    }
  }

  /** For texts that are on show anyway, such as an image. No possible secret is hidden in them. */
  show(texts: string[]): void {
    for (const text of texts) this.#onShow.add(text)
    this.#holders.clear()
  }

  /** The same, and a certain secret that equals one of them is not hidden either. */
  neverHide(texts: string[]): void {
    for (const text of texts) this.#neverSecret.add(text)
    this.show(texts)
  }

  redact(text: string): string {
    if (this.#entries.size === 0) return text
    const { plain, offsets } = withLettersDecoded(text)
    let shown = ''
    // Secrets can overlap, so what is hidden is their union.
    let hiddenUntil = 0
    for (const span of this.#spansIn(plain)) {
      const [start = 0, end = 0] = span.map((at) => offsets?.[at] ?? at)
      if (start >= hiddenUntil) shown += text.slice(hiddenUntil, start) + MASK
      hiddenUntil = Math.max(hiddenUntil, end)
    }
    return shown + text.slice(hiddenUntil)
  }

  /** The start and end of each secret in the text, in the order of their starts. */
  #spansIn(text: string): [number, number][] {
    const spans: [number, number][] = []
    for (let at = 0; at < text.length; at++) {
      for (const entry of this.#tree.candidatesAt(text, at)) {
        const end = entry.endIn(text, at)
        if (end === undefined || (entry.isOnlyWholeWord && !standsAlone(text, at, end))) continue
        if (!this.#isOnShow(text, at, text.slice(at, end), entry.certainty)) spans.push([at, end])
      }
    }
    return spans
  }

  #addForm(form: string, certainty: Certainty): void {
    const known = this.#entries.get(form)
    const entry = known ?? new Entry(form)
    if (certainty === 'certain') entry.certainty = certainty
    if (known) return
    this.#entries.set(form, entry)
    this.#tree.add(entry)
  }

  #isOnShow(text: string, at: number, match: string, certainty: Certainty): boolean {
    if (certainty === 'certain') return this.#neverSecret.has(match)
    const holders =
      this.#holders.get(match) ?? [...this.#onShow].filter((one) => one.includes(match))
    this.#holders.set(match, holders)
    return holders.some((holder) =>
      text
        .slice(Math.max(0, at + match.length - holder.length), at + holder.length)
        .includes(holder),
    )
  }
}
