// An OIDC provider on loopback that accepts each refresh token once: refresh-0, then refresh-1.
import { once } from 'node:events'
import { createServer } from 'node:https'
import { text } from 'node:stream/consumers'
import { loopbackCertificate } from './certificate.ts'

const certificate = loopbackCertificate()

export const idToken = (exp, claims?) =>
  ['{}', JSON.stringify({ exp, ...claims }), 'signature']
    .map((part) => Buffer.from(part).toString('base64url'))
    .join('.')

/**
 * `issue` gives the nth ID token; by default each has expired already. `login` is where the client
 * must name itself. `state.failWith` is a status code for every reply.
 */
export async function startOidcProvider({
  issue = idToken,
  login = 'header',
  rotates = true,
} = {}) {
  const state = { refreshes: 0, failWith: undefined }
  const newest = () => `refresh-${rotates ? state.refreshes : 0}`
  const server = createServer(certificate, async (request, response) => {
    const answer = (code, body) => response.writeHead(code).end(JSON.stringify(body))
    const form = new URLSearchParams(await text(request))
    if (state.failWith) return answer(state.failWith, {})
    if (request.url === '/.well-known/openid-configuration') {
      return response.writeHead(302, { location: '/metadata' }).end()
    }
    if (request.url === '/metadata') return answer(200, { token_endpoint: `${url}/token` })
    const client =
      login === 'header'
        ? atob(request.headers.authorization?.replace('Basic ', '') ?? '')
        : `${form.get('client_id')}:${form.get('client_secret')}`
    if (client !== 'deployer:s3cret') return answer(401, { error: 'invalid_client' })
    if (form.get('grant_type') !== 'refresh_token' || form.get('refresh_token') !== newest()) {
      return answer(400, { error: 'invalid_grant' })
    }
    state.refreshes++
    answer(200, { id_token: issue(state.refreshes), refresh_token: rotates ? newest() : undefined })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `https://127.0.0.1:${server.address().port}`
  const config = {
    'idp-issuer-url': url,
    'idp-certificate-authority-data': btoa(certificate.cert),
    'client-id': 'deployer',
    'client-secret': 's3cret',
    'refresh-token': 'refresh-0',
  }
  return { config, state, close: () => server.close().closeAllConnections() }
}
