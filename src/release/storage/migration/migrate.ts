// Brings what format 1 has stored to what this version would have left at the same point. Each part
// is safe to repeat, so the journal is stored last.
import type { Release } from '../../../helm/records.ts'
import type { Kube } from '../../../kube/client.ts'
import { ignoring, isForbidden } from '../../../kube/faults.ts'
import type { Ref } from '../../../kube/object.ts'
import { inParallel } from '../../../runtime/parallel.ts'
import { startedAmong } from '../../hooks/hooks-run.ts'
import { KEEP } from '../../prune/marks.ts'
import type { Session } from '../../session.ts'
import { ownUpgrades } from '../history/ownership.ts'
import { markIfRollbackTo } from '../history/repair.ts'
import { type Reader, readRevision } from '../history/revision.ts'
import type { StartedHook, StoredJournal } from '../journal/format.ts'
import { asFormat2, type Format1, planOf } from './format-1.ts'
import { originalOf } from './manifest.ts'

/** Holds `was:` and the policy that a `keep` has replaced until the verdict. */
const TEMPORARY_KEEP = 'steady-helm/temporary-keep'

/** For before Helm reads the records. An interrupted uninstall left no journal to name one. */
export async function restoreManifests({
  kube,
  records,
}: Pick<Session, 'kube' | 'records'>): Promise<void> {
  const restore = (release: Release): Release => ({
    ...release,
    manifest: originalOf(release.manifest ?? ''),
  })
  for (const number of records.rewritten) {
    await kube.update(records.refOf(number), (live) => records.edited(live, restore))
    records.rewritten.delete(number)
  }
}

async function removeTemporaryKeep(kube: Kube, ref: Ref): Promise<void> {
  const live = await kube.get(ref, { metadataOnly: true })
  const mark = live?.metadata.annotations?.[TEMPORARY_KEEP]
  if (!mark) return
  const annotations = { [KEEP]: mark.slice('was:'.length) || null, [TEMPORARY_KEEP]: null }
  await kube.merge(ref, { metadata: { annotations } })
}

/** For a journal that lists no hooks. A rollback's record starts with the runs of its target's. */
async function hooksInRecords(
  reader: Reader,
  old: Format1,
  upgrade: number | undefined,
): Promise<StartedHook[]> {
  const [created, rollback, target] = await Promise.all([
    readRevision(reader, upgrade),
    readRevision(reader, old.rollbackRevision),
    readRevision(reader, old.target),
  ])
  const copied = new Set(target?.hooks.map(({ hook }) => JSON.stringify(hook)))
  const ofRollback = (rollback?.hooks ?? []).filter(({ hook }) => !copied.has(JSON.stringify(hook)))
  return [
    ...startedAmong(created?.hooks ?? [], old.isInstall ? 'install' : 'upgrade'),
    ...startedAmong(ofRollback, 'rollback'),
  ]
}

export async function migrate(reader: Reader, old: Format1): Promise<StoredJournal> {
  const { kube, records } = reader
  const { author, disguised, rollbackRevision: number, target: to } = old
  if (disguised) {
    if (number && to) await markIfRollbackTo(reader, { author, number, to })
    await records.read(disguised)
    await restoreManifests(reader)
  }
  // A keep that is left does no harm, and must not bar every later run from the release.
  await inParallel(old.guarded, (ref) =>
    removeTemporaryKeep(kube, ref).catch(ignoring(isForbidden)),
  )
  const history = await records.list()
  // An earlier one is a try that was given up.
  const upgrade = ownUpgrades(history, { plan: planOf(old), progress: { phase: 'planned' } }).at(-1)
  const journal = asFormat2(old, { hasRecord: upgrade !== undefined })
  // A version that lists hooks also notes that Helm has stored a record.
  const listsHooks = old.startedHooks ?? old.stored ?? old.rollbackPhase
  return listsHooks
    ? journal
    : { ...journal, hooks: await hooksInRecords(reader, old, upgrade?.number) }
}
