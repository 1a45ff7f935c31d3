// A port on loopback that leads to a pod, for a script.
import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import type { Kube } from '../../kube/client.ts'
import { forwardPort, ForwardFailed } from '../../kube/port-forward.ts'
import { retry } from '../../runtime/retry.ts'
import type { Endpoint } from '../endpoints.ts'

export interface LocalPort {
  number: number
  /** Set once a connection has failed on the way, rather than at the pod. */
  fault?: unknown
  /** Set once the pod has refused a connection. */
  wasRefused?: boolean
}

/** Each connection gets a port-forward of its own. None outlives `work`. */
export async function withLocalPort<T>(
  kube: Kube,
  { pod, port }: Pick<Endpoint, 'pod' | 'port'>,
  work: (local: LocalPort) => Promise<T>,
): Promise<T> {
  const local: LocalPort = { number: 0 }
  const sockets = new Set<Socket>()
  const serve = async (socket: Socket): Promise<void> => {
    const closed = new AbortController()
    sockets.add(socket)
    socket.on('error', () => undefined).on('close', () => (sockets.delete(socket), closed.abort()))
    const fail = (error: unknown): void => {
      const isPods = error instanceof ForwardFailed && !/not running|not found/.test(error.message)
      local.wasRefused ||= isPods && /refused/.test(error.message)
      if (!isPods && !closed.signal.aborted) local.fault ??= error
      // What the pod has sent before is still delivered.
      socket.end()
    }
    const { signal } = closed
    try {
      const tunnel = await retry({ ...kube.policy, signal }, () =>
        forwardPort(kube, pod, port, signal),
      )
      socket.pipe(tunnel).on('error', fail).pipe(socket)
    } catch (error) {
      fail(error)
    }
  }
  const server = createServer((socket) => void serve(socket))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  local.number = (server.address() as AddressInfo).port
  try {
    return await work(local)
  } finally {
    server.close()
    for (const socket of sockets) socket.destroy()
  }
}
