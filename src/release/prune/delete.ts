import { isBuiltIn } from '../../kube/built-in.ts'
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { runsPods } from '../../readiness/workload.ts'
import { deleteCommand } from '../commands.ts'
import type { Left } from '../outcome.ts'
import type { Session } from '../session.ts'
import { isKept } from './marks.ts'
import type { Candidate, Decision } from './policy.ts'
import { type Deleter, firstToGo, Waves } from './waves.ts'

export interface Removal {
  removed: string[]
  /** What was to go and did not. */
  stuck: Left[]
}

/** Whether a live object can go only while its operator is there. */
export function needsOperator(live: KubeObject): boolean {
  return !isBuiltIn(live) && Boolean(live.metadata.finalizers?.length)
}

/** For objects that Helm is about to delete all at once. It stops at a wave that is stuck. */
export async function removeFirstToGo(
  tools: Deleter,
  all: KubeObject[],
  first = firstToGo(all),
): Promise<Left[]> {
  const waves = new Waves(tools)
  for (const wave of first) {
    if (waves.stuck.size === 0) await waves.deleteFirst(wave, all)
  }
  return [...waves.stuck.values()]
}

/** Deletes the custom resources among `dropped` that one of its workloads may have to finalize. */
export async function removeBeforeOperators(
  tools: Deleter & Pick<Session, 'log'>,
  dropped: KubeObject[],
): Promise<string[]> {
  const wave = dropped.some(runsPods) ? dropped.filter(needsOperator) : []
  const stuck = await removeFirstToGo(tools, dropped, [wave])
  for (const { object, reason } of stuck) tools.log.warn(`${object} should be gone, but ${reason}.`)
  return wave.map(nameOfObject).filter((name) => !stuck.some(({ object }) => object === name))
}

/**
 * Deletes the objects, and unless told otherwise waits until they are gone. Even then it waits for
 * those that may need an operator among the rest. `orphaning` holds those whose pods are to stay.
 */
export async function removeAll(
  tools: Deleter,
  objects: KubeObject[],
  { waits = true, orphaning = [] }: { waits?: boolean; orphaning?: KubeObject[] } = {},
): Promise<Removal> {
  const waves = new Waves(tools, orphaning)
  const first = firstToGo(objects)
  const early = new Set(first.flat())
  const rest = objects.filter((object) => !early.has(object))
  const awaited: KubeObject[][] = []
  for (const wave of first) {
    if (waits || rest.some(runsPods)) awaited.push(await waves.deleteFirst(wave, objects))
    else await waves.delete(wave)
  }
  const going = await waves.delete(rest)
  await waves.awaitGone([...awaited.flat(), ...(waits ? going : [])])
  return {
    removed: objects.filter((object) => !waves.stuck.has(keyOfObject(object))).map(nameOfObject),
    stuck: [...waves.stuck.values()],
  }
}

/** Carries out a decision on each candidate. `left` holds what was spared and what is stuck. */
export async function removeBy(
  session: Session,
  candidates: Candidate[],
  decide: (candidate: Candidate) => Decision,
  { waits = true } = {},
): Promise<Removal & { left: Left[] }> {
  const decided = candidates.map((candidate) => ({ ...candidate, decision: decide(candidate) }))
  const spared = decided.flatMap(({ live, holdsData, decision }): Left[] => {
    if (typeof decision === 'string') return []
    const left = { object: nameOfObject(live), reason: decision.leave }
    if (decision.mayBeDeleted) {
      return [{ ...left, isData: true, command: deleteCommand(session.settings, refOf(live)) }]
    }
    return [holdsData && !isKept(live) ? { ...left, isData: true } : left]
  })
  // Of some live objects, only the metadata has been read.
  const doomed = decided
    .filter(({ decision }) => decision === 'delete')
    .map(({ live, manifest, orphansPods }) => ({ object: { ...manifest, ...live }, orphansPods }))
  const orphaning = doomed.filter(({ orphansPods }) => orphansPods).map(({ object }) => object)
  const removal = await removeAll(
    session,
    doomed.map(({ object }) => object),
    { waits, orphaning },
  )
  for (const { object, reason } of removal.stuck) {
    session.log.warn(`${object} should be gone, but ${reason}.`)
  }
  return { ...removal, left: [...spared, ...removal.stuck] }
}
