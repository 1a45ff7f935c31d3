// Every reply that the gateway makes up.
import { PassThrough, type Readable } from 'node:stream'
import type { KubeObject, Ref } from '../kube/object.ts'
import type { Reply } from '../kube/transport.ts'

export type AnyReply = Reply<Buffer | Readable>

const JSON_TYPE = { 'content-type': 'application/json' }

export function jsonReply(code: number, body: unknown): Reply {
  return { code, headers: JSON_TYPE, body: Buffer.from(JSON.stringify(body)) }
}

export function rejection(code: number, reason: string, message: string): Reply {
  const status = { apiVersion: 'v1', kind: 'Status', status: 'Failure' }
  return jsonReply(code, { ...status, code, reason, message })
}

/** For a delete that is deferred, held or under way. */
export function deleted({ kind, name }: Ref): Reply {
  const status = { apiVersion: 'v1', kind: 'Status', status: 'Success' }
  return jsonReply(200, { ...status, details: { kind, name } })
}

/** A hook that is not run again, as Helm expects to find one that has succeeded. */
export function asSucceeded(hook: KubeObject): KubeObject {
  const status =
    hook.kind === 'Pod'
      ? { phase: 'Succeeded' }
      : { succeeded: 1, conditions: [{ type: 'Complete', status: 'True' }] }
  return { ...hook, metadata: { ...hook.metadata, resourceVersion: '1' }, status }
}

export const EMPTY_LOG: Reply = {
  code: 200,
  headers: { 'content-type': 'text/plain' },
  body: Buffer.alloc(0),
}

/** Some objects of one kind, or none. */
export interface Alike {
  apiVersion: string
  kind: string
  items: KubeObject[]
}

const versionOf = ({ items }: Alike): string => items[0]?.metadata.resourceVersion ?? '1'

export function listOf(alike: Alike): Reply {
  const metadata = { resourceVersion: versionOf(alike) }
  return jsonReply(200, { ...alike, kind: `${alike.kind}List`, metadata })
}

/** Tells of these objects, and then stays open with nothing more to tell. */
export function watchOf(alike: Alike, { endsInitialEvents = false }): Reply<Readable> {
  const { apiVersion, kind, items } = alike
  const events: unknown[] = items.map((object) => ({ type: 'ADDED', object }))
  if (endsInitialEvents) {
    const annotations = { 'k8s.io/initial-events-end': 'true' }
    const mark = { resourceVersion: versionOf(alike), annotations }
    events.push({ type: 'BOOKMARK', object: { apiVersion, kind, metadata: mark } })
  }
  const body = new PassThrough()
  body.write(events.map((event) => `${JSON.stringify(event)}\n`).join(''))
  return { code: 200, headers: JSON_TYPE, body }
}
