// What applying a revision changes in the cluster. Pure.
import { isDeepStrictEqual } from 'node:util'
import { isBuiltIn } from '../../kube/built-in.ts'
import { byKey, keyOfObject, type KubeObject, refOf } from '../../kube/object.ts'
import { asStored } from '../drift/content.ts'
import type { Drifted } from '../drift/find-drift.ts'
import type { Change, Result } from '../outcome.ts'
import { takesDataWithIt } from '../prune/data.ts'
import { isKept } from '../prune/marks.ts'
import { lastApplied } from '../storage/history/read.ts'
import { type HookObject, isTest, objectsOf, type Revision } from '../storage/history/revision.ts'
import type { Comparison } from './state-before.ts'

export interface Difference {
  change: Change
  before?: KubeObject
  after?: KubeObject
  /** Where `before` has drifted, what it was deployed as. */
  stated?: KubeObject
  isTest?: boolean
}

/** A result that still lacks its diffs, and what to make them from. */
export interface Compared {
  result: Result
  differences: Difference[]
  /** Whether any field may hold a secret that the redactor cannot know. */
  isOpaque: boolean
}

export function differenceOf(
  before: KubeObject | undefined,
  after: KubeObject | undefined,
  { hook = false, isNeeded = false } = {},
): Difference {
  const object = (after ?? before) as KubeObject
  const { kind, name, namespace } = refOf(object)
  const change = !before ? 'added' : after ? 'changed' : 'removed'
  // Helm never deletes a hook that a chart has dropped.
  const kept = change === 'removed' && (hook || isNeeded || isKept(before))
  const holdsData = takesDataWithIt(object)
  return {
    change: { change, kind, name, namespace, hook, holdsData, ...(kept && { kept }) },
    before,
    after,
  }
}

/** The change that takes a drifted object to `wanted`. */
export function undoing(
  { found, stated }: Pick<Drifted, 'found' | 'stated'>,
  wanted: KubeObject,
): Difference {
  const difference = differenceOf(found, asStored(wanted))
  return { ...difference, change: { ...difference.change, drift: true }, stated }
}

function between(
  before: Map<string, KubeObject>,
  newer: KubeObject[],
  optionsFor: (key: string) => Parameters<typeof differenceOf>[2],
): Difference[] {
  const after = byKey(newer)
  const changed = newer.flatMap((object) => {
    const key = keyOfObject(object)
    const older = before.get(key)
    return isDeepStrictEqual(older, object) ? [] : [differenceOf(older, object, optionsFor(key))]
  })
  const dropped = [...before].filter(([key]) => !after.has(key))
  return [...changed, ...dropped.map(([key, old]) => differenceOf(old, undefined, optionsFor(key)))]
}

const withoutName = ({ object }: HookObject): string =>
  JSON.stringify(object).replaceAll(JSON.stringify(object.metadata.name), '')

/** Charts give tests random names, so that one can run while the last is still there. */
function withoutRenamedTests(hooks: HookObject[], others: HookObject[]): KubeObject[] {
  const keys = byKey(objectsOf(others))
  const isRenamed = (one: HookObject): boolean =>
    isTest(one) &&
    !keys.has(keyOfObject(one.object)) &&
    others.some((other) => isTest(other) && withoutName(other) === withoutName(one))
  return objectsOf(hooks.filter((one) => !isRenamed(one)))
}

function differencesOfHooks(older: HookObject[], newer: HookObject[]): Difference[] {
  const before = byKey(withoutRenamedTests(older, newer))
  const tests = new Set(objectsOf([...older, ...newer].filter(isTest)))
  return between(before, withoutRenamedTests(newer, older), () => ({ hook: true })).map((one) => ({
    ...one,
    isTest: tests.has((one.after ?? one.before) as KubeObject),
  }))
}

/** Without server-side apply, Helm sends a custom resource only what differs between manifests. */
export function setsBack({ release }: Revision, { stated, found }: Drifted): boolean {
  return release.apply_method === 'ssa' || isBuiltIn(stated) || !found
}

/** `needed` holds the keys of dropped objects that stay. */
export function compareWithCluster(
  { revisions, next, existing }: Comparison,
  drifted: Map<string, Drifted>,
  needed: Set<string>,
): Difference[] {
  const applied = lastApplied(revisions)
  const listed = byKey([revisions.good, applied].flatMap((revision) => revision?.objects ?? []))
  const present = [...listed].filter(([key, { metadata }]) => existing.has(key) || !metadata.name)
  const toUndo = (object: KubeObject): Drifted | undefined => {
    const one = drifted.get(keyOfObject(object))
    return one && setsBack(next, one) ? one : undefined
  }
  const undone = next.objects.flatMap((object) => {
    const one = toUndo(object)
    return one ? [undoing(one, object)] : []
  })
  const isUndone = byKey(next.objects.filter(toUndo))
  return [
    ...undone.filter(({ before, after }) => !isDeepStrictEqual(before, after)),
    ...between(
      new Map(present.filter(([key]) => !isUndone.has(key))),
      next.objects.filter((object) => !isUndone.has(keyOfObject(object))),
      (key) => ({ isNeeded: needed.has(key) }),
    ),
    ...differencesOfHooks(applied?.hooks ?? [], next.hooks),
  ]
}
