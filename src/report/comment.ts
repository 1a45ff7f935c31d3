// Pull-request comments. They can be public, so they hold no pod's output.
import type { Outcome } from '../release/outcome.ts'
import { type Block, fit, list, paragraphs, RANK } from './blocks.ts'
import { changeSections, driftSection, overviewList } from './changes.ts'
import { headlineOf, iconOf } from './headline.ts'
import { byRelease, releaseTable } from './releases.ts'
import { validationSections } from './sections.ts'
import { inline, link } from './text.ts'

export interface Run {
  commit?: string
  runUrl?: string
}

// GitHub takes 65,536 characters, and the marker needs some of them.
const LIMIT = 65_000

const commitText = (commit: string): string => `\`${commit.replace(/\W/g, '').slice(0, 7)}\``

function opening(outcome: Outcome, title: string, facts: (string | false | undefined)[]): Block {
  const cause =
    outcome.reason && outcome.status !== 'uninstalled' && `**Cause:** ${inline(outcome.reason)}`
  const heading = `### ${iconOf(outcome)} ${inline(title)}`
  const items = facts.flatMap((fact) => fact || [])
  return {
    text: paragraphs(heading, cause, overviewList(outcome), releaseTable(outcome), list(items)),
    rank: RANK.verdict,
  }
}

function runFacts(
  { status, namespace, planId }: Outcome,
  { commit, runUrl }: Run,
): (string | undefined)[] {
  return [
    commit && `Commit: ${commitText(commit)}`,
    planId && `Plan: \`${planId}\``,
    `Status: \`${status}\`${namespace && ` in namespace ${inline(namespace)}`}${runUrl ? ` · ${link('run', runUrl)}` : ''}`,
  ]
}

export function previewComment(outcome: Outcome, run: Run): string {
  const { status, url, liveCommit, release, reason } = outcome
  const isGone = status === 'uninstalled' || status === 'removed'
  const title =
    status === 'uninstalled'
      ? `The preview of ${release} was removed${reason ? `: ${reason}` : ''}`
      : `Preview: ${headlineOf(outcome)}`
  const live =
    status !== 'deployed' &&
    (liveCommit
      ? `Live: commit ${commitText(liveCommit)}, the last working preview`
      : status === 'removed' && 'Live: nothing')
  return fit(
    [
      opening(outcome, title, [
        !isGone && url && `URL: ${link(url, url)}`,
        live,
        ...runFacts(outcome, run),
      ]),
    ],
    LIMIT,
  )
}

export function diffComment(outcome: Outcome, run: Run): string {
  const sectionsOf = (one: Outcome): Block[] => [
    ...validationSections(one),
    ...driftSection(one),
    ...changeSections(one),
  ]
  const sections = outcome.releases
    ? byRelease(outcome, (one) => (one.changed || one.reason ? sectionsOf(one) : []))
    : sectionsOf(outcome)
  return fit([opening(outcome, headlineOf(outcome), runFacts(outcome, run)), ...sections], LIMIT)
}
