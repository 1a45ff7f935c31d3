// Asks the API server whether one object is certain to be rejected, without storing it.
import type { Kube } from '../../kube/client.ts'
import {
  ApiError,
  DENIAL,
  isConflict,
  isForbidden,
  isNotFound,
  SCHEMA_MISMATCH,
} from '../../kube/faults.ts'
import type { KubeObject } from '../../kube/object.ts'
import { isBuiltIn } from '../../readiness/rules/judge.ts'
import { oneLine } from '../../runtime/text.ts'

/**
 * - `misfit`: it does not fit the schema.
 * - `invalid`: it fits, but has a value that is not allowed.
 * - `blocked`: it is sound, but this account or this field manager cannot write it.
 */
export type Finding =
  | { kind: 'passed' }
  | { kind: 'misfit' | 'invalid' | 'blocked' | 'forbidden' | 'unchecked'; text: string }

export interface Trial {
  /** As Helm will send it. */
  object: KubeObject
  /** Whether Helm will update it, rather than create it. */
  exists: () => Promise<boolean>
  isServerSide: boolean
  forcesConflicts: boolean
  isRollback: boolean
  /** Whether a hook runs code before the apply, which may delete the object or change its CRD. */
  hookRunsFirst: boolean
}

const MISFIT =
  /strict decoding error|unknown field|cannot unmarshal|cannot be handled as a|error decoding|illegal base64/
// True of a second copy, or of the cluster as it is before the rest of the release.
const CIRCUMSTANTIAL = /already allocated|already defined|not found/
const CANNOT_CHANGE =
  /immutable|updates to .* are forbidden|can ?not be less than|cannot change|may not change/
const CONFLICT_ADVICE =
  'Leave that field out of the chart (as with "replicas" under an autoscaler), or add --force-conflicts or --server-side=false to "helm-args"'
const PASSED: Finding = { kind: 'passed' }
const QUERY = { dryRun: 'All', fieldManager: 'helm' }

function findingOf(error: unknown): Finding {
  if (!(error instanceof ApiError) || error.code === 401 || error.code === 0) throw error
  const text = oneLine(error.message)
    .replace(/^failed to create typed patch object \(.*?\): /, '')
    .replace(/\.(\S+): field not declared in schema/g, 'unknown field "$1"')
  if (isConflict(error)) {
    // Validation comes before storage, so "already exists" means that the object is sound.
    const isOthers = text.startsWith('Apply failed') && /conflicts? with "(?!helm")/.test(text)
    return isOthers ? { kind: 'blocked', text: `${text}. ${CONFLICT_ADVICE}` } : PASSED
  }
  if (isNotFound(error)) return { kind: 'unchecked', text: 'what it needs does not exist yet' }
  if (isForbidden(error) && text.includes('forbidden: User')) return { kind: 'forbidden', text }
  if (DENIAL.test(text)) return { kind: 'unchecked', text }
  if (MISFIT.test(text) || SCHEMA_MISMATCH.test(error.message)) return { kind: 'misfit', text }
  return { kind: error.code === 422 && !CIRCUMSTANTIAL.test(text) ? 'invalid' : 'unchecked', text }
}

function tryCreate(kube: Kube, { object, isRollback, isServerSide }: Trial): Promise<Finding> {
  // A misspelt field that was deployed once must not stand in the way of going back to it.
  const fieldValidation = isRollback && !isServerSide ? 'Ignore' : 'Strict'
  return kube.create(object, { ...QUERY, fieldValidation }).then(() => PASSED, findingOf)
}

function tryApply(kube: Kube, { object }: Trial, { force }: { force: boolean }): Promise<Finding> {
  const query = { ...QUERY, fieldValidation: 'Strict', force }
  return kube.apply(object, query).then(() => PASSED, findingOf)
}

/** Helm's own patch cannot be tried, so it is bracketed by a create and a forced apply. */
async function tryClientSide(kube: Kube, trial: Trial): Promise<Finding> {
  const asNew = await tryCreate(kube, trial)
  const isDecided = asNew.kind === 'misfit' || (asNew.kind !== 'invalid' && !trial.isRollback)
  if (isDecided || !(await trial.exists())) return asNew
  const asUpdate = await tryApply(kube, trial, { force: true })
  if (asUpdate.kind === 'forbidden') return asUpdate
  // A forced apply keeps fields that Helm's patch would remove, so alone it proves little.
  if (asUpdate.kind === 'invalid' && CANNOT_CHANGE.test(asUpdate.text)) return asUpdate
  if (asNew.kind === 'invalid') return asUpdate.kind === 'invalid' ? asNew : asUpdate
  return asNew.kind === 'forbidden' ? PASSED : asNew
}

/** An object is refused only if it fails whichever way it comes to be written. */
export async function tryObject(kube: Kube, trial: Trial): Promise<Finding> {
  const finding = trial.isServerSide
    ? await tryApply(kube, trial, { force: trial.forcesConflicts })
    : await tryClientSide(kube, trial)
  const isRefusal = ['misfit', 'invalid', 'blocked'].includes(finding.kind)
  if (!isRefusal || !trial.hookRunsFirst || !('text' in finding)) return finding
  const mayPassAfterHook =
    !isBuiltIn(trial.object) ||
    (finding.kind !== 'misfit' && (await tryCreate(kube, trial)).kind === 'passed')
  const text = `a pre hook may yet change this: ${finding.text}`
  return mayPassAfterHook ? { kind: 'unchecked', text } : finding
}
