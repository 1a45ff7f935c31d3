import type { UserOrigin } from '../kube/config.ts'

/** What a run leaves for the step that may have to finish it. */
export interface PostStepState {
  workspace: string
  holder: string
  release?: string
  namespace?: string
  hasAskedForLock?: boolean
  /** Whether a Helm was started to change the cluster. */
  hasStartedHelm?: boolean
  /** What the run has changed in finishing an earlier one. */
  takeover?: string
  deploymentId?: number

  /** Where refreshed OIDC tokens are written back to. */
  userOrigin?: UserOrigin
}

export type Level = 'debug' | 'info' | 'warning' | 'error'

/** Where a run takes place: on a runner, or in a terminal. */
export interface Host {
  env: NodeJS.ProcessEnv
  tempFolder: string
  /** The text is already redacted, and holds no workflow command. */
  print(level: Level, text: string): void
  /** A second line of defence, for the output of later steps. */
  mask(secret: string): void
  remember(state: PostStepState): void
}
