// What matters most of a dry run's changes. Pure.
import { imagesByContainer } from '../../kube/images.ts'
import { byKey, keyOfObject, type KubeObject, nameOf, nameOfObject } from '../../kube/object.ts'
import { isSameQuantity } from '../../kube/quantity.ts'
import { templateOf } from '../../readiness/workload.ts'
import { type Tree, valueAt } from '../../runtime/yaml.ts'
import { differingPaths } from '../drift/content.ts'
import type { Overview } from '../outcome.ts'
import type { ReleaseSettings } from '../settings.ts'
import { hooksFor, type Operation, type Revision } from '../storage/history/revision.ts'
import type { Difference } from './diff.ts'
import type { Effects } from './effects.ts'
import { keepsPodsRunning, whyOnlyByHand } from './restarts.ts'

export const NO_OVERVIEW: Overview = {
  podsReplaced: [],
  imageChanges: [],
  hooksToRun: [],
  adopted: [],
  driftUndone: [],
}

/** The server stores `cpu: 1000m` just as it does `cpu: 1`. */
function changesStoredTemplate(before: KubeObject, after: KubeObject): boolean {
  const [old, wanted] = [templateOf(before), templateOf(after)]
  return differingPaths(old, wanted).some(
    (path) =>
      !(path.includes('resources') && isSameQuantity(valueAt(old, path), valueAt(wanted, path))),
  )
}

/** The names of the workloads whose pods a changed template replaces. */
function findRolling(differences: Difference[], existing: Map<string, KubeObject>): string[] {
  return differences.flatMap(({ before, after, change }) => {
    if (!before || !after || change.hook || !keepsPodsRunning(after)) return []
    // A pause by hand outlasts the deploy, unless the chart states otherwise.
    const spec = { ...(existing.get(keyOfObject(after))?.spec as Tree), ...(after.spec as Tree) }
    const rolls = changesStoredTemplate(before, after) && !whyOnlyByHand({ ...after, spec })
    return rolls ? [nameOfObject(after)] : []
  })
}

function imageChangeOf({ change, before, after }: Difference): Overview['imageChanges'] {
  if (!before || !after) return []
  const [old, wanted] = [imagesByContainer(before), imagesByContainer(after)]
  return [...new Set([...wanted.keys(), ...old.keys()])]
    .map((container) => ({
      object: nameOf(change),
      from: old.get(container),
      to: wanted.get(container),
    }))
    .filter(({ from, to }) => from !== to)
}

export function hooksToRun(
  settings: Pick<ReleaseSettings, 'extra'>,
  revision: Revision,
  operation: Operation,
): Overview['hooksToRun'] {
  return hooksFor(settings, revision, operation).map(({ object, events }) => ({
    hook: `${object.kind}/${object.metadata.name || object.metadata.generateName}`,
    events: events.filter((event) => event.endsWith(operation)),
  }))
}

/** The revision that is to be applied, whose hooks run for these `operations`. */
export interface Subject {
  revision: Revision
  operations: Operation[]
  existing: Map<string, KubeObject>
}

export function overviewOf(
  settings: Pick<ReleaseSettings, 'extra'>,
  { differences, restarts, adopted, driftUndone }: Effects,
  { revision, operations, existing }: Subject,
): Overview {
  return {
    podsReplaced: [...new Set([...findRolling(differences, existing), ...restarts.expected])],
    imageChanges: differences.flatMap(imageChangeOf),
    hooksToRun: operations.flatMap((operation) => hooksToRun(settings, revision, operation)),
    adopted: [...byKey(revision.objects)].flatMap(([key, object]) => {
      const from = adopted.get(key)
      return from ? [{ object: nameOfObject(object), from }] : []
    }),
    driftUndone,
  }
}
