export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** For text that has been redacted already: half a secret could no longer be recognised. */
export function shortened(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 1).toWellFormed()}…`
}

/** As in `a, b and 3 more`. */
export function firstOf(items: string[], most: number): string {
  const more = items.length > most ? ` and ${items.length - most} more` : ''
  return items.slice(0, most).join(', ') + more
}

/** The rows of a table as lines, with each column as wide as its longest cell. */
export function aligned(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  )
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}
