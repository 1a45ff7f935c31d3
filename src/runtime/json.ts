const exact = JSON as typeof JSON & { rawJSON(text: string): unknown }

/** For JSON that is written back: integers beyond 2^53 keep their digits. */
export function parseExactly<T>(text: string): T {
  const keepDigits = (_key: string, value: unknown, context?: { source?: string }): unknown =>
    typeof value === 'number' && !Number.isSafeInteger(value) && context?.source
      ? exact.rawJSON(context.source)
      : value
  return JSON.parse(text, keepDigits) as T
}
