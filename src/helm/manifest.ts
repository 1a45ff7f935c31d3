import type { KubeObject } from '../kube/object.ts'
import { messageOf, Refusal } from '../runtime/errors.ts'
import { formatYaml, isTree, parseYaml } from '../runtime/yaml.ts'

/** One YAML document of a rendered chart. A `List` holds several objects, and a comment none. */
export interface Document {
  text: string
  /** The template that it came from. */
  source: string
  objects: KubeObject[]
}

const SEPARATOR = /^(?=---(?:[ \t\r]|$))/m

function objectsIn(value: unknown): KubeObject[] {
  if (!isTree(value) || typeof value.kind !== 'string') return []
  if (value.kind.endsWith('List') && Array.isArray(value.items)) {
    return value.items.flatMap(objectsIn)
  }
  const metadata = isTree(value.metadata) ? value.metadata : {}
  return [
    {
      ...value,
      apiVersion: value.apiVersion ?? '',
      metadata: { name: '', ...metadata },
    } as KubeObject,
  ]
}

/** Each is parsed only when it is asked for. */
export function* documentsOf(manifest: string, firstSource = 'the chart'): Generator<Document> {
  let source = firstSource
  for (const text of manifest.split(SEPARATOR)) {
    // Only the first document of a file in crds/ names its source.
    source = /^# Source: (.+?)\r?$/m.exec(text)?.[1] ?? source
    try {
      yield { text, source, objects: parseYaml(text).flatMap(objectsIn) }
    } catch (error) {
      throw new Refusal(
        `Cannot read what ${source} renders: ${messageOf(error)}. Fix that template.`,
      )
    }
  }
}

export function parseManifest(manifest: string, firstSource?: string): Document[] {
  return [...documentsOf(manifest, firstSource)]
}

/** With the marks by which Helm knows a release's objects. */
export function asHelmSends(
  object: KubeObject,
  { release, namespace }: { release: string; namespace: string },
): KubeObject {
  const { labels, annotations } = object.metadata
  const metadata = {
    ...object.metadata,
    labels: { ...labels, 'app.kubernetes.io/managed-by': 'Helm' },
    annotations: {
      ...annotations,
      'meta.helm.sh/release-name': release,
      'meta.helm.sh/release-namespace': namespace,
    },
  }
  return { ...object, metadata }
}

/** A manifest that lists just these objects. */
export function manifestOf(objects: KubeObject[]): string {
  return objects.map((object) => `---\n${formatYaml(object)}`).join('')
}
