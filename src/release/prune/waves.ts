// The order in which objects go, and the wait for each wave of them.
import { isBuiltIn } from '../../kube/built-in.ts'
import { ApiError } from '../../kube/faults.ts'
import { lookUp } from '../../kube/look-up.ts'
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { runsPods } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { backoff } from '../../runtime/retry.ts'
import type { Left } from '../outcome.ts'
import type { Session } from '../session.ts'
import { mayBeOperatorOf } from './operators.ts'

const SHORT_WAIT = 20_000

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

export type Deleter = Pick<Session, 'clock' | 'kube' | 'settings' | 'signal'>

/** One removal of objects, wave by wave. */
export class Waves {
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
