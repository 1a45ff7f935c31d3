// Every change of Helm's records but the migration's. None of them changes a manifest.
import {
  type HistoryEntry,
  historyEntryOf,
  isPending,
  type Release,
} from '../../../helm/records.ts'
import { ignoring, isForbidden } from '../../../kube/faults.ts'
import type { KubeObject } from '../../../kube/object.ts'
import { ChangedBySomeoneElse } from '../../../runtime/errors.ts'
import type { Secrets } from '../../../runtime/log.ts'
import { inParallel } from '../../../runtime/parallel.ts'
import { shortened } from '../../../runtime/text.ts'
import type { Session } from '../../session.ts'
import type { JournalPlan, JournalState } from '../journal/format.ts'
import { ADOPTED, markOf, ROLLBACK_MARK } from './labels.ts'
import { rollbackTargetOf } from './origin.ts'
import { ownUpgrades } from './ownership.ts'
import { APPLIED_BUT_FAILED, REINSTALLED } from './read.ts'
import { surplusOf } from './surplus.ts'

type Writer = Pick<Session, 'kube' | 'records'>

const LONGEST_DESCRIPTION = 600
// An object's annotations may hold 256 KiB. Beyond this, the objects' ages have to tell.
const LONGEST_ADOPTED = 200_000
const PASSED_LATE = 'Passed once its job had ended'
const COMPLETE: Record<string, string> = {
  'pending-install': 'Install complete',
  'pending-upgrade': 'Upgrade complete',
  failed: PASSED_LATE,
}

/**
 * Gives a record a new status, provided that it is still as it was seen. `change` makes the new
 * record from the live one. A `whole` entry, one with its content, saves a read.
 */
async function update(
  { kube, records }: Writer,
  { seen, status, isWhole }: { seen: HistoryEntry; status: string; isWhole?: boolean },
  change: (live: KubeObject) => KubeObject,
): Promise<HistoryEntry> {
  const changed = new ChangedBySomeoneElse(`Someone else changed revision ${seen.number}`)
  const ifAsSeen = (live: KubeObject): KubeObject => {
    // It has the new status already if a reply was lost.
    const isAsSeen = [seen.status, status].includes(historyEntryOf(live).status)
    if (!isAsSeen || live.metadata.uid !== seen.object.metadata.uid) throw changed
    return change(live)
  }
  const known = isWhole ? seen.object : undefined
  const stored = await kube.update(records.refOf(seen.number), ifAsSeen, known)
  if (!stored) throw changed
  return historyEntryOf(stored)
}

function withInfo(info: Release['info']): (release: Release) => Release {
  return (release) => ({ ...release, info: { ...release.info, ...info } })
}

async function setStatus(
  writer: Writer,
  seen: HistoryEntry,
  status: string,
  description?: string,
): Promise<void> {
  const edit = withInfo({ status, ...(description && { description }) })
  await update(writer, { seen, status }, (live) => writer.records.edited(live, edit))
}

/** Stores Helm's update of its record. If it was shown another manifest, the stored one stays. */
export function storeHelmsUpdate(
  writer: Writer,
  seen: HistoryEntry,
  written: KubeObject,
  storedManifest?: string,
): Promise<HistoryEntry> {
  const restore = (release: Release): Release => ({ ...release, manifest: storedManifest })
  const record = storedManifest === undefined ? written : writer.records.edited(written, restore)
  const isOurs = ([name]: [string, string]): boolean => name.startsWith('steady-helm/')
  const labels = Object.fromEntries([
    ...Object.entries(record.metadata.labels ?? {}).filter((label) => !isOurs(label)),
    ...Object.entries(seen.labels).filter(isOurs),
  ])
  const { status } = historyEntryOf(record)
  return update(writer, { seen, status, isWhole: Boolean(seen.object.data) }, (live) => ({
    ...live,
    metadata: { ...live.metadata, labels },
    data: record.data,
  }))
}

/**
 * What Helm does to the earlier records, just before it calls a new one deployed. `written` is
 * Helm's own update of one, which saves reading and packing that again.
 */
export async function supersede(
  writer: Writer,
  earlier: HistoryEntry[],
  written?: KubeObject,
): Promise<void> {
  const status = 'superseded'
  for (const entry of earlier.filter((one) => one.status === 'deployed')) {
    if (written?.metadata.name !== entry.object.metadata.name) {
      await setStatus(writer, entry, status)
      continue
    }
    const seen = { ...entry, object: { ...written, metadata: entry.object.metadata } }
    await update(writer, { seen, status, isWhole: true }, (live) => ({
      ...live,
      metadata: { ...live.metadata, labels: { ...live.metadata.labels, status } },
      data: written.data,
    }))
  }
}

/** What Helm does to an uninstalled record, when the name is installed again. */
export function markReinstalled(writer: Writer, uninstalled: HistoryEntry): Promise<void> {
  return setStatus(writer, uninstalled, 'superseded', REINSTALLED)
}

/** For a revision that another run replaced while its job was running, and that job has passed. */
export function markRecordPassed(writer: Writer, seen: HistoryEntry): Promise<void> {
  return setStatus(writer, seen, 'superseded', PASSED_LATE)
}

