export type WaitRow = Record<'object' | 'state' | 'time' | 'detail', string>

export interface WaitTable {
  /** In place of the rows that it had. */
  show(rows: WaitRow[]): void
  close(): void
}

export interface Log {
  debug(message: string): void
  info(message: string): void
  /** Needs the user's attention. It is repeated in the summary. */
  warn(message: string): void
  /** Worth knowing, and no more. It is repeated in the summary. */
  note(message: string): void
  /** Gives nothing where the output cannot be drawn anew. */
  openTable?(): WaitTable | undefined
}

/** A revision's merged values, and the labels of its record. */
export interface StoredValues {
  config?: unknown
  labels?: Record<string, string>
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
  /** Hides the values that a stored revision's labels mark as secret. */
  addRecord(record: StoredValues): void
  /** Those labels, for a new revision. `previous` is the one whose values it reuses, if it does. */
  labelsFor(
    next: StoredValues,
    previous: StoredValues | undefined,
    options: { isOpaque: boolean },
  ): Record<string, string>
  /** For a run that has no inputs to tell which of revisions' merged values are secret. */
  addUnknownValues(configs: unknown[]): void
  /** For texts that are on show anyway, even if a Secret or unknown values hold them too. */
  show(texts: string[]): void
  redact(text: string): string
}

/** For work whose findings a later step tells, once they are certain. */
export function quietly(log: Log): Log {
  const debug = (message: string): void => log.debug(message)
  return { debug, info: debug, note: debug, warn: debug }
}
