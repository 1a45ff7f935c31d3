// The API server quotes the whole of a value that it rejects, and gives its reason only after that.
// A pod template runs to kilobytes, and may hold a secret.

const LONGEST_VALUE = 100
const VALUE_START =
  /(?<=(?:Invalid|Unsupported|Duplicate) value: [\w.*&]*(?:\[\][\w.*]*|map\[\w+\][\w.*]*)?)[{["]|\[map\[/g
const TOKEN = /"(?:[^"\\]|\\.)*"|[{}[\]]/gs
const CLOSING: Record<string, string> = { '{': '}', '[': ']', '"': '"' }

/** Where the string or the brackets that open at `start` are closed. */
function endOf(text: string, start: number): number | undefined {
  let depth = 0
  for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
    if (token === '{' || token === '[') depth++
    else if (token === '}' || token === ']') depth--
    if (depth === 0) return start + index + token.length
  }
  return undefined
}

/** Each long value goes whole, since half a secret could no longer be redacted. */
export function withoutLongValues(message: string): string {
  let [kept, from] = ['', 0]
  for (const { index } of message.matchAll(VALUE_START)) {
    const end = index < from ? undefined : endOf(message, index)
    if (end === undefined || end - index <= LONGEST_VALUE) continue
    const opening = message.charAt(index)
    kept += `${message.slice(from, index)}${opening}…${CLOSING[opening]}`
    from = end
  }
  return kept + message.slice(from)
}
