// What matters most of a dry run's changes. Pure.
import { imagesOf } from '../../kube/images.ts'
import { byKey, nameOf, nameOfObject } from '../../kube/object.ts'
import type { Overview } from '../outcome.ts'
import type { ReleaseSettings } from '../settings.ts'
import { hooksFor, type Operation, type Revision } from '../storage/history/revision.ts'
import type { Difference } from './diff.ts'
import type { Effects } from './effects.ts'
import { findRolling } from './restarts.ts'

export const NO_OVERVIEW: Overview = {
  podsReplaced: [],
  imageChanges: [],
  hooksToRun: [],
  adopted: [],
  driftUndone: [],
}

function imageChangeOf({ change, before, after }: Difference): Overview['imageChanges'] {
  if (!before || !after) return []
  const [old, wanted] = [new Set(imagesOf([before])), new Set(imagesOf([after]))]
  const [from, to] = [[...old.difference(wanted)], [...wanted.difference(old)]]
  return from.length + to.length > 0 ? [{ object: nameOf(change), from, to }] : []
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

/** `revision` is the one whose hooks run, for these `operations`. */
export function overviewOf(
  settings: Pick<ReleaseSettings, 'extra'>,
  { differences, restarts, adopted, driftUndone }: Effects,
  { revision, operations }: { revision: Revision; operations: Operation[] },
): Overview {
  return {
    podsReplaced: [...new Set([...findRolling(differences), ...restarts.expected])],
    imageChanges: differences.flatMap(imageChangeOf),
    hooksToRun: operations.flatMap((operation) => hooksToRun(settings, revision, operation)),
    adopted: [...byKey(revision.objects)].flatMap(([key, object]) => {
      const from = adopted.get(key)
      return from ? [{ object: nameOfObject(object), from }] : []
    }),
    driftUndone,
  }
}
