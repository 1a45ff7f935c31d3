import type { KubeObject } from '../kube/object.ts'

/**
 * - `ready`: the object says that it is ready.
 * - `waiting`: not yet.
 * - `failed`: it will not become ready.
 * - `noted`: there is nothing to wait for (paused, suspended, zero replicas, an Ingress).
 * - `silent`: it gives no signal. The wait allows it a short grace, and then goes on without
 * calling it ready.
 */
export type State = 'ready' | 'waiting' | 'failed' | 'noted' | 'silent'

export interface Verdict {
  state: State
  /** One line, with counts where there are any, and without the object's name. */
  message: string
  /**
   * For a `failed` that can outlive its cause: equal stamps mean the same report, so one from
   * before the run is ignored.
   */
  stamp?: string
  /**
   * For a `ready` that does not say which generation it is about, and so may predate the last
   * change.
   */
  undated?: boolean
}

/** One cell of what `kubectl get` prints. It is empty until the controller has written it. */
export interface Column {
  name: string
  value: string
}

/** What a rule needs to know beyond the object itself. */
export interface Facts {
  /** For a PVC: its storage class binds on first use, and nothing that rolls out uses it. */
  awaitsFirstUse?: boolean
  /**
   * For a workload: pods in its namespace are, or were, about to give back their share of a quota.
   */
  quotaMayFree?: boolean
  /** For an Argo Rollout: the live generation of what its `workloadRef` names. */
  workloadGeneration?: number
  /** For a custom resource: those of its columns that tell how it is. */
  columns?: Column[]
  /** The user's, from `ready-rules`. */
  rule?: (object: KubeObject) => Verdict
}
