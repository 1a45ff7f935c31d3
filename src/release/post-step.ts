import { Cancelled } from '../runtime/errors.ts'
import { finishOwnRun } from './await-job.ts'
import { causeOf } from './errors.ts'
import { withHealth } from './live.ts'
import type { Result } from './outcome.ts'
import type { Session } from './session.ts'
import type { Journal } from './storage/journal/journal.ts'
import { openJournal } from './storage/journal/open.ts'
import { holding, Lock } from './storage/lock/lock.ts'
import { holderOf, lockRef } from './storage/lock/stored-lock.ts'
import { finishEarlierRun } from './takeover.ts'

/**
 * Finishes the journal of the lock that this very run held when it was cut short, if it held one.
 */
export async function finishCancelledRun(
  session: Session,
  why: string,
): Promise<Result | undefined> {
  try {
    const stored = await session.kube.get(lockRef(session))
    if (!stored || holderOf(stored) !== session.run.holder) return undefined
    const lock = new Lock(session, stored)
    const result = await holding(lock, async () => {
      if (!lock.hasJournal) return undefined
      // No write gets past the fence until the lock has been renewed.
      await lock.renew()
      const journal = (await openJournal(session, lock)) as Journal
      if (journal.actor === 'post-step') {
        return finishOwnRun(session, journal, { interruption: why })
      }
      // It was cut short while it finished another run, whose result is not its own.
      const earlier = await finishEarlierRun(session, lock, journal)
      return lock.hasJournal && earlier.status !== 'deployed' ? earlier : undefined
    })
    return result && (await withHealth(session, result))
  } catch (error) {
    const how =
      error instanceof Cancelled ? 'ran out of time' : `stopped with an error (${causeOf(error)})`
    return {
      status: 'failed',
      reason: `${why}, and its recovery ${how}, so the state of the release is unknown. The next run finishes the recovery`,
      changed: true,
      isUnknown: true,
    }
  }
}
