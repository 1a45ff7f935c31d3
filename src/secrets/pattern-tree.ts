// Narrows thousands of patterns down to the few that may start at one place of a text, however
// alike they begin. It is a prefix tree whose branches grow only once a text leads into them.
import { anyGap, endsOf, exactly, isWordAt, type Part, type Pattern } from './pattern.ts'

// So few patterns are quicker tried one by one, once their first characters have matched.
const FEW = 4
const SHALLOWEST = 4
const DEEPEST = 1000
const STARTS_ESCAPE = '\\%&'
const INNER_GAP = /[^a-z\d]+(?=[a-z\d])/iy

interface Fork<T extends Pattern> {
  part: Part
  branch: PatternTree<T>
}

/** A whole code point, or nothing at the end. */
const characterAt = (text: string, at: number): string => [...text.slice(at, at + 2)][0] ?? ''

export class PatternTree<T extends Pattern> {
  /** Those that have not been sorted into a branch. */
  #unsorted: T[] = []
  /** Those that have no further word. */
  readonly #ending: T[] = []
  readonly #byLetter = new Map<string, PatternTree<T>>()
  readonly #byGap = new Map<string, Fork<T>>()
  /** How many characters its secrets have in common, and whether a word is among those. */
  readonly #depth: number
  readonly #hasWord: boolean

  constructor(depth = 0, { hasWord = false } = {}) {
    this.#depth = depth
    this.#hasWord = hasWord
  }

  add(pattern: T): void {
    this.#unsorted.push(pattern)
  }

  /** Every pattern that matches from `at` on, and some that do not. */
  candidatesAt(text: string, at: number): T[] {
    const found: T[] = []
    this.#collect(text, [at], found)
    return found
  }

  #collect(text: string, positions: number[], found: T[]): void {
    const isLeaf =
      this.#depth >= DEEPEST || (this.#depth >= SHALLOWEST && this.#unsorted.length <= FEW)
    if (!isLeaf && this.#unsorted.length > 0) this.#sort()
    for (const pattern of this.#unsorted) found.push(pattern)
    for (const pattern of this.#ending) found.push(pattern)
    if (positions.length === 1) this.#followLetter(text, positions, found)
    else {
      const byLetter = Map.groupBy(positions, (at) => text.charAt(at))
      for (const alike of byLetter.values()) this.#followLetter(text, alike, found)
    }
    if (positions.every((at) => isWordAt(text, at))) return
    for (const { part, branch } of this.#forksFor(text, positions[0] as number)) {
      const ends = endsOf(part, text, positions)
      if (ends.length > 0) branch.#collect(text, ends, found)
    }
  }

  /** Most of a text is tried against the root, so there a character has to be itself or escaped. */
  #forksFor(text: string, at: number): Iterable<Fork<T>> {
    if (this.#depth > 0 || STARTS_ESCAPE.includes(text.charAt(at))) return this.#byGap.values()
    const fork = this.#byGap.get(characterAt(text, at))
    return fork ? [fork] : []
  }

  /** The text has the same character at each of the positions. */
  #followLetter(text: string, positions: number[], found: T[]): void {
    const branch = this.#byLetter.get(text.charAt(positions[0] as number))
    const next = (at: number): number => at + 1
    if (branch) branch.#collect(text, positions.map(next), found)
  }

  #sort(): void {
    for (const pattern of this.#unsorted) {
      const branch = this.#branchFor(pattern.secret)
      if (branch) branch.add(pattern)
      else this.#ending.push(pattern)
    }
    this.#unsorted = []
  }

  #branchFor(secret: string): PatternTree<T> | undefined {
    const depth = this.#depth
    if (isWordAt(secret, depth)) {
      const letter = secret.charAt(depth)
      const branch = this.#byLetter.get(letter) ?? new PatternTree(depth + 1, { hasWord: true })
      this.#byLetter.set(letter, branch)
      return branch
    }
    // Before the first word, each character has to be exact. After it, a gap is taken as a whole.
    INNER_GAP.lastIndex = depth
    const gap = this.#hasWord ? INNER_GAP.exec(secret)?.[0] : characterAt(secret, depth)
    if (!gap) return undefined
    const fork = this.#byGap.get(gap) ?? {
      part: this.#hasWord ? anyGap(gap, { isOrdinary: false }) : exactly(gap),
      branch: new PatternTree<T>(depth + gap.length, { hasWord: this.#hasWord }),
    }
    this.#byGap.set(gap, fork)
    return fork.branch
  }
}
