import { createHash } from 'node:crypto'

/**
 * A short stand-in for a text, fit for names and labels. Stored names depend on it, so it must
 * never change.
 */
export function shortHash(text: string, length = 8): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length)
}
