// What a proxy's rule can tell of a request, and the errors that it can answer with.

export const isWatch = ({ url }) => /[?&]watch=(true|1)/.test(url)
export const isWrite = ({ method, url }) => method !== 'GET' && !url.includes('dryRun=')
export const isFromHelm = ({ headers }) => /^helm\//i.test(headers['user-agent'] ?? '')
export const status = (code, message, reason?) => ({
  kind: 'Status',
  apiVersion: 'v1',
  status: 'Failure',
  code,
  message,
  reason,
})

/** Matches Helm's real writes to a collection, such as 'deployments'. */
export const helmWrites = (plural) => (request) =>
  isFromHelm(request) && isWrite(request) && request.url.includes(`/${plural}`)

export const DENIED = status(
  403,
  'admission webhook "policy.example.test" denied the request: hosts need approval',
  'Forbidden',
)
export const LEADER_CHANGED = status(500, 'etcdserver: leader changed')
export const BAD_GATEWAY = { code: 502, html: '<html><body><h1>502 Bad Gateway</h1></body></html>' }
