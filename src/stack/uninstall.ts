import { NOTHING_THERE, uninstall as uninstallOne } from '../release/uninstall.ts'
import { type Checks, NotInstalled, withLocks } from './locks.ts'
import { inReverse } from './order.ts'
import type { Stack } from './stack.ts'

export interface UninstallOptions extends Checks {
  removesPvcs: boolean
}

/** `action: uninstall`. A release goes only once all that need it are gone. */
export function uninstall(
  stack: Stack,
  { removesPvcs, ...checks }: UninstallOptions,
): Promise<void> {
  const provideNamespace = (): Promise<never> => Promise.reject(new NotInstalled(NOTHING_THERE))
  return withLocks(stack, { ...checks, provideNamespace }, (members) =>
    inReverse(members, async (member) => {
      const { session, locked } = member
      const isGone = await stack.attempt(member, () =>
        uninstallOne(session, locked, { removesPvcs }),
      )
      // A later one may have the namespace in its chart, and a lock would keep that alive.
      await locked.lock.release()
      return isGone
    }),
  )
}
