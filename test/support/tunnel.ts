import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { connect } from 'node:net'

/**
 * An HTTP proxy that joins every CONNECT to the sandbox's fault proxy, whatever host it names. Lists
 * those hosts. With a certificate, it is reached over TLS.
 */
export async function startTunnel(t, certificate?) {
  const targets = []
  const server = certificate ? createSecureServer(certificate) : createServer()
  server.on('request', (_, response) => response.writeHead(405).end())
  server.on('connect', (request, client, head) => {
    targets.push(request.url)
    const onward = connect(t.proxy.port, '127.0.0.1', () => {
      client.write('HTTP/1.1 200 Connection established\r\n\r\n')
      onward.write(head)
      client.pipe(onward).pipe(client)
    })
    const close = () => [client, onward].forEach((socket) => socket.destroy())
    for (const socket of [client, onward]) socket.on('error', close).on('close', close)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.defer(() => server.close())
  return { url: `${certificate ? 'https' : 'http'}://127.0.0.1:${server.address().port}`, targets }
}
