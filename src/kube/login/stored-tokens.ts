// The OIDC tokens in a user's own kubeconfig file, which kubectl reads and rewrites too.
import { readFileSync, writeFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { decodeText, isTree, parseYaml, type Tree, valueAt } from '../../runtime/yaml.ts'
import type { UserOrigin } from '../config.ts'
import type { OidcTokens } from './oidc.ts'

const parse = (bytes: Buffer): unknown => parseYaml(decodeText(bytes))[0]

function providerIn(kubeconfig: unknown, user: string): Tree {
  const users = valueAt(kubeconfig, ['users'])
  const entry: unknown =
    Array.isArray(users) && users.findLast((item) => valueAt(item, ['name']) === user)
  const config = valueAt(entry, ['user', 'auth-provider', 'config'])
  return isTree(config) ? config : {}
}

/** The user's auth-provider settings as they are now. Empty if they cannot be read. */
export function readProvider({ file, user }: UserOrigin): Record<string, string | undefined> {
  try {
    return providerIn(parse(readFileSync(file)), user) as Record<string, string>
  } catch {
    return {}
  }
}

/** The bytes with one occurrence of the old text replaced, for each occurrence and spelling. */
function* editsOf(bytes: Buffer, old: string, token: string): Generator<Buffer> {
  const quoted = JSON.stringify(token)
  // Between other ASCII characters, big-endian text is little-endian text one byte further on.
  for (const encoding of ['utf8', 'utf16le'] as const) {
    const sought = Buffer.from(old, encoding)
    for (let at = bytes.indexOf(sought); at >= 0; at = bytes.indexOf(sought, at + 1)) {
      for (const spelling of [token, quoted, quoted.slice(1, -1)]) {
        yield Buffer.concat([
          bytes.subarray(0, at),
          Buffer.from(spelling, encoding),
          bytes.subarray(at + sought.length),
        ])
      }
    }
  }
}

/** Dumping the YAML again would lose comments, so the text is edited, and the result checked. */
function withToken(
  bytes: Buffer,
  user: string,
  field: keyof OidcTokens,
  token?: string,
): Buffer | undefined {
  const expected = parse(bytes)
  const provider = providerIn(expected, user)
  const old = provider[field]
  if (!token || !old || typeof old !== 'string') return undefined
  provider[field] = token
  return editsOf(bytes, old, token).find((edited) => {
    try {
      return isDeepStrictEqual(parse(edited), expected)
    } catch {
      return false
    }
  })
}

/**
 * Replaces this user's tokens and no other byte, or throws. An ID token is not added where there is
 * none, since the refresh token gets one.
 */
export function writeTokens({ file, user }: UserOrigin, tokens: OidcTokens): void {
  const edited = withToken(readFileSync(file), user, 'refresh-token', tokens['refresh-token'])
  if (!edited) throw new Error(`no refresh token of the user "${user}" was found in it`)
  // In place, so that the file keeps its owner, its mode and its links.
  writeFileSync(file, withToken(edited, user, 'id-token', tokens['id-token']) ?? edited)
}
