// Which changes by hand a revision overwrites. Pure.
import { isDeepStrictEqual } from 'node:util'
import { byKey, keyOfObject, type KubeObject } from '../../kube/object.ts'
import { valueAt } from '../../runtime/yaml.ts'
import { asStored, formatPath } from '../drift/content.ts'
import { type Drifted, findAddedByHand } from '../drift/find-drift.ts'
import type { Drift } from '../outcome.ts'
import { lastApplied } from '../storage/history/read.ts'
import type { Revision } from '../storage/history/revision.ts'
import { setsBack } from './diff.ts'
import type { Comparison } from './state-before.ts'

function undoneOf(drifted: Drifted, manifest: KubeObject, next: Revision): Drift[] {
  const { drift, stated, found, paths } = drifted
  if (!found) return [drift]
  const wanted = asStored(manifest)
  const differs = (path: string[], other: unknown): boolean =>
    !isDeepStrictEqual(valueAt(wanted, path), valueAt(other, path))
  const fields = paths
    .filter((path) => differs(path, found) && (setsBack(next, drifted) || differs(path, stated)))
    .map(formatPath)
  const changedBy = drift.changedBy
    .map((by) => ({ ...by, fields: by.fields.filter((field) => fields.includes(field)) }))
    .filter((by) => by.fields.length > 0)
  return fields.length > 0 ? [{ ...drift, fields, changedBy }] : []
}

export function findOverwritten(
  { revisions, next, existing }: Comparison,
  drifted: Map<string, Drifted>,
): Drift[] {
  const applied = byKey(lastApplied(revisions)?.objects ?? [])
  return next.objects.flatMap((manifest) => {
    const key = keyOfObject(manifest)
    const [older, live, one] = [applied.get(key), existing.get(key), drifted.get(key)]
    const isChanged = older && live && !isDeepStrictEqual(older, manifest)
    return [
      ...(one ? undoneOf(one, manifest, next) : []),
      ...(isChanged ? findAddedByHand(older, manifest, live) : []),
    ]
  })
}

/** Each drift, with no advice to do what `next` has done already. */
export function driftBefore(next: Revision, drifted: Map<string, Drifted>): Drift[] {
  const manifests = byKey(next.objects)
  return [...drifted].map(([key, { drift, found, paths }]) => {
    const manifest = manifests.get(key)
    const wanted = manifest && asStored(manifest)
    const hasCaughtUp =
      wanted && found
        ? paths.every((path) => isDeepStrictEqual(valueAt(wanted, path), valueAt(found, path)))
        : !wanted
    return hasCaughtUp ? { ...drift, advice: 'With this chart, it is drift no more' } : drift
  })
}
