// Helm does not say what it is doing, so that is worked out from the order of its writes:
//
//   create the record; pre hooks; apply; post hooks; update the record
//
// Each hook is a delete (unless its policy says otherwise), an update of the record, and a create.
// Once all hooks of a stage have succeeded, those marked `hook-succeeded` are deleted.
import { type KubeObject, type Ref, refOf, typeOf } from '../kube/object.ts'
import { CORE, isA } from '../kube/resource.ts'
import type { Hook, Hooks, Stage } from './policy.ts'

export type Phase = 'preparing' | 'pre' | 'applying' | 'post' | 'failing'

export interface HookCreate {
  stage: Stage
  /** Whether Helm now has all objects of this hook, and will wait for them. */
  isLast: boolean
}

function isNamedBy(ref: Ref, object: KubeObject): boolean {
  const { name, namespace } = object.metadata
  const isHere = !ref.namespace || ref.namespace === namespace
  return typeOf(ref) === typeOf(object) && ref.name === name && isHere
}

function takeFirst<T>(items: T[], matches: (item: T) => boolean): boolean {
  const index = items.findIndex(matches)
  if (index >= 0) items.splice(index, 1)
  return index >= 0
}

const objectsOf = (hooks: Hook[]): KubeObject[] => hooks.flatMap(({ objects }) => objects)

/** How far one Helm command has come. Pure. */
export class Sequence {
  phase: Phase = 'preparing'
  #isUpgrade = false
  #hooks: Hooks = { pre: [], post: [] }
  /** For each hook, the objects that are yet to be created. */
  #toCreate: Record<Stage, KubeObject[][]> = { pre: [], post: [] }
  /** The pre hooks that Helm has yet to clear away. */
  #toDelete: KubeObject[] = []

  begin(hooks: Hooks): void {
    const copies = (stage: Stage): KubeObject[][] => hooks[stage].map(({ objects }) => [...objects])
    this.#hooks = hooks
    this.#toCreate = { pre: copies('pre'), post: copies('post') }
    this.#toDelete = objectsOf(hooks.pre.filter((hook) => hook.isDeletedOnSuccess)).filter(
      (object) => !isA(CORE.Crd, object),
    )
    this.phase = objectsOf(hooks.pre).length > 0 ? 'pre' : 'applying'
  }

  /** From here on, Helm only clears up. */
  fail(): void {
    this.phase = 'failing'
  }

  onRecordCreate(status: string | undefined): void {
    this.#isUpgrade = status === 'pending-upgrade'
  }

  /** Given an earlier record's new status. Unlike a rollback, an upgrade supersedes it only last. */
  isAboutToClose(statusOfEarlier: string | undefined): boolean {
    return this.#isUpgrade && statusOfEarlier === 'superseded'
  }

  /** Helm updates the record that the command is about. */
  onRecordUpdate(status: string | undefined): void {
    if (status === 'failed') this.fail()
    else if (this.phase === 'applying') this.phase = 'post'
  }

  /** Whether the object is a hook. */
  onDelete(ref: Ref): boolean {
    const matches = (object: KubeObject): boolean => isNamedBy(ref, object)
    if (this.phase !== 'applying') {
      return objectsOf([...this.#hooks.pre, ...this.#hooks.post]).some(matches)
    }
    if (takeFirst(this.#toDelete, matches)) return true
    const isPostHook = objectsOf(this.#hooks.post).some(matches)
    if (isPostHook) this.phase = 'post'
    return isPostHook
  }

  /** Undefined if the object is no hook. */
  onCreate(object: KubeObject): HookCreate | undefined {
    const { annotations, generateName } = object.metadata
    const isMarked = annotations?.['helm.sh/hook'] && !annotations['meta.helm.sh/release-name']
    if (this.phase === 'applying' && isMarked) this.phase = 'post'
    const stage = this.phase
    if (stage !== 'pre' && stage !== 'post') return undefined
    const matches = (hook: KubeObject): boolean =>
      isNamedBy(refOf(object), hook) && hook.metadata.generateName === generateName
    const rest = this.#toCreate[stage].find((objects) => takeFirst(objects, matches))
    if (stage === 'pre' && this.#toCreate.pre.flat().length === 0) this.phase = 'applying'
    return rest || isMarked ? { stage, isLast: !rest?.length } : undefined
  }
}
