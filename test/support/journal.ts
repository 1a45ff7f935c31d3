// Reads the release's lock, in its documented format, to learn how far a run has come.
import { RELEASE } from './sandbox.ts'

export const LOCK = `secret/steady-helm.lock.${RELEASE}`

/** The journal's phase; 'planning' for a lock with no journal yet; undefined with no lock. */
export async function phaseOf(t) {
  const lock = await t.get(LOCK)
  if (!lock) return undefined
  if (!lock.data?.journal) return 'planning'
  const journal = JSON.parse(atob(lock.data.journal))
  // The samples under test/released/ are recorded from versions that write format 1.
  return journal.format === 1 ? journal.phase : journal.progress.phase
}

/** Resolves once Helm has applied the release and the run waits for it. */
export const untilWaiting = (t, run) => t.until(async () => (await phaseOf(t)) === 'waiting', run)
