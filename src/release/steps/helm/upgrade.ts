import { upgradeArgs } from '../../../helm/arguments.ts'
import { manifestOf } from '../../../helm/manifest.ts'
import { historyEntryOf } from '../../../helm/records.ts'
import {
  byKey,
  keyOf,
  type KubeObject,
  nameOfObject,
  type Ref,
  refOf,
} from '../../../kube/object.ts'
import { type Failure, Wait } from '../../../readiness/wait.ts'
import type { ObjectReport } from '../../../readiness/watch/release-status.ts'
import { runsPods, runsToEnd } from '../../../readiness/workload.ts'
import { ManagedFields } from '../../drift/managed-fields.ts'
import { needsOperator, removeAll } from '../../prune/delete.ts'
import { holdsData } from '../../prune/policy.ts'
import { pin } from '../../prune/scale-down.ts'
import { labelsOfUpgrade } from '../../storage/history/origin.ts'
import { isAppliedButFailed } from '../../storage/history/read.ts'
import { hooksFor, hooksOn, objectsOf, type Revision } from '../../storage/history/revision.ts'
import { type Journal, onceTested } from '../../storage/journal/format.ts'
import type { Lock } from '../../storage/lock/lock.ts'
import type { Plan } from '../../plan/plan.ts'
import { hasOpaqueValues, reusesValues } from '../../plan/values.ts'
import type { Session } from '../../session.ts'
import { runTests } from '../test.ts'
import { blocksNextRun, clearHooks } from '../../hooks/running-hooks.ts'
import { restartAsPlanned } from '../restart.ts'
import { Rollout } from './held-helm.ts'

/** How far an upgrade has come. It is kept up to date, so that it outlives an exception. */
export interface UpgradeProgress {
  revision: Revision
  objects: ObjectReport[]
  /** The cluster at the wait's good verdict. */
  whenReady?: KubeObject[]
  hookLogs?: Map<string, string>
}

/**
 * Helm patches from the deployed revision, so the fields that a failed one added would stay if it
 * was never rolled back. This is the manifest to patch from instead, if that is the case.
 */
function manifestOfWhatIsLive({ good, failed, next }: Plan): string | undefined {
  const live = failed.at(-1)
  const isLeftInPlace = live && isAppliedButFailed(live)
  if (!good || !isLeftInPlace || next.release.apply_method === 'ssa') return undefined
  const wanted = byKey(next.objects)
  const stillWanted = [...byKey(live.objects)].filter(([key]) => wanted.has(key))
  return manifestOf([...new Map([...byKey(good.objects), ...stillWanted]).values()])
}

/** Helm would delete an operator first, and leave its objects stuck on their finalizers. */
async function removeCustomResources(session: Session, dropped: KubeObject[]): Promise<void> {
  if (!dropped.some(runsPods)) return
  const { stuck } = await removeAll(session, dropped.filter(needsOperator))
  for (const { object, reason } of stuck) {
    session.log.warn(`${object} should be gone, but ${reason}.`)
  }
}

/** Whether an apply conflicts only with a scale that came after the plan. */
function isScaledInRun(before: KubeObject | undefined, fields: string[]): boolean {
  const wasHeld = before && ManagedFields.ofOthers(before).field('spec').field('replicas').holdsAny
  return !wasHeld && fields.every((field) => field === '.spec.replicas')
}

