import type { RequestOptions } from 'node:https'
import type { Duplex, Readable } from 'node:stream'
import { createWebSocketStream, WebSocket } from 'ws'
import { Retryable } from '../../runtime/retry.ts'
import { faultOfSocket } from '../faults.ts'
import type { Reply } from '../transport.ts'

/** The close code for a connection that ended without a word from the other side. */
const CUT_OFF = 1006

/** Any error of the duplex is one of the connection, and so may be tried again. */
function messagesOf(socket: WebSocket): Duplex {
  socket
    .on('error', ({ message }) => messages.destroy(new Retryable(message)))
    .on('close', (code) => {
      if (code === CUT_OFF) messages.destroy(new Retryable('the connection was cut'))
    })
  const messages = createWebSocketStream(socket, { readableObjectMode: true })
  // A write that comes too late must not discard the unread messages, which tell why it closed.
  messages._write = (chunk: Buffer, _, done): void => socket.send(chunk, () => done())
  // Its reader still gets an error that comes before it has begun.
  return messages.on('error', () => undefined)
}

/** Resolves with a rejection as it is, or with a 101 whose body is a duplex of whole messages. */
export function openWebSocket(
  url: URL,
  protocol: string,
  options: RequestOptions,
  signal?: AbortSignal,
): Promise<Reply<Readable>> {
  const socket = new WebSocket(url, protocol, { ...options, perMessageDeflate: false })
  const stop = (): void => socket.terminate()
  signal?.addEventListener('abort', stop)
  return new Promise((resolve, reject) => {
    socket
      .on('close', () => signal?.removeEventListener('abort', stop))
      .on('error', (error) => reject(faultOfSocket(error)))
      .on('unexpected-response', (_, body) => {
        body.on('close', stop)
        resolve({ code: body.statusCode ?? 0, headers: body.headers, body })
      })
      .on('open', () => {
        resolve({ code: 101, headers: {}, body: messagesOf(socket) })
      })
  })
}
