// The Markdown that a stack's summary and comments share.
import type { Outcome, ReleaseResult } from '../release/outcome.ts'
import { type Block, RANK, table } from './blocks.ts'
import { iconOf } from './headline.ts'
import { describeRelease, outcomesOfReleases } from './stack.ts'
import { inline } from './text.ts'
import { commitCell } from './versions.ts'

/** A row for each release, also for one that never started. */
export function releaseTable(outcome: Outcome): string {
  const { failedRelease, namespace, action } = outcome
  const releases = action === 'history' ? [] : outcomesOfReleases(outcome)
  const rowOf = (release: Outcome & ReleaseResult): string[] => {
    const { name, status, live, revision = live?.revision } = release
    const isUndone = status === 'rolled-back' || status === 'removed'
    const undone = name === failedRelease ? '❌ failed, and' : '↩️'
    return [
      `**${inline(name)}**${namespace ? '' : ` in ${inline(release.namespace)}`}`,
      `${isUndone ? undone : iconOf(release)} ${describeRelease(release)}`,
      `${revision ?? ''}`,
      live ? commitCell(live) : '',
      inline(live?.chart ?? release.chart ?? ''),
    ]
  }
  const columns = ['Release', 'Result', 'Live revision', 'Commit', 'Chart']
  return releases.length > 0 ? table(columns, releases.map(rowOf)) : ''
}

/** The sections of each release that has any, under its name. Those of the one that failed lead. */
export function byRelease(outcome: Outcome, sectionsOf: (release: Outcome) => Block[]): Block[] {
  const isCulprit = ({ name }: ReleaseResult): number => Number(name === outcome.failedRelease)
  const releases = outcomesOfReleases(outcome).sort((a, b) => isCulprit(b) - isCulprit(a))
  return releases.flatMap((release) => {
    const sections = sectionsOf(release)
    const heading = { text: `## ${inline(release.name)}`, rank: RANK.verdict }
    return sections.length > 0 ? [heading, ...sections] : []
  })
}
