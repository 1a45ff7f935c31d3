/** The run stops before it has touched the release. The message names the fix. */
export class Refusal extends Error {}

/** There is rightly nothing to do. The message says why. */
export class Skip extends Error {}

/** The run was told to stop. */
export class Cancelled extends Error {}

/** Another run holds the lock now, so this run must write nothing more. */
export class LockLost extends Error {}

/** Someone has upgraded, rolled back or uninstalled the release, so it is left to them. */
export class ChangedBySomeoneElse extends Error {}

export const isRefusal = (error: unknown): error is Refusal => error instanceof Refusal

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
