// What each object of a revision is compared with. Pure.
import { asHelmSends } from '../../helm/manifest.ts'
import { byKey, keyOf, keyOfObject, type KubeObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import type { Tree } from '../../runtime/yaml.ts'
import type { Owner } from '../deletion/policy.ts'
import type { Revision } from '../history/revision.ts'
import type { Journal } from '../lock/journal.ts'
import type { Subject } from './compare.ts'
import { contentOf, fieldOf, keysOf, withStoredData } from './content.ts'
import { ManagedFields } from './managed-fields.ts'

export type AddedKeys = NonNullable<Journal['addedKeys']>

/** What came before a revision. Only the process that began the run knows the objects then. */
export interface PriorState {
  /** The revisions whose fields may be live. */
  earlier: Revision[]
  /** At least the metadata of what existed before the run, by key. */
  existing?: Map<string, KubeObject>
  /** The whole objects to go back to, for the rollback of a failed deploy. */
  snapshots?: Map<string, KubeObject>
  /** Stands in for the snapshots of Secrets in any other process. */
  addedKeys?: AddedKeys
  /** The keys of objects that a controller has changed on the failed revision's orders. */
  controlled?: Set<string>
}

/**
 * The names of the keys that a revision is about to add to existing Secrets through `stringData`.
 */
export function keysToBeAdded(next: Revision, snapshots: Map<string, KubeObject>): AddedKeys {
  return next.objects.flatMap((secret) => {
    const live = isA(CORE.Secret, secret) ? snapshots.get(keyOfObject(secret)) : undefined
    const keys = keysOf(secret.stringData).filter((key) => fieldOf(live?.data, key) === undefined)
    return live && keys.length > 0 ? [{ secret: refOf(secret), keys }] : []
  })
}

function onlyKeys(secret: KubeObject, keys: string[]): Tree {
  const { data } = withStoredData(secret)
  return { data: Object.fromEntries(keys.map((key) => [key, fieldOf(data, key)])) }
}

/** Counts every field as Helm's, but for the bookkeeping that is written along with the status. */
function withOnlyStatusManagers(live: KubeObject): KubeObject {
  const managedFields = live.metadata.managedFields?.filter((one) => one.subresource === 'status')
  return { ...live, metadata: { ...live.metadata, managedFields } }
}

/** Gives the subject for any manifest of a revision that was stored at `storedAt`. */
export function subjectsFor(
  prior: PriorState,
  owner: Owner,
  storedAt?: string,
): (manifest: KubeObject, live: KubeObject) => Subject {
  const revisions = prior.earlier.map(({ objects }) => byKey(objects))
  const added = new Map(prior.addedKeys?.map(({ secret, keys }) => [keyOf(secret), keys]))
  return (manifest, { metadata: { uid } }) => {
    const key = keyOfObject(manifest)
    const [known, keys] = [prior.snapshots?.get(key), added.get(key)]
    const snapshot = known?.metadata.uid === uid ? known : undefined
    const earlier = revisions
      .flatMap((objects) => objects.get(key) ?? [])
      .flatMap((object) => [
        contentOf(asHelmSends(object, owner)),
        ...(keys ? [onlyKeys(object, keys)] : []),
      ])
    // To adopt an object is to take its fields over from those who had them.
    const since = earlier.length === 0 ? storedAt : undefined
    const isControlled = snapshot && prior.controlled?.has(key)
    return {
      wanted: asHelmSends(manifest, owner),
      earlier,
      before: snapshot && contentOf(snapshot),
      othersIn: (live) =>
        ManagedFields.ofOthers(isControlled ? withOnlyStatusManagers(live) : live, { since }),
    }
  }
}
