// The run as a Mermaid Gantt chart.
import type { Outcome } from '../release/outcome.ts'
import { formatDuration } from '../runtime/clock.ts'
import { shortened } from '../runtime/text.ts'
import type { Span, Stage } from '../runtime/timeline.ts'
import { type Block, paragraphs, RANK } from './blocks.ts'
import { fenced } from './text.ts'

const SECTIONS: Record<Stage, string> = {
  prepare: 'Prepare',
  deploy: 'Deploy',
  verify: 'Verify',
  rollback: 'Rollback',
}
const MOST_PER_SECTION = 15
// Mermaid draws no chart of over 50,000 characters.
const MOST_BARS = 200
const LONGEST_NAME = 60
// A shorter bar could not be seen.
const NARROWEST_SHARE = 1 / 250
const TICKS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600]

/** With no zone, it is read and shown in the same one, wherever the reader is. */
function timeOf(seconds: number): string {
  return new Date(Date.UTC(2000, 0, 1) + seconds * 1000).toISOString().slice(0, -1)
}

/** Mermaid has no quoting. The leading sign keeps a name from being read as a keyword. */
function labelOf({ name, start, end, hasFailed, stage, release }: Span): string {
  const title = release && stage === 'rollback' && name !== stage ? `undo - ${name}` : name
  const text = shortened(title.replace(/[^\w ./*()-]/g, '_'), LONGEST_NAME)
  return `${hasFailed ? '✗' : '✓'} ${text} (${formatDuration((end - start) * 1000)})`
}

/** What failed and what took longest, in their order. */
function mostTelling(spans: Span[], most: number): Span[] {
  const ranked = spans.toSorted(
    (a, b) => Number(b.hasFailed) - Number(a.hasFailed) || b.end - b.start - (a.end - a.start),
  )
  const kept = new Set(ranked.slice(0, most))
  return spans.filter((span) => kept.has(span))
}

/** The stages of a release, or those releases of a stack that have started, in the order they did. */
function sectionsOf(timeline: Span[]): [string, Span[]][] {
  const titleOf = ({ stage, release }: Span): string => release ?? SECTIONS[stage]
  const begun = timeline.filter(({ stage, release }) => !release || stage !== 'prepare')
  const spans = Map.groupBy(timeline, titleOf)
  return [...new Set(begun.map(titleOf))].map((title) => [title, spans.get(title) ?? []])
}

export function timelineSection({ timeline, action }: Outcome): Block[] {
  const hasApplied = timeline.some(({ stage }) => stage !== 'prepare')
  if (!hasApplied || (action !== 'deploy' && action !== 'rollback')) return []
  const total = timeline.reduce((latest, { end }) => Math.max(latest, end), 0)
  const sections = sectionsOf(timeline)
  const most = Math.min(MOST_PER_SECTION, Math.ceil(MOST_BARS / sections.length))
  const shown = sections.map(([title, spans]) => ({ title, spans: mostTelling(spans, most) }))
  const barOf = (span: Span): string => {
    const end = Math.max(span.end, span.start + total * NARROWEST_SHARE)
    return `  ${labelOf(span)} :${span.hasFailed ? 'crit, active' : 'done'}, ${timeOf(span.start)}, ${timeOf(end)}`
  }
  const tick = TICKS.find((seconds) => total / seconds <= 10) ?? 86_400
  const chart = [
    'gantt',
    '  dateFormat YYYY-MM-DDTHH:mm:ss.SSS',
    `  axisFormat ${total < 3600 ? '%M:%S' : '%H:%M:%S'}`,
    `  tickInterval ${tick < 60 ? `${tick}second` : tick < 3600 ? `${tick / 60}minute` : `${tick / 3600}hour`}`,
    '  todayMarker off',
    ...shown.flatMap(({ title, spans }) => [`  section ${title}`, ...spans.map(barOf)]),
  ]
  const omitted =
    sections.flatMap(([, spans]) => spans).length - shown.flatMap(({ spans }) => spans).length
  const text = paragraphs(
    '### Timeline',
    fenced(chart.join('\n'), 'mermaid'),
    omitted > 0 && `_The ${omitted} shortest are left out._`,
  )
  return [{ text, rank: RANK.detail }]
}
