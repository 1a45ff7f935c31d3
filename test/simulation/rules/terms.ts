// How the rules read the cluster's log of writes.
import { isRecord } from '../records.ts'

export const PERSON = 'a person'

/** A run looks for other people's changes every 2 s, and so may go on for that long. */
export const NOTICE = 2500

/** Images that become ready, and then fail their checks or the rest of their job. */
export const FAILS_LATER = /app:(erroring|untested)/

export const isByRun = ({ by }) => by.startsWith('run')
export const isByPerson = ({ by }) => by === PERSON
export const titleOf = ({ by, verb, object }) =>
  `${by} did ${verb} ${object.kind}/${object.metadata.name}`
export const statusOf = (record) => record?.metadata.labels.status

/** A run's revision that is pending, or that never passed before it was replaced, has failed. */
export function endsUnfinished({ before, object }, writes) {
  if (!isRecord(object)) return false
  if (statusOf(before)?.startsWith('pending')) return true
  const creation = writes.find((write) => write.object.metadata.uid === object.metadata.uid)
  return statusOf(before) === 'superseded' && statusOf(object) === 'failed' && isByRun(creation)
}

/** What a trial has made is no part of the release, and goes whatever has happened since. */
export const clearsTrial = ({ verb, object }) =>
  verb === 'delete' && object.metadata.name.includes('-trial-')
