import { diffChars } from 'diff'

const MOST_EDITS = 3

/** The known word that was probably meant, if one is that close. */
export function nearest(typed: string, known: string[]): string | undefined {
  const plain = (word: string): string => word.toLowerCase().replace(/[-_ ]/g, '')
  const editsTo = (word: string): number =>
    diffChars(plain(typed), plain(word), { maxEditLength: MOST_EDITS })
      ?.filter(({ added, removed }) => added || removed)
      .reduce((sum, { count }) => sum + count, 0) ?? Infinity
  const close = known.filter((word) => editsTo(word) <= Math.min(MOST_EDITS, typed.length))
  return close.sort((a, b) => editsTo(a) - editsTo(b))[0]
}
