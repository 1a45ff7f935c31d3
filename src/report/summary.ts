import { type HookRun, type Outcome, passes } from '../release/outcome.ts'
import { formatDuration } from '../runtime/clock.ts'
import { shortened } from '../runtime/text.ts'
import { type Block, fit, list, listSection, paragraphs, RANK } from './blocks.ts'
import { changeSections, driftSection, overviewList } from './changes.ts'
import { evidenceSections } from './evidence.ts'
import { headlineOf, iconOf, nextStepOf } from './headline.ts'
import { historySections } from './history.ts'
import { describeImpact } from './impact.ts'
import { byRelease, releaseTable } from './releases.ts'
import {
  checkSection,
  checksOfTrials,
  objectSection,
  unreadSections,
  validationSections,
} from './sections.ts'
import { counted, fenced, inline, link } from './text.ts'
import { timelineSection } from './timeline.ts'
import { versionTable } from './versions.ts'

// GitHub drops a summary of over 1 MiB whole.
const LIMIT = 1_000_000
const LONGEST_NOTES = 20_000
const UNDOING = ['rolled-back', 'removed', 'rollback-failed']

/** What was done besides the deploy or rollback itself, and what was not, one sentence each. */
export function aftermathOf(outcome: Outcome): string[] {
  const { restarted = [], removed = [], restored = [], left = [], notUndone = [] } = outcome
  const restart = outcome.status === 'deployed' ? 'Restarted' : 'Would restart'
  return [
    ...restarted.map((object) => `${restart} ${object}`),
    ...removed.map((object) => `Removed ${object}`),
    ...restored.map((object) => `Put ${object} back as it was`),
    ...left.map(({ object, reason }) => `Left ${object}: ${reason}`),
    ...notUndone,
  ]
}

function factsOf(outcome: Outcome): string {
  const { status, cluster, namespace, chart, seconds, blips, url, planId } = outcome
  const facts = [
    `Status \`${status}\``,
    cluster && `cluster **${inline(cluster)}**`,
    namespace && `namespace ${inline(namespace)}`,
    status === 'planned' && chart && `chart ${inline(chart)}`,
    planId && `plan \`${planId}\``,
    `took ${formatDuration(seconds * 1000)}`,
    blips > 0 && `recovered from ${counted(blips, 'API error')}`,
    url && link(url, url),
  ]
  return facts.filter(Boolean).join(' · ')
}

/** What someone who was paged needs: the result, its cause, what is live where, and what to do. */
function openingOf(outcome: Outcome, cause: string): Block {
  const { status, commands } = outcome
  const [impact, next] = [describeImpact(outcome), nextStepOf(outcome)]
  const text = paragraphs(
    `## ${iconOf(outcome)} ${inline(headlineOf(outcome))}`,
    cause && `**${passes(status) ? 'Reason' : 'Cause'}:** ${inline(cause, 2000)}`,
    overviewList(outcome),
    versionTable(outcome),
    releaseTable(outcome),
    factsOf(outcome),
    impact && `**Impact:** ${inline(impact)}`,
    next && `**Next:** ${inline(next, 2000)}`,
    commands && fenced(commands.join('\n'), 'sh'),
  )
  return { text, rank: RANK.verdict }
}

const quoted = (text: string): string => text.replace(/^/gm, '> ').replace(/^> $/gm, '>')

function migrationWarning({ hook, isCertain, log }: HookRun): Block {
  const text = paragraphs(
    `[!WARNING]\nThe hook **${inline(hook)}** ${isCertain ? 'ran' : 'may have run'} before the failure, and no rollback undoes that. If it is a migration, the database may be ahead of what is live.`,
    log && fenced(log),
  )
  return { text: quoted(text), rank: RANK.finding }
}

