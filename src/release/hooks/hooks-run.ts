// A rollback does not undo what a hook did, so the summary names each.
import { nameOf, refOf } from '../../kube/object.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import type { HookRun } from '../outcome.ts'
import type { HookObject } from '../storage/history/revision.ts'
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

/** Those of a record's hooks that Helm has noted a run of. */
export function startedAmong(hooks: HookObject[], operation: string): StartedHook[] {
  return hooks.flatMap(({ hook, object, events }) => {
    const event = [`pre-${operation}`, `post-${operation}`].find((one) => events.includes(one))
    const phase = hook.last_run?.phase
    return event && phase && runsToEnd(object) && object.metadata.name
      ? [{ ref: refOf(object), event, succeeded: phase === 'Succeeded' || undefined }]
      : []
  })
}
