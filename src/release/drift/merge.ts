// What an object would be if Helm's patch had no faults: the live one, with what the manifest
// states, and without what only earlier manifests stated. Pure. It knows no defaults and no
// webhooks, so its result is only a question to put to the API server.
//
// For each value, the first row that fits decides:
//
//   wanted  and it is                                     result
//   yes     another manager's, or as before the run       live, once Helm has written
//   yes     unchanged in a custom resource                live
//   yes     gone from one, or from labels or annotations  live, once Helm has written
//   yes     the server's form of the wanted value         live
//   yes                                                   wanted
//   no      another manager's, or never Helm's            live
//   no      in a rollback that knows the state before     as before
//   no      what an earlier manifest stated               removed
import { isDeepStrictEqual } from 'node:util'
import { isTree, type Tree } from '../../runtime/yaml.ts'
import { fieldOf, keysOf, withoutUndefined } from './content.ts'
import { findCounterparts, findSame, isEmpty, isSameScalar } from './lists.ts'
import type { ManagedFields } from './managed-fields.ts'

/** One value in each version of its object. */
export interface Versions<T = unknown> {
  live: T
  wanted: T
  /** In the earlier manifests that state it. */
  earlier: T[]
  /** In the cluster before the run. Given only for a rollback, which goes back to it. */
  before?: T
  others: ManagedFields
}

export interface MergeRules {
  /** Whether Helm has written the object. Whatever others hold of it now, they have taken since. */
  isApplied: boolean
  /** Helm 3 sends a custom resource only what has changed between its manifests. */
  onlyChanges: boolean
  /** Whether an operator works on the object, and may remove any of its fields. */
  isCustom?: boolean
  /**
   * Whether to give up the values from before the run, other than in place of an earlier
   * manifest's.
   */
  onlyTakesBack?: boolean
}

interface Context extends MergeRules {
  hasBefore: boolean
  isRoot: boolean
  /**
   * Whether a value that no manifest ever stated is Helm's mistake. That takes a list, or an object
   * that Helm has adopted. Elsewhere it is what the server or a webhook made of the wanted one.
   */
  mayBeMispatched: boolean
  /** Whether an operator may remove the value once it has acted on it, as it may an annotation. */
  mayBeConsumed: boolean
}

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
const isStated = (value: unknown): boolean => value !== undefined

function mergeTree(versions: Versions, context: Context): unknown {
  const { live, wanted, earlier, before, others } = versions
  const entries = keysOf(live, wanted, ...earlier).map((key): [string, unknown] => {
    const field = {
      live: fieldOf(live, key),
      wanted: fieldOf(wanted, key),
      earlier: earlier.map((one) => fieldOf(one, key)).filter(isStated),
      before: fieldOf(before, key),
      others: others.field(key),
    }
    const mayBeConsumed = context.mayBeConsumed || (key === 'metadata' && context.isRoot)
    return [key, mergeValue(field, { ...context, mayBeConsumed, isRoot: false })]
  })
  const merged = withoutUndefined(Object.fromEntries(entries))
  return isEmpty(merged) && !isStated(wanted ?? before) ? undefined : merged
}

/** Those of the live items that no manifest wants, and that are not to go, by index. */
function othersItems(versions: Versions, unwanted: number[], { hasBefore }: Context): number[] {
  if (unwanted.length === 0) return []
  const [live, wanted] = [asList(versions.live), asList(versions.wanted)]
  const items = unwanted.map((index) => live[index])
  const droppedFrom = (list: unknown): unknown[] => {
    const stillWanted = new Set(findCounterparts(wanted, asList(list)))
    return asList(list).filter((_, index) => !stillWanted.has(index))
  }
  const wereThere = new Set(findSame(droppedFrom(versions.before), items))
  const wereDropped = new Set(
    versions.earlier.flatMap((list) => findSame(droppedFrom(list), items)),
  )
  return unwanted.filter(
    (_, position) =>
      versions.others.item(items[position]).holdsAny ||
      (hasBefore ? wereThere.has(position) : !wereDropped.has(position)),
  )
}

