// Charts keep settings in a ConfigMap or Secret that is a hook, so that a migration can read them.
// It is no part of the manifest, and so `helm rollback` leaves the old pods on the new content.
import { isDeepStrictEqual } from 'node:util'
import { inParallel, type Kube } from '../../kube/client.ts'
import { ApiError, isRefusal } from '../../kube/faults.ts'
import { byKey, keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import type { Tree } from '../../runtime/yaml.ts'
import { contentOf, withStoredData } from '../compare/content.ts'
import { tryContent } from '../compare/dry-run.ts'
import { HELM, OthersFields } from '../compare/managed-fields.ts'
import { merge } from '../compare/merge.ts'
import { createAsHelm, writeIntent } from '../compare/write.ts'
import { belongsToAnother } from '../deletion/policy.ts'
import type { HookObject, Revision } from '../history/revision.ts'
import type { Left } from '../outcome.ts'
import type { Session } from '../session.ts'

export interface HookHistory {
  target: Revision
  /** The revisions since the target. */
  later: Revision[]
  /** The keys of what existed before the run. */
  existed: Set<string>
  /** The objects before the run, if this process knows them, and they were then the target's. */
  snapshots?: Map<string, KubeObject>
}

export function holdsSettings(object: KubeObject): boolean {
  return Boolean(object.metadata.name) && (isA(CORE.ConfigMap, object) || isA(CORE.Secret, object))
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

/** The live object with only the changes between the renderings undone: a Job may have filled it. */
function withChangesUndone(
  live: KubeObject,
  rendered: KubeObject,
  later: HookObject[],
): KubeObject {
  const stated = (object: KubeObject): Tree => contentOf(withStoredData(object))
  const versions = {
    live: contentOf(live),
    wanted: stated(rendered),
    earlier: later.filter(hasRun).map(({ object }) => stated(object)),
    others: OthersFields.of(live),
  }
  const { metadata, ...content } = merge(versions, { isApplied: true, onlyChanges: true })
  const { apiVersion, kind, ...name } = refOf(live)
  return { apiVersion, kind, ...content, metadata: { ...(metadata as Tree), ...name } }
}

/** Whether that changed its data. */
async function putBack(
  kube: Kube,
  old: KubeObject,
  live: KubeObject | undefined,
): Promise<boolean> {
  const [writer, content] = [{ kube, isServerSide: false }, contentOf(old)]
  const stored = live && (await tryContent(kube, live, content))
  if (live && !(stored instanceof ApiError)) {
    const dataOf = ({ data, binaryData }: Record<string, unknown> = {}): unknown => [
      data,
      binaryData,
    ]
    if (isDeepStrictEqual(dataOf(stored), dataOf(live))) return false
    const isApplied = live.metadata.managedFields?.some(
      ({ manager, operation }) => manager === HELM && operation === 'Apply',
    )
    await writeIntent({ kube, isServerSide: isApplied ?? false }, refOf(live), () => content)
    return true
  }
  // It is immutable, or of another type. Any other refusal would meet the create as well.
  if (stored instanceof ApiError && stored.code !== 422) throw stored
  if (live) await kube.remove(live)
  const { name, namespace, labels, annotations } = old.metadata
  await createAsHelm(writer, { ...old, metadata: { name, namespace, labels, annotations } })
  return true
}

/** Gives their old content back to the hooks that a later revision has replaced or deleted. */
export async function restoreHooks(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  { target, later, existed, snapshots }: HookHistory,
): Promise<{ restored: string[]; left: Left[] }> {
  const hooks = later
    .flatMap((revision) => revision.hooks)
    .filter(({ object }) => holdsSettings(object))
  const [inManifest, ofTarget] = [target.objects, target.hooks.map(({ object }) => object)].map(
    byKey,
  )
  const report = { restored: [] as string[], left: [] as Left[] }
  await inParallel(
    Map.groupBy(hooks, ({ object }) => keyOfObject(object)),
    async ([key, versions]) => {
      if (!existed.has(key) || inManifest?.has(key)) return
      const { object } = versions[0] as HookObject
      const leave = (why: string): void =>
        void report.left.push({
          object: nameOfObject(object),
          reason: `it is a hook that was replaced, and could not be put back as it was: ${why}`,
        })
      try {
        const live = await kube.get(refOf(object))
        if (live && (!versions.some(hasRun) || belongsToAnother(live, settings))) return
        const rendered = renderedFor(target, key)
        const old =
          snapshots?.get(key) ??
          (rendered && live ? withChangesUndone(live, rendered, versions) : rendered)
        if (old && (await putBack(kube, old, live))) report.restored.push(nameOfObject(object))
        if (!old && live && ofTarget?.has(key)) leave('its old content is not known')
      } catch (error) {
        if (!isRefusal(error)) throw error
        leave(error.message)
      }
    },
  )
  return report
}
