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
import { mayBeOperatorOf } from './operators.ts'
import type { Candidate, Decision } from './policy.ts'

const SHORT_WAIT = 20_000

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

type Deleter = Pick<Session, 'clock' | 'kube' | 'settings' | 'signal'>

/** One removal of objects, wave by wave. */
class Waves {
  /** By key. */
  readonly stuck = new Map<string, Left>()
  readonly #tools: Deleter
  readonly #orphaning: KubeObject[]

  constructor(tools: Deleter, orphaning: KubeObject[] = []) {
    this.#tools = tools
    this.#orphaning = orphaning
  }

  /** Gives those that are on their way out. */
  async delete(wave: KubeObject[]): Promise<KubeObject[]> {
    await inParallel(wave, (object) =>
      this.#tools.kube
        .remove(object, { orphan: this.#orphaning.includes(object) })
        .catch((error: unknown) => {
          if (!(error instanceof ApiError)) throw error
          this.#noteStuck(object, `it could not be deleted: ${error.message}`)
        }),
    )
    return wave.filter((object) => !this.stuck.has(keyOfObject(object)))
  }

  async awaitGone(going: KubeObject[], time = this.#tools.settings.timeout): Promise<void> {
    for (const object of await waitForDeletion(
      this.#tools,
      going,
      this.#tools.clock.now() + time,
    )) {
      const finalizers = object.metadata.finalizers?.join(', ')
      const holder = finalizers ? `, held by the finalizer ${finalizers}` : ''
      this.#noteStuck(object, `it is still being deleted${holder}`)
    }
  }

  /**
   * Deletes a wave of `all`, and waits for it. But a finalizer may itself be waiting for the
   * workloads, so after a short time only those stay that could be its operator. If there is none,
   * this gives what is still on its way out.
   */
  async deleteFirst(wave: KubeObject[], all: KubeObject[]): Promise<KubeObject[]> {
    const { clock, settings } = this.#tools
    const short = Math.min(SHORT_WAIT, settings.timeout / 2)
    const held = await waitForDeletion(this.#tools, await this.delete(wave), clock.now() + short)
    const isOperator = (object: KubeObject): boolean => mayBeOperatorOf(held, object, all)
    if (held.length === 0 || !all.some(isOperator)) return held
    await this.delete(all.filter((object) => runsPods(object) && !isOperator(object)))
    await this.awaitGone(held, settings.timeout - short)
    return []
  }

  #noteStuck(object: KubeObject, reason: string): void {
    this.stuck.set(keyOfObject(object), { object: nameOfObject(object), reason })
  }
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
  const going: KubeObject[][] = []
  for (const wave of first) {
    const mayNeedRest = waits || rest.some(runsPods)
    going.push(await (mayNeedRest ? waves.deleteFirst(wave, objects) : waves.delete(wave)))
  }
  going.push(await waves.delete(rest))
  if (waits) await waves.awaitGone(going.flat())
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
