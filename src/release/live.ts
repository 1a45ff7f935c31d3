// What is live at the end of a run that has no good verdict of its own to go by.
import { isDeepStrictEqual } from 'node:util'
import type { HistoryEntry } from '../helm/records.ts'
import type { Kube } from '../kube/client.ts'
import { ignoring, isForbidden } from '../kube/faults.ts'
import { describeImages, type Images, imagesOf } from '../kube/images.ts'
import { readObjects } from '../kube/look-up.ts'
import { keyOfObject, refOf } from '../kube/object.ts'
import { Wait } from '../readiness/wait.ts'
import { areHealthy } from '../readiness/watch/release-status.ts'
import { untilAborted } from '../runtime/clock.ts'
import { recheckUrls } from '../verify/recheck.ts'
import { HOW_TO_REACH, isOutOfReach } from '../verify/request.ts'
import type { Health, Result } from './outcome.ts'
import { type Session, stoppedBy } from './session.ts'
import { urlOf } from './storage/history/description.ts'
import { originOf } from './storage/history/origin.ts'
import { isAppliedButFailed, sinceUninstall } from './storage/history/read.ts'
import { readRevision, type Revision } from './storage/history/revision.ts'
import { versionOf } from './storage/history/version.ts'

// Short, since after a cancel all post steps share five minutes.
const GIVE_UP_AFTER = 20_000

export async function healthOf(
  session: Session,
  revision: Pick<Revision, 'objects'>,
): Promise<Health> {
  const wait = new Wait(session, { watching: 'look' })
  try {
    await untilAborted(wait.addObjects(revision.objects), session.signal)
    const failure = await wait.look()
    const objects = wait
      .report()
      .filter(({ state }) => state !== 'applied')
      .map((object) => ({ ...object, seconds: undefined }))
    return {
      healthy: !failure && areHealthy(objects),
      unhealthyReason: failure?.cause,
      evidence: failure?.evidence,
      objects,
    }
  } finally {
    wait.close()
  }
}

interface Live {
  entry: HistoryEntry
  revision: Revision
}

/** The revision whose objects the cluster has: the deployed one, unless a failed one was left. */
export async function findLive(
  session: Pick<Session, 'kube' | 'records' | 'secrets' | 'settings'>,
  history: HistoryEntry[],
): Promise<Live | undefined> {
  const entries = sinceUninstall(history)
  const deployed = entries.findLastIndex(({ status }) => status === 'deployed')
  const candidates = await Promise.all(
    entries.slice(Math.max(0, deployed)).map(async (entry) => {
      const revision = await readRevision(session, entry.number)
      const isApplied = revision && (entry.status === 'deployed' || isAppliedButFailed(revision))
      return isApplied ? { entry, revision } : undefined
    }),
  )
  return candidates.findLast(Boolean)
}

async function readImages(kube: Kube, { objects }: Revision): Promise<Images> {
  const stated = objects.filter((object) => imagesOf([object]).length > 0)
  const found = await readObjects(kube, stated.map(refOf)).catch(ignoring(isForbidden))
  return describeImages(stated.map((one) => found?.get(keyOfObject(one)) ?? one))
}

async function readLive(session: Session, result: Result): Promise<Result> {
  const history = await session.records.list()
  const found = await findLive(session, history)
  const live = found && versionOf(session.run, found.entry, found.revision)
  const deployed = sinceUninstall(history).findLast(({ status }) => status === 'deployed')
  const identity = result.status === 'refused' && {
    revision: deployed?.number,
    previousRevision: deployed?.number,
    liveCommit: deployed && originOf(deployed, live?.rollback?.to).commit,
    url: found && urlOf(found.revision),
  }
  const described = { ...result, ...identity, live }
  if (!found || !live) return described
  if (found.entry !== deployed) {
    const running = await readImages(session.kube, found.revision)
    const isAsStated = isDeepStrictEqual(running.imagesByObject, live.imagesByObject)
    // Images that someone has set by hand are not those of that commit.
    const origin = isAsStated ? {} : { commit: undefined, commitUrl: undefined }
    return { ...described, live: { ...live, ...running, ...origin }, healthy: false }
  }
  const {
    evidence = [],
    healthy,
    unhealthyReason,
  } = await healthOf(session, found.revision).catch((): Health => ({}))
  const known = new Set(result.evidence?.map((one) => JSON.stringify([one.object, one.pods])))
  const more = evidence.filter((one) => !known.has(JSON.stringify([one.object, one.pods])))
  // An apply that failed half-way may have changed some of the images.
  const { objects } = session.cache.view()
  const images = describeImages(
    found.revision.objects.map((one) => objects.get(keyOfObject(one)) ?? one),
  )
  return {
    ...described,
    healthy,
    unhealthyReason,
    live: { ...live, ...images },
    evidence: [...(result.evidence ?? []), ...more],
  }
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

/** What this run has not verified itself is healthy only if the URLs answer too. */
export async function withUrls(session: Session, result: Result): Promise<Result> {
  const { verify, jobStatus } = session.settings
  const isUnverified = result.rolledBackTo || result.status === 'reported'
  const isReady = result.healthy ?? !areHealthy(result.objectsAfter ?? result.objects)
  const isDue = isUnverified && isReady && !result.checksAfter
  if (!isDue || verify.urls.length === 0) return result
  const timeout =
    jobStatus === 'cancelled' ? Math.min(verify.timeout, GIVE_UP_AFTER) : verify.timeout
  const checksAfter = await recheckUrls(session, { ...verify, timeout }).catch((error: unknown) => {
    if (isOutOfReach(error)) {
      session.log.warn(`The URLs could not be checked: ${error.message}. ${HOW_TO_REACH}.`)
    }
    return undefined
  })
  // That can take minutes, and after a rollback the lock has been given up by now.
  const history = checksAfter && (await session.records.list().catch(() => undefined))
  if (!checksAfter || !history) return { ...result, healthy: undefined }
  const { number, status } = history.at(-1) ?? {}
  if (result.rolledBackTo && (number !== result.revision || status !== 'deployed')) {
    session.log.note('Someone else has changed the release since the rollback.')
    return { ...result, healthy: undefined, live: undefined, isLeftToOthers: true }
  }
  const failed = checksAfter.find((check) => check.result === 'failed')
  const unhealthyReason = failed && `not working: ${failed.name} ${failed.detail}`
  return { ...result, checksAfter, healthy: !failed && result.healthy, unhealthyReason }
}

/** Adds whether what is live is healthy, by a new read. If that fails, it stays unknown. */
export async function withHealth(session: Session, result: Result): Promise<Result> {
  return withUrls(session, await withReadiness(session, result))
}
