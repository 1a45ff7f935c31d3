import { isDeepStrictEqual } from 'node:util'
import { byKey, keyOfObject, type KubeObject, refOf } from '../../kube/object.ts'
import { type Revision } from '../history/revision.ts'
import { isKept, takesDataWithIt } from '../deletion/policy.ts'
import type { Change } from '../outcome.ts'

export interface Difference {
  change: Change
  before?: KubeObject
  after?: KubeObject
}

export function differenceOf(
  before: KubeObject | undefined,
  after: KubeObject | undefined,
  hook = false,
  isNeeded = false,
): Difference {
  const object = (after ?? before) as KubeObject
  const { kind, name, namespace } = refOf(object)
  const change = !before ? 'added' : after ? 'changed' : 'removed'
  // Helm never deletes a hook that a chart has dropped.
  const kept = change === 'removed' && (hook || isNeeded || isKept(before))
  return {
    change: {
      change,
      kind,
      name,
      namespace,
      hook,
      holdsData: takesDataWithIt(object),
      ...(kept && { kept }),
    },
    before,
    after,
  }
}

function between(
  older: KubeObject[],
  newer: KubeObject[],
  hook: boolean,
  needed?: Set<string>,
): Difference[] {
  const [before, after] = [byKey(older), byKey(newer)]
  const differing = newer.filter(
    (object) => !isDeepStrictEqual(before.get(keyOfObject(object)), object),
  )
  return [
    ...differing.map((object) => differenceOf(before.get(keyOfObject(object)), object, hook)),
    ...older
      .filter((object) => !after.has(keyOfObject(object)))
      .map((object) => differenceOf(object, undefined, hook, needed?.has(keyOfObject(object)))),
  ]
}

/**
 * How one revision's objects and hooks differ from another's. `needed` holds the keys of dropped
 * ones that stay.
 */
export function differences(
  previous: Revision | undefined,
  next: Revision,
  needed?: Set<string>,
): Difference[] {
  const hooksOf = (content: Revision | undefined): KubeObject[] =>
    (content?.hooks ?? []).map(({ object }) => object)
  return [
    ...between(previous?.objects ?? [], next.objects, false, needed),
    ...between(hooksOf(previous), hooksOf(next), true),
  ]
}

export function changesBetween(
  previous: Revision | undefined,
  next: Revision,
  needed?: Set<string>,
): Change[] {
  return differences(previous, next, needed).map(({ change }) => change)
}
