// What each object of a revision is compared with. Pure.
import { asHelmSends } from '../../helm/manifest.ts'
import { byKey, keyOfObject, type KubeObject } from '../../kube/object.ts'
import type { Owner } from '../settings.ts'
import type { Revision } from '../storage/history/revision.ts'
import type { SecretKeys } from '../storage/journal/format.ts'
import type { Subject } from './compare.ts'
import { asStored, contentOf } from './content.ts'
import { ManagedFields } from './managed-fields.ts'
import { keysOfSecret, withoutLastingKeys } from './secret-keys.ts'

/** What came before a revision. Only the process that began the run knows the objects then. */
export interface PriorState {
  /** The revisions whose fields may be live. */
  earlier: Revision[]
  /** At least the metadata of what existed before the run, by key. */
  existing?: Map<string, KubeObject>
  /** The whole objects to go back to, for the rollback of a failed deploy. */
  snapshots?: Map<string, KubeObject>
  /** The keys from their `stringData` that are to go. Any other stays, as with plain Helm. */
  removedKeys?: SecretKeys[]
  /** The keys of objects that a controller has changed on the failed revision's orders. */
  controlled?: Set<string>
}

/** A revision whose objects Helm has applied. */
export interface Applied {
  revision: Revision
  /** When its record was created. */
  storedAt: string
  prior: PriorState
}

/** Counts every field as Helm's, but for the bookkeeping that is written along with the status. */
function withOnlyStatusManagers(live: KubeObject): KubeObject {
  const managedFields = live.metadata.managedFields?.filter((one) => one.subresource === 'status')
  return { ...live, metadata: { ...live.metadata, managedFields } }
}

/** Gives the subject for any manifest of a revision that was stored at `storedAt`. */
export function subjectsFor(
  prior: PriorState,
  { owner, storedAt }: { owner: Owner; storedAt?: string },
): (manifest: KubeObject, live: KubeObject) => Subject {
  const revisions = prior.earlier.map(({ objects }) => byKey(objects))
  return (manifest, { metadata: { uid } }) => {
    const key = keyOfObject(manifest)
    const known = prior.snapshots?.get(key)
    const snapshot = known?.metadata.uid === uid ? known : undefined
    const keys = { wanted: manifest, removed: keysOfSecret(prior.removedKeys, manifest) }
    const earlier = revisions
      .flatMap((objects) => objects.get(key) ?? [])
      .map((object) => contentOf(asHelmSends(withoutLastingKeys(object, keys), owner)))
    // To adopt an object is to take its fields over from those who had them.
    const since = earlier.length === 0 ? storedAt : undefined
    const isControlled = snapshot && prior.controlled?.has(key)
    return {
      wanted: asHelmSends(asStored(manifest), owner),
      earlier,
      before: snapshot && contentOf(snapshot),
      othersIn: (live) =>
        ManagedFields.ofOthers(isControlled ? withOnlyStatusManagers(live) : live, { since }),
    }
  }
}
