import { HeldWrites } from '../../../gateway/held-writes.ts'
import { upgradeArgs } from '../../../helm/arguments.ts'
import { manifestOf } from '../../../helm/manifest.ts'
import { historyEntryOf } from '../../../helm/records.ts'
import {
  byKey,
  keyOf,
  keyOfObject,
  type KubeObject,
  type Ref,
  refOf,
} from '../../../kube/object.ts'
import type { Wait } from '../../../readiness/wait.ts'
import { ManagedFields } from '../../drift/managed-fields.ts'
import { HookRuns } from '../../hooks/hook-runs.ts'
import { waitsForTrial } from '../../plan/held-objects.ts'
import type { Plan } from '../../plan/plan.ts'
import type { WaitingHelm } from '../../plan/start-upgrade.ts'
import { hasOpaqueValues, reusesValues } from '../../plan/values.ts'
import { holdsData } from '../../prune/data.ts'
import { removeBeforeOperators } from '../../prune/delete.ts'
import { asFailed, startHelm } from '../../run-helm.ts'
import type { Session } from '../../session.ts'
import { labelsOfUpgrade } from '../../storage/history/origin.ts'
import { isAppliedButFailed } from '../../storage/history/read.ts'
import { objectsOf, type Revision } from '../../storage/history/revision.ts'
import type { Journal } from '../../storage/journal/journal.ts'
import { HeldHelm, type RevisionCommand } from './held-helm.ts'

/**
 * Helm patches from the deployed revision, so the fields that a failed one added would stay if it
 * was never rolled back. This is that failed revision, if there is one.
 */
function leftInPlace({ good, failed, next }: Plan): Revision | undefined {
  const live = failed.at(-1)
  const isPatched = good && next.release.apply_method !== 'ssa'
  return isPatched && live && isAppliedButFailed(live) ? live : undefined
}

/** The manifest for Helm to patch from instead. */
function manifestOfWhatIsLive({ good, next }: Plan, live: Revision): string {
  const wanted = byKey(next.objects)
  const stillWanted = [...byKey(live.objects)].filter(([key]) => wanted.has(key))
  return manifestOf([...new Map([...byKey(good?.objects ?? []), ...stillWanted]).values()])
}

/** Whether an apply conflicts only with a scale that came after the plan. */
function isScaledInRun(before: KubeObject | undefined, fields: string[]): boolean {
  const wasHeld = before && ManagedFields.ofOthers(before).field('spec').field('replicas').holdsAny
  return !wasHeld && fields.every((field) => field === '.spec.replicas')
}

/**
 * The Helm that has rendered the plan, unless it has to be stopped for another to render again.
 * Call it once the run has nothing more to wait for, and has written its CRDs. It never rejects.
 */
export async function helmThatMayGoOn(
  { kube, records }: Pick<Session, 'kube' | 'records'>,
  plan: Plan,
): Promise<WaitingHelm | undefined> {
  const { helm, next, current, existing } = plan
  const hasReadWrongRecord = leftInPlace(plan) !== undefined || records.rewritten.size > 0
  const keys = new Set(next.objects.map(keyOfObject)).difference(byKey(current?.objects ?? []))
  const mayGoOn =
    !hasReadWrongRecord &&
    !plan.leavesCrdsToHelm &&
    (await helm?.reads.areStillTrue(kube, { keys, existing }).catch(() => false))
  if (mayGoOn) return helm
  await helm?.stop()
  return undefined
}

function startOf(
  session: Session,
  { helm, next, request, leavesCrdsToHelm }: Plan,
  labels: Record<string, string>,
): Pick<RevisionCommand, 'start' | 'rendered'> {
  if (helm) {
    return {
      rendered: next,
      start: (policy) => Promise.resolve(helm.resume(session, policy, labels)),
    }
  }
  const args = upgradeArgs(request, session.settings.timeout, {
    labels,
    skipCrds: !leavesCrdsToHelm,
  })
  const predictObjects = (): Promise<Ref[]> => Promise.resolve(next.objects.map(refOf))
  return { start: (policy) => startHelm(session, { args, predictObjects, policy }) }
}

