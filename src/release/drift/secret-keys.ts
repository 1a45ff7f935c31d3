// The keys that a Secret has from an earlier manifest's `stringData`. Pure.
import { keyOf, keyOfObject, type KubeObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { isTree } from '../../runtime/yaml.ts'
import type { Revision } from '../storage/history/revision.ts'
import type { SecretKeys } from '../storage/journal/format.ts'
import { asStored, keysOf } from './content.ts'

/** The keys that `earlier` revisions gave through `stringData`, and that `next` does not state. */
export function keysDroppedBy(next: Revision, earlier: Revision[]): SecretKeys[] {
  const isSecret = (object: KubeObject): boolean => isA(CORE.Secret, object)
  const before = Map.groupBy(
    earlier.flatMap(({ objects }) => objects.filter(isSecret)),
    keyOfObject,
  )
  return next.objects.filter(isSecret).flatMap((secret) => {
    const stated = new Set(keysOf(secret.stringData, secret.data))
    const versions = before.get(keyOfObject(secret)) ?? []
    const keys = keysOf(...versions.map(({ stringData }) => stringData)).filter(
      (key) => !stated.has(key),
    )
    return keys.length > 0 ? [{ secret: refOf(secret), keys }] : []
  })
}

/** The keys that `next` gives through `stringData`, and that neither `good` nor the cluster has. */
export function keysAddedBy(
  next: Revision,
  good: Revision | undefined,
  existing: Map<string, KubeObject>,
): SecretKeys[] {
  return (good ? keysDroppedBy(good, [next]) : []).map(({ secret, keys }) => {
    const present = keysOf(existing.get(keyOf(secret))?.data)
    return { secret, keys: keys.filter((key) => !present.includes(key)) }
  })
}

export function keysOfSecret(all: SecretKeys[] | undefined, secret: KubeObject): string[] {
  return (all ?? []).flatMap((one) => (keyOf(one.secret) === keyOfObject(secret) ? one.keys : []))
}

/** An `earlier` manifest as it is stored, without the dropped keys that are to stay. */
export function withoutLastingKeys(
  earlier: KubeObject,
  { wanted, removed }: { wanted: KubeObject; removed: string[] },
): KubeObject {
  if (!isTree(earlier.stringData)) return asStored(earlier)
  const counted = new Set([...keysOf(wanted.stringData, wanted.data), ...removed])
  const entries = Object.entries(earlier.stringData).filter(([key]) => counted.has(key))
  return asStored({ ...earlier, stringData: Object.fromEntries(entries) })
}
