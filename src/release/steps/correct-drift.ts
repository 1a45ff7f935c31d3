import { correctObjects } from '../drift/correct.ts'
import type { Applied } from '../drift/subjects.ts'
import { Failed } from '../errors.ts'
import type { Session } from '../session.ts'
import { rollbackIn } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { restart } from './restart.ts'
import { failOnceWaitedFor, type Waiting } from './wait.ts'

/** Makes the cluster what the manifest states, where Helm's patches have not. */
export async function correctDrift(
  session: Session,
  journal: Journal,
  applied: Applied,
  waiting: Waiting,
): Promise<void> {
  const [differing] = await Promise.all([
    correctObjects(session, applied),
    waiting.wait.addObjects(applied.revision.objects),
  ])
  if (!differing) return
  // The old pods are to come back all the same.
  if (rollbackIn(journal)) await restart(session, journal, applied, { ...waiting, stage: 'early' })
  const cause = `The cluster differs from the manifest: ${differing}`
  await failOnceWaitedFor(journal, waiting, new Failed(cause, { kind: 'drift' }))
}
