// The one write that decides for a whole stack. release/storage/verdict.ts has its form, and how
// another process follows it.
import { isRejection } from '../kube/faults.ts'
import type { Ref } from '../kube/object.ts'
import type { StackVerdict } from '../release/storage/journal/format.ts'
import type { Journal } from '../release/storage/journal/journal.ts'
import { lockRef } from '../release/storage/lock/stored-lock.ts'
import {
  deleteIfCopied,
  readVerdict,
  verdictRef,
  writeVerdict,
} from '../release/storage/verdict.ts'
import { Cancelled, LockLost, messageOf } from '../runtime/errors.ts'
import { inLockOrder } from './locks.ts'
import type { Member } from './stack.ts'

export interface Party extends Member {
  /** Undefined if the run could not open it again, and another is to follow the verdict there. */
  journal: Journal | undefined
}

/** It is certain that no verdict is stored, and that none will be. */
export class NotStored extends Error {}

/** Nothing for one release, whose journal alone decides. */
export function placeOfVerdict(members: Member[]): Ref | undefined {
  const [first, second] = inLockOrder(members)
  return first && second && verdictRef(first.session)
}

/** Only while every lock is certain to be held: a run that takes one over undoes that release. */
async function write(parties: Party[], ref: Ref, verdict: StackVerdict): Promise<void> {
  const held = parties.filter(({ journal }) => journal).map(({ session }) => session)
  const [first] = held
  if (!first) return
  const fence = { enter: () => AbortSignal.any(held.map((session) => session.fence.enter())) }
  const signal = AbortSignal.any(held.map((session) => session.signal))
  const locks = parties.map(({ session }) => lockRef(session))
  try {
    await writeVerdict({ ...first, kube: first.kube.with({ fence, signal }) }, ref, {
      verdict,
      locks,
    })
  } catch (error) {
    const reader = held.find((session) => !session.signal.aborted)
    if (!reader || !(isRejection(error) || error instanceof LockLost)) throw error
    // An earlier try may have been carried out, and its reply lost.
    if ((await readVerdict(reader, ref))?.verdict === verdict) return
    throw new NotStored(`The stack's verdict could not be stored: ${messageOf(error)}`)
  }
}

/** Resolves once the verdict stands. After an error other than `NotStored`, that is unknown. */
export async function storeVerdict(parties: Party[], verdict: StackVerdict): Promise<void> {
  const open = parties.flatMap(({ session, journal }) => (journal ? [{ session, journal }] : []))
  const [first] = open
  const ref = first?.journal.plan.stack
  if (!first || !ref) return
  if (parties.length === 1) return first.journal.copyVerdict(verdict)
  await write(parties, ref, verdict)
  // Whoever finishes a journal without a copy reads the object, and deletes that when it can.
  const unlessCancelled = (error: unknown): void => {
    if (error instanceof Cancelled) throw error
  }
  await Promise.all(open.map(({ journal }) => journal.copyVerdict(verdict).catch(unlessCancelled)))
  await deleteIfCopied(first.session, first.journal).catch(unlessCancelled)
}
