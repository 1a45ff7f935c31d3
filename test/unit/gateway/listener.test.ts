import assert from 'node:assert/strict'
import { request } from 'node:https'
import { json } from 'node:stream/consumers'
import { describe, it } from 'node:test'
import { Listener } from '../../../src/gateway/listener.ts'
import { jsonReply } from '../../../src/gateway/replies.ts'

const listener = new Listener()

/** Admits a handler that echoes each request, and gives a way to ask it as Helm would. */
async function admit() {
  const echo = async (asked) => {
    const reply = jsonReply(200, asked)
    return { ...reply, headers: { ...reply.headers, warning: '299 - "old"', 'set-cookie': ['a'] } }
  }
  const access = await listener.admit(echo, 'prod')
  const {
    clusters: [{ cluster }],
    users: [{ user }],
  } = JSON.parse(access.kubeconfig)
  const ask = (headers, path = '/api?limit=1') =>
    new Promise((done, fail) => {
      const options = { ca: atob(cluster['certificate-authority-data']), headers, path }
      request(cluster.server, options, done).on('error', fail).end()
    })
  return { access, cluster, user, ask, bearer: { authorization: `Bearer ${user.token}` } }
}

describe('the listener', () => {
  it('is on loopback, with a token as the only credential', async () => {
    const { cluster, user } = await admit()
    assert.match(cluster.server, /^https:\/\/127\.0\.0\.1:\d+$/)
    assert.deepEqual(Object.keys(user), ['token'])
  })

  it("refuses a request with no token, a wrong one, or a finished command's", async () => {
    const { access, ask, bearer } = await admit()
    const codes = [await ask({}), await ask({ authorization: 'Bearer guess' }), await ask(bearer)]
    access.revoke()
    codes.push(await ask(bearer))
    assert.deepEqual(
      codes.map((reply) => reply.resume().statusCode),
      [401, 401, 200, 401],
    )
  })

  it('passes on the user agent and warnings, and no impersonation, token or other host', async () => {
    const { ask, bearer } = await admit()
    const headers = { ...bearer, 'user-agent': 'Helm/4', 'impersonate-user': 'admin' }
    const reply = await ask(headers, 'https://elsewhere.test/api?limit=1')
    assert.deepEqual(await json(reply), {
      method: 'GET',
      path: '/api',
      query: { limit: '1' },
      userAgent: 'Helm/4',
    })
    assert.deepEqual(
      [reply.headers.warning, reply.headers['set-cookie']],
      ['299 - "old"', undefined],
    )
  })
})
