// What someone has changed, since a revision was stored, of what its pods run. Pure.
//
// A scale and a `kubectl rollout restart` change nothing of that. Nor does what a program adds,
// such as a sidecar, or what the release's own Jobs do.
import { isDeepStrictEqual } from 'node:util'
import { isImagePath } from '../../kube/images.ts'
import { PEOPLES_TOOLS } from '../../kube/managers.ts'
import type { KubeObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { holdsConfig } from '../../readiness/config-reads.ts'
import { field } from '../../readiness/rules/status.ts'
import { isObserved, replicasOf } from '../../readiness/rules/workloads.ts'
import { isRestartable } from '../../readiness/workload.ts'
import { valueAt } from '../../runtime/yaml.ts'
import { pathsChangedByHand } from './changes-by-hand.ts'
import { asStored, fieldOf, keysOf, type Path } from './content.ts'
import { findCounterparts, isEmpty, isPartOf } from './lists.ts'
import {
  asWrittenBy,
  CONTROLLERS,
  HELM,
  ManagedFields,
  type ManagerEntry,
  othersEntries,
} from './managed-fields.ts'

const TEMPLATE = ['spec', 'template']
const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt'

export interface EditFacts {
  /** When the revision was stored, by the API server's clock. */
  since: string
  /** The object before the run, if this process knows it. */
  before?: KubeObject
  /** Its manifest in the revision that was live then. */
  previous?: KubeObject
  /** When the release's Jobs ran. Without an end, one may be running still. */
  jobs: { start: string; end?: string }[]
}

export interface Edit {
  paths: Path[]
  /** Nobody is noted for a field that was removed. */
  by?: ManagerEntry
}

const isWithin = (path: Path, part: Path): boolean => part.every((key, at) => path[at] === key)

function decidesPods(object: KubeObject, path: Path): boolean {
  // A blank value is there to be filled, maybe by the pod itself.
  if (holdsConfig(object)) {
    return path.length === 2 && path[0] !== 'metadata' && valueAt(object, path) !== ''
  }
  return isImagePath(path) || (isWithin(path, TEMPLATE) && path.at(-1) !== RESTARTED_AT)
}

function changedPaths(stated: KubeObject, live: KubeObject, by: ManagerEntry[]): Path[] {
  return pathsChangedByHand(stated, asWrittenBy(live, by)).filter((path) =>
    decidesPods(stated, path),
  )
}

/** The stated fields that the object lacks, with no trace of who has removed them. */
export function removedPaths(manifest: KubeObject, live: KubeObject): Path[] {
  const controllers = othersEntries(live).filter(({ manager = '' }) => CONTROLLERS.test(manager))
  return changedPaths(asStored(manifest), live, controllers)
}

interface Addition {
  live: unknown
  stated: unknown
  /** What the manager holds of it now, and what others held of it before the run. */
  held: ManagedFields
  heldBefore: ManagedFields
}

function addedPaths({ live, stated, held, heldBefore }: Addition, path: Path): Path[] {
  if (!held.holdsAny || live === undefined) return []
  if (stated === undefined && !heldBefore.holdsAny) return [path]
  if (Array.isArray(live)) {
    const items: unknown[] = Array.isArray(stated) ? stated : []
    const indexes = findCounterparts(items, live)
    return live.flatMap((item: unknown, at) => {
      const inner = { held: held.item(item), heldBefore: heldBefore.item(item) }
      const added = { live: item, stated: items[indexes.indexOf(at)], ...inner }
      return addedPaths(added, [...path, `${at}`])
    })
  }
  return keysOf(live).flatMap((key) => {
    const inner = { held: held.field(key), heldBefore: heldBefore.field(key) }
    const added = { live: fieldOf(live, key), stated: fieldOf(stated, key), ...inner }
    return addedPaths(added, [...path, key])
  })
}

function addedBy(
  entry: ManagerEntry,
  { stated, live }: { stated: KubeObject; live: KubeObject },
  { before, previous }: EditFacts,
): Path[] {
  const heldOf = (object: KubeObject): ManagedFields =>
    ManagedFields.ofOthers(object).field('spec').field('template')
  const addition = {
    live: valueAt(live, TEMPLATE),
    stated: valueAt(stated, TEMPLATE),
    held: heldOf(asWrittenBy(live, [entry])),
    heldBefore: heldOf(before ?? asWrittenBy(live, [])),
  }
  // Every tool restarts pods by a label or annotation of its own, so only an old one counts.
  const isBack = (path: Path): boolean =>
    !isEmpty(valueAt(previous, path) ?? undefined) &&
    isPartOf(valueAt(previous, path), valueAt(live, path))
  return addedPaths(addition, TEMPLATE).filter((path) => path[2] === 'spec' || isBack(path))
}

/** The wait passes a paused Deployment, though its pods may still be the old ones. */
function pausesOf(stated: KubeObject, live: KubeObject): Edit[] {
  const isPaused =
    isA(CORE.Deployment, live) && field(live.spec, 'paused') && !field(stated.spec, 'paused')
  const { updated, total } = replicasOf(live)
  if (!isPaused || total === 0 || (isObserved(live) && updated >= total)) return []
  const pausers = othersEntries(live).filter(
    (entry) =>
      ManagedFields.of(live, (one) => one === entry)
        .field('spec')
        .field('paused').holdsAny,
  )
  return pausers.map((by) => ({ by, paths: [['spec', 'paused']] }))
}

export function editsOf(manifest: KubeObject, live: KubeObject, facts: EditFacts): Edit[] {
  const { since, previous, jobs } = facts
  const stated = asStored(manifest)
  const removed = removedPaths(manifest, live)
  const isRemoved = (path: Path): boolean => removed.some((other) => isWithin(path, other))
  // No Job of a chart sets another image, or brings the last revision back.
  const isNoJobsDoing = (path: Path): boolean =>
    isImagePath(path) ||
    (previous !== undefined &&
      isWithin(path, TEMPLATE) &&
      isPartOf(valueAt(previous, TEMPLATE), valueAt(live, TEMPLATE)) &&
      !isDeepStrictEqual(valueAt(previous, TEMPLATE), valueAt(stated, TEMPLATE)))
  const unlessByJob = (paths: Path[], from: string, to?: string): Path[] =>
    jobs.some(({ start, end }) => (!to || start <= to) && (!end || end >= from))
      ? paths.filter(isNoJobsDoing)
      : paths

  const written = othersEntries(live).flatMap((entry): Edit[] => {
    const { manager = '', time = '' } = entry
    const isPerson = PEOPLES_TOOLS.test(manager)
    // Operators fill in their own resources, and programs their configuration.
    const counts = isPerson || (isRestartable(live) && !CONTROLLERS.test(manager))
    if (time < since || !counts) return []
    const paths = [
      ...changedPaths(stated, live, [entry]).filter((path) => !isRemoved(path)),
      ...(isPerson ? addedBy(entry, { stated, live }, facts) : []),
    ]
    return [{ by: entry, paths: unlessByJob(paths, time, time) }]
  })
  const appliedAt = live.metadata.managedFields?.find(({ manager }) => manager === HELM)?.time
  const unnoted = isRestartable(live) ? unlessByJob(removed, appliedAt ?? since) : []
  return [...written, ...pausesOf(stated, live), { paths: unnoted }].filter(
    ({ paths }) => paths.length > 0,
  )
}
