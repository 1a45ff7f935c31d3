// What a step compares the cluster with, rebuilt from the history, the journal and memory.
import type { HistoryEntry } from '../../helm/records.ts'
import { lookUp, readObjects } from '../../kube/look-up.ts'
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { runsOnce } from '../../readiness/workload.ts'
import type { Path } from '../drift/content.ts'
import type { Applied } from '../drift/find-edits.ts'
import { type ManagerEntry, othersEntries, PEOPLES_TOOLS } from '../drift/managed-fields.ts'
import { keysDroppedBy } from '../drift/secret-keys.ts'
import type { PriorState } from '../drift/subjects.ts'
import { belongsToAnother } from '../prune/policy.ts'
import { ownUpgrades } from '../storage/history/ownership.ts'
import { readEach, type Revision } from '../storage/history/revision.ts'
import { newControllers } from '../prune/delete-before-rollback.ts'
import { isPlaceholder, type OthersValues } from '../drift/restore-others-values.ts'
import { addUndone, type Scene } from './findings.ts'

/** The revisions after the target that were in the cluster, in part or whole, before the run. */
function revisionsSinceTarget({ session, lock, history }: Scene): Promise<Revision[]> {
  const { base, previous = base + 1, target } = lock.journal
  const isRecent = (number: number): boolean => number >= previous && number <= base
  return readEach(
    session,
    history.filter(({ number }) => isRecent(number) && number !== target),
  )
}

export async function priorStateOfUpgrade(scene: Scene): Promise<PriorState> {
  const { lock, target, memory } = scene
  const earlier = [...(target ? [target] : []), ...(await revisionsSinceTarget(scene))]
  return { earlier, existing: memory.existing, removedKeys: lock.journal.removedKeys }
}

/** The newest revision that the run has stored, for a look at whether its pods are its own. */
export async function upgradeAsApplied(scene: Scene): Promise<Applied> {
  const record = ownUpgrades(scene.history, scene.lock.journal).at(-1) as HistoryEntry
  return {
    revision: scene.made.at(-1) as Revision,
    storedAt: record.created,
    prior: await priorStateOfUpgrade(scene),
    isVerdict: false,
  }
}

export async function priorStateOfRollback(scene: Scene, target: Revision): Promise<PriorState> {
  const { lock, memory, made } = scene
  const between = await revisionsSinceTarget(scene)
  const controlled = made.flatMap((failed) => [...newControllers(failed, target).values()].flat())
  return {
    earlier: [target, ...between, ...made],
    existing: memory.existing,
    // With a failed revision left in between, the state before the run was not the target's.
    snapshots: between.length === 0 ? memory.snapshots : undefined,
    removedKeys:
      lock.journal.action === 'rollback'
        ? lock.journal.removedKeys
        : keysDroppedBy(target, [...between, ...made]),
    controlled: new Set(controlled.map(keyOfObject)),
  }
}

/** The target's objects, as a rollback finds them. */
export interface Found {
  /** The keys of those that it neither writes nor waits for. */
  leftAlone: Set<string>
  /** What people have written into the others since the run began. */
  editedInRun: OthersValues[]
}

/** The count of replicas and the pod template are the rollback's to set, or no pod might serve. */
const isNotAboutPods = ([first, second]: Path): boolean =>
  first !== 'spec' || (second !== 'replicas' && second !== 'template')

/** It names in the result what is another release's by now, and what is not run again. */
export async function lookAtTarget(
  { session, lock, memory }: Scene,
  target: Revision,
): Promise<Found> {
  const { kube, settings } = session
  const { action, since } = lock.journal
  const existing = await lookUp(kube, target.objects.map(refOf))
  const moved = [...existing.values()].filter((live) => belongsToAnother(live, settings))
  const ownerOf = ({ metadata }: KubeObject): string | undefined =>
    metadata.annotations?.['meta.helm.sh/release-name']
  const left = moved.map((live) => ({
    object: nameOfObject(live),
    reason: `it now belongs to the release ${ownerOf(live)}, so it was not rolled back`,
  }))
  const done = target.objects.filter((one) => runsOnce(one) && !existing.has(keyOfObject(one)))
  const notRun = done.map((one) => ({
    object: nameOfObject(one),
    reason: 'it is gone, and was not run again',
  }))
  addUndone(memory, { left: [...left, ...notRun] })

  const editorsOf = (live: KubeObject): ManagerEntry[] =>
    othersEntries(live).filter(
      ({ manager = '', time = '' }) => PEOPLES_TOOLS.test(manager) && time >= since,
    )
  const edited = [...existing.values()].filter(
    (live) => action === 'deploy' && editorsOf(live).length > 0,
  )
  const whole = await readObjects(kube, edited.map(refOf))
  return {
    leftAlone: new Set([...moved, ...done].map(keyOfObject)),
    editedInRun: [...whole.values()].map((object) => ({
      object,
      entries: editorsOf(object),
      isWanted: isNotAboutPods,
    })),
  }
}

/** What others had written before the run. Unless that was into the target, only placeholders. */
export function othersValuesBefore({ existing, snapshots }: PriorState): OthersValues[] {
  const isWanted = snapshots ? () => true : isPlaceholder
  return [...(existing?.values() ?? [])].map((object) => ({
    object,
    entries: othersEntries(object),
    isWanted,
  }))
}
