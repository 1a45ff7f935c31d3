// The verdict on a stack is one object, so that one write decides for all its releases. Each
// journal then takes a copy, and the object is deleted. A journal with neither has failed.
import * as v from 'valibot'
import { labelsIn } from '../../helm/arguments.ts'
import { ignoring, isConflict, isForbidden, isRejection } from '../../kube/faults.ts'
import { type KubeObject, nameOf, type Ref } from '../../kube/object.ts'
import { refTo } from '../../kube/resource.ts'
import { isRefusal, messageOf, Refusal } from '../../runtime/errors.ts'
import { inParallel } from '../../runtime/parallel.ts'
import type { Session } from '../session.ts'
import { FORMAT, REFS, VERDICT } from './journal/format.ts'
import type { Journal } from './journal/journal.ts'
import { journalIn } from './journal/parse.ts'
import { LOCK_LABEL } from './lock/stored-lock.ts'

/** `locks` are those whose journals are to follow it. */
const STORED = v.object({ verdict: VERDICT, locks: REFS })
export type StoredVerdict = v.InferOutput<typeof STORED>

type Tools = Pick<Session, 'kube' | 'records'>

/** Where this run stores its verdict, in the namespace of this release. */
export function verdictRef({
  records,
  settings,
  run,
}: Pick<Session, 'records' | 'run' | 'settings'>): Ref {
  return refTo(records.storage.resource, settings.namespace, `steady-helm.stack.${run.holder}`)
}

export async function writeVerdict(
  { kube, records, settings }: Tools & Pick<Session, 'settings'>,
  ref: Ref,
  verdict: StoredVerdict,
): Promise<void> {
  const { apiVersion, kind, name, namespace } = ref
  // A policy that admits a lock then admits this too.
  const labels = { ...labelsIn(settings.extra), [LOCK_LABEL]: settings.release }
  const data = { stack: records.storage.encode(JSON.stringify(verdict)) }
  const type = kind === 'Secret' && { type: 'steady-helm/lock' }
  const object = { apiVersion, kind, metadata: { name, namespace, labels }, ...type, data }
  const created = await kube.create(object).catch(ignoring(isConflict))
  if (!created) await kube.update(ref, (live) => ({ ...live, data }))
}

export async function readVerdict(
  { kube, records }: Tools,
  ref: Ref,
): Promise<(StoredVerdict & { object: KubeObject }) | undefined> {
  const object = await kube.get(ref)
  if (!object) return undefined
  try {
    return { ...v.parse(STORED, JSON.parse(records.storage.read(object, 'stack') ?? '')), object }
  } catch {
    throw new Refusal(
      `The verdict that an unfinished stack left in ${nameOf(ref)} of namespace ${ref.namespace} is damaged. Delete that object to have the stack undone.`,
    )
  }
}

/** Deletes the verdict once no journal needs it. What cannot be read may still need it. */
export async function deleteIfCopied(tools: Tools, { plan }: Journal): Promise<void> {
  const { kube, records } = tools
  const attempt = async (): Promise<void> => {
    const stored = plan.stack && (await readVerdict(tools, plan.stack))
    if (!stored) return
    const locks = await inParallel(stored.locks, (ref) => kube.get(ref))
    const isNeeded = locks.some((lock) => {
      const other = lock && journalIn(records, lock)
      const isOfRun = other?.format === FORMAT && other.plan.author === plan.author
      return isOfRun && other.verdict !== stored.verdict
    })
    if (!isNeeded) await kube.remove(stored.object, { ifUnchanged: true })
  }
  await attempt().catch(ignoring(isRejection, isRefusal))
}

/** For a journal whose own process is gone, and so can store no verdict any more. */
export async function followVerdict(tools: Tools, journal: Journal): Promise<void> {
  const { plan, verdict: copy } = journal
  const ref = plan.stack
  if (!ref) return
  if (copy !== 'passed' && copy !== 'failed') {
    const stored = await readVerdict(tools, ref).catch((error: unknown) => {
      if (!isForbidden(error)) throw error
      throw new Refusal(
        `An unfinished stack has this release, and its verdict cannot be read: ${messageOf(error)}. Grant that right, or run the whole stack again.`,
      )
    })
    const verdict = stored?.verdict ?? copy ?? 'failed'
    if (verdict !== copy) await journal.copyVerdict(verdict)
  }
  await deleteIfCopied(tools, journal)
}
