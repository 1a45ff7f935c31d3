// A rollback does not undo what a hook did, so the summary names each.
import { nameOf } from '../../kube/object.ts'
import type { HookRun } from '../outcome.ts'
import type { StartedHook } from '../storage/journal/format.ts'

export function hooksRunAmong(started: StartedHook[]): HookRun[] {
  const runs = started
    .filter(({ event }) => !event.endsWith('-rollback'))
    .map(({ ref, creating }) => ({ hook: nameOf(ref), isCertain: !creating }))
  return [...new Map(runs.map((run) => [describeHookRun(run), run])).values()]
}

export function describeHookRun({ hook, isCertain }: HookRun): string {
  return `Hook ${hook} ${isCertain ? 'ran' : 'may have run'}. Its changes were not rolled back.`
}
