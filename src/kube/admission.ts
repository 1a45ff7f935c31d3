import { groupOf, type KubeObject } from './object.ts'

/** Whether it is an order to Kyverno or Gatekeeper. */
export function isForPolicyEngine(object: KubeObject): boolean {
  return /(^|\.)(kyverno\.io|gatekeeper\.sh)$/.test(groupOf(object))
}

/** The names under which these objects' webhooks and policies appear in a rejection. */
export function admissionNamesIn(objects: KubeObject[]): string[] {
  return objects.flatMap((object) => {
    const { kind, metadata, webhooks } = object
    if (kind.includes('AdmissionPolicy') || isForPolicyEngine(object)) return [metadata.name]
    const listed = kind.endsWith('WebhookConfiguration') && Array.isArray(webhooks) ? webhooks : []
    return (listed as { name: string }[]).map(({ name }) => name)
  })
}
