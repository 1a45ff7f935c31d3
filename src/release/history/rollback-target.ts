import type { HistoryEntry } from '../../helm/records.ts'
import { inParallel } from '../../kube/client.ts'
import { Refusal } from '../../runtime/errors.ts'
import { isInstalled, sinceUninstall, tellsOfFailure, tellsOfUninstall } from './read.ts'
import { type Reader, readRevision, type Revision } from './revision.ts'

export interface Described {
  number: number
  status: string
  description: string
}

/** The revision that a rollback brought back, or tried to. */
function targetOf({ description }: Described): number | undefined {
  const [, number] =
    /^(?:Rollback|(?:Applied, but f|F)ailed: rollback) to (\d+)/.exec(description) ?? []
  return number ? Number(number) : undefined
}

/**
 * The newest good revision from before what runs now, that nobody has rolled back from. A rollback
 * counts as the revision that it brought back. Pure.
 */
export function defaultTarget(history: Described[]): number | undefined {
  const reinstall = history.findLastIndex(({ description }) => tellsOfUninstall(description))
  const entries = sinceUninstall(history.slice(reinstall + 1))
  const originOf = (number: number): number => {
    const entry = entries.find((other) => other.number === number)
    const target = entry && targetOf(entry)
    return target && target < number ? originOf(target) : number
  }
  const good = entries.filter(
    ({ status, description }) =>
      status === 'deployed' || (status === 'superseded' && !tellsOfFailure(description)),
  )
  const rejected = new Set<number>()
  for (const entry of entries.filter(targetOf)) {
    const left = good.findLast(({ number }) => number < entry.number)
    if (left) rejected.add(originOf(left.number))
    rejected.delete(originOf(entry.number))
  }
  const newest = entries.at(-1)
  const running = newest && good.includes(newest) ? originOf(newest.number) : Infinity
  return good.findLast(({ number }) => number < running && !rejected.has(originOf(number)))?.number
}

/** The revision that the `revision` input names, or else the default. */
export async function chooseTarget(reader: Reader, history: HistoryEntry[]): Promise<Revision> {
  const { release, namespace, revision } = reader.settings
  if (!isInstalled(history) && !(revision && history.length > 0)) {
    throw new Refusal(
      `There is no release ${release} in namespace ${namespace} to roll back. Check "release" and "namespace".`,
    )
  }
  const describe = async ({ number, status }: HistoryEntry): Promise<Described> => {
    const description = (await reader.records.read(number))?.info.description ?? ''
    return { number, status, description }
  }
  const number = revision ?? defaultTarget(await inParallel(history, describe))
  const target = await readRevision(reader, number)
  if (target) return target
  const known = history.map((entry) => `${entry.number} (${entry.status})`).join(', ')
  const lack = revision
    ? `no revision ${revision}`
    : 'no good revision before the current one that was not rolled back from'
  throw new Refusal(`${release} has ${lack}. Set "revision" to one of ${known}.`)
}