function leftDataNotice({ left = [] }: Outcome): Block[] {
  const data = left.filter(({ isData }) => isData)
  if (data.length === 0) return []
  const commands = data.flatMap(({ command }) => command ?? [])
  const text = paragraphs(
    '[!IMPORTANT]\nThe release no longer has this data, and it was left in the cluster:',
    list(data.map(({ object, reason }) => `**${inline(object)}**: ${inline(reason)}`)),
    commands.length > 0 && `Once you are sure, delete it:\n\n${fenced(commands.join('\n'), 'sh')}`,
  )
  return [{ text: quoted(text), rank: RANK.verdict }]
}

function texts(title: string, items: string[]): Block[] {
  return listSection(
    title,
    items.map((item) => inline(item)),
  )
}

function warningsAboutData(outcome: Outcome): Block[] {
  const { status, hooksRun = [] } = outcome
  return [
    ...leftDataNotice(outcome),
    ...(UNDOING.includes(status) ? hooksRun.map(migrationWarning) : []),
  ]
}

function checksOf(outcome: Outcome): Block[] {
  const { status, checks, checksAfter } = outcome
  return [
    ...unreadSections(outcome),
    ...checkSection('Trial', checksOfTrials(outcome)),
    ...checkSection('Checks', checks),
    ...checkSection(status === 'reported' ? 'Checks' : 'Checks after the rollback', checksAfter),
  ]
}

function objectsAndChanges(outcome: Outcome): Block[] {
  const { status, validation } = outcome
  const rollback =
    status === 'rolled-back' ? [`Rolled back to revision ${outcome.rolledBackTo}`] : []
  const showsValidation =
    validation &&
    (outcome.changes?.some(({ diff }) => diff) ||
      status === 'planned' ||
      validation.unchecked.length > 0)
  return [
    ...objectSection(passes(status) ? 'Objects' : 'Objects when the run failed', outcome.objects),
    ...texts(UNDOING.includes(status) ? 'What was undone' : 'Restarted, removed or left', [
      ...rollback,
      ...aftermathOf(outcome),
    ]),
    ...objectSection(
      'Objects after the rollback',
      outcome.objectsAfter?.filter(({ state }) => state !== 'applied'),
    ),
    ...(showsValidation ? validationSections(outcome) : []),
    ...driftSection(outcome),
    ...changeSections(outcome),
    ...historySections(outcome),
  ]
}

function chartNotes({ notes }: Outcome): Block[] {
  const text = notes && paragraphs('### Chart notes', fenced(shortened(notes, LONGEST_NOTES)))
  return text ? [{ text, rank: RANK.detail }] : []
}

/** For a release of a stack. One that has nothing to tell but its row has none. */
function sectionsOfRelease(release: Outcome): Block[] {
  const isIdle = release.status === 'skipped' || (release.status === 'planned' && !release.changed)
  const impact = describeImpact(release)
  const text = paragraphs(versionTable(release), impact && `**Impact:** ${inline(impact)}`)
  return [
    ...(text && !isIdle ? [{ text, rank: RANK.finding }] : []),
    ...warningsAboutData(release),
    ...evidenceSections(release.evidence ?? []),
    ...checksOf(release),
    ...(isIdle ? driftSection(release) : objectsAndChanges(release)),
    ...chartNotes(release),
  ]
}

/** The job summary. */
export function summaryOf(outcome: Outcome): string {
  const { reason, problems = [], evidence = [], releases } = outcome
  const isLong = problems.length > 2
  const remarks = texts('Also', outcome.remarks)
  const blocks: Block[] = [
    openingOf(outcome, isLong ? `${problems[0]} (and more, below)` : reason),
    ...warningsAboutData(outcome),
    ...texts('Problems', isLong ? problems : []),
    ...evidenceSections(evidence),
    ...texts('Warnings', outcome.warnings),
    ...checksOf(outcome),
    ...timelineSection(outcome),
    ...(releases
      ? [...remarks, ...byRelease(outcome, sectionsOfRelease)]
      : [...objectsAndChanges(outcome), ...remarks, ...chartNotes(outcome)]),
  ]
  return fit(blocks, LIMIT)
}
