// Asks the API server whether one object is certain to be rejected, without storing it. That is so
// only if each way in which it may come to be written is rejected.
import { isBuiltIn } from '../../kube/built-in.ts'
import type { Kube } from '../../kube/client.ts'
import {
  ApiError,
  DENIAL,
  isConflict,
  isForbidden,
  isNotFound,
  isRejection,
  UNDECODABLE,
} from '../../kube/faults.ts'
import { adviceOnConflict, withTimesOfChanges } from '../../kube/managers.ts'
import { type KubeObject, refOf } from '../../kube/object.ts'
import { oneLine } from '../../runtime/text.ts'
import { intentOfWrite, type Subject } from '../drift/compare.ts'
import { contentOf } from '../drift/content.ts'
import { HELM } from '../drift/managed-fields.ts'
import { tryContent } from '../drift/try-content.ts'

/**
 * - `misfit`: it does not fit the schema.
 * - `invalid`: it fits, but has a value that is not allowed.
 * - `blocked`: it is sound, but this account or this field manager cannot write it.
 * - `postponed`: it is rejected now, but may not be by the time that it is written.
 */
export type Finding =
  | { kind: 'passed' }
  | {
      kind: 'misfit' | 'invalid' | 'blocked' | 'forbidden' | 'unchecked' | 'postponed'
      text: string
    }

export interface PlannedWrite {
  /** As Helm will send it. */
  object: KubeObject
  /** Left out for a hook, which is always created. */
  subjectFor?(live: KubeObject): Subject
  isServerSide: boolean
  forcesConflicts: boolean
  isRollback: boolean
  /** Whether something of the release runs first, and may delete the object or change its CRD. */
  mayChangeFirst: boolean
}

// True of a second copy, or of the cluster as it is before the rest of the release.
const CIRCUMSTANTIAL = /already allocated|already defined|not found/
const PASSED: Finding = { kind: 'passed' }
const QUERY = { dryRun: 'All', fieldManager: HELM }

function findingOf(error: unknown): Finding {
  if (!isRejection(error)) throw error
  const text = oneLine(error.message)
    .replace(/^failed to create typed patch object \(.*?\): /, '')
    .replace(/\.(\S+): field not declared in schema/g, 'unknown field "$1"')
  if (isConflict(error)) {
    // Validation comes before storage, so "already exists" means that the object is sound.
    const isOthers = text.startsWith('Apply failed') && /conflicts? with "(?!helm")/.test(text)
    return isOthers ? { kind: 'blocked', text } : PASSED
  }
  if (isNotFound(error)) return { kind: 'unchecked', text: 'what it needs does not exist yet' }
  if (isForbidden(error) && text.includes('forbidden: User')) return { kind: 'forbidden', text }
  if (DENIAL.test(text)) return { kind: 'unchecked', text }
  if (UNDECODABLE.test(error.message)) return { kind: 'misfit', text }
  return { kind: error.code === 422 && !CIRCUMSTANTIAL.test(text) ? 'invalid' : 'unchecked', text }
}

function tryCreate(
  kube: Kube,
  { object, isRollback, isServerSide }: PlannedWrite,
): Promise<Finding> {
  // A misspelt field that was deployed once must not stand in the way of going back to it.
  const fieldValidation = isRollback && !isServerSide ? 'Ignore' : 'Strict'
  return kube.create(object, { ...QUERY, fieldValidation }).then(() => PASSED, findingOf)
}

async function tryApply(kube: Kube, { object, forcesConflicts }: PlannedWrite): Promise<Finding> {
  const query = { ...QUERY, fieldValidation: 'Strict', force: forcesConflicts }
  const finding = await kube.apply(object, query).then(() => PASSED, findingOf)
  if (finding.kind !== 'blocked') return finding
  const conflict = withTimesOfChanges(finding.text, await kube.get(refOf(object)))
  return { kind: 'blocked', text: `${conflict}. ${adviceOnConflict(finding.text)}` }
}

/**
 * Helm's own patch cannot be tried. It keeps none, some or all of what others have added, so the
 * two ends are. Gives nothing if Helm will not update the object.
 */
async function tryUpdate(kube: Kube, write: PlannedWrite): Promise<Finding | undefined> {
  const live = write.subjectFor && (await kube.get(refOf(write.object)))
  const subject = live && write.subjectFor?.(live)
  if (!live || !subject) return undefined
  const intent = await intentOfWrite(kube, live, subject)
  const merged = await tryContent(kube, live, intent(live))
  if (!(merged instanceof ApiError)) return PASSED
  // What is wrong with a server-side apply is corrected only as above.
  const replaced = write.isServerSide
    ? merged
    : await tryContent(kube, live, contentOf(write.object))
  return replaced instanceof ApiError ? findingOf(merged) : PASSED
}

async function tryServerSide(kube: Kube, write: PlannedWrite): Promise<Finding> {
  const applied = await tryApply(kube, write)
  const isCorrectable =
    applied.kind === 'invalid' && (await tryUpdate(kube, write))?.kind === 'passed'
  return isCorrectable ? PASSED : applied
}

/** Only a create is checked for unknown fields. For a deploy, one that passes is enough. */
async function tryClientSide(kube: Kube, write: PlannedWrite): Promise<Finding> {
  const asNew = await tryCreate(kube, write)
  const isDecided = asNew.kind === 'misfit' || (asNew.kind !== 'invalid' && !write.isRollback)
  return isDecided ? asNew : ((await tryUpdate(kube, write)) ?? asNew)
}

export async function tryObject(kube: Kube, write: PlannedWrite): Promise<Finding> {
  const finding = await (write.isServerSide ? tryServerSide : tryClientSide)(kube, write)
  const isRejected = ['misfit', 'invalid', 'blocked'].includes(finding.kind)
  if (!isRejected || !write.mayChangeFirst || !('text' in finding)) return finding
  const mayPassThen =
    !isBuiltIn(write.object) ||
    (finding.kind !== 'misfit' && (await tryCreate(kube, write)).kind === 'passed')
  const text = `a hook or workload may yet change this: ${finding.text}`
  return mayPassThen ? { kind: 'postponed', text } : finding
}
