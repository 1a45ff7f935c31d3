import type { KubeObject } from '../kube/object.ts'
import { CORE, type Resource } from '../kube/resource.ts'
import { isWatch, type Request } from '../kube/transport.ts'
import { Refusal } from '../runtime/errors.ts'

/** The kind of object that Helm keeps its records in, and how text goes into one. */
export interface Storage {
  resource: Resource
  read(object: KubeObject, key: string): string | undefined
  encode(text: string): string
}

const field = (object: KubeObject, key: string): string | undefined =>
  (object.data as Record<string, string> | undefined)?.[key]

const SECRETS: Storage = {
  resource: CORE.Secret,
  read: (object, key) =>
    field(object, key) && Buffer.from(field(object, key) ?? '', 'base64').toString(),
  encode: (text) => Buffer.from(text).toString('base64'),
}

const CONFIG_MAPS: Storage = { resource: CORE.ConfigMap, read: field, encode: (text) => text }

export function storageFor(driver = ''): Storage {
  if (['', 'secret', 'secrets'].includes(driver)) return SECRETS
  if (['configmap', 'configmaps'].includes(driver)) return CONFIG_MAPS
  throw new Refusal(
    `HELM_DRIVER is "${driver}", but steady-helm must read and correct Helm's records in the cluster, and so supports no SQL or memory storage. ` +
      'Unset HELM_DRIVER, or set it to "secret" or "configmap".',
  )
}

/** Whether it is Helm's own list of records. */
export function listsRecords(request: Request): boolean {
  return `${request.query?.labelSelector}`.includes('owner=helm') && !isWatch(request)
}
