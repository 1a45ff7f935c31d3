// Makes other people's text safe to show: it cannot give commands, break out of its block, or
// mention anyone.
import { stripVTControlCharacters } from 'node:util'
import type { Secrets } from '../runtime/log.ts'
import { shortened } from '../runtime/text.ts'

const ZERO_WIDTH_SPACE = '\u200b'

/**
 * Redacted on both sides of dropping control characters, which could otherwise split a secret or be
 * part of one.
 */
export function cleaned(secrets: Secrets, text: string): string {
  const plain = stripVTControlCharacters(secrets.redact(text))
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])\p{Cc}/gu, '')
  return secrets.redact(plain)
}

/** The runner obeys `::` at the start of a line, even after spaces, and `##[` anywhere. */
export function withoutCommands(text: string): string {
  return text.replace(/^(\s*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')
}

/** For a paragraph, list item or table cell. */
export function inline(text: string, longest = 1000): string {
  return shortened(text, longest)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[character] ?? '')
    .replace(/@|#(?=\d)/g, `$&${ZERO_WIDTH_SPACE}`)
}

/** For a chat, where `@here`, `<!channel>` and `<@U1>` call people. */
export function withoutMentions(text: string): string {
  return text.replace(/@|<(?=\S)/g, `$&${ZERO_WIDTH_SPACE}`)
}

export function fenced(text: string, language = 'text'): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce(
    (longest, run) => Math.max(longest, run.length),
    2,
  )
  const fence = '`'.repeat(longestRun + 1)
  return `${fence}${language}\n${text}\n${fence}`
}

export function link(label: string, url: string): string {
  const target =
    /^https?:\/\//.test(url) &&
    URL.parse(url)?.href.replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'))
  return target ? `[${inline(label)}](${target})` : inline(url)
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}
