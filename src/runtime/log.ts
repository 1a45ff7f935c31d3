export interface Log {
  debug(message: string): void
  info(message: string): void
  /** Needs the user's attention. It is repeated in the summary. */
  warn(message: string): void
  /** Worth knowing, and no more. It is repeated in the summary. */
  note(message: string): void
}

/** The one redactor, as the code that learns of secrets sees it. */
export interface Secrets {
  /** Hides every text and number found in `value`, however deeply nested. */
  add(value: unknown): void
  redact(text: string): string
}
