import assert from 'node:assert/strict'
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import { tmpdir } from 'node:os'
import { after, describe, it } from 'node:test'
import tls from 'node:tls'
import { gzipSync } from 'node:zlib'
import { Kube } from '../../../src/kube/client.ts'
import { Credentials } from '../../../src/kube/login/credentials.ts'
import { HttpTransport } from '../../../src/kube/network/http-transport.ts'
import { systemClock } from '../../../src/runtime/clock.ts'
import { Workspace } from '../../../src/runtime/workspace.ts'
import { Redactor } from '../../../src/secrets/redactor.ts'
import { loopbackCertificate } from '../../support/certificate.ts'
import { startTunnel } from '../../support/tunnel.ts'

const root = loopbackCertificate({ name: 'root' })
const intermediate = loopbackCertificate({ name: 'intermediate', issuer: root })
const underIntermediate = loopbackCertificate({ issuer: intermediate })
const system = loopbackCertificate({ name: 'system' })
const underSystem = loopbackCertificate({ issuer: system })

const folder = Workspace.create(tmpdir())
after(() => folder.remove())
// Node reads the system's store when it is first asked for it.
process.env.SSL_CERT_FILE = folder.write('system.pem', system.cert)

const trusting = ({ cert }) => ({ 'certificate-authority-data': btoa(cert) })

/** A server that tells what it knows of the client. Without a certificate, it is plain HTTP. */
async function serve(test, certificate?, refusal?) {
  const server = certificate
    ? https.createServer({ ...certificate, requestCert: true, rejectUnauthorized: false })
    : http.createServer()
  server.on('request', ({ headers, socket }, response) => {
    const client = socket.getPeerCertificate?.().subject?.CN
    const body = { headers, client, port: socket.remotePort, message: 'pods is forbidden' }
    response.writeHead(refusal ?? 200).end(JSON.stringify(body))
  })
  server.keepAliveTimeout = 0
  await once(server.listen(0, '127.0.0.1'), 'listening')
  test.after(() => server.close().closeAllConnections())
  const { port } = server.address()
  return { port, server: `${certificate ? 'https' : 'http'}://127.0.0.1:${port}` }
}

function clientOf(test, cluster, user = {}) {
  const credentials = new Credentials({ cluster, user }, process.env, new Redactor())
  const transport = new HttpTransport(cluster, credentials)
  test.after(() => transport.close())
  const kube = Kube.over(transport, { clock: systemClock, retryFor: 0 })
  return () => kube.request({ path: '/version', silence: 0 })
}

const tunnelTo = async (test, port, certificate?) =>
  (await startTunnel({ proxy: { port }, defer: (close) => test.after(close) }, certificate)).url

for (const [way, proxyTo] of [
  ['directly', async () => undefined],
  ['through an http:// proxy', tunnelTo],
  ['through an https:// proxy', (test, port) => tunnelTo(test, port, underSystem)],
]) {
  describe(`a server that is reached ${way}`, () => {
    async function connect(test, certificate, authority?) {
      const { server, port } = await serve(test, certificate)
      return clientOf(test, { server, 'proxy-url': await proxyTo(test, port), ...authority })
    }

    it('is trusted by an intermediate authority', async (test) => {
      const ask = await connect(test, underIntermediate, trusting(intermediate))
      await assert.doesNotReject(ask())
    })

    it("is trusted by the system's store, over one connection", async (test) => {
      const ask = await connect(test, underSystem)
      assert.equal((await ask()).port, (await ask()).port)
    })

    it("is not trusted by the system's store if the kubeconfig names an authority", async (test) => {
      const ask = await connect(test, underSystem, trusting(intermediate))
      await assert.rejects(ask(), /certificate was not accepted/)
    })

    it('is not trusted if no authority vouches for it', async (test) => {
      const ask = await connect(test, underIntermediate)
      await assert.rejects(ask(), /certificate was not accepted/)
    })
  })
}

it('an https:// proxy that nobody vouches for is not trusted', async (test) => {
  const { server, port } = await serve(test, underSystem)
  const ask = clientOf(test, { server, 'proxy-url': await tunnelTo(test, port, root) })
  await assert.rejects(ask(), /certificate was not accepted/)
})

it('a new client certificate gets a new connection, and only then a new context', async (test) => {
  const issue = ({ cert, key }) => {
    const status = {
      clientCertificateData: cert,
      clientKeyData: key,
      expirationTimestamp: '2001-01-01T00:00:00Z',
    }
    return folder.write('credential', JSON.stringify({ status }))
  }
  const { server } = await serve(test, underSystem)
  const contexts = test.mock.method(tls, 'createSecureContext')
  const ask = clientOf(test, { server }, { exec: { command: 'cat', args: [issue(root)] } })
  assert.deepEqual([(await ask()).client, (await ask()).client], ['root', 'root'])
  issue(intermediate)
  assert.equal((await ask()).client, 'intermediate')
  assert.equal(contexts.mock.callCount(), 2)
})

describe('an http:// server', () => {
  for (const [name, user] of Object.entries({
    token: { token: 'secret' },
    'token file': { tokenFile: folder.write('token', 'secret') },
    password: { username: 'ci', password: 'secret' },
    'exec plugin': { exec: { command: 'false' } },
    'auth-provider': { 'auth-provider': { name: 'oidc' } },
  })) {
    it(`gets nothing from a kubeconfig's ${name}, but is told whom to impersonate`, async (test) => {
      const { server } = await serve(test)
      const { headers } = await clientOf(test, { server }, { ...user, as: 'robot' })()
      assert.deepEqual([headers.authorization, headers['impersonate-user']], [undefined, 'robot'])
    })
  }

  it('gets no login from its own URL', async (test) => {
    const server = (await serve(test)).server.replace('//', '//ci:secret@')
    assert.equal((await clientOf(test, { server })()).headers.authorization, undefined)
  })

  it('gets no refresh token as an OIDC provider', async (test) => {
    const config = {
      'idp-issuer-url': (await serve(test)).server,
      'client-id': 'a',
      'refresh-token': 'b',
    }
    const { server } = await serve(test, underSystem)
    const ask = clientOf(test, { server }, { 'auth-provider': { name: 'oidc', config } })
    await assert.rejects(ask(), /only to an https:/)
  })

  for (const [code, message] of [
    [401, /wants a login.*no credentials are sent to an http:/],
    [403, /^pods is forbidden \(no credentials are sent to an http:/],
  ]) {
    it(`has its ${code} explained`, async (test) => {
      const { server } = await serve(test, undefined, code)
      await assert.rejects(clientOf(test, { server }, { token: 'secret' })(), { code, message })
    })
  }
})

it('a reply is asked for in gzip, and may have large headers', async (test) => {
  const server = http.createServer(({ headers }, response) =>
    response
      .writeHead(200, { 'content-encoding': 'gzip', warning: 'x'.repeat(100_000) })
      .end(gzipSync(JSON.stringify({ asked: headers['accept-encoding'] }))),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  test.after(() => server.close().closeAllConnections())
  const ask = clientOf(test, { server: `http://127.0.0.1:${server.address().port}` })
  assert.deepEqual(await ask(), { asked: 'gzip' })
})
