// Which version failed, and which is live.
import type { Outcome, Version } from '../release/outcome.ts'
import { table } from './blocks.ts'
import { inline, link } from './text.ts'

const MOST_IMAGES = 3
// Enough of a digest, or of a commit in a tag, to tell it from another.
const LONG_HASH = /(?<=[\da-f]{12})[\da-f]{20,}/g

export const shortCommit = (commit: string): string => commit.slice(0, 7)

/** The versions that a reader compares, each with its title. */
function versionsOf(outcome: Outcome): [string, Version][] {
  const { failed, before, live, target } = outcome
  const isFailedLive = failed !== undefined && failed.revision === live?.revision
  const all: [string, Version | undefined][] = [
    [isFailedLive ? 'Failed, and live' : outcome.fellWithStack ? 'Undone' : 'Failed', failed],
    ['Before', before],
    [before ? 'After' : 'Live', isFailedLive ? undefined : live],
    ['Target', target],
  ]
  return all.filter((entry): entry is [string, Version] => entry[1] !== undefined)
}

/** Those that differ between the versions, object by object, or all if none does. */
export function imagesToShow(version: Version, all: Version[]): string[] {
  const changedIn = ({ imagesByObject }: Version): string[] =>
    Object.entries(imagesByObject).flatMap(([object, images]) =>
      images.filter((image) => all.some((other) => !other.imagesByObject[object]?.includes(image))),
    )
  const areSame = all.every((other) => changedIn(other).length === 0)
  const shown = areSame ? version.images : [...new Set(changedIn(version))]
  const more = shown.length > MOST_IMAGES ? [`and ${shown.length - MOST_IMAGES} more`] : []
  return [...shown.slice(0, MOST_IMAGES).map((image) => image.replace(LONG_HASH, '…')), ...more]
}

export function revisionText({ revision, rollback }: Version): string {
  return rollback ? `${revision} (rollback to ${rollback.to})` : `${revision}`
}

export function chartText({ chart = '', appVersion }: Version): string {
  return appVersion ? `${chart} (app ${appVersion})` : chart
}

export function commitCell({ commit, commitUrl }: Version): string {
  if (!commit) return 'unknown'
  return commitUrl ? link(shortCommit(commit), commitUrl) : inline(shortCommit(commit))
}

export function imagesCell(version: Version, all: Version[]): string {
  return imagesToShow(version, all)
    .map((image) => inline(image))
    .join('<br>')
}

export function authorCell({ actor, runUrl }: Pick<Version, 'actor' | 'runUrl'>): string {
  if (!runUrl) return inline(actor ?? 'unknown')
  return `${inline(actor ?? 'unknown')} (${link('run', runUrl)})`
}

export function versionTable(outcome: Outcome): string | undefined {
  const versions = versionsOf(outcome)
  const all = versions.map(([, version]) => version)
  const rows = versions.map(([title, version]) => [
    `**${title}**`,
    revisionText(version),
    commitCell(version),
    imagesCell(version, all),
    inline(chartText(version)),
    authorCell(version),
  ])
  const columns = ['', 'Revision', 'Commit', 'Images', 'Chart', 'Deployed by']
  return rows.length > 0 ? table(columns, rows) : undefined
}

export function describeVersions(outcome: Outcome): string[] {
  const versions = versionsOf(outcome)
  const all = versions.map(([, version]) => version)
  return versions.map(([title, version]) => {
    const { commit, actor } = version
    const facts = [
      `revision ${revisionText(version)}`,
      commit && `commit ${shortCommit(commit)}`,
      ...imagesToShow(version, all),
      `chart ${chartText(version)}`,
      actor && `deployed by ${actor}`,
    ]
    return `${title}: ${facts.filter(Boolean).join(', ')}`
  })
}
