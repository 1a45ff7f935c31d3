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
  /** Hides what is secret in these Kubernetes objects, and never their names and images. */
  addObjects(objects: { apiVersion: string; kind: string }[]): void
  /**
   * The same for revisions' merged values, the newest first. `isOpaque` if a plugin supplied some.
   */
  addStoredValues(configs: unknown[], options: { isOpaque: boolean }): void
  /** For a run that has no inputs to tell which of revisions' merged values are secret. */
  addUnknownValues(configs: unknown[]): void
  /** For texts that are on show anyway, even if a Secret or unknown values hold them too. */
  show(texts: string[]): void
  redact(text: string): string
}
