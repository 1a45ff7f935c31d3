import type { KubeObject } from './object.ts'

/** The names under which these objects' webhooks and policies appear in a rejection. */
export function admissionNamesIn(objects: KubeObject[]): string[] {
  return objects.flatMap(({ kind, metadata, webhooks }) => {
    if (kind.includes('AdmissionPolicy')) return [metadata.name]
    const listed = kind.endsWith('WebhookConfiguration') && Array.isArray(webhooks) ? webhooks : []
    return (listed as { name: string }[]).map(({ name }) => name)
  })
}
