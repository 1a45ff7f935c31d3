// What a rollback does not undo, in the words of the summary.
import { nameOfObject } from '../../kube/object.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { lookUpReadable } from '../plan/existing-objects.ts'
import type { HookObject } from '../history/revision.ts'
import type { Journal } from '../lock/journal.ts'
import type { Session } from '../session.ts'

export function effectsOf(hooks: HookObject[]): string[] {
  const ran = hooks.filter(
    ({ hasRun, object, events }) => hasRun && runsToEnd(object) && !events.includes('test'),
  )
  return [...new Set(ran.map(({ object }) => `Whatever the hook ${nameOfObject(object)} did`))]
}

/** For after a rollback. An object that is made anew has what its manifest says, but not its old address or others' additions. */
export async function lossesOf(session: Session, { dropped, since }: Journal): Promise<string[]> {
  // Times are in whole seconds, so a tie counts as older.
  const isNew = (created = ''): boolean => Date.parse(created) > Date.parse(since)
  return [...(await lookUpReadable(session, dropped)).values()]
    .filter(({ metadata }) => isNew(metadata.creationTimestamp))
    .map(
      (object) =>
        `Deleting ${nameOfObject(object)}. It was made anew, without what the cluster or others had added to it`,
    )
}