async function rolloutOf(
  session: Session,
  lock: Lock,
  { plan, labels, wait }: { plan: Plan; labels: Record<string, string>; wait: Wait },
): Promise<Rollout> {
  const { settings, records, helm, log } = session
  const { author, revision: number, guarded, dropped } = lock.journal
  const verb = plan.operation === 'install' ? 'Installing' : 'Upgrading'
  const { text: version } = await helm.version()
  log.info(
    `${verb} ${settings.release} in ${settings.namespace} as revision ${number}, with Helm ${version}`,
  )
  const manifest = manifestOfWhatIsLive(plan)
  const showRecord = (record: KubeObject): KubeObject =>
    historyEntryOf(record).number === plan.good?.release.version
      ? records.edited(record, (release) => ({ ...release, manifest }))
      : record
  const [deferred, foreseen] = [new Set(guarded.map(keyOf)), new Set(dropped.map(keyOf))]
  const defersDelete = (ref: Ref): boolean => {
    const key = keyOf(ref)
    if (deferred.has(key) || foreseen.has(key)) return deferred.has(key)
    // The plan did not foresee this: Helm's own render differs, or only the apiVersion has changed.
    return holdsData(ref) || byKey(rollout.revision?.objects ?? []).has(key)
  }
  const droppedBy = (revision = plan.next): KubeObject[] => {
    const kept = byKey([...revision.objects, ...objectsOf(revision.hooks)])
    return dropped
      .map(keyOf)
      .filter((key) => !deferred.has(key) && !kept.has(key))
      .flatMap((key) => plan.existing.get(key) ?? [])
  }
  const reused = reusesValues(session) ? plan.current?.release : undefined
  const secretPaths = session.secrets.labelsFor(plan.next.release, reused, {
    isOpaque: hasOpaqueValues(session),
  })
  const rollout: Rollout = new Rollout(session, lock, {
    operation: plan.operation,
    args: upgradeArgs(plan.request, settings.timeout, {
      labels: { ...labels, ...secretPaths, ...labelsOfUpgrade(session.run, author, number) },
      skipCrds: !plan.leavesCrdsToHelm,
    }),
    number,
    predictObjects: () => Promise.resolve(plan.next.objects.map(refOf)),
    prior: { earlier: plan.recent, existing: plan.existing, removedKeys: plan.removedKeys },
    wait,
    journal: {
      stored: { stored: true },
      applied: { phase: 'waiting', applied: true },
      ready: settings.test ? { phase: 'testing' } : onceTested(lock.journal),
    },
    showRecord: manifest === undefined ? undefined : showRecord,
    defersDelete,
    beforeDeletes: () => removeCustomResources(session, droppedBy(rollout.revision)),
    mayForce: (ref, fields) => isScaledInRun(plan.existing.get(keyOf(ref)), fields),
    restart: (stage) => restartAsPlanned(session, lock.journal, stage),
    isStrict: (ref) => settings.validate === 'strict' && plan.postponed.has(keyOf(ref)),
  })
  return rollout
}

/** Some charts' pods wait for a migration that is a post hook, and so never become ready. */
function noteHeldHooks(
  session: Session,
  { applied, startedHooks = [] }: Journal,
  { next, operation }: Plan,
): void {
  const event = `post-${operation}`
  const jobs = objectsOf(hooksOn(session, next, event)).filter(runsToEnd)
  const areHeld =
    applied &&
    session.settings.postHooks === 'after-ready' &&
    !startedHooks.some((hook) => hook.event === event)
  if (!areHeld || jobs.length === 0) return
  session.log.note(
    `These ${event} hooks did not run, since the release did not become ready: ${jobs.map(nameOfObject).join(', ')}. If its pods wait for them, set "post-hooks: after-apply".`,
  )
}

/** Apply, wait, test. Gives nothing once the journal says so, or else the failure. */
export async function upgrade(
  session: Session,
  lock: Lock,
  request: { plan: Plan; labels: Record<string, string>; progress: UpgradeProgress },
): Promise<Failure | undefined> {
  const { plan, progress } = request
  const wait = new Wait(session, { watching: 'rollout' })
  const rollout = await rolloutOf(session, lock, { ...request, wait })
  try {
    const blocking = hooksFor(session, plan.next, plan.operation).filter(blocksNextRun)
    await clearHooks(session, blocking, lock.journal.since)
    await pin(session, lock.journal.pinned)
    const failure = await rollout.run()
    wait.noteMissingProbes()
    if (failure) noteHeldHooks(session, lock.journal, plan)
    progress.whenReady = [...session.cache.view().objects.values()]
    if (failure || !session.settings.test) return failure
    const testFailure =
      (await runTests(session, lock, rollout.revision ?? plan.next, wait)) ??
      (await rollout.failIfEdited())
    if (!testFailure) await lock.amend(onceTested(lock.journal))
    return testFailure
  } finally {
    wait.close()
    progress.revision = rollout.revision ?? plan.next
    progress.objects = wait.report()
    progress.hookLogs = wait.hookLogs
  }
}
