// An admission webhook on loopback, which only the project's own cluster can reach.
import { once } from 'node:events'
import https from 'node:https'
import { json } from 'node:stream/consumers'
import { certificate } from './fault-proxy.ts'
import { configMap, object } from './manifests.ts'

const PROBE = 'webhook-probe'

async function responseTo(review, admit) {
  const { uid, name, object: changed } = review
  const denial = name === PROBE ? 'it is in force' : await admit(changed, review)
  if (typeof denial === 'string') return { uid, allowed: false, status: { message: denial } }
  const fields = ['metadata', 'spec', 'data'].filter((field) => changed[field])
  const patch = fields.map((field) => ({ op: 'add', path: `/${field}`, value: changed[field] }))
  return { uid, allowed: true, patchType: 'JSONPatch', patch: btoa(JSON.stringify(patch)) }
}

/**
 * Puts `admit(object, review)` in the way of each write of a Deployment, Service or ConfigMap in
 * the sandbox's namespace. It may change the object, or give a text to deny the write with. `options`
 * are further fields of the webhook.
 */
export async function admitWith(t, admit, options?) {
  const server = https.createServer(certificate, async (request, response) => {
    const { request: review, ...envelope } = await json(request)
    response.end(JSON.stringify({ ...envelope, response: await responseTo(review, admit) }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.defer(() => server.close().closeAllConnections())
  const rule = {
    apiGroups: ['', 'apps'],
    apiVersions: ['v1'],
    operations: ['CREATE', 'UPDATE'],
    resources: ['deployments', 'services', 'configmaps'],
  }
  const url = `https://127.0.0.1:${server.address().port}`
  const webhook = {
    name: t.group,
    clientConfig: { url, caBundle: btoa(certificate.cert) },
    namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': t.namespace } },
    rules: [rule],
    sideEffects: 'None',
    timeoutSeconds: 30,
    admissionReviewVersions: ['v1'],
    ...options,
  }
  const type = ['admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration']
  await t.create(object(...type, t.namespace, { webhooks: [webhook] }))
  await t.until(async () => {
    await t.delete(`configmap/${PROBE}`)
    return t.create(configMap(PROBE)).catch(({ message }) => message.includes('it is in force'))
  })
}
