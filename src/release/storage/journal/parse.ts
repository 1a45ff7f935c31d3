import * as v from 'valibot'
import { type KubeObject, nameOfObject } from '../../../kube/object.ts'
import { Refusal } from '../../../runtime/errors.ts'
import type { Session } from '../../session.ts'
import { journalTextIn } from '../lock/stored-lock.ts'
import { type Format1, FORMAT_1 } from '../migration/format-1.ts'
import { FORMAT, JOURNAL, type StoredJournal } from './format.ts'

const ANY_FORMAT = v.variant('format', [JOURNAL, FORMAT_1])

function problemWith(value: unknown): string | undefined {
  const format = (value as { format?: unknown } | null)?.format
  if (typeof format === 'number' && format > FORMAT) {
    return `has format ${format}, which only a newer steady-helm can read. Use that version`
  }
  const [issue] = v.safeParse(ANY_FORMAT, value).issues ?? []
  const field = issue && v.getDotPath(issue)
  return issue && `is damaged${field ? ` at "${field}"` : ''}. Check the release by hand`
}

/** `lock` names the object that the text came from. */
export function parseJournal(text: string, lock: string): StoredJournal | Format1 {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    // The schema rejects it below.
  }
  const problem = problemWith(value)
  if (!problem) return value as StoredJournal | Format1
  throw new Refusal(
    `The journal that an unfinished run left in ${lock} ${problem}, or delete that object to skip its recovery.`,
  )
}

/** Refuses a journal that cannot be read. */
export function journalIn(
  records: Session['records'],
  lock: KubeObject,
): StoredJournal | Format1 | undefined {
  const text = journalTextIn(records.storage, lock)
  return text ? parseJournal(text, nameOfObject(lock)) : undefined
}
