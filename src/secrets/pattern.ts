// Finds one secret in a text, however that text has escaped it. No escaping changes ASCII letters
// and digits, so a secret is taken as words of those, and the gaps around them.
//
// Every way to match is followed at once, as a set of positions. Nothing backtracks, so the time is
// linear in the text.

/** A shorter text occurs by chance within other words, so hiding it there would garble them. */
export const SHORTEST_SECRET = 6
/** For what is certain to be secret. Hiding `1` or `yes` everywhere would give the value away. */
export const SHORTEST_CERTAIN = 4

// Room for a folded line's indentation, and for each byte to be escaped twice over.
const LONGEST_GAP = { base: 80, perByte: 20 }
const LONGEST_CODE = 9
const BEFORE_CODE = /[\\%&#;=_{$]/
const SIGN_OF_ESCAPING = /[\\%&#=_$+?'"\P{ASCII}]/u
const ENOUGH_LETTERS = new RegExp(`^([^a-z\\d]*[a-z\\d]){${SHORTEST_SECRET}}`, 'i')
const PLAIN_WORD = /^([A-Z]?[a-z]+|[A-Z]+)$/

/** Gives each position at which one part of a secret may end, if it starts at `at`. */
export type Part = (text: string, at: number) => number[]

export function isWordAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at)
  return (code >= 48 && code <= 57) || (code >= 65 && code <= 90) || (code >= 97 && code <= 122)
}

function endOfWord(text: string, at: number, longest: number): number {
  let end = at
  while (end < at + longest && isWordAt(text, end)) end++
  return end
}

/** Whether a part of a text is not within a longer word. An escape such as `%3D` ends one. */
export function standsAlone(text: string, start: number, end: number): boolean {
  const followsEscape = /(%(25)?[\da-f]{2}|\\([nrt]|x[\da-f]{2}|u[\da-f]{4}))$/i.test(
    text.slice(Math.max(0, start - LONGEST_CODE), start),
  )
  const continues = (at: number): boolean => isWordAt(text, at - 1) && isWordAt(text, at)
  return (followsEscape || !continues(start)) && !continues(end)
}

/** The text from its first word to its last. */
export function wordsOf(secret: string): string {
  let [start, end] = [0, secret.length]
  while (start < end && !isWordAt(secret, start)) start++
  while (start < end && !isWordAt(secret, end - 1)) end--
  return secret.slice(start, end)
}

/** Whether its words alone tell a secret from other text, whatever stands between them. */
export function isDistinct(secret: string): boolean {
  const words = wordsOf(secret)
  return ENOUGH_LETTERS.test(words) && !PLAIN_WORD.test(words)
}

function word(letters: string): Part {
  return (text, at) => (text.startsWith(letters, at) ? [at + letters.length] : [])
}

/**
 * Punctuation and spaces, with the codes that escapes have, as in `%40`, `\n` or `&amp;`. Between
 * ordinary words, it must be the secret's own gap or show a sign of escaping: "service account" is
 * not `service_account`.
 */
export function anyGap(gap: string, { isOrdinary }: { isOrdinary: boolean }): Part {
  const longest = LONGEST_GAP.base + LONGEST_GAP.perByte * Buffer.byteLength(gap)
  const unspaced = (text: string): string => text.replace(/\s+/g, '')
  const fits = (found: string): boolean =>
    !isOrdinary || SIGN_OF_ESCAPING.test(found) || unspaced(found) === unspaced(gap)
  return (text, start) => {
    const ends: number[] = []
    const limit = Math.min(text.length, start + longest)
    for (let at = start; at < limit && !isWordAt(text, at);) {
      const end = endOfWord(text, at + 1, BEFORE_CODE.test(text.charAt(at)) ? LONGEST_CODE : 0)
      while (at < end) ends.push(++at)
    }
    return ends.filter((end) => isWordAt(text, end) && fits(text.slice(start, end)))
  }
}

const escapes = new Map<string, RegExp>()

function escapesOf(character: string): RegExp {
  const hex = (code: number, width: number): string => code.toString(16).padStart(width, '0')
  const point = character.codePointAt(0) ?? 0
  const eachByte = (form: (byte: number) => string): string =>
    [...Buffer.from(character)].map(form).join('')
  const slashes = '\\\\{1,8}'
  const forms = [
    eachByte((byte) => `%(?:25)?${hex(byte, 2)}`),
    eachByte((byte) => `${slashes}(?:x${hex(byte, 2)}|0?${byte.toString(8)})`),
    character
      .split('')
      .map((unit) => `${slashes}u${hex(unit.charCodeAt(0), 4)}`)
      .join(''),
    `${slashes}(?:U${hex(point, 8)}|x${hex(point, 2)})`,
    `&(?:amp;)?(?:#0{0,3}${point}|#x0{0,3}${hex(point, 1)}|[a-z]{2,8});`,
    ...(/\s/.test(character) ? [`(?:\\s|${slashes}[nrt]|\\+){1,${LONGEST_GAP.base}}`] : []),
    ...(/['"]/.test(character) ? [`${character}\\\\{0,8}${character}{1,2}`] : []),
  ]
  return new RegExp(forms.join('|'), 'iy')
}

/** This very character: as it is, behind backslashes, or by its number or name. */
export function exactly(character: string): Part {
  const escaped = escapes.get(character) ?? escapesOf(character)
  escapes.set(character, escaped)
  return (text, start) => {
    escaped.lastIndex = start
    const ends = escaped.test(text) ? [escaped.lastIndex] : []
    for (let at = start; at <= start + 8; at++) {
      if (text.startsWith(character, at)) ends.push(at + character.length)
      if (text[at] !== '\\') break
    }
    return ends
  }
}

/** A gap at either end has no word to show where it stops, so there it has to be exact. */
function partsOf(secret: string): Part[] {
  const pieces = secret.match(/[a-z\d]+|[^a-z\d]+/gi) ?? []
  const isPlain = (piece: string): boolean => PLAIN_WORD.test(piece) || !/[a-z]/i.test(piece)
  const isOrdinary = !isDistinct(secret) || pieces.every(isPlain)
  return pieces.flatMap((piece, index) => {
    if (isWordAt(piece, 0)) return [word(piece)]
    const isInner = index > 0 && index < pieces.length - 1
    return isInner ? [anyGap(piece, { isOrdinary })] : [...piece].map(exactly)
  })
}

/** Each position at which the part may end, if it starts at one of these. */
export function endsOf(part: Part, text: string, starts: number[]): number[] {
  return starts.length === 1
    ? part(text, starts[0] as number)
    : [...new Set(starts.flatMap((at) => part(text, at)))]
}

export class Pattern {
  readonly secret: string
  /** Made on first use, since most secrets never occur. */
  #parts: Part[] | undefined

  constructor(secret: string) {
    this.secret = secret
  }

  /** Where the secret ends, if it starts at `start`. */
  endIn(text: string, start: number): number | undefined {
    let positions = [start]
    for (const part of (this.#parts ??= partsOf(this.secret))) {
      positions = endsOf(part, text, positions)
      if (positions.length === 0) return undefined
    }
    return Math.max(...positions)
  }
}
