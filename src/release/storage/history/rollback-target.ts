import type { HistoryEntry } from '../../../helm/records.ts'
import { holdsConfig } from '../../../readiness/config-reads.ts'
import { runsOnce } from '../../../readiness/workload.ts'
import { Refusal } from '../../../runtime/errors.ts'
import { shortHash } from '../../../runtime/hash.ts'
import { inParallel } from '../../../runtime/parallel.ts'
import { formatYaml } from '../../../runtime/yaml.ts'
import { originOf, rollbackTargetOf } from './origin.ts'
import { isInstalled, sinceUninstall, tellsOfFailure, tellsOfUninstall } from './read.ts'
import { isTest, objectsOf, type Reader, readRevision, type Revision } from './revision.ts'

export interface Described {
  number: number
  status: string
  description: string
  /** Set for a rollback. */
  rollbackTo?: number
  /** Equal for two revisions between which a rollback would change nothing. */
  content: string
}

export const isGood = ({ status, description }: Described): boolean =>
  status === 'deployed' || (status === 'superseded' && !tellsOfFailure(description))

export function sinceInstall<T extends Described>(history: T[]): T[] {
  const reinstall = history.findLastIndex(({ description }) => tellsOfUninstall(description))
  return sinceUninstall(history.slice(reinstall + 1))
}

/**
 * The newest good revision from before what runs now, that differs from it and that nobody has
 * rolled back from. A rollback counts as the revision that it brought back. Pure.
 */
export function defaultTarget(history: Described[]): number | undefined {
  const entries = sinceInstall(history)
  const originalOf = (number: number): number => {
    const entry = entries.find((other) => other.number === number)
    const target = entry?.rollbackTo
    return target && target < number ? originalOf(target) : number
  }
  const good = entries.filter(isGood)
  const rejected = new Set<string>()
  for (const entry of entries) {
    const left = entry.rollbackTo && good.findLast(({ number }) => number < entry.number)
    if (left) rejected.add(left.content)
    if (entry.rollbackTo || isGood(entry)) rejected.delete(entry.content)
  }
  const running = good.find((entry) => entry === entries.at(-1))
  const before = running ? originalOf(running.number) : Infinity
  return good.findLast(
    ({ number, content }) =>
      number < before && content !== running?.content && !rejected.has(content),
  )?.number
}

/** A Job counts without its name, which often holds the revision's number. */
function contentOf({ objects, hooks }: Revision): string {
  const config = objectsOf(hooks.filter((hook) => !isTest(hook))).filter(holdsConfig)
  const texts = [...objects, ...config].map((one) => formatYaml(runsOnce(one) ? one.spec : one))
  return shortHash(texts.sort().join('---\n'), 32)
}

/** The newest good revision that deployed this commit. Pure. */
export function revisionOfCommit(
  history: (Described & HistoryEntry)[],
  commit: string,
): number | undefined {
  const commitOf = (entry: Described & HistoryEntry): string =>
    originOf(entry, entry.rollbackTo).commit?.toLowerCase() ?? ''
  // Either may be the shorter, since the `commit` input takes a short one too.
  const isAlike = (one: string, other: string): boolean =>
    one !== '' && (one.startsWith(other) || other.startsWith(one))
  const matches = history.filter((entry) => isAlike(commitOf(entry), commit))
  const commits = matches.map(commitOf)
  if (commits.some((one) => commits.some((other) => !isAlike(one, other)))) {
    throw new Refusal(`Several commits begin with ${commit}. Give "revision" more digits.`)
  }
  return matches.findLast(isGood)?.number
}

/** `time` is finer than that of the record, but by the clock of whoever deployed. */
export function describeHistory(
  reader: Reader,
  history: HistoryEntry[],
): Promise<(Described & HistoryEntry & { time: number })[]> {
  return inParallel(history, async (entry) => {
    const stored = await readRevision(reader, entry.number)
    const { description = '', last_deployed: time = '' } = stored?.release.info ?? {}
    const rollbackTo = stored && rollbackTargetOf(stored.release)
    const content = stored ? contentOf(stored) : ''
    return { ...entry, description, rollbackTo, content, time: Date.parse(time) || 0 }
  })
}

/** The revision that the `revision` input names, or else the default. */
export async function chooseTarget(reader: Reader, history: HistoryEntry[]): Promise<Revision> {
  const { release, namespace, revision, revisionCommit } = reader.settings
  if (!isInstalled(history) && !((revision ?? revisionCommit) && history.length > 0)) {
    throw new Refusal(
      `There is no release ${release} in namespace ${namespace} to roll back. Check "release" and "namespace".`,
    )
  }
  const isCommit = revisionCommit && !history.some(({ number }) => number === revision)
  const number = isCommit
    ? revisionOfCommit(await describeHistory(reader, history), revisionCommit)
    : (revision ?? defaultTarget(await describeHistory(reader, history)))
  const target = await readRevision(reader, number)
  if (target) return target
  const known = history.map((entry) => `${entry.number} (${entry.status})`).join(', ')
  let lack =
    'no good revision before the current one that differs from it, and was not rolled back from'
  if (isCommit) lack = `no good revision of commit ${revisionCommit}`
  else if (revision) lack = `no revision ${revision}`
  throw new Refusal(`${release} has ${lack}. Set "revision" to one of ${known}.`)
}
