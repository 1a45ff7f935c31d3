export const verdict = (met) => (met ? 'met' : 'MISSED')

/**
 * Prints rows, objects with the same keys, as a Markdown table that also reads well in a terminal.
 */
export function printTable(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))]
  const widths = lines[0].map((_, column) =>
    Math.max(...lines.map((cells) => cells[column].length)),
  )
  const rule = widths.map((width) => '-'.repeat(width))
  console.log()
  for (const cells of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
  }
}
