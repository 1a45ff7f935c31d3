// JSON merge patches. They stand in for strategic and server-side merges too, so a list is always
// replaced whole.
import { isDeepStrictEqual } from 'node:util'

const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value)

export function merged(target, patch) {
  if (!isMap(patch)) return patch
  const result = { ...target }
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key]
    else if (value !== undefined) result[key] = merged(result[key], value)
  }
  return result
}

/** Gives `live` what is `wanted`, and takes away what only `earlier` set. Undefined if it is so. */
export function threeWayPatch(earlier, wanted, live) {
  if (!isMap(wanted) || !isMap(live)) return isDeepStrictEqual(wanted, live) ? undefined : wanted
  const removed = Object.keys(earlier ?? {})
    .filter((key) => wanted[key] === undefined && key in live)
    .map((key) => [key, null])
  const changed = Object.entries(wanted)
    .map(([key, value]) => [key, threeWayPatch(earlier?.[key], value, live[key])])
    .filter(([, patch]) => patch !== undefined)
  return removed.length + changed.length > 0
    ? Object.fromEntries([...removed, ...changed])
    : undefined
}