export interface UpgradeRequest {
  plan: Plan
  /** For its record. */
  labels: Record<string, string>
  wait: Wait
  /** Throws unless the held writes are to be sent. */
  trial: (revision: Revision, held: HeldWrites) => Promise<void>
}

/** `helm upgrade`, ready to be started. */
export function helmUpgrade(
  session: Session,
  journal: Journal,
  { plan, labels, wait, trial }: UpgradeRequest,
): HeldHelm {
  const { settings, records, secrets, run } = session
  const { author, base, objects } = journal.plan
  const { operation, next, existing } = plan
  const number = base.number + 1
  const live = leftInPlace(plan)
  const manifest = live && manifestOfWhatIsLive(plan, live)
  const showRecord = (record: KubeObject): KubeObject =>
    historyEntryOf(record).number === plan.good?.release.version
      ? records.edited(record, (release) => ({ ...release, manifest }))
      : record
  const deferred = new Set(objects.protected.map(keyOf))
  const adopted = new Set(settings.takeOwnership ? objects.adopted.map(keyOf) : [])
  const foreseen = new Set(objects.dropped.map(keyOf))
  let stored: Map<string, KubeObject> | undefined
  const storedAs = (ref: Ref): KubeObject | undefined => {
    stored ??= byKey(helm.revision?.objects ?? [])
    return stored.get(keyOf(ref))
  }
  const defersDelete = (ref: Ref): boolean => {
    const key = keyOf(ref)
    if (deferred.has(key) || foreseen.has(key)) return deferred.has(key)
    // The plan did not foresee this: Helm's own render differs, or only the apiVersion has changed.
    return holdsData(ref) || storedAs(ref) !== undefined
  }
  const droppedBy = (revision = next): KubeObject[] => {
    const kept = byKey([...revision.objects, ...objectsOf(revision.hooks)])
    return [...foreseen]
      .filter((key) => !deferred.has(key) && !kept.has(key))
      .flatMap((key) => existing.get(key) ?? [])
  }
  const reused = reusesValues(settings) ? plan.current?.release : undefined
  const secretPaths = secrets.labelsFor(next.release, reused, {
    isOpaque: hasOpaqueValues(settings),
  })
  const isHeld = (ref: Ref): boolean => {
    const object = storedAs(ref)
    return object !== undefined && waitsForTrial(object, { ...plan.trials, existing })
  }
  const held = plan.trials.planned.length > 0 ? new HeldWrites(isHeld) : undefined
  const sendOnceTried = async (revision: Revision): Promise<void> => {
    if (!held) return
    await trial(revision, held)
    await held.send(session.kube).catch(asFailed)
  }
  const helm: HeldHelm = new HeldHelm(session, journal, {
    operation,
    number,
    ...startOf(session, plan, {
      ...labels,
      ...secretPaths,
      ...labelsOfUpgrade(run, author, number),
    }),
    earlier: plan.current?.objects,
    prior: { earlier: plan.recent, existing, removedKeys: plan.removedKeys },
    hooks: new HookRuns(session, { wait, operation, journal }),
    afterObjects: sendOnceTried,
    policy: {
      held,
      showRecord: manifest === undefined ? undefined : showRecord,
      defersDelete,
      beforeDeletes: async () =>
        void (await removeBeforeOperators(session, droppedBy(helm.revision))),
      // To adopt an object is to take its fields over, as on Helm 3.
      mayForce: (ref, fields) =>
        adopted.has(keyOf(ref)) || isScaledInRun(existing.get(keyOf(ref)), fields),
      isStrict: (ref) => settings.validate === 'strict' && plan.postponed.has(keyOf(ref)),
    },
  })
  return helm
}
