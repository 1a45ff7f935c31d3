import { DENIAL } from '../kube/faults.ts'
import { oneLine } from '../runtime/text.ts'

const FINAL = [
  DENIAL,
  /is forbidden|forbidden: |is invalid|is immutable/,
  /Apply failed with \d+ conflict|failed to create typed/,
  /execution error at|parse error (at|on)|error calling (?!lookup)|failed parsing --set|failed to parse /,
  /invalid ownership metadata/,
]

const RETRYABLE = [
  /connection (refused|reset|lost|timed out)|was refused|broken pipe|no route to host|network is unreachable|no such host|server misbehaving/i,
  /\bEOF\b|i\/o timeout|handshake timeout|Client\.Timeout|use of closed network|server closed idle connection|transport connection broken/,
  /deadline exceeded|request canceled|Too large resource version|upstream connect error|no healthy upstream|status unknown for quota/,
  /http2:|stream error|unexpected error when reading response body/,
  /etcdserver:|leader changed|rpc error: code = (Unavailable|DeadlineExceeded)|apiserver is shutting down|apiserver not ready|storage is \(re\)initializing/,
  /too many requests|try again later|rate limit/i,
  /the server is currently unable|an error on the server|unable to return a response in the time|did not complete within|could not be completed at this time/,
  /Internal error occurred|internal server error|bad gateway|service unavailable|gateway time-?out|(status code|status:?|:) (429|50[0234])\b/i,
  /the object has been modified|Operation cannot be fulfilled/,
  /cluster unreachable|could not get (apiVersions|server version)|failed to download openapi/,
]

/** What Helm said went wrong, on one line. It can quote a whole Secret, so quoted data is cut out. */
export function errorIn(stderr: string): string {
  const start = stderr.search(/^Error: /m)
  const lines = stderr.slice(Math.max(start, 0)).split('\n')
  const text = lines
    .filter(
      (line) => !/^(helm\.go:\d+: .*\[debug\]|level=(DEBUG|INFO)|Use --debug flag)/.test(line),
    )
    .join('\n')
  return (
    oneLine(text)
      .replace(/^Error: ((UPGRADE|INSTALLATION) FAILED: )?/, '')
      .replace(/unknown anchor '.*?'/, 'unknown anchor')
      .replace(/(\\*"(?:data|stringData)\\*":\s*)\{[^{}]*\}/g, '$1{…}') ||
    'Helm ended without a message'
  )
}

/** Whether running Helm again may succeed. Helm tells only in words, and wraps them freely. */
export function isRetryable(error: string): boolean {
  // A webhook that cannot be reached counts whatever the reason, its own certificate included.
  if (/failed calling webhook|conversion webhook .* failed/.test(error)) return true
  if (
    /x509: |tls: (bad|unknown) certificate/.test(error) ||
    FINAL.some((pattern) => pattern.test(error))
  ) {
    return false
  }
  return RETRYABLE.some((pattern) => pattern.test(error))
}

/** Helm prints a server's words without its code, so an error that is neither transient nor this is simply unknown. */
export function isFinal(error: string): boolean {
  const refusal =
    /forbidden|denied|not allowed|invalid|already exists|not found|cannot be handled|x509|template|schema|in progress|post.?render/i
  return (
    FINAL.some((pattern) => pattern.test(error)) ||
    refusal.test(error) ||
    /\b(job|pod)\b.* failed|Job Failed|Pod Failed/.test(error)
  )
}

/** Helm says this of a kind that is missing, but also of one whose discovery request failed. */
export function isUnknownKind(error: string): boolean {
  return /no matches for kind|resource mapping not found/.test(error)
}

const ADVICE: [RegExp, string][] = [
  [DENIAL, 'An admission policy denied this: change the chart to satisfy it.'],
  [
    /Apply failed with \d+ conflict/,
    'Another manager owns that field: leave it out of the chart, or add --force-conflicts to "helm-args".',
  ],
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
  const advice = ADVICE.find(([pattern]) => pattern.test(error))?.[1]
  return advice ? `${error.replace(/\.$/, '')}. ${advice}` : error
}

export function isUnauthorized(error: string): boolean {
  return /Unauthorized|asked for the client to provide credentials|getting credentials: exec/.test(
    error,
  )
}
