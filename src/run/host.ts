import type { PullRequest } from '../github/event.ts'
import type { HelmDownload } from '../inputs/helm.ts'
import type { UserOrigin } from '../kube/config.ts'
import type { ReleaseState } from '../release/session.ts'
import type { WaitTable } from '../runtime/log.ts'
import type { Machine } from './machine.ts'

/** What a run leaves for the step that may have to finish it. */
export interface PostStepState {
  workspace: string
  holder: string
  /** What the outcome is about. */
  release?: string
  namespace?: string
  /** Each release whose lock the run has asked for. */
  releases: ReleaseState[]
  deploymentId?: number
  /** The pull request that the run is about, which the event may not tell. */
  pullRequest?: PullRequest
  /** The name of the kubeconfig's context. */
  cluster?: string
  /** Where refreshed OIDC tokens are written back to. */
  userOrigin?: UserOrigin
}

/** Stands in for a workflow's event. */
export interface Checkout {
  commit?: string
  user?: string
  hasChanges: boolean
}

/** `result` is the outcome as text, with which a run ends. */
export type Level = 'debug' | 'info' | 'warning' | 'error' | 'result'

/** Where a run takes place: on a runner, or in a terminal. */
export interface Host {
  env: NodeJS.ProcessEnv
  machine: Machine
  tempFolder: string
  checkout?: Checkout
  installHelm?(wanted: HelmDownload): Promise<void>
  /** The text is already redacted, and holds no workflow command. */
  print(level: Level, text: string): void
  /** Set where a wait can be shown as a table. Its cells are redacted, and on one line. */
  openTable?: () => WaitTable
  /** A second line of defence, for the output of later steps. */
  mask(secret: string): void
  remember(state: PostStepState): void
}
