// A connection to a port on a pod's own loopback, through the API server and the kubelet.
import { Duplex } from 'node:stream'
import type { Kube } from './client.ts'
import type { KubeObject } from './object.ts'
import { CORE, pathOf } from './resource.ts'

/** Each message begins with its channel. The first of each channel holds only the port. */
const PROTOCOL = 'v4.channel.k8s.io'
const CHANNEL = { data: 0, error: 1 }

/** What the container runtime has said went wrong. */
export class ForwardFailed extends Error {}

async function* dataIn(messages: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const opened = new Set<number | undefined>()
  for await (const message of messages) {
    const [channel, content] = [message[0], message.subarray(1)]
    if (!opened.has(channel)) opened.add(channel)
    else if (channel === CHANNEL.error) throw new ForwardFailed(content.toString())
    else yield content
  }
}

/** One try. A rejection is thrown. The connection lasts until it is destroyed, or `signal` aborts. */
export async function forwardPort(
  kube: Kube,
  { metadata: { namespace, name } }: KubeObject,
  port: number,
  signal: AbortSignal,
): Promise<Duplex> {
  const path = `${pathOf(CORE.Pod, namespace, name)}/portforward`
  const request = { path, query: { ports: port }, webSocketProtocol: PROTOCOL }
  const messages = (await kube.stream(request, signal)) as Duplex
  const incoming = dataIn(messages)
  return new Duplex({
    read() {
      incoming.next().then(
        ({ done, value }) => this.push(done ? null : value),
        (error: Error) => this.destroy(error),
      )
    },
    write(chunk: Buffer, _, done) {
      // An error of the connection comes through `read`.
      messages.write(Buffer.concat([Buffer.of(CHANNEL.data), chunk]), () => done())
    },
    destroy(error, done) {
      messages.destroy()
      done(error)
    },
  })
}
