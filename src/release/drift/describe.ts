import { nameOf } from '../../kube/object.ts'
import { firstOf } from '../../runtime/text.ts'
import type { Drift } from '../outcome.ts'

const MOST_FIELDS = 5

export function describeDrift(drift: Drift): string {
  const { isDeleted, fields, changedBy } = drift
  if (isDeleted) return `${nameOf(drift)} was deleted`
  const written = new Set(changedBy.flatMap((one) => one.fields))
  const others = fields.filter((field) => !written.has(field))
  const parts = changedBy.map(({ manager, time, fields }) => {
    const when = time ? `, ${time}` : ''
    return `${firstOf(fields, MOST_FIELDS)} (by ${manager}${when})`
  })
  if (others.length > 0) parts.push(firstOf(others, MOST_FIELDS))
  return `${nameOf(drift)} was changed at ${parts.join(', ')}`
}