/** A cause as it may be stored: redacted first, and cut after. */
export function storable(secrets: Secrets, cause: string): string {
  return shortened(secrets.redact(cause), LONGEST_DESCRIPTION)
}

export interface FailureRecord {
  cause: string
  isApplied?: boolean
  /** The keys of what the revision lists, but did not create. Left out if that is not known. */
  adopted?: string[]
}

export async function markRecordFailed(
  writer: Writer & Pick<Session, 'secrets'>,
  seen: HistoryEntry,
  { cause, isApplied, adopted }: FailureRecord,
): Promise<void> {
  const description =
    (isApplied ? APPLIED_BUT_FAILED : 'Failed: ') + storable(writer.secrets, cause)
  const keys = adopted?.join('\n').slice(0, LONGEST_ADOPTED)
  await update(writer, { seen, status: 'failed' }, (live) => {
    const record = writer.records.edited(live, withInfo({ status: 'failed', description }))
    const annotations = { ...live.metadata.annotations, ...(adopted && { [ADOPTED]: keys }) }
    return { ...record, metadata: { ...record.metadata, annotations } }
  })
}

/** Marks an unmarked record as the author's own, if it is the rollback that they asked for. */
export async function markIfRollbackTo(
  writer: Writer,
  { author, number, to }: { author: string; number: number; to: number },
): Promise<void> {
  const { records } = writer
  const [history, created, target] = await Promise.all([
    records.list(),
    records.read(number),
    records.read(to),
  ])
  const seen = history.find((other) => other.number === number)
  // Helm writes over the description of a rollback that fails.
  const isRollback =
    created &&
    (rollbackTargetOf(created) === to || created.info.description?.startsWith('Rollback "'))
  if (!seen || !isRollback || created.manifest !== target?.manifest) return
  await update(writer, { seen, status: seen.status }, (live) => {
    const labels = { ...live.metadata.labels, [ROLLBACK_MARK]: markOf(author, number) }
    return { ...live, metadata: { ...live.metadata, labels } }
  })
}

/** Makes `deployed` the only deployed record, and leaves none of the run's own pending. */
export async function repairHistory(
  writer: Writer,
  { history, journal }: { history: HistoryEntry[]; journal: JournalState },
  deployed: number | undefined,
): Promise<void> {
  const own = ownUpgrades(history, journal)
  const { base } = journal.plan
  const truthOf = (entry: HistoryEntry): string => {
    const { number, status } = entry
    if (number === deployed) return 'deployed'
    const hasFailed = number === base.number ? base.status === 'failed' : own.includes(entry)
    // Helm calls a failed revision superseded when it goes on from it.
    if (hasFailed && status === 'superseded') return 'failed'
    if (number > base.number && isPending(entry)) return 'failed'
    return status === 'deployed' ? 'superseded' : status
  }
  // The deployed one comes first, so that there is never none.
  const first = history.filter(({ number }) => number === deployed)
  for (const entry of new Set([...first, ...history])) {
    const status = truthOf(entry)
    const description = status === 'deployed' ? COMPLETE[entry.status] : undefined
    if (status !== entry.status) await setStatus(writer, entry, status, description)
  }
}

/** Gives the record before a first install the status that it had, once that install is undone. */
export async function restoreBase(
  writer: Writer,
  history: HistoryEntry[],
  base: JournalPlan['base'],
): Promise<void> {
  const record = history.find(({ number }) => number === base.number)
  if (record?.status === 'superseded' && base.status === 'uninstalled') {
    await setStatus(writer, record, base.status)
  }
}

/** Deletes records that are still as they were seen. */
export async function removeRecords({ kube }: Writer, entries: HistoryEntry[]): Promise<void> {
  for (const { object, number } of entries) {
    if (await kube.remove(object, { ifUnchanged: true })) continue
    throw new ChangedBySomeoneElse(`Someone else changed revision ${number}`)
  }
}

/** Deletes the oldest records beyond `limit`, of which 0 means none. */
export function pruneHistory(
  tools: Pick<Session, 'kube' | 'log'>,
  history: HistoryEntry[],
  limit: number,
): Promise<void> {
  return removeSurplus(tools, limit > 0 ? history.slice(0, -limit) : [])
}

/** As Helm does before it stores a revision, so that the history never outgrows a quota. */
export function makeRoomInHistory(
  session: Pick<Session, 'kube' | 'log' | 'run' | 'settings'>,
  history: HistoryEntry[],
  plan: JournalPlan,
): Promise<void> {
  const { historyMax } = session.settings
  return removeSurplus(
    session,
    historyMax > 0 ? surplusOf(history, plan, session.run, historyMax - 1) : [],
  )
}

async function removeSurplus(
  { kube, log }: Pick<Session, 'kube' | 'log'>,
  surplus: HistoryEntry[],
): Promise<void> {
  const done = await inParallel(surplus, ({ object }) => kube.remove(object)).catch(
    ignoring(isForbidden),
  )
  if (!done) log.warn('No permission to delete old Helm records, so "history-max" was not applied.')
}
