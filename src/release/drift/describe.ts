import { nameOf } from '../../kube/object.ts'
import { firstOf } from '../../runtime/text.ts'
import type { Drift } from '../outcome.ts'

const MOST_FIELDS = 5

export function describeDrift(drift: Drift): string {
  const { isDeleted, fields, changedBy } = drift
  if (isDeleted) return `${nameOf(drift)} was deleted`
  const authors = changedBy.map(({ manager, time, fields: own }) => {
    const which = own.length < fields.length ? `${firstOf(own, MOST_FIELDS)} ` : ''
    return `${which}by ${manager}${time ? `, ${time}` : ''}`
  })
  const who = authors.length > 0 ? ` (${authors.join('; ')})` : ''
  return `${nameOf(drift)} was changed at ${firstOf(fields, MOST_FIELDS)}${who}`
}
