import { shortestLifeOf } from '../../gateway/create.ts'
import type { HookEnd, Hooks, Policy, Stage } from '../../gateway/policy.ts'
import { isSet } from '../../helm/arguments.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import { type KubeObject, nameOf, nameOfObject, type Ref, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { asksForLog } from '../../readiness/diagnostics/hook-logs.ts'
import type { Failure, Wait } from '../../readiness/wait.ts'
import { isWaitedForHook } from '../../readiness/watch/release-status.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { Failed } from '../errors.ts'
import { isDataUnderHook, mayHoldData } from '../prune/data.ts'
import type { Session } from '../session.ts'
import { type HookObject, objectsOf, type Operation } from '../storage/history/revision.ts'
import type { StartedHook } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'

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
  #failure: Failure | undefined
  /** What another process has started of this operation. Helm's order of hooks never varies. */
  #startedBefore: StartedHook[]
  /** The UIDs of the hooks that this command has created. */
  readonly #created = new Set<string | undefined>()
  readonly #session: Pick<Session, 'kube' | 'cache' | 'log' | 'settings'>
  readonly #wait: Wait
  readonly #operation: Operation
  readonly #journal: Journal | undefined

  /** Without a `journal`, nothing is written down. */
  constructor(
    session: Pick<Session, 'kube' | 'cache' | 'log' | 'settings'>,
    { wait, operation, journal }: { wait: Wait; operation: Operation; journal?: Journal },
  ) {
    this.#session = session
    this.#wait = wait
    this.#operation = operation
    this.#journal = journal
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
      await this.#journal?.addHook({ ref: refOf(hook), event, creating })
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
    if (runsToEnd(created)) void this.#journal?.markHookSeen(refOf(created))
    const { failure, ended } = await this.#wait.verdictOnHook(created)
    // If Helm saw it fail while it still runs, its delete policy could kill it.
    if (!ended) throw Failed.of(failure as Failure)
    this.#failure ??= failure
    // Before Helm sees the end, since its delete policy may then remove the only evidence.
    if (runsToEnd(created)) {
      await this.#journal?.markHookSeen(refOf(created), { succeeded: !failure })
    }
    const isAskedFor = this.#operation === 'test' && isSet(this.#session.settings.extra, '--logs')
    if (
      runsToEnd(created) &&
      (isAskedFor || asksForLog(created, { hasFailed: Boolean(failure) }))
    ) {
      await this.#wait.printLogOfHook(created)
    }
    const mayBeUndone = this.#operation === 'install' || this.#operation === 'upgrade'
    if (mayBeUndone && !failure) await this.#wait.keepLogOfHook(created)
    return { object: ended, hasFailed: failure !== undefined }
  }

  /**
   * Settles as Helm's `command` does, but a hook's own failure says more than Helm's words for it.
   */
  async during<T>(command: Promise<T>): Promise<T> {
    const result = await command.catch((error: unknown) => {
      throw error instanceof Failed && this.#failure ? Failed.of(this.#failure) : error
    })
    if (this.#failure) throw Failed.of(this.#failure)
    return result
  }

  /**
   * Sees to their end the hooks that another Helm started, and forgets those that it never came to
   * create. Throws `Failed` if one has failed. None of them runs again.
   */
  async awaitStartedBefore(): Promise<void> {
    const { kube, cache } = this.#session
    const gone: string[] = []
    for (const started of this.#startedBefore.filter(({ succeeded }) => !succeeded)) {
      const live = await kube.get(started.ref)
      if (live) {
        await cache.track([live])
        const { failure } = await this.#wait.verdictOnHook(live)
        if (failure) throw Failed.of(failure)
        await this.#journal?.markHookSeen(started.ref, { succeeded: true })
      } else if (started.succeeded === false) {
        const cause = `hook ${nameOf(started.ref)}: it failed, and has been deleted since`
        throw new Failed(cause, { kind: 'hook' })
      } else if (started.creating) await this.#journal?.removeHook(started)
      else gone.push(nameOf(started.ref))
    }
    this.#startedBefore = this.#startedOfOperation()
    if (gone.length === 0) return
    const cause = `The result of the hook ${gone.join(', ')} is unknown, since it is not in the cluster. It was not run again`
    if (this.#journal?.actor === 'same-run') throw new Failed(cause)
    // Its TTL may have removed it long ago, and that is no reason to undo what has been serving, or
    // to stop a rollback. But an upgrade has not passed.
    if (this.#operation !== 'rollback') throw new Failed(cause, { mustNotUndo: true })
    this.#session.log.warn(`${cause}.`)
  }

  #startedOfOperation(): StartedHook[] {
    return (this.#journal?.hooks ?? []).filter(({ event }) => event.endsWith(`-${this.#operation}`))
  }
}
