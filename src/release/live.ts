// What is live at the end of a run that has no good verdict of its own to go by.
import { Wait } from '../readiness/wait.ts'
import { untilAborted } from '../runtime/clock.ts'
import { recheckUrls } from '../verify/recheck.ts'
import { urlOf } from './history/description.ts'
import { commitOf } from './history/labels.ts'
import { APPLIED_BUT_FAILED, sinceUninstall } from './history/read.ts'
import { readRevision, type Revision } from './history/revision.ts'
import type { Result } from './outcome.ts'
import { type Session, stoppedBy } from './session.ts'

// Short, since after a cancel all post steps share five minutes.
const GIVE_UP_AFTER = 20_000

type Health = Pick<Result, 'healthy' | 'unhealthyReason' | 'evidence'>

async function healthOf(session: Session, { objects }: Revision): Promise<Health> {
  const wait = new Wait(session, { watching: 'look' })
  try {
    await untilAborted(wait.addObjects(objects), session.signal)
    const failure = await wait.look()
    return { healthy: !failure, unhealthyReason: failure?.cause, evidence: failure?.evidence }
  } finally {
    wait.close()
  }
}

async function readLive(session: Session, result: Result): Promise<Result> {
  const history = sinceUninstall(await session.records.list())
  const deployed = history.findLast(({ status }) => status === 'deployed')
  const later = history.filter(({ number }) => number > (deployed?.number ?? 0))
  const [revision, ...failed] = await Promise.all([
    readRevision(session, deployed?.number),
    ...later.map(({ number }) => readRevision(session, number)),
  ])
  const isRejectedLive = failed.some((one) =>
    one?.release.info.description?.startsWith(APPLIED_BUT_FAILED),
  )
  const identity = result.status === 'refused' && {
    revision: deployed?.number,
    previousRevision: deployed?.number,
    liveCommit: commitOf(deployed),
    url: revision && urlOf(revision),
  }
  const described = { ...result, ...identity }
  if (isRejectedLive) return { ...described, healthy: false }
  if (!revision) return described
  const { evidence = [], ...health } = await healthOf(session, revision).catch((): Health => ({}))
  const known = new Set(result.evidence?.map((one) => JSON.stringify([one.object, one.pods])))
  const more = evidence.filter((one) => !known.has(JSON.stringify([one.object, one.pods])))
  return { ...described, ...health, evidence: [...(result.evidence ?? []), ...more] }
}

async function withReadiness(session: Session, result: Result): Promise<Result> {
  if (result.healthy !== undefined || result.isUnknown) return result
  const limit = new AbortController()
  const giveUp = (): void => limit.abort()
  session.clock.sleep(GIVE_UP_AFTER, limit.signal).then(giveUp, giveUp)
  return readLive(stoppedBy(limit.signal, session), result)
    .catch(() => result)
    .finally(giveUp)
}

/** What a rollback has brought back is healthy only if the URLs answer too. */
async function withUrls(session: Session, result: Result): Promise<Result> {
  const { verify, jobStatus } = session.settings
  const isDue = result.rolledBackTo && result.healthy && !result.checksAfter
  if (!isDue || verify.urls.length === 0) return result
  const timeout =
    jobStatus === 'cancelled' ? Math.min(verify.timeout, GIVE_UP_AFTER) : verify.timeout
  const checksAfter = await recheckUrls(session, { ...verify, timeout }).catch(() => undefined)
  if (!checksAfter) return { ...result, healthy: undefined }
  const failed = checksAfter.find((check) => check.result === 'failed')
  const unhealthyReason = failed && `not working: ${failed.name} ${failed.detail}`
  return { ...result, checksAfter, healthy: !failed, unhealthyReason }
}

/** Adds whether what is live is healthy, by a new read. If that fails, it stays unknown. */
export async function withHealth(session: Session, result: Result): Promise<Result> {
  return withUrls(session, await withReadiness(session, result))
}
