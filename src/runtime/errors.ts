/** The run stops before it has touched the release. The message names the fix. */
export class Refusal extends Error {}

/** There is rightly nothing to do. The message says why. */
export class Skip extends Error {}

/** The run was told to stop. */
export class Cancelled extends Error {}

/** Another run, or plain Helm, is in charge of the release now, so this run must touch nothing more. */
export class LockLost extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
