import type { Policy } from '../../../gateway/policy.ts'
import { hookOnlyArgs } from '../../../helm/arguments.ts'
import { manifestOf } from '../../../helm/manifest.ts'
import { type HistoryEntry, historyEntryOf, type Release } from '../../../helm/records.ts'
import { byKey, keyOf, keyOfObject, type KubeObject } from '../../../kube/object.ts'
import { Wait } from '../../../readiness/wait.ts'
import { ChangedBySomeoneElse } from '../../../runtime/errors.ts'
import { Failed } from '../../errors.ts'
import { follow } from '../../follow.ts'
import { asGatewayHooks, HookRuns } from '../../hooks/hook-runs.ts'
import { removeFirstToGo } from '../../prune/delete.ts'
import { runHelm } from '../../run-helm.ts'
import type { Session } from '../../session.ts'
import { storeHelmsUpdate } from '../../storage/history/repair.ts'
import { hooksOn, type Revision } from '../../storage/history/revision.ts'

async function removeCustomResources(session: Session, going: KubeObject[]): Promise<void> {
  const [stuck] = await removeFirstToGo(session, going)
  if (!stuck) return
  const cause = `${stuck.object} should be gone, but ${stuck.reason}. The rest of the release was not deleted, because it may include the operator that has to remove the finalizer`
  throw new Failed(cause)
}

/** Helm calls a release `uninstalling` even before a hook that may say no, and never goes back. */
function hasPassedPreHooks({ hooks }: Release): boolean {
  return (hooks ?? [])
    .filter(({ events }) => events?.includes('pre-delete'))
    .every((hook) => hook.last_run?.phase === 'Succeeded')
}

/**
 * Has Helm run the delete hooks, and delete only the objects in `going`: it reads `keep` from the
 * manifest alone. The records stay, so that an interrupted uninstall can be repeated.
 * Throws `Failed` if a hook or Helm fails.
 */
export async function helmUninstall(
  session: Session,
  { entry, newest, going }: { entry: HistoryEntry; newest: Revision; going: KubeObject[] },
): Promise<void> {
  const { records, settings } = session
  const doomed = byKey(going)
  const manifest = manifestOf(newest.objects.filter((object) => doomed.has(keyOfObject(object))))
  const showRecord = (record: KubeObject): KubeObject => {
    const { number } = historyEntryOf(record)
    if (number > entry.number) {
      throw new ChangedBySomeoneElse(
        `Someone else made a newer revision (${number}) of the release`,
      )
    }
    if (number < entry.number) return record
    return records.edited(record, (release) => ({ ...release, manifest }))
  }
  await follow(session, newest, 'delete')
  const wait = new Wait(session, { watching: 'rollout' })
  const hooks = new HookRuns(session, { wait, operation: 'delete' })
  const args = [
    ...hookOnlyArgs('uninstall', settings.release, settings.timeout, settings.extra),
    '--keep-history',
  ]
  let record = entry
  let hasBegun = hooksOn(settings, newest, 'pre-delete').length === 0
  const policy: Policy = {
    record: records.refOf(entry.number),
    hooks: asGatewayHooks({
      pre: hooksOn(session.settings, newest, 'pre-delete'),
      post: hooksOn(session.settings, newest, 'post-delete'),
    }),
    showRecord,
    beforeHook: hooks.beforeHook,
    endOfHook: hooks.endOfHook,
    defersDelete: (ref) => !doomed.has(keyOf(ref)),
    beforeDeletes: () => removeCustomResources(session, going),
    async updateRecord(written) {
      if (historyEntryOf(written).number !== entry.number) return
      hasBegun ||= hasPassedPreHooks(records.decode(written))
      if (hasBegun) {
        record = await storeHelmsUpdate(session, record, written, newest.release.manifest ?? '')
      }
    },
  }
  await hooks.during(runHelm(session, { args, policy })).finally(() => wait.close())
  const status = (await records.read(entry.number))?.info.status ?? 'uninstalled'
  if (status === 'uninstalled') return
  throw new Failed(`Helm reported success, but left the release ${status}`)
}
