// What a rollback does not undo, in the words of the summary.
import { nameOf, nameOfObject } from '../../kube/object.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import type { Revision } from '../storage/history/revision.ts'
import type { Journal } from '../storage/journal/format.ts'
import type { HookRun } from '../outcome.ts'
import { lookUpReadable } from '../plan/existing-objects.ts'
import type { Session } from '../session.ts'

export function hooksRunBy({ startedHooks = [] }: Journal, made: Revision[]): HookRun[] {
  // An earlier version's journal does not list them, but Helm's record has each that has a name.
  const recorded = made
    .flatMap(({ hooks }) => hooks)
    .filter(
      ({ hook, object, events }) =>
        hook.last_run?.phase &&
        object.metadata.name &&
        runsToEnd(object) &&
        !events.includes('test'),
    )
    .map(({ object }) => ({ hook: nameOfObject(object), isCertain: true }))
  const started = startedHooks
    .filter(({ event }) => !event.endsWith('-rollback'))
    .map(({ ref, creating }) => ({ hook: nameOf(ref), isCertain: !creating }))
  const runs = started.length > 0 ? started : recorded
  return [...new Map(runs.map((run) => [describeHookRun(run), run])).values()]
}

export function describeHookRun({ hook, isCertain }: HookRun): string {
  return `Hook ${hook} ${isCertain ? 'ran' : 'may have run'}. Its changes were not rolled back.`
}

/** For after a rollback, which re-creates a dropped object from its manifest alone. */
export async function lossesOf(
  session: Pick<Session, 'kube'>,
  { dropped, since }: Journal,
): Promise<string[]> {
  // Times are in whole seconds, so a tie counts as older.
  const isNew = (created = ''): boolean => Date.parse(created) > Date.parse(since)
  return [...(await lookUpReadable(session, dropped)).values()]
    .filter(({ metadata }) => isNew(metadata.creationTimestamp))
    .map(
      (object) =>
        `${nameOfObject(object)} was deleted and re-created. What the cluster or others had added to it is lost.`,
    )
}
