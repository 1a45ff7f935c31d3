import { type Outcome, passes } from '../release/outcome.ts'
import { formatDuration } from '../runtime/clock.ts'
import { headlineOf, iconOf, nextStepOf } from './headline.ts'
import {
  type Block,
  changeSections,
  checkSection,
  evidenceSections,
  fit,
  listSection,
  objectSection,
  RANK,
  validationSections,
} from './sections.ts'
import { counted, fenced, inline, link } from './text.ts'
import { shortened } from '../runtime/text.ts'

// GitHub drops a summary of over 1 MiB whole.
const LIMIT = 1_000_000
const LONGEST_NOTES = 20_000

/** What was done besides the rollback itself, and what was not, one sentence each. */
export function aftermathOf({
  removed = [],
  restored = [],
  left = [],
  notUndone = [],
}: Outcome): string[] {
  return [
    ...removed.map((object) => `Removed ${object}`),
    ...restored.map((object) => `Put ${object} back as it was`),
    ...left.map(({ object, reason }) => `Left ${object}: ${reason}`),
    ...notUndone,
  ]
}

function factsOf({
  status,
  namespace,
  chart,
  failedRevision,
  previousRevision,
  seconds,
  blips,
  url,
}: Outcome): string {
  const facts = [
    `Status \`${status}\``,
    namespace && `namespace ${inline(namespace)}`,
    chart && `chart ${inline(chart)}`,
    failedRevision && `failed revision ${failedRevision}`,
    previousRevision && `previous revision ${previousRevision}`,
    `took ${formatDuration(seconds * 1000)}`,
    blips > 0 && `recovered from ${counted(blips, 'API error')}`,
    url && link(url, url),
  ]
  return facts.filter(Boolean).join(' · ')
}

/** The job summary. Its first five lines are the result, the cause and the next step. */
export function summaryOf(outcome: Outcome): string {
  const { status, reason, problems, commands, notes, evidence = [], validation } = outcome
  const next = nextStepOf(outcome)
  const isLong = problems !== undefined && problems.length > 2
  const cause = isLong ? `${problems[0]} (and more, below)` : reason
  const opening = [
    `## ${iconOf(outcome)} ${inline(headlineOf(outcome))}`,
    cause && `**${passes(status) ? 'Reason' : 'Cause'}:** ${inline(cause, 2000)}`,
    next && `**Next:** ${inline(next, 2000)}`,
    commands && fenced(commands.join('\n'), 'sh'),
    factsOf(outcome),
  ]
  const isUndoing = ['rolled-back', 'removed', 'rollback-failed'].includes(status)
  const rollback =
    status === 'rolled-back' ? [`Rolled back to revision ${outcome.rolledBackTo}`] : []
  const showsValidation =
    validation &&
    (outcome.changes?.some(({ diff }) => diff) ||
      status === 'planned' ||
      validation.unchecked.length > 0)
  const blocks: Block[] = [
    { text: opening.filter(Boolean).join('\n\n'), rank: RANK.verdict },
    ...listSection(
      'Problems',
      (isLong ? problems : []).map((problem) => inline(problem)),
    ),
    ...evidenceSections(evidence),
    ...checkSection('Checks', outcome.checks),
    ...checkSection('Checks after the rollback', outcome.checksAfter),
    ...objectSection(passes(status) ? 'Objects' : 'Objects when the run failed', outcome.objects),
    ...listSection(
      isUndoing ? 'What was undone' : 'What was removed or left',
      [...rollback, ...aftermathOf(outcome)].map((item) => inline(item)),
    ),
    ...objectSection(
      'Objects after the rollback',
      outcome.objectsAfter?.filter(({ state }) => state !== 'applied'),
    ),
    ...listSection(
      'Warnings',
      outcome.warnings.map((warning) => inline(warning)),
    ),
    ...(showsValidation ? validationSections(outcome) : []),
    ...changeSections(outcome),
    ...listSection(
      'Also',
      outcome.remarks.map((remark) => inline(remark)),
    ),
    ...(notes
      ? [
          {
            text: `### Chart notes\n\n${fenced(shortened(notes, LONGEST_NOTES))}`,
            rank: RANK.detail,
          },
        ]
      : []),
  ]
  return fit(blocks, LIMIT)
}