function mergeList(versions: Versions, context: Context): unknown {
  const [live, wanted] = [asList(versions.live), asList(versions.wanted)]
  if (isDeepStrictEqual(versions.live, versions.wanted)) return live
  const counterpartsIn = (list: unknown): unknown[] =>
    findCounterparts(wanted, asList(list)).map((index) => asList(list)[index])
  const indexes = findCounterparts(wanted, live)
  const [before, earlier] = [counterpartsIn(versions.before), versions.earlier.map(counterpartsIn)]
  const merged = indexes.map((index, position) => {
    if (index < 0) return wanted[position]
    const item = {
      live: live[index],
      wanted: wanted[position],
      earlier: earlier.map((list) => list[position]).filter(isStated),
      before: before[position],
      others: versions.others.item(live[index]),
    }
    const hasBefore = context.hasBefore && isStated(item.before)
    return mergeValue(item, { ...context, hasBefore, mayBeMispatched: true })
  })
  const unwanted = [...new Set(live.keys()).difference(new Set(indexes))]
  for (const index of othersItems(versions, unwanted, context)) merged.splice(index, 0, live[index])
  return merged.length === 0 && !isStated(versions.wanted) ? undefined : merged
}

function mergeWanted(versions: Versions, context: Context): unknown {
  const { live, wanted, earlier } = versions
  // To put back what an operator has consumed is to give the order again.
  const isConsumed = context.mayBeConsumed && !context.mayBeMispatched
  if (!isStated(live)) {
    return context.isApplied && (isEmpty(wanted) || isConsumed) ? undefined : wanted
  }
  if (isTree(wanted) && isTree(live)) return mergeTree(versions, context)
  if (Array.isArray(wanted) && Array.isArray(live)) return mergeList(versions, context)
  const isServersForm = context.isApplied && !context.mayBeMispatched && !earlier.includes(live)
  return isSameScalar(wanted, live) || isServersForm ? live : wanted
}

function mergeUnwanted(versions: Versions, context: Context): unknown {
  const { live, earlier, before, others } = versions
  // With the state before, whatever has appeared since counts as Helm's, stated or not.
  const mayBeHelms = earlier.length > 0 || (context.hasBefore && isStated(live))
  if (!mayBeHelms || others.holdsWhole) return live
  const isEarlier = earlier.some((value) => isSameScalar(value, live))
  const goesBack = !context.onlyTakesBack || !isStated(before) || isEarlier
  if (context.hasBefore && !others.holdsAny && goesBack) return before
  if (isTree(live)) return mergeTree(versions, context)
  if (Array.isArray(live)) return mergeList(versions, context)
  // Helm removes it whatever it is. Once it has, another value is a default or a webhook's.
  const isLeftover = isEarlier || (!context.isApplied && earlier.length > 0)
  return isLeftover ? undefined : live
}

function mergeValue(versions: Versions, context: Context): unknown {
  const { live, wanted, earlier, before, others } = versions
  if (!isStated(wanted)) return mergeUnwanted(versions, context)
  const isUnchanged = (): boolean =>
    earlier.length > 0 && earlier.every((value) => isDeepStrictEqual(value, wanted))
  const isAsBefore = (): boolean => context.hasBefore && isDeepStrictEqual(live, before)
  if (context.isApplied && (others.holdsWhole || isAsBefore())) return live
  if (context.onlyChanges && !context.hasBefore && isUnchanged()) return live
  return mergeWanted(versions, context)
}

export function merge(versions: Versions<Tree>, rules: MergeRules): Tree {
  const hasBefore = isStated(versions.before)
  const mayBeMispatched = versions.earlier.length === 0
  return mergeValue(versions, {
    ...rules,
    hasBefore,
    mayBeMispatched,
    mayBeConsumed: rules.isCustom ?? false,
    isRoot: true,
  }) as Tree
}
