// What a program may print of a secret: the password of a connection string, one field of a key
// file, its base64, or what its XML entities stand for. How it escapes those is for pattern.ts.
import { decodeHTMLStrict } from 'entities/decode'
import { leavesOf, parseYaml } from '../runtime/yaml.ts'
import { SHORTEST_SECRET } from './pattern.ts'

// As far as a key file in base64, within a configuration file.
const DEEPEST = 3
// Under a name that does not say "secret", anything shorter is too likely to be a plain setting.
const SHORTEST_UNNAMED = 12
const SECRET_NAME = /pass|pwd|secret|token|key|auth|credential|sig/i
// With no scheme, it is a database's DSN.
const URL_LOGIN = /(?:^(?!\S*:\/\/)(?=[^/\s:@]*:)|:\/\/)([^/\s:@]*)(?::(\S+))?@/g
const FIELD =
  /(?<![\w.-])([\w.-]+)["']?[ \t]*(?:=|:(?!\/\/)|>)[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"',;<]+))/g
const XML_ELEMENT = /<([\w:.-]+)[^<>]{0,200}>(?:<!\[CDATA\[(.{1,1000}?)\]\]>|([^<]+))<\//gs
// Without quotes, it runs to the end of its line, or to the next part of a connection string.
const PASSPHRASE = /(?:pass(?:word|wd|phrase)?|pwd|secret)[ \t]*=[ \t]*([^\n;"']+)/gi

export function mayNameSecret(name: string): boolean {
  return SECRET_NAME.test(name)
}

function unlessPlainSetting(name: string, value: string): string[] {
  const isPlain = value.length < SHORTEST_UNNAMED && !looksRandom(value)
  return isPlain && !mayNameSecret(name) ? [] : [value]
}

function looksRandom(word: string): boolean {
  return /^[a-z\d]{8,}$/i.test(word) && /\d/.test(word) && /[a-z]/i.test(word)
}

/** Each is hidden alone, since a parser or a shell may cut a secret at any punctuation. */
export function randomWordsIn(text: string): string[] {
  return (text.match(/[a-z\d]+/gi) ?? []).filter(looksRandom)
}

function decodedUrlPart(text: string): string {
  return new URLSearchParams(`part=${text.replace(/[+&]/g, encodeURIComponent)}`).get('part') ?? ''
}

function fieldsOfUrls(text: string): string[] {
  const logins = [...text.matchAll(URL_LOGIN)].flatMap(([, user = '', password]) =>
    password ? [password] : unlessPlainSetting('', user),
  )
  const queries = [...(URL.parse(text)?.searchParams ?? [])]
  return [
    ...logins.flatMap((login) => [login, decodedUrlPart(login)]),
    ...queries.flatMap(([name, value]) => unlessPlainSetting(name, value)),
  ]
}

/** JSON is YAML too. */
function fieldsOfDocument(text: string): string[] {
  if (!/^[{["]|\n/.test(text)) return []
  try {
    return [...leavesOf(parseYaml(text, 'verbatim'))].flatMap(([path, value]) =>
      typeof value === 'string'
        ? unlessPlainSetting(path.findLast((key) => !/^\d+$/.test(key)) ?? '', value)
        : [],
    )
  } catch {
    return []
  }
}

function fieldsOfLines(text: string): string[] {
  const words = [...text.matchAll(FIELD)].flatMap(([, name = '', ...values]) =>
    unlessPlainSetting(name, values.find(Boolean) ?? ''),
  )
  const elements = [...text.matchAll(XML_ELEMENT)].flatMap(([, name = '', ...values]) =>
    unlessPlainSetting(name, values.find(Boolean) ?? ''),
  )
  return [...words, ...elements, ...[...text.matchAll(PASSPHRASE)].map(([, value = '']) => value)]
}

const isText = (text: string): boolean => !/\uFFFD|(?![\t\r\n])\p{Cc}/u.test(text)

/** With the password, if it is a `user:password` login. */
function decodedBase64(text: string): string[] {
  const decoded = /^[\w+/\n-]+={0,2}$/.test(text) ? Buffer.from(text, 'base64').toString() : ''
  return isText(decoded) ? [decoded, decoded.replace(/^[^\s:]*:/, '')] : []
}

/**
 * How a text shows inside the base64 of anything that holds it: three ways, by where in a group of
 * three bytes it starts.
 */
export function base64FormsOf(text: string): string[] {
  const bytes = Buffer.from(text)
  const cores = [0, 1, 2].map((skipped) =>
    bytes.subarray(skipped, bytes.length - ((bytes.length - skipped) % 3)).toString('base64'),
  )
  const whole = [bytes.toString('base64'), Buffer.from(`${text}\n`).toString('base64')]
  // The base64 command wraps its output at 76 columns.
  return [...whole, ...cores, ...whole.flatMap((form) => form.match(/.{1,76}/g) ?? [])]
}

/** The secret, and all that is within it. */
export function piecesOf(secret: string): Set<string> {
  const pieces = new Set<string>()
  const opened = new Set<string>()
  const open = (piece: string, depth: number): void => {
    const text = piece.trim()
    if (text.length < SHORTEST_SECRET || opened.has(text)) return
    opened.add(text)
    pieces.add(text)
    pieces.add(decodeHTMLStrict(text))
    if (depth > DEEPEST || !isText(text)) return
    const lines = text.split(/[\r\n]+/)
    const [fields, loose] = [fieldsOfDocument(text), fieldsOfLines(text)]
    const isAtom = lines.length === 1 && fields.every((field) => field === text)
    const shown = isAtom ? randomWordsIn(text) : lines.map((line) => line.replace(/^[\s"'#-]+/, ''))
    for (const one of shown) pieces.add(one.trim())
    for (const inner of [...fields, ...loose, ...fieldsOfUrls(text), ...decodedBase64(text)]) {
      open(inner, depth + 1)
    }
  }
  open(secret, 0)
  return pieces
}
