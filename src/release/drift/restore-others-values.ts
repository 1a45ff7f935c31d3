// Helm sets each field of the manifest, also where others had put a value of their own: a CA bundle
// that a hook injected, or a fix by hand. A rollback puts those back, as their managers' own.
import type { Kube } from '../../kube/client.ts'
import { isRejection } from '../../kube/faults.ts'
import { byKey, keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { isTree, type Tree } from '../../runtime/yaml.ts'
import type { Cleared, Left } from '../outcome.ts'
import {
  asStored,
  contentOf,
  fieldOf,
  keysOf,
  patchBetween,
  type Path,
  withoutUndefined,
} from './content.ts'
import { findCounterparts, isEmpty } from './lists.ts'
import { asWrittenBy, ManagedFields, type ManagerEntry, othersEntries } from './managed-fields.ts'
import type { PriorState } from './subjects.ts'
import { patchLive } from './write.ts'

/** An object as it was, and which of its others' values are to come back. */
export interface OthersValues {
  object: KubeObject
  entries: ManagerEntry[]
  isWanted(path: Path, stated: unknown): boolean
}

interface Versions {
  live: unknown
  was: unknown
  stated: unknown
  /** What the manager held, and what anyone but Helm holds now. */
  held: ManagedFields
  heldNow: ManagedFields
}

/** Where a chart leaves a value for a hook or a controller to fill in. */
function isPlaceholder(path: Path, stated: unknown): boolean {
  return path.at(-1) === 'caBundle' || stated === ''
}

function withHeldValues(
  versions: Versions,
  path: Path,
  isWanted: OthersValues['isWanted'],
): unknown {
  const { live, was, stated, held, heldNow } = versions
  if (!held.holdsAny || was === undefined || stated === undefined) return live
  if (held.holdsWhole) return !heldNow.holdsAny && isWanted(path, stated) ? was : live
  if (Array.isArray(live) && Array.isArray(was) && Array.isArray(stated)) {
    const [inWas, inLive] = [findCounterparts(stated, was), findCounterparts(stated, live)]
    return live.map((item: unknown, at) => {
      const position = inLive.indexOf(at)
      const old: unknown = was[inWas[position] ?? -1]
      const holders = { held: held.item(old), heldNow: heldNow.item(item) }
      const inner = { live: item, was: old, stated: stated[position] as unknown, ...holders }
      return withHeldValues(inner, [...path, `${at}`], isWanted)
    })
  }
  if (!isTree(live)) return live
  const fields = keysOf(live, stated).map((key): [string, unknown] => {
    const values = {
      live: fieldOf(live, key),
      was: fieldOf(was, key),
      stated: fieldOf(stated, key),
    }
    const holders = { held: held.field(key), heldNow: heldNow.field(key) }
    return [key, withHeldValues({ ...values, ...holders }, [...path, key], isWanted)]
  })
  return withoutUndefined(Object.fromEntries(fields))
}

/** The patch that gives `live` the values which one manager had in the manifest's fields. Pure. */
function patchToRestore(
  { manifest, live }: { manifest: KubeObject; live: KubeObject },
  { object, isWanted }: Omit<OthersValues, 'entries'>,
  entry: ManagerEntry,
): Tree {
  const versions = {
    live: contentOf(live),
    was: contentOf(object),
    stated: contentOf(asStored(manifest)),
    held: ManagedFields.ofOthers(asWrittenBy(object, [entry])),
    heldNow: ManagedFields.ofOthers(live),
  }
  return patchBetween(contentOf(live), withHeldValues(versions, [], isWanted) as Tree)
}

async function restore(kube: Kube, manifest: KubeObject, source: OthersValues): Promise<boolean> {
  const ref = refOf(manifest)
  const patchFor = (live: KubeObject, entry: ManagerEntry): Tree =>
    patchToRestore({ manifest, live }, source, entry)
  // Most managers hold nothing that the manifest states, and that needs no request to tell.
  const entries = source.entries.filter((entry) => !isEmpty(patchFor(asStored(manifest), entry)))
  const found = entries.length > 0 ? await kube.get(ref) : undefined
  if (!found || found.metadata.uid !== source.object.metadata.uid) return false
  const due = entries.filter((entry) => !isEmpty(patchFor(found, entry)))
  for (const entry of due) {
    await patchLive(kube, { ref, fieldManager: entry.manager ?? '' }, (live) =>
      patchFor(live, entry),
    )
  }
  return due.length > 0
}

/** Of two sources for one value, the first wins. */
export async function restoreOthersValues(
  kube: Kube,
  manifests: KubeObject[],
  sources: OthersValues[],
): Promise<Cleared> {
  const byObject = Map.groupBy(sources, ({ object }) => keyOfObject(object))
  const report = { restored: [] as string[], left: [] as Left[] }
  await inParallel(byKey(manifests), async ([key, manifest]) => {
    const object = nameOfObject(manifest)
    try {
      for (const source of byObject.get(key) ?? []) {
        const isRestored = await restore(kube, manifest, source)
        if (isRestored && !report.restored.includes(object)) report.restored.push(object)
      }
    } catch (error) {
      if (!isRejection(error)) throw error
      const reason = `what others had written into it could not be put back: ${error.message}`
      report.left.push({ object, reason })
    }
  })
  return report
}

/** What others had written before the run. Unless that was into the target, only placeholders. */
export function othersValuesBefore({ existing, snapshots }: PriorState): OthersValues[] {
  const isWanted = snapshots ? () => true : isPlaceholder
  return [...(existing?.values() ?? [])].map((object) => ({
    object,
    entries: othersEntries(object),
    isWanted,
  }))
}
