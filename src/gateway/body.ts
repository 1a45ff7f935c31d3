import { PbfReader } from 'pbf'
import type { KubeObject } from '../kube/object.ts'
import type { Request } from '../kube/transport.ts'
import { parseExactly } from '../runtime/json.ts'
import { isTree } from '../runtime/yaml.ts'

// The field numbers of Kubernetes' protobuf messages.
const ENVELOPE = { type: 1, object: 2 }
const TYPE = { apiVersion: 1, kind: 2 }
const OBJECT = { metadata: 1, data: 2, type: 3 }
const METADATA = { name: 1, labels: 11 }
const ENTRY = { key: 1, value: 2 }
const PREFIX = 'k8s\0'

/** Every value of a field that holds text, bytes or a message. */
function fieldsOf(message: Buffer | undefined, number: number): Buffer[] {
  return new PbfReader(message ?? Buffer.alloc(0)).readFields<Buffer[]>((tag, found, reader) => {
    if (tag === number) found.push(Buffer.from(reader.readBytes()))
  }, [])
}

function textOf(message: Buffer | undefined, number: number, as: BufferEncoding = 'utf8'): string {
  return fieldsOf(message, number)[0]?.toString(as) ?? ''
}

function mapOf(
  message: Buffer | undefined,
  number: number,
  as?: BufferEncoding,
): Record<string, string> {
  const entries = fieldsOf(message, number)
  return Object.fromEntries(
    entries.map((entry) => [textOf(entry, ENTRY.key), textOf(entry, ENTRY.value, as)]),
  )
}

/** Helm sends only its records as protobuf, so this reads no more than a record has. */
function fromProtobuf(body: Buffer): KubeObject {
  const envelope = body.subarray(PREFIX.length)
  const [type] = fieldsOf(envelope, ENVELOPE.type)
  const [object] = fieldsOf(envelope, ENVELOPE.object)
  const [metadata] = fieldsOf(object, OBJECT.metadata)
  const kind = textOf(type, TYPE.kind)
  const holdsRecords = kind === 'Secret' || kind === 'ConfigMap'
  return {
    apiVersion: textOf(type, TYPE.apiVersion),
    kind,
    metadata: { name: textOf(metadata, METADATA.name), labels: mapOf(metadata, METADATA.labels) },
    ...(holdsRecords && {
      data: mapOf(object, OBJECT.data, kind === 'Secret' ? 'base64' : 'utf8'),
    }),
    ...(kind === 'Secret' && { type: textOf(object, OBJECT.type) }),
  }
}

export function isProtobuf({ contentType }: Request): boolean {
  return contentType?.includes('protobuf') ?? false
}

/** The object that a request carries, or undefined if its body is something else. */
export function objectIn(request: Request): KubeObject | undefined {
  if (!Buffer.isBuffer(request.body)) return undefined
  try {
    const object: unknown = isProtobuf(request)
      ? fromProtobuf(request.body)
      : parseExactly(request.body.toString())
    if (!isTree(object) || !object.kind || !isTree(object.metadata)) return undefined
    return { ...object, metadata: { name: '', ...object.metadata } } as KubeObject
  } catch {
    return undefined
  }
}
