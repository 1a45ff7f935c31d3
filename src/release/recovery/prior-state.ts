// What a step compares the cluster with, rebuilt from the history, the journal and memory.
import { lookUp } from '../../kube/look-up.ts'
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import type { PriorState } from '../compare/subjects.ts'
import { belongsToAnother } from '../deletion/policy.ts'
import { readEach, type Revision } from '../history/revision.ts'
import { newControllers } from '../undo/delete-before-rollback.ts'
import { addUndone, type Scene } from './scene.ts'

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
  const { target, memory } = scene
  const earlier = [...(target ? [target] : []), ...(await revisionsSinceTarget(scene))]
  return { earlier, existing: memory.existing }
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
    addedKeys: lock.journal.addedKeys,
    controlled: new Set(controlled.map(keyOfObject)),
  }
}

/**
 * The keys of the target's objects that are another release's by now. It names them in the result.
 */
export async function findMoved(
  { session, memory }: Scene,
  target: Revision,
): Promise<Set<string>> {
  const existing = await lookUp(session.kube, target.objects.map(refOf))
  const moved = [...existing.values()].filter((live) => belongsToAnother(live, session.settings))
  const ownerOf = ({ metadata }: KubeObject): string | undefined =>
    metadata.annotations?.['meta.helm.sh/release-name']
  const left = moved.map((live) => ({
    object: nameOfObject(live),
    reason: `it now belongs to the release ${ownerOf(live)}, so it was not rolled back`,
  }))
  addUndone(memory, { left })
  return new Set(moved.map(keyOfObject))
}
