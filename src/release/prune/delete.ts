import { inParallel } from '../../kube/client.ts'
import { ApiError } from '../../kube/faults.ts'
import { lookUp } from '../../kube/look-up.ts'
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { isBuiltIn } from '../../readiness/rules/kinds.ts'
import { runsPods } from '../../readiness/workload.ts'
import { backoff } from '../../runtime/retry.ts'
import { deleteCommand } from '../commands.ts'
import type { Left } from '../outcome.ts'
import type { Session } from '../session.ts'
import { isKept } from './marks.ts'
import type { Candidate, Decision } from './policy.ts'

export interface Removal {
  removed: string[]
  /** What was to go and did not. */
  stuck: Left[]
}

/** Whether a live object can go only while its operator is there. */
export function needsOperator(live: KubeObject): boolean {
  return !isBuiltIn(live) && Boolean(live.metadata.finalizers?.length)
}

/**
 * What must be gone before the rest, in that order. Finalizers need the operator that may be among
 * the rest. And the controller that fills an aggregated ClusterRole creates it again, without an
 * owner, if its parts go at the same moment.
 */
export function firstToGo(objects: KubeObject[]): KubeObject[][] {
  const isCustom = (object: KubeObject): boolean => !isBuiltIn(object) || isA(CORE.Crd, object)
  const isAggregated = ({ metadata }: KubeObject): boolean =>
    (metadata.managedFields ?? []).some(
      ({ manager }) => manager === 'clusterrole-aggregation-controller',
    )
  return [objects.filter(isCustom), objects.filter(isAggregated)]
}

/** Those of the objects that are still there at the deadline. */
export async function waitForDeletion(
  { kube, clock, signal }: Pick<Session, 'clock' | 'kube' | 'signal'>,
  objects: KubeObject[],
  deadline: number,
): Promise<KubeObject[]> {
  let remaining = objects
  for (let polls = 1; remaining.length > 0; polls++) {
    const live = await lookUp(kube, remaining.map(refOf))
    remaining = remaining.flatMap((object) =>
      [live.get(keyOfObject(object)) ?? []]
        .flat()
        .filter(({ metadata }) => metadata.uid === object.metadata.uid),
    )
    if (remaining.length === 0 || clock.now() >= deadline) break
    await clock.sleep(backoff(Math.min(polls, 3)), signal)
  }
  return remaining
}

/**
 * Deletes the objects, and unless told otherwise waits until they are gone. Even then it waits for
 * those that may need an operator among the rest. `orphaning` holds those whose pods are to stay.
 */
export async function removeAll(
  session: Pick<Session, 'clock' | 'kube' | 'settings' | 'signal'>,
  objects: KubeObject[],
  { waits = true, orphaning = [] }: { waits?: boolean; orphaning?: KubeObject[] } = {},
): Promise<Removal> {
  const { kube, clock, settings } = session
  const stuck = new Map<string, Left>()
  const first = firstToGo(objects)
  const early = new Set(first.flat())
  const rest = objects.filter((object) => !early.has(object))
  for (const wave of [...first, rest]) {
    await inParallel(wave, (object) =>
      kube.remove(object, { orphan: orphaning.includes(object) }).catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error
        stuck.set(keyOfObject(object), {
          object: nameOfObject(object),
          reason: `it could not be deleted: ${error.message}`,
        })
      }),
    )
    const isAwaited = waits || (wave !== rest && rest.some(runsPods))
    const going = isAwaited ? wave.filter((object) => !stuck.has(keyOfObject(object))) : []
    for (const object of await waitForDeletion(session, going, clock.now() + settings.timeout)) {
      const finalizers = object.metadata.finalizers?.join(', ')
      stuck.set(keyOfObject(object), {
        object: nameOfObject(object),
        reason: `it is still being deleted${finalizers ? `, held by the finalizer ${finalizers}` : ''}`,
      })
    }
  }
  return {
    removed: objects.filter((object) => !stuck.has(keyOfObject(object))).map(nameOfObject),
    stuck: [...stuck.values()],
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
  const orphaning = candidates.filter(({ orphansPods }) => orphansPods).map(({ live }) => live)
  const removal = await removeAll(
    session,
    decided.filter(({ decision }) => decision === 'delete').map(({ live }) => live),
    { waits, orphaning },
  )
  for (const { object, reason } of removal.stuck) {
    session.log.warn(`${object} should be gone, but ${reason}.`)
  }
  return { ...removal, left: [...spared, ...removal.stuck] }
}
