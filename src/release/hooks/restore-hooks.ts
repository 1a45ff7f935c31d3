// Charts keep settings in a ConfigMap or Secret that is a hook, so that a migration can read them.
// It is no part of the manifest, and so `helm rollback` leaves the old pods on the new content.
import { isDeepStrictEqual } from 'node:util'
import type { Kube } from '../../kube/client.ts'
import { ApiError, isRejection } from '../../kube/faults.ts'
import { byKey, keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { holdsConfig } from '../../readiness/config-reads.ts'
import { inParallel } from '../../runtime/parallel.ts'
import type { Tree } from '../../runtime/yaml.ts'
import { asStored, contentOf } from '../drift/content.ts'
import { HELM, ManagedFields } from '../drift/managed-fields.ts'
import { merge } from '../drift/merge.ts'
import { tryContent } from '../drift/try-content.ts'
import { createAsHelm, writeIntent } from '../drift/write.ts'
import type { Cleared, Left } from '../outcome.ts'
import { belongsToAnother } from '../prune/marks.ts'
import type { Session } from '../session.ts'
import { type HookObject, objectsOf, type Revision } from '../storage/history/revision.ts'

export interface HookHistory {
  target: Revision
  /** The revisions since the target. */
  later: Revision[]
  /** The keys of what existed before the run. */
  existed: Set<string>
  /** The objects before the run, if this process knows them, and they were then the target's. */
  snapshots?: Map<string, KubeObject>
}

const hasRun = ({ hook }: HookObject): boolean => Boolean(hook.last_run?.phase)

/** A hook that did not run for the target may have rendered a password that was never in use. */
function renderedFor(target: Revision, key: string): KubeObject | undefined {
  return target.hooks.find(
    (hook) =>
      keyOfObject(hook.object) === key &&
      hasRun(hook) &&
      !hook.deletePolicies.includes('hook-succeeded'),
  )?.object
}

/**
 * The live object with only the changes between the renderings undone: a Job may have filled it.
 */
function withChangesUndone(
  live: KubeObject,
  rendered: KubeObject,
  later: HookObject[],
): KubeObject {
  const stated = (object: KubeObject): Tree => contentOf(asStored(object))
  const versions = {
    live: contentOf(live),
    wanted: stated(rendered),
    earlier: later.filter(hasRun).map(({ object }) => stated(object)),
    others: ManagedFields.ofOthers(live),
  }
  const { metadata, ...content } = merge(versions, { isApplied: true, onlyChanges: true })
  const { apiVersion, kind, ...name } = refOf(live)
  return { apiVersion, kind, ...content, metadata: { ...(metadata as Tree), ...name } }
}

async function createFrom(kube: Kube, old: KubeObject): Promise<void> {
  const { name, namespace, labels, annotations } = old.metadata
  const metadata = { name, namespace, labels, annotations }
  await createAsHelm({ kube, isServerSide: false }, { ...old, metadata })
}

const dataOf = ({ data, binaryData }: Tree): unknown => [data, binaryData]

/** Whether that changed its data. */
async function overwrite(kube: Kube, live: KubeObject, old: KubeObject): Promise<boolean> {
  const content = contentOf(old)
  const stored = await tryContent(kube, live, content)
  if (stored instanceof ApiError) {
    // Any other rejection would meet the create as well, and the object would be lost.
    if (!stored.message.includes('field is immutable')) throw stored
    await kube.remove(live)
    await createFrom(kube, old)
    return true
  }
  if (isDeepStrictEqual(dataOf(stored), dataOf(live))) return false
  const isServerSide = (live.metadata.managedFields ?? []).some(
    ({ manager, operation }) => manager === HELM && operation === 'Apply',
  )
  await writeIntent({ kube, isServerSide }, refOf(live), () => content)
  return true
}

/** `versions` are one hook's in the later revisions. */
async function restore(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  { target, snapshots }: HookHistory,
  versions: [HookObject, ...HookObject[]],
): Promise<'restored' | 'unchanged' | 'unknown'> {
  const key = keyOfObject(versions[0].object)
  const [snapshot, rendered] = [snapshots?.get(key), renderedFor(target, key)]
  const live = await kube.get(refOf(versions[0].object))
  if (!live) {
    const old = snapshot ?? rendered
    if (old) await createFrom(kube, old)
    return old ? 'restored' : 'unchanged'
  }
  if (!versions.some(hasRun) || belongsToAnother(live, settings)) return 'unchanged'
  const old = snapshot ?? (rendered && withChangesUndone(live, rendered, versions))
  if (old) return (await overwrite(kube, live, old)) ? 'restored' : 'unchanged'
  return byKey(objectsOf(target.hooks)).has(key) ? 'unknown' : 'unchanged'
}

/** Gives their old content back to the hooks that a later revision has replaced or deleted. */
export async function restoreHooks(
  session: Pick<Session, 'kube' | 'settings'>,
  history: HookHistory,
): Promise<Cleared> {
  const inManifest = byKey(history.target.objects)
  const isAtStake = ({ object }: HookObject): boolean =>
    holdsConfig(object) &&
    history.existed.has(keyOfObject(object)) &&
    !inManifest.has(keyOfObject(object))
  const hooks = history.later.flatMap((revision) => revision.hooks).filter(isAtStake)
  const report = { restored: [] as string[], left: [] as Left[] }
  await inParallel(
    Map.groupBy(hooks, ({ object }) => keyOfObject(object)).values(),
    async (all) => {
      const versions = all as [HookObject, ...HookObject[]]
      const object = nameOfObject(versions[0].object)
      const reason = 'it is a hook that was replaced, and could not be put back as it was'
      try {
        const result = await restore(session, history, versions)
        if (result === 'restored') report.restored.push(object)
        if (result === 'unknown') {
          report.left.push({ object, reason: `${reason}: its old content is not known` })
        }
      } catch (error) {
        if (!isRejection(error)) throw error
        report.left.push({ object, reason: `${reason}: ${error.message}` })
      }
    },
  )
  return report
}
