// The revisions of a release, and the releases of a cluster, as tables.
import type { Listed, Outcome, PastVersion } from '../release/outcome.ts'
import { aligned, oneLine } from '../runtime/text.ts'
import { type Block, tableSection } from './blocks.ts'
import { inline } from './text.ts'
import {
  authorCell,
  chartText,
  commitCell,
  imagesCell,
  imagesToShow,
  revisionText,
  shortCommit,
} from './versions.ts'

const COLUMNS = [
  'Revision',
  'Time (UTC)',
  'Status',
  'Commit',
  'Images',
  'Chart',
  'By',
  'Cause of failure',
]
const OF_LIST = ['Release', 'Namespace', ...COLUMNS]

const timeText = ({ time }: PastVersion): string => time.slice(0, 16).replace('T', ' ')

/** `all` are the versions that it is compared with. */
function markdownRow(version: PastVersion, all: PastVersion[]): string[] {
  return [
    revisionText(version),
    inline(timeText(version)),
    inline(version.status),
    commitCell(version),
    imagesCell(version, all),
    inline(chartText(version)),
    authorCell(version.rollback ?? version),
    inline(version.cause ?? '', 400),
  ]
}

function plainRow(version: PastVersion, all: PastVersion[]): string[] {
  return [
    revisionText(version),
    timeText(version),
    version.status,
    shortCommit(version.commit ?? '-'),
    imagesToShow(version, all).join(', ') || '-',
    chartText(version) || '-',
    (version.rollback ?? version).actor ?? '-',
    oneLine(version.cause ?? ''),
  ]
}

const namesOf = ({ release, namespace }: Listed): string[] => [release, namespace]

export function historySections({ history = [], listed = [] }: Outcome): Block[] {
  const revisions = history.map((one) => markdownRow(one, history))
  const releases = listed.map((one) => [
    ...namesOf(one).map((name) => inline(name)),
    ...markdownRow(one, [one]),
  ])
  return [
    ...tableSection('History', [COLUMNS, ...revisions]),
    ...tableSection('Releases', [OF_LIST, ...releases]),
  ]
}

/** As Helm prints them, with the newest revision last. */
export function describeHistory({ history = [], listed }: Outcome): string[] {
  const rows =
    listed?.map((one) => [...namesOf(one), ...plainRow(one, [one])]) ??
    history.toReversed().map((one) => plainRow(one, history))
  const titles = (listed ? OF_LIST : COLUMNS).map((title) => title.toUpperCase())
  return rows.length > 0 ? aligned([titles, ...rows]) : []
}
