import type { HistoryEntry } from '../../helm/records.ts'
import { lookUp } from '../../kube/look-up.ts'
import { byKey, keyOf, keyOfObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { takeOverFields } from '../drift/take-over-fields.ts'
import type { Cleared, Result } from '../outcome.ts'
import { withContents } from '../prune/contents.ts'
import { mayHoldData } from '../prune/data.ts'
import { removeBy } from '../prune/delete.ts'
import { type Candidate, decidePrune, type Decision } from '../prune/policy.ts'
import { shedPvcs } from '../prune/scale-down.ts'
import type { Session } from '../session.ts'
import { pruneHistory, repairHistory } from '../storage/history/repair.ts'
import { objectsOf, type Reader, readRevision, type Revision } from '../storage/history/revision.ts'
import type { Journal } from '../storage/journal/journal.ts'
import type { Findings } from './findings.ts'
import type { Observed } from './observe.ts'
import { deployed } from './result.ts'

/** Deletes what the release no longer lists: what was deferred, and what Helm did not know of. */
async function prune(session: Session, journal: Journal, revision: Revision): Promise<Cleared> {
  const { action, objects, stack } = journal.plan
  const wanted = byKey([...revision.objects, ...objectsOf(revision.hooks)])
  const refs = objects.dropped.filter((ref) => !wanted.has(keyOf(ref)))
  const deferred = new Set(objects.protected.map(keyOf))
  const found = [...(await lookUp(session.kube, refs)).values()].map((live) => ({
    live,
    holdsData: deferred.has(keyOfObject(live)) && (mayHoldData(live) || isA(CORE.Secret, live)),
  }))
  // A StatefulSet's own policy asks for the PVCs that it sheds to be deleted.
  const shed = await shedPvcs(session.kube, journal.pins)
  const hasAllPassed = !stack || journal.verdict === 'passed'
  const isOwnDeploy = journal.actor !== 'later-run' && action === 'deploy' && hasAllPassed
  const decide = (candidate: Candidate): Decision => {
    const isAskedFor = session.settings.deleteData || shed.includes(candidate)
    return decidePrune(candidate, { ...session.settings, sparesData: !(isOwnDeploy && isAskedFor) })
  }
  const candidates = [...(await withContents(session, found)), ...shed]
  const { removed, left } = await removeBy(session, candidates, decide, { waits: false })
  return { removed, left }
}

/** Makes the newest record the only deployed one, if an interruption has kept it from that. */
async function recordSuccess(
  reader: Reader & Pick<Session, 'run'>,
  journal: Journal,
  history: HistoryEntry[],
  findings: Findings,
): Promise<{ revision: Revision; result: Result }> {
  const newest = history.at(-1)
  const revision = findings.deployed ?? (await readRevision(reader, newest?.number))
  if (!newest || !revision) {
    throw new Error(`revision ${newest?.number} is no longer in the history`)
  }
  await repairHistory(reader, { history, journal }, newest.number)
  findings.deployed = revision
  return { revision, result: deployed(reader, journal.plan, revision, newest) }
}

/** Ends as deployed, but keeps all that a rollback needs. */
export async function awaitJob(
  session: Session,
  journal: Journal,
  { history }: Observed,
  findings: Findings,
): Promise<Result> {
  const { result } = await recordSuccess(session, journal, history, findings)
  return { ...result, awaitsJob: true }
}

/** After a good verdict: sets the records straight, and prunes objects and history. */
export async function accept(
  session: Session,
  journal: Journal,
  { history }: Observed,
  findings: Findings,
): Promise<Result> {
  const { revision, result } = await recordSuccess(session, journal, history, findings)
  // The post step may yet come, and need its target.
  const keepsAll = journal.actor === 'later-run' && journal.plan.awaitedJob
  const [pruned] = await Promise.all([
    prune(session, journal, revision),
    pruneHistory(session, history, keepsAll ? 0 : session.settings.historyMax),
    takeOverFields(session, journal.plan),
  ])
  return { ...result, ...pruned }
}
