import assert from 'node:assert/strict'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { describe, it } from 'node:test'
import { WebSocketServer } from 'ws'
import { Kube } from '../../../src/kube/client.ts'
import { HttpTransport } from '../../../src/kube/network/http-transport.ts'
import { ForwardFailed, forwardPort } from '../../../src/kube/port-forward.ts'
import { systemClock } from '../../../src/runtime/clock.ts'
import { Retryable } from '../../../src/runtime/retry.ts'

const [DATA, ERROR] = [0, 1]
const POD = { metadata: { namespace: 'shop', name: 'web' } }

/** What comes through a tunnel that is written to only after `kubelet` has ended the connection. */
async function readAfter(context, kubelet) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  await once(server, 'listening')
  const cluster = { server: `http://127.0.0.1:${server.address().port}` }
  const transport = new HttpTransport(cluster, { get: async () => ({ headers: {} }) })
  context.after(() => Promise.all([transport.close(), server.close()]))
  const kube = Kube.over(transport, { clock: systemClock, retryFor: 0 })
  const [tunnel, [socket, request]] = await Promise.all([
    forwardPort(kube, POD, 8080, new AbortController().signal),
    once(server, 'connection'),
  ])
  const send = (channel, content) => socket.send(Buffer.from([channel, ...Buffer.from(content)]))
  for (const channel of [DATA, ERROR]) send(channel, [0x90, 0x1f])
  kubelet({ send, socket, wire: request.socket })
  await once(socket, 'close')
  await new Promise((resolve) => tunnel.write('GET / HTTP/1.1\r\n\r\n', resolve))
  return text(tunnel)
}

describe('a port-forward that ends before the request is written', () => {
  it('still tells why it has failed', async (context) => {
    const reading = readAfter(context, ({ send, socket }) => {
      send(ERROR, 'connection refused')
      socket.close()
    })

    await assert.rejects(reading, new ForwardFailed('connection refused'))
  })

  it('still gives what the pod has said', async (context) => {
    const reading = readAfter(context, ({ send, socket }) => {
      send(DATA, 'HTTP/1.0 503 Busy')
      socket.close()
    })

    assert.equal(await reading, 'HTTP/1.0 503 Busy')
  })

  for (const [how, kubelet] of [
    ['cut', ({ socket }) => socket.terminate()],
    ['garbled', ({ wire }) => wire.end(Buffer.of(0xff, 0xff))],
  ]) {
    it(`does not blame the pod if the connection is ${how}`, (context) =>
      assert.rejects(readAfter(context, kubelet), Retryable))
  }
})
