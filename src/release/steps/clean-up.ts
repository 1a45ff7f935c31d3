import { clearHooks } from '../hooks/clear-hooks.ts'
import { removeNewObjects } from '../prune/remove-new-objects.ts'
import type { Session } from '../session.ts'
import type { Revision } from '../storage/history/revision.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { addUndone, type Findings } from './findings.ts'
import type { Observed } from './observe.ts'

/** Deletes what the run created. `live` is the revision that is back, if one is. */
export async function cleanUp(
  session: Session,
  { plan, actor }: Journal,
  { created, target, live }: Observed & { live?: Revision },
  findings: Findings,
): Promise<{ isStuck: boolean }> {
  if (!session.settings.cleanupOnFail) {
    session.log.note(
      'What the failed revision created was left in place, since "cleanup-on-fail" is false.',
    )
    return { isStuck: false }
  }
  const { isStuck, ...undone } = await removeNewObjects(session, {
    plan,
    created: plan.action === 'rollback' && target ? [target] : created,
    live,
    sparesData: actor === 'later-run',
  })
  addUndone(findings, undone)
  return { isStuck }
}

/** Deletes the hooks of the failed revisions that their Helm would have, had it got that far. */
export function clearSpentHooks(
  session: Pick<Session, 'clock' | 'kube' | 'settings' | 'signal'>,
  { plan }: Journal,
  created: Revision[],
): Promise<void> {
  return clearHooks(
    session,
    created.flatMap(({ hooks }) => hooks),
    plan.since,
  )
}
