// Reads the release's lock, in its documented format, to learn how far a run has come.
import { RELEASE } from './trial.ts'

export const LOCK = `secret/steady-helm.lock.${RELEASE}`

/** The journal's phase; 'planning' for a lock with no journal yet; undefined with no lock. */
export async function phaseOf(t) {
  const lock = await t.get(LOCK)
  if (!lock) return undefined
  const journal = Buffer.from(lock.data?.journal ?? '', 'base64').toString()
  return JSON.parse(journal || 'null')?.progress.phase ?? 'planning'
}

/** Resolves once Helm has applied the release and the run waits for it. */
export const untilWaiting = (t, run) => t.until(async () => (await phaseOf(t)) === 'waiting', run)
