export interface Log {
  debug(message: string): void
  info(message: string): void
  /** Needs the user's attention. It is repeated in the summary. */
  warn(message: string): void
  /** Worth knowing, and no more. It is repeated in the summary. */
  note(message: string): void
}

/** The run's secrets, as the code that comes across them sees them. */
export interface Secrets {
  /** Hides every text and number found in `value`, however deeply nested. */
  add(value: unknown): void
  /** Hides what is secret in these Kubernetes objects. */
  addObjects(objects: { apiVersion: string; kind: string }[]): void
  /**
   * The same for revisions' merged values, the newest first. `isOpaque` if a plugin supplied some.
   */
  addStoredValues(configs: unknown[], options: { isOpaque: boolean }): void
  redact(text: string): string
}
