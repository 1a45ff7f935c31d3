// The pieces of Markdown that the summary and the comments are put together from.

/** When space runs out, the blocks of the lowest rank go first. */
export interface Block {
  text: string
  rank: number
}

export const RANK = { verdict: 3, finding: 2, detail: 1, bulk: 0 }
const MOST_ITEMS = 100
const MOST_UNFOLDED = 10

/** The blocks that fit in `limit` bytes, in their order. */
export function fit(blocks: Block[], limit: number): string {
  const notice = '_Some detail was left out to fit. The `report` output has all of it._'
  let room = limit - notice.length - 4
  const kept = new Set<Block>()
  for (const block of blocks.toSorted((a, b) => b.rank - a.rank)) {
    const size = Buffer.byteLength(block.text) + 2
    if (size > room) continue
    room -= size
    kept.add(block)
  }
  const texts = blocks.filter((block) => kept.has(block)).map(({ text }) => text)
  return paragraphs(...texts, kept.size < blocks.length && notice) + '\n'
}

export function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n')
}

/** `label` is HTML, where Markdown's escapes do not work, so only plain characters get through. */
export function folded(label: string, text: string, { isOpen = false } = {}): string {
  const summary = `<summary>${label.replace(/[^\w ./,():-]/g, '?')}</summary>`
  return paragraphs(`<details${isOpen ? ' open' : ''}>${summary}`, text, '</details>')
}

function capped<T>(items: T[], more: (text: string) => T): T[] {
  const surplus = items.length - MOST_ITEMS
  return [...items.slice(0, MOST_ITEMS), ...(surplus > 0 ? [more(`and ${surplus} more`)] : [])]
}

export function list(items: string[]): string {
  return capped(items, (more) => more)
    .map((item) => `- ${item}`)
    .join('\n')
}

export function table(columns: string[], rows: string[][]): string {
  const all = [columns, columns.map(() => '---'), ...capped(rows, (more) => [more])]
  return all.map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

/** Nothing without items. Of many, all but the first `urgent` are folded away. */
function section<T>(
  title: string,
  items: T[],
  { render, rank, urgent }: { render: (items: T[]) => string; rank: number; urgent: number },
): Block[] {
  if (items.length === 0) return []
  const shown = items.length > MOST_UNFOLDED ? Math.min(urgent, MOST_UNFOLDED) : items.length
  const rest = items.slice(shown)
  const text = paragraphs(
    `### ${title}`,
    shown > 0 && render(items.slice(0, shown)),
    rest.length > 0 &&
      folded(shown > 0 ? `${rest.length} more` : `All ${rest.length}`, render(rest)),
  )
  return [{ text, rank }]
}

/** The items are Markdown. */
export function listSection(title: string, items: string[], rank = RANK.finding): Block[] {
  return section(title, items, { render: list, rank, urgent: MOST_UNFOLDED })
}

/** The cells are Markdown. */
export function tableSection(
  title: string,
  [columns = [], ...rows]: string[][],
  { rank = RANK.detail, urgent = MOST_UNFOLDED } = {},
): Block[] {
  return section(title, rows, { render: (some) => table(columns, some), rank, urgent })
}
