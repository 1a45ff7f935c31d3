import { Cancelled } from '../../runtime/errors.ts'
import { causeOf } from '../attempt.ts'
import { holderOf, Lock, lockRef } from '../lock/lock.ts'
import type { Result } from '../outcome.ts'
import { resume } from './resume.ts'
import type { Session } from '../session.ts'
import { holding } from '../with-lock.ts'

/** Takes up the lock that this very run was holding when it was cut short, and finishes its journal. Undefined if there is none. */
export async function reclaim(session: Session): Promise<Result | undefined> {
  try {
    const stored = await session.kube.get(lockRef(session))
    if (!stored || holderOf(stored) !== session.holder) return undefined
    const lock = new Lock(session, stored)
    return await holding(lock, async () => (lock.hasJournal ? resume(session, lock) : undefined))
  } catch (error) {
    const why =
      error instanceof Cancelled
        ? 'its recovery ran out of time'
        : `its recovery broke off (${causeOf(error)})`
    return {
      status: 'failed',
      reason: `The run was cancelled and ${why}, so the state of the release is unknown. The next run finishes the recovery`,
      changed: true,
    }
  }
}
