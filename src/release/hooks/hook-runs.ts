import { shortestLifeOf } from '../../gateway/create.ts'
import type { HookEnd, Hooks, Policy, Stage } from '../../gateway/policy.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import {
  keyOf,
  keyOfObject,
  type KubeObject,
  nameOf,
  nameOfObject,
  type Ref,
  refOf,
} from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import type { Failure, Wait } from '../../readiness/wait.ts'
import { isWaitedForHook } from '../../readiness/watch/release-status.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { isDataUnderHook, mayHoldData } from '../prune/policy.ts'
import { type HookObject, objectsOf, type Operation } from '../storage/history/revision.ts'
import type { StartedHook } from '../storage/journal/format.ts'
import type { Lock } from '../storage/lock/lock.ts'
import type { Session } from '../session.ts'
import { Rejection } from '../run-helm.ts'

export function asGatewayHooks(stages: Partial<Record<Stage, HookObject[]>>): Hooks {
  const grouped = (hooks: HookObject[] = []): Hooks[Stage] =>
    [...Map.groupBy(hooks, ({ hook }) => hook)].map(([hook, parts]) => ({
      objects: objectsOf(parts),
      isDeletedOnSuccess: hook.delete_policies?.includes('hook-succeeded') ?? false,
    }))
  return { pre: grouped(stages.pre), post: grouped(stages.post) }
}

/**
 * The hooks of one Helm command. Each Job and Pod goes into the journal before it is created, so
 * that whoever finishes the run can wait for it, and does not run it again.
 */
export class HookRuns implements Pick<Policy, 'beforeHook' | 'keepsHook' | 'endOfHook'> {
  /** The first hook that has ended in failure. Helm is left to clear up after that. */
  failure: Failure | undefined
  /** What another process has started of this operation. Helm's order of hooks never varies. */
  #startedBefore: StartedHook[]
  /** The UIDs of the hooks that this command has created. */
  readonly #created = new Set<string | undefined>()
  readonly #session: Pick<Session, 'kube' | 'cache' | 'log' | 'settings'>
  readonly #wait: Wait
  readonly #operation: Operation
  readonly #lock: Lock | undefined

  /** Without a `lock`, nothing is written down. */
  constructor(
    session: Pick<Session, 'kube' | 'cache' | 'log' | 'settings'>,
    { wait, operation, lock }: { wait: Wait; operation: Operation; lock?: Lock },
  ) {
    this.#session = session
    this.#wait = wait
    this.#operation = operation
    this.#lock = lock
    this.#startedBefore = this.#startedOfOperation()
  }

  /** Helm deletes whatever has a hook's name, before any verdict and with all its data. */
  readonly keepsHook = async (ref: Ref): Promise<boolean> => {
    const { kube, log, settings } = this.#session
    if (!ref.name || !mayHoldData(ref) || isA(CORE.Crd, ref)) return false
    const live = await kube.get(ref).catch(ignoring(isForbidden))
    if (!live || this.#created.has(live.metadata.uid) || !isDataUnderHook(live, settings)) {
      return false
    }
    log.note(
      `${nameOf(ref)} is a hook, but was already there and may hold data, so it was kept as it is. To have it created anew, delete it first.`,
    )
    return true
  }

  readonly beforeHook = async (hook: KubeObject, stage: Stage): Promise<'create' | 'skip'> => {
    if (this.#operation !== 'delete' && (await this.keepsHook(refOf(hook)))) return 'skip'
    const event = `${stage}-${this.#operation}`
    const index = runsToEnd(hook) ? this.#startedBefore.findIndex((one) => one.event === event) : -1
    if (index >= 0) {
      const [{ ref, succeeded }] = this.#startedBefore.splice(index, 1) as [StartedHook]
      const past = succeeded ? 'had already run' : 'may have run already'
      this.#session.log.note(`The ${event} hook ${nameOf(ref)} ${past}, and was not run again.`)
      return 'skip'
    }
    if (isWaitedForHook(hook)) await this.#session.cache.track([hook])
    if (runsToEnd(hook)) {
      const creating = shortestLifeOf(hook) === Infinity || undefined
      await this.#lock?.amend({
        startedHooks: [...this.#started, { ref: refOf(hook), event, creating }],
      })
    }
    return 'create'
  }

  readonly endOfHook = async (created: KubeObject, isOld: boolean): Promise<HookEnd> => {
    this.#created.add(created.metadata.uid)
    if (!isWaitedForHook(created)) return { object: created, hasFailed: false }
    if (isOld && runsToEnd(created)) {
      this.#session.log.warn(
        `The hook ${nameOfObject(created)} was already there, so it did not run again. Add before-hook-creation to its helm.sh/hook-delete-policy.`,
      )
    }
    if (runsToEnd(created)) this.#lock?.amendSoon(this.#noting(created, {}))
    const { failure, ended } = await this.#wait.verdictOnHook(created)
    // If Helm saw it fail while it still runs, its delete policy could kill it.
    if (!ended) throw new Rejection(failure as Failure)
    this.failure ??= failure
    // Before Helm sees the end, since its delete policy may then remove the only evidence.
    if (runsToEnd(created)) await this.#lock?.amend(this.#noting(created, { succeeded: !failure }))
    const mayBeUndone = this.#operation === 'install' || this.#operation === 'upgrade'
    if (mayBeUndone && !failure) await this.#wait.keepLogOfHook(created)
    return { object: ended, hasFailed: failure !== undefined }
  }

  /**
   * Sees to their end the hooks that another process started, and forgets those that it never came
   * to create. `unknown` names those that are gone, and so may or may not have run.
   */
  async judgeStartedBefore(): Promise<{ failure?: Failure; unknown: string[] }> {
    const { kube, cache } = this.#session
    const unknown: string[] = []
    for (const started of this.#startedBefore.filter(({ succeeded }) => !succeeded)) {
      const live = await kube.get(started.ref)
      if (live) {
        await cache.track([live])
        const { failure } = await this.#wait.verdictOnHook(live)
        if (failure) return { failure, unknown }
        await this.#lock?.amend(this.#noting(live, { succeeded: true }))
      } else if (started.succeeded === false) {
        return {
          failure: {
            cause: `hook ${nameOf(started.ref)}: it failed, and has been deleted since`,
            evidence: [],
          },
          unknown,
        }
      } else if (started.creating) {
        await this.#lock?.amend({ startedHooks: this.#started.filter((one) => one !== started) })
      } else unknown.push(nameOf(started.ref))
    }
    this.#startedBefore = this.#startedOfOperation()
    return { unknown }
  }

  #startedOfOperation(): StartedHook[] {
    return this.#started.filter(({ event }) => event.endsWith(`-${this.#operation}`))
  }

  get #started(): StartedHook[] {
    return this.#lock?.journal.startedHooks ?? []
  }

  /** The journal's hooks, given that this one exists. */
  #noting(hook: KubeObject, end: Pick<StartedHook, 'succeeded'>): { startedHooks: StartedHook[] } {
    const last = this.#started.findLast(({ ref }) => keyOf(ref) === keyOfObject(hook))
    const noted = (one: StartedHook): StartedHook =>
      one === last ? { ...one, creating: undefined, ...end } : one
    return { startedHooks: this.#started.map(noted) }
  }
}
