import assert from 'node:assert/strict'
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import { tmpdir } from 'node:os'
import { text } from 'node:stream/consumers'
import { after, describe, it } from 'node:test'
import { getUrl } from '../../../src/kube/network/web.ts'
import { Workspace } from '../../../src/runtime/workspace.ts'
import { loopbackCertificate } from '../../support/certificate.ts'
import { startTunnel } from '../../support/tunnel.ts'

const root = loopbackCertificate({ name: 'root' })
const intermediate = loopbackCertificate({ name: 'intermediate', issuer: root })
const folder = Workspace.create(tmpdir())
after(() => folder.remove())
// Node reads the system's store when it is first asked for it.
process.env.SSL_CERT_FILE = folder.write('system.pem', intermediate.cert)

/** Gives its port. */
async function serve(test, answer, certificate?) {
  const server = certificate ? https.createServer(certificate, answer) : http.createServer(answer)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  test.after(() => server.close().closeAllConnections())
  return server.address().port
}

const get = async (url, options?) =>
  text((await getUrl(new URL(url), { env: {}, ...options })).body)
const says = (word) => (_, response) => response.end(word)

describe('a GET of another site', () => {
  it('takes a proxy without a scheme, and gives it the whole URL', async (test) => {
    const proxy = await serve(test, ({ url }, response) => response.end(url))
    const env = { HTTP_PROXY: `127.0.0.1:${proxy}` }
    assert.equal(await get('http://shop.test/health', { env }), 'http://shop.test/health')
  })

  it('passes the proxy by for an address that is exempt', async (test) => {
    const [site, proxy] = [await serve(test, says('site')), await serve(test, says('proxy'))]
    const env = { HTTP_PROXY: `http://127.0.0.1:${proxy}`, NO_PROXY: '127.0.0.0/8' }
    assert.equal(await get(`http://127.0.0.1:${site}`, { env }), 'site')
  })

  it("trusts the system's authorities alone, also through a proxy", async (test) => {
    const through = async (issuer) => {
      const port = await serve(test, says('site'), loopbackCertificate({ issuer }))
      const { url } = await startTunnel({ proxy: { port }, defer: (close) => test.after(close) })
      return get('https://cluster.test', { env: { HTTPS_PROXY: url } })
    }
    assert.equal(await through(intermediate), 'site')
    await assert.rejects(through(root), /certificate/)
  })

  it('takes large headers', async (test) => {
    const port = await serve(test, (_, response) =>
      response.setHeader('a', 'x'.repeat(200_000)).end('site'),
    )
    assert.equal(await get(`http://127.0.0.1:${port}`), 'site')
  })

  it('takes lines that end without a CR, as a CGI script prints them', async (test) => {
    const port = await serve(test, ({ socket }) => socket.end('HTTP/1.0 200 OK\r\nA: b\n\nsite'))
    assert.equal(await get(`http://127.0.0.1:${port}`), 'site')
  })

  it('sends its headers on within the host, and never to another', async (test) => {
    const seen = []
    const noting = (answer) => (request, response) => {
      seen.push(request.headers['x-key'])
      answer(request, response)
    }
    const other = await serve(test, noting(says('other')))
    const moved = ({ url }, response) =>
      response.writeHead(302, { location: url === '/' ? '/a' : `http://127.0.0.1:${other}` }).end()
    const port = await serve(test, noting(moved))

    assert.equal(await get(`http://127.0.0.1:${port}`, { headers: { 'x-key': 'k' } }), 'other')
    assert.deepEqual(seen, ['k', 'k', undefined])
  })
})
