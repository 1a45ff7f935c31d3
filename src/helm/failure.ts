import { DENIAL } from '../kube/faults.ts'
import { adviceOnConflict } from '../kube/managers.ts'
import { withoutLongValues } from '../kube/quoted-values.ts'
import { oneLine } from '../runtime/text.ts'

const FINAL = /x509: |tls: (bad|unknown) certificate|forbidden|failed to parse /

const RETRYABLE = [
  /connection (refused|reset|lost|timed out)|was refused|broken pipe|no route to host/i,
  /network is unreachable|no such host|server misbehaving|use of closed network/i,
  /\bEOF\b|i\/o timeout|handshake timeout|Client\.Timeout|deadline exceeded|request canceled/,
  /http2:|stream error|server closed idle connection|transport connection broken/,
  /too many requests|try again later|rate limit|upstream connect error|no healthy upstream/i,
  /internal server error|bad gateway|service unavailable|gateway time-?out/i,
  /(status code|status:?|:) (429|50[0234])\b/i,
]

/** A YAML parser quotes the piece that it stumbles over, and that may be part of a secret. */
function withoutQuotedYaml(message: string): string {
  return message.replace(/\byaml: .*/, (complaint) =>
    complaint
      .replace(/(invalid map key)\b.*/, '$1')
      .replace(/(anchor) '.*'/, '$1')
      .replace(/ `.*`| ".*"/, ' (hidden)'),
  )
}

/**
 * What Helm said went wrong, on one line. It can quote a whole Secret, so quoted data is cut out.
 */
export function errorIn(stderr: string): string {
  const start = stderr.search(/^Error: /m)
  const lines = stderr.slice(Math.max(start, 0)).split('\n')
  const text = lines
    .filter(
      (line) => !/^(helm\.go:\d+: .*\[debug\]|level=(DEBUG|INFO)|Use --debug flag)/.test(line),
    )
    .join('\n')
  return (
    withoutQuotedYaml(withoutLongValues(oneLine(text)))
      .replace(/^Error: ((UPGRADE|INSTALLATION) FAILED: )?/, '')
      .replace(/(unsupported map key)\b.*/i, '$1')
      .replace(/(\\*"(?:data|stringData)\\*":\s*)\{[^{}]*\}/g, '$1{…}') ||
    'Helm ended without a message'
  )
}

/** Whether a download is worth another try. Helm tells only in words, and wraps them freely. */
export function isRetryable(error: string): boolean {
  return !FINAL.test(error) && RETRYABLE.some((pattern) => pattern.test(error))
}

/** For the words of the API server, also as Helm passes them on. */
export function kindOfError(error: string): 'invalid' | undefined {
  return /is invalid|immutable|Forbidden/.test(error) ? 'invalid' : undefined
}

export function isUnknownKind(error: string): boolean {
  return /no matches for kind|resource mapping not found/.test(error)
}

const ADVICE: [RegExp, string][] = [
  [DENIAL, 'An admission policy denied this: change the chart to satisfy it.'],
  [
    /invalid ownership metadata/,
    'Rename or delete that object, or set "take-ownership: true" to adopt it.',
  ],
  [
    /is immutable|updates to .* are forbidden/,
    'That field cannot be changed: keep its value, or give the object a new name.',
  ],
  [/is forbidden: User/, 'Grant that right to the deploying account.'],
  [/x509: /, "Check the kubeconfig's server and certificate authority."],
]

export function withAdvice(error: string): string {
  const advice = ADVICE.find(([pattern]) => pattern.test(error))?.[1] ?? adviceOnConflict(error)
  return advice ? `${error.replace(/\.$/, '')}. ${advice}` : error
}
