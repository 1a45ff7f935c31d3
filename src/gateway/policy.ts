import type { KubeObject, Ref } from '../kube/object.ts'
import type { HeldWrites } from './held-writes.ts'

/** One of Helm's hooks. A `kind: List` makes one hook of several objects. */
export interface Hook {
  objects: KubeObject[]
  isDeletedOnSuccess: boolean
}

export type Stage = 'pre' | 'post'
export type Hooks = Record<Stage, Hook[]>

/** What a record has Helm do next. The objects are in its order. */
export interface Work {
  hooks: Hooks
  objects: Ref[]
  /** Those that it then deletes. */
  dropped?: Ref[]
}

export interface HookEnd {
  /** The hook's last state, which is all that Helm will see of it. */
  object: KubeObject
  hasFailed: boolean
}

/**
 * How single requests of a command that writes are answered. Helm's request waits for each
 * answer. If one throws, Helm is stopped, and the command rejects with that error.
 */
export interface Policy {
  /** The record that the command makes, or works on. */
  record: Ref
  /** For a command that makes no record. The others get theirs from `onRecord`. */
  hooks?: Hooks

  /** A record as Helm is to see it. */
  showRecord?(record: KubeObject, read: 'list' | 'get'): KubeObject
  /** Gives the labels to store it with, if those are not Helm's. */
  beforeRecord?(written: KubeObject): Promise<Record<string, string> | void>
  onRecord?(stored: KubeObject): Promise<Work>
  /** Helm's updates of records are never passed on, since it may have been shown another. */
  updateRecord(written: KubeObject): Promise<void>

  /** `skip` tells Helm that the hook has succeeded, without creating it. */
  beforeHook(hook: KubeObject, stage: Stage): Promise<'create' | 'skip'>
  /** True tells Helm that the hook is deleted, and leaves it in place. */
  keepsHook?(ref: Ref): Promise<boolean>
  /** `isOld` is set if Helm applied it over an object that was there, and so started nothing. */
  endOfHook(created: KubeObject, isOld: boolean): Promise<HookEnd>

  /** Told before each write of anything but a record. */
  onWrite?(subject: 'hook' | 'object'): void
  /** Takes the writes that are not to be made yet. */
  held?: HeldWrites
  /** True has the server reject an unknown field of the object, which Helm 3 would let it drop. */
  isStrict?(ref: Ref): boolean
  /** True tells Helm that the object is created or updated, and writes nothing. */
  leavesAlone?(ref: Ref): boolean
  /** The annotations to take out of Helm's update of the object. */
  annotationsToOmit?(ref: Ref): string[]
  /**
   * For an update that the server found invalid. Gives the object if it has been written instead.
   */
  correctRejected?(ref: Ref): Promise<KubeObject | undefined>
  /** For an apply of fields that other managers hold. True takes the fields from them. */
  mayForce?(ref: Ref, fields: string[]): boolean
  /** Called once, before the first delete of anything but a hook. */
  beforeDeletes?(): Promise<void>
  /** True tells Helm that the object is deleted, and leaves it in place. */
  defersDelete?(ref: Ref): boolean
}

/**
 * For a command that is started before its policy is known. Its first write is held until this
 * resolves. `written` is the object that the write carries, if it carries one.
 */
export type PolicyFor = (written: KubeObject | undefined) => Promise<Policy>
