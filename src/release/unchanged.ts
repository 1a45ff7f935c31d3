// A release of a stack that has nothing to change gets no revision, and runs no hook.
import type { HistoryEntry } from '../helm/records.ts'
import { keyOf, type KubeObject } from '../kube/object.ts'
import { Wait } from '../readiness/wait.ts'
import { areHealthy } from '../readiness/watch/release-status.ts'
import { messageOf } from '../runtime/errors.ts'
import { type Check, hasChecks } from '../verify/checks.ts'
import { Verification } from '../verify/verify.ts'
import { Failed, isUnreadable } from './errors.ts'
import { healthOf } from './live.ts'
import type { Health, Result } from './outcome.ts'
import type { Plan } from './plan/plan.ts'
import type { Session } from './session.ts'
import { variablesFor } from './steps/verify.ts'
import { urlOf } from './storage/history/description.ts'
import { annotationsOfUnchanged, RELEASES } from './storage/history/labels.ts'
import type { Revision } from './storage/history/revision.ts'
import { versionIn } from './storage/history/version.ts'

/** `labels` are those that a new record would get. Values that no template reads are no change. */
export function changesNothing(
  { effects, crdUpdates, journal, leaving, operation }: Plan,
  newest: HistoryEntry | undefined,
  { labels, deleteData }: { labels: Record<string, string>; deleteData: boolean },
): boolean {
  const { differences, drift, restarts } = effects
  const dropped = journal.plan.objects.dropped.filter(
    (ref) => deleteData || !leaving.data.has(keyOf(ref)),
  )
  return (
    operation === 'upgrade' &&
    newest?.status === 'deployed' &&
    [differences, drift, restarts.expected, crdUpdates, dropped].every(({ length }) => !length) &&
    Object.entries(labels).every(
      ([name, value]) => name === RELEASES || (newest.labels[name] ?? '') === value,
    )
  )
}

/** For objects that this run is not changing. Throws `Failed` unless they are or become ready. */
export async function waitIfUnready(
  session: Session,
  objects: KubeObject[],
): Promise<Health['objects']> {
  const found = await healthOf(session, { objects })
  if (found.healthy !== false) return found.objects
  const wait = new Wait(session, { watching: 'rollout' })
  try {
    await wait.addObjects(objects)
    const failure = await wait.verdict()
    if (failure) throw Failed.of(failure)
    return wait.report()
  } finally {
    wait.close()
  }
}

/** Its script and `stable-for` can tell something new only if a release that it needs has changed. */
async function verifyUnchanged(
  session: Session,
  revision: Revision,
  { hasNeedChanged }: { hasNeedChanged: boolean },
): Promise<Check[] | undefined> {
  const { verify } = session.settings
  const settings = hasNeedChanged ? verify : { ...verify, command: undefined, stableFor: 0 }
  if (!hasChecks(settings)) return undefined
  const verification = new Verification(session, settings, {
    objects: revision.objects,
    variables: () => variablesFor(session, revision),
  })
  const span = { stage: 'verify', name: 'verify' } as const
  const failure = await session.timeline.measure(span, () => verification.run(), Boolean)
  if (failure) throw Failed.of(failure)
  return verification.checks
}

/** Others may need it, so it has to work all the same. Throws `Failed` if it does not. */
export async function checkUnchanged(
  session: Session,
  good: Revision,
  { history, hasNeedChanged }: { history: HistoryEntry[]; hasNeedChanged: boolean },
): Promise<Result> {
  const revision = good.release.version
  session.log.info(`Nothing has changed since revision ${revision}`)
  const objects = await waitIfUnready(session, good.objects)
  const checks = await verifyUnchanged(session, good, { hasNeedChanged })
  const live = versionIn(session.run, history, good)
  return {
    ...{ status: 'skipped', reason: '', changed: false, isUnchanged: true },
    ...{ revision, previousRevision: revision, live, liveCommit: live?.commit },
    ...{ url: urlOf(good), drift: [], objects, healthy: areHealthy(objects), checks },
  }
}

/** A revert may change nothing, and the run of what it reverts must not deploy after it. */
export async function noteUnchanged(
  { kube, log, records, run }: Pick<Session, 'kube' | 'log' | 'records' | 'run'>,
  { release }: Revision,
): Promise<void> {
  const annotations = annotationsOfUnchanged(run)
  if (!annotations) return
  const record = records.refOf(release.version)
  await kube.merge(record, { metadata: { annotations } }).catch((error: unknown) => {
    if (!isUnreadable(error)) throw error
    log.warn(`An older run could still deploy over this one, since: ${messageOf(error)}`)
  })
}
