// The parts of Markdown that the summary and the comment are put together from.
import type { Evidence } from '../readiness/diagnostics/evidence.ts'
import type { ObjectReport } from '../readiness/watch/release-status.ts'
import type { Change, Outcome } from '../release/outcome.ts'
import type { Check } from '../verify/checks.ts'
import { counted, fenced, inline } from './text.ts'
import { shortened } from '../runtime/text.ts'

/** When space runs out, the blocks of the lowest rank go first. */
export interface Block {
  text: string
  rank: number
}

export const RANK = { verdict: 3, finding: 2, detail: 1, bulk: 0 }
const MOST_ITEMS = 100
const LONGEST_DIFF = 20_000
const STATES = {
  failed: '❌ failed',
  waiting: '⏳ not ready',
  silent: '❔ no status',
  noted: '➖ not waited for',
  ready: '✅ ready',
  applied: 'applied',
}

const RESULTS = {
  passed: '✅ passed',
  failed: '❌ failed',
  stopped: '➖ not finished',
  skipped: '➖ skipped',
}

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
  return (
    [
      ...blocks.filter((block) => kept.has(block)).map(({ text }) => text),
      ...(kept.size < blocks.length ? [notice] : []),
    ].join('\n\n') + '\n'
  )
}

function capped(lines: string[], more: (count: number) => string): string {
  return [
    ...lines.slice(0, MOST_ITEMS),
    ...(lines.length > MOST_ITEMS ? [more(lines.length - MOST_ITEMS)] : []),
  ].join('\n')
}

/** A titled list of Markdown items; nothing if there are none. */
export function listSection(title: string, items: string[], rank = RANK.finding): Block[] {
  return items.length > 0
    ? [
        {
          text: `### ${title}\n\n${capped(
            items.map((item) => `- ${item}`),
            (count) => `- and ${count} more`,
          )}`,
          rank,
        },
      ]
    : []
}

export function evidenceSections(evidence: Evidence[]): Block[] {
  return evidence.map(({ object, pods, containers, events, log, output }) => {
    const which =
      pods.length > 1
        ? `, ${pods.length} pods alike, such as ${pods.at(-1)}`
        : pods.map((pod) => `, pod ${pod}`).join('')
    const facts = [
      ...containers.map((state) => `- Container ${inline(state)}`),
      ...events.map((event) => `- Event ${inline(event)}`),
    ].join('\n')
    const printed = log ? { title: `Last lines from container ${log.container}`, ...log } : output
    const tail = printed && `${inline(printed.title)}:\n\n${fenced(printed.text)}`
    return {
      text: [`### ${inline(object + which)}`, facts, tail].filter(Boolean).join('\n\n'),
      rank: RANK.finding,
    }
  })
}

export function objectSection(title: string, objects: ObjectReport[] = []): Block[] {
  const order = Object.keys(STATES)
  const rows = objects
    .toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state))
    .map(({ kind, name, hook, state, message, seconds }) => {
      const cells = [
        inline(`${kind}/${name}${hook ? ' (hook)' : ''}`),
        STATES[state],
        seconds === undefined ? '' : `${seconds}s`,
        inline(message, 400),
      ]
      return `| ${cells.join(' | ')} |`
    })
  const table = `| Object | State | Ready after | Detail |\n|---|---|---|---|\n${capped(rows, (count) => `| and ${count} more | | | |`)}`
  return rows.length > 0 ? [{ text: `### ${title}\n\n${table}`, rank: RANK.detail }] : []
}

export function checkSection(title: string, checks: Check[] = []): Block[] {
  const rows = checks.map(
    ({ name, result, detail }) =>
      `| ${inline(name)} | ${RESULTS[result]} | ${inline(detail, 400)} |`,
  )
  const table = `| Check | Result | Detail |\n|---|---|---|\n${capped(rows, (count) => `| and ${count} more | | |`)}`
  return rows.length > 0 ? [{ text: `### ${title}\n\n${table}`, rank: RANK.finding }] : []
}

const losesData = ({ change, holdsData, kept }: Change): boolean =>
  change === 'removed' && holdsData && !kept

export function describeChange({ change, kind, name, hook, kept }: Change): string {
  return `${change} ${kind}/${name}${hook ? ' (hook)' : ''}${kept ? ', which stays in the cluster' : ''}`
}

export function changeSections({ changes = [], status }: Outcome): Block[] {
  const wasUndone = status === 'rolled-back' || status === 'removed'
  const lost = changes
    .filter(losesData)
    .map(({ kind, name }) => `> - **${inline(`${kind}/${name}`)}**`)
  const alarm = `> [!CAUTION]\n> This would remove objects that hold data:\n${capped(lost, (count) => `> - and ${count} more`)}`
  const items = changes.map((change) => inline(describeChange(change)))
  const diffs = changes.flatMap((change) =>
    change.diff
      ? `<details open><summary>${describeChange(change).replace(/[^\w ./,():-]/g, '?')}</summary>\n\n${fenced(shortened(change.diff, LONGEST_DIFF), 'diff')}\n\n</details>`
      : [],
  )
  return [
    ...(lost.length > 0 && diffs.length > 0 ? [{ text: alarm, rank: RANK.verdict }] : []),
    ...listSection(wasUndone ? 'Changes that were tried' : 'Changes', items, RANK.detail),
    ...diffs.map((text) => ({ text, rank: RANK.bulk })),
  ]
}

export function describeValidation({ validation }: Outcome): string | undefined {
  if (!validation) return undefined
  const { result, checked, unchecked } = validation
  if (result === 'skipped') {
    return `Validation was skipped${unchecked.length > 0 ? ': no object could be checked' : ''}.`
  }
  return `Validation ${result}: the API server checked ${counted(checked, 'new or changed object')}.`
}

export function validationSections(outcome: Outcome): Block[] {
  const { problems = [], unchecked = [] } = outcome.validation ?? {}
  const items = [
    describeValidation(outcome) ?? [],
    problems,
    unchecked.map((text) => `Not checked: ${text}`),
  ].flat()
  return listSection(
    'Validation',
    items.map((item) => inline(item)),
  )
}
