export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** For text that has been redacted already: half a secret could no longer be recognised. */
export function shortened(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 1).toWellFormed()}…`
}
