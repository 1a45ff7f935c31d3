// Brings what format 1 has stored to what this version would have left at the same point. Each part
// is safe to repeat, so the journal is stored last.
import type { Release } from '../../../helm/records.ts'
import { inParallel, type Kube } from '../../../kube/client.ts'
import { type Ref, refOf } from '../../../kube/object.ts'
import { runsToEnd } from '../../../readiness/workload.ts'
import { KEEP } from '../../prune/marks.ts'
import type { Session } from '../../session.ts'
import { ownUpgrades } from '../history/ownership.ts'
import { markIfRollbackTo } from '../history/repair.ts'
import { type HookObject, readEach, type Reader, readRevision } from '../history/revision.ts'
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

async function removeTemporaryKeep(kube: Kube, refs: Ref[]): Promise<void> {
  await inParallel(refs, async (ref) => {
    const live = await kube.get(ref, { metadataOnly: true })
    const mark = live?.metadata.annotations?.[TEMPORARY_KEEP]
    if (!mark) return
    const annotations = { [KEEP]: mark.slice('was:'.length) || null, [TEMPORARY_KEEP]: null }
    await kube.merge(ref, { metadata: { annotations } })
  })
}

/** Those of a record's hooks that Helm has noted a run of. */
function startedAmong(hooks: HookObject[], operation: string): StartedHook[] {
  return hooks.flatMap(({ hook, object, events }) => {
    const event = [`pre-${operation}`, `post-${operation}`].find((one) => events.includes(one))
    const phase = hook.last_run?.phase
    return event && phase && runsToEnd(object) && object.metadata.name
      ? [{ ref: refOf(object), event, succeeded: phase === 'Succeeded' || undefined }]
      : []
  })
}

/** For a journal that lists no hooks. A rollback's record starts with the runs of its target's. */
async function hooksInRecords(
  reader: Reader,
  old: Format1,
  upgrades: { number: number }[],
): Promise<StartedHook[]> {
  const [created, rollback, target] = await Promise.all([
    readEach(reader, upgrades),
    readRevision(reader, old.rollbackRevision),
    readRevision(reader, old.target),
  ])
  const copied = new Set(target?.hooks.map(({ hook }) => JSON.stringify(hook)))
  const ofRollback = (rollback?.hooks ?? []).filter(({ hook }) => !copied.has(JSON.stringify(hook)))
  return [
    ...startedAmong(
      created.flatMap(({ hooks }) => hooks),
      old.isInstall ? 'install' : 'upgrade',
    ),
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
  await removeTemporaryKeep(kube, old.guarded)
  const history = await records.list()
  const upgrades = ownUpgrades(history, { plan: planOf(old), progress: { phase: 'planned' } })
  const journal = asFormat2(old, { hasRecord: upgrades.length > 0 })
  // A version that lists hooks also notes that Helm has stored a record.
  const listsHooks = old.startedHooks ?? old.stored ?? old.rollbackPhase
  return listsHooks ? journal : { ...journal, hooks: await hooksInRecords(reader, old, upgrades) }
}
